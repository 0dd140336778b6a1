// A press shows at once, whatever Python is doing. Taps made before it is up are kept for it.
const taps = [];
const pressed = new Map(); // The pressed element, by pointer id.
let waiting; // The actions that wait until the latest press has been drawn.

function press({ target, pointerId, button }) {
  release({ pointerId });
  stopWaiting();
  const element = target.closest('.item[role="button"], button:not([aria-disabled]), a');
  if (button) return;
  element?.setAttribute("data-pressed", "");
  pressed.set(pointerId, element);
  const actions = (waiting = []);
  requestAnimationFrame(() => setTimeout(() => waiting === actions && stopWaiting(), 1));
}

function release({ pointerId }) {
  const element = pressed.get(pointerId);
  pressed.delete(pointerId);
  if (element) afterPress(() => element.removeAttribute("data-pressed"));
}

// Python hears of a pointer once its press has been drawn, and never of a mouse that only passes over.
function follow(name, handler) {
  addEventListener(name, (event) => (name !== "pointermove" || pressed.size) && afterPress(() => handler(event)));
}

const afterPress = (action) => void (waiting ? waiting.push(action) : action());

// Any later input ends the wait, so that all is still done in the order that it came.
function stopWaiting() {
  const actions = waiting ?? [];
  waiting = null;
  for (const action of actions) action();
}

// Python acts on a card when the finger lifts. A browser would go on to make mouse events and a
// click of the touch, laying the page out for each, and all before the answer is drawn.
function claimTouches(felt) {
  felt.addEventListener("touchstart", claim, { passive: false });
}

function claim(event) {
  if (event.target.closest(".item") || event.target === event.currentTarget) event.preventDefault();
}

function keepTap({ target, timeStamp, clientX, clientY }) {
  const control = target.closest("button[data-do]")?.dataset.do ?? "";
  if (control || target.closest("#felt")) taps.push({ control, timeStamp, clientX, clientY });
}

const forgetTaps = () => (taps.length = 0);

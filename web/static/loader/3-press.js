// A press shows at once, whatever Python is doing. Taps made before it is up are kept for it.
const taps = [];
const pressed = new Map(); // by pointer

function press({ target, pointerId, button }) {
  const element = target.closest('.item[role="button"], button:not([aria-disabled]), a');
  release({ pointerId });
  if (!element || button) return;
  element.setAttribute("data-pressed", "");
  pressed.set(pointerId, element);
}

function release({ pointerId }) {
  pressed.get(pointerId)?.removeAttribute("data-pressed");
  pressed.delete(pointerId);
}

function keepTap({ target, timeStamp, clientX, clientY }) {
  const control = target.closest("button[data-do]")?.dataset.do ?? "";
  if (control || target.closest("#felt")) taps.push({ control, timeStamp, clientX, clientY });
}

const forgetTaps = () => (taps.length = 0);

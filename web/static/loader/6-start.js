// Starting Python, and handing the page over to it.
const START_TIMEOUT_MS = 90_000; // This is counted from when everything has arrived.
let watchdog;

function startPython() {
  // Pyodide would run on stacks of its own, which we have no use for. Some launches of Chromium
  // sample the heap, and the sampler reads past the end of such a stack and kills the page.
  delete WebAssembly.Suspending;
  const cutOff = () => fail(language.words.cutOff);
  const add = (tag, properties) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onerror: cutOff }));
  const run = () => {
    for (const href of BUILD.modules) add("link", { rel: "modulepreload", href });
    interpreter().then((module) => module.loadPyodide(), cutOff);
    add("script", { type: "module", src: "pyscript/core.js" });
    root.classList.remove("first-frame");
  };
  download().then(awaitPython, cutOff);
  // Reading the scripts would keep every core busy, so the picture gets its frame first.
  if (document.hidden) run();
  else requestAnimationFrame(() => setTimeout(run));
}

function awaitPython() {
  byId("loading").firstElementChild.textContent = language.words.starting;
  byId("loading").lastElementChild.value = 0.85;
  if (!isReady()) {
    watchdog = setTimeout(fail, START_TIMEOUT_MS, language.words.slow);
  }
}

function handOver() {
  clearTimeout(watchdog);
  removeEventListener("hashchange", paintPicture);
  removeEventListener("click", keepTap);
  // A tablet that slept through the start may have set the watchdog off.
  byId("loading").hidden = byId("failure").hidden = true;
  byId("app").hidden = false;
  setTimeout(() => {
    squareDeal.courts = BUILD.courts.map((src) => Object.assign(new Image(), { src }));
    keepOffline();
    watchForMidnight();
  });
  return taps.splice(0);
}

// A tablet's timers stop while it sleeps, so the wait is worked out again whenever it wakes.
function watchForMidnight() {
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(onMidnight, new Date().setHours(24, 0, 1, 0) - Date.now());
  };
  const onMidnight = () => {
    dispatchEvent(new Event("square-deal:midnight"));
    wait();
  };
  document.addEventListener("visibilitychange", wait);
  wait();
}

// Pyodide's JavaScript has static blocks, and Safari reads them only from 16.4.
function hasStaticBlocks() {
  try {
    return Boolean(Function("class Test { static {} }"));
  } catch {
    return false;
  }
}

const quietly = (promise) => void promise.catch(() => {});
window.squareDeal = { route, fail, fetchCatalogue, quietly, follow, afterPress, claimTouches, takeUpdate, handOver, showPhoto };

for (const { 0: name, 1: value } of stored("settings")) {
  if (/^[a-z]+$/.test(name) && typeof value === "string") root.setAttribute(`data-${name}`, value);
}
const isRecent = window.WebAssembly?.Tag && "inert" in root && CSS.supports("height", "1dvh") && hasStaticBlocks();
if (!isRecent) return fail();
if (!getComputedStyle(root).getPropertyValue("--paper")) return fail(language.words.cutOff);
root.classList.add("first-frame");
showPhoto();
paintPicture();
byId("app").hidden = false;
addEventListener("hashchange", paintPicture);
addEventListener("hashchange", forgetTaps);
addEventListener("storage", showPhotoIfChanged);
addEventListener("click", keepTap);
addEventListener("pointerdown", press, true);
addEventListener("pointerup", release, true);
addEventListener("pointercancel", release, true);
for (const name of ["click", "keydown", "hashchange", "visibilitychange", "pagehide"]) addEventListener(name, stopWaiting, true);
addEventListener("error", onError);
addEventListener("unhandledrejection", onError);
startPython();

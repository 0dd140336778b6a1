"""JavaScript that the page benchmark plants in a page before it loads."""

STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""

# All of Python lives in the one WebAssembly memory, which never shrinks: its size is the peak.
HEAP = "probes.memory.buffer.byteLength"

# What Python is holding on to now, which shows a leak long before that memory has to grow.
OBJECTS = """import("./pyscript/core.js").then((it) => it.whenDefined("py")).then(({ interpreter }) =>
  interpreter.runPython("import gc; gc.collect(); len(gc.get_objects())"))"""

PROBES = """{
  const probes = (window.probes = { tasks: [], handlers: [], saves: [] });
  const timed = (list, run) => function (...args) {
    const start = performance.now();
    try { return run.call(this, ...args) } finally { list.push(performance.now() - start) }
  };
  // Ahead of any timer that came due meanwhile, whose work is no part of the frame.
  const afterFrame = (then) => requestAnimationFrame(() => scheduler.postTask(then, { priority: "user-blocking" }));
  const when = (selector, then) => new MutationObserver((_, observer) => {
    if (document.querySelector(selector)) observer.disconnect(), then();
  }).observe(document, { subtree: true, childList: true, attributes: true });

  probes.ready = new Promise((done) => when("html[data-ready]", () => done(performance.now())));
  probes.painted = new Promise((done) =>
    when(location.hash.length > 2 ? ".card" : ".box", () => afterFrame(() => done(performance.now()))));

  // From a finger's landing to the first frame that shows a change, and from its lifting to the
  // first that shows more than the press.
  const shown = ({ timeStamp }, counts) => new Promise((done) => new MutationObserver((changes, observer) => {
    if (!changes.some((it) => counts(it) && it.target.parentNode?.id !== "clock")) return;
    observer.disconnect();
    afterFrame(() => done(performance.now() - timeStamp));
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true }));
  addEventListener("pointerdown", (event) => {
    if (probes.isTiming) probes.tap = [shown(event, () => true)];
  }, true);
  addEventListener("pointerup", (event) => {
    if (probes.isTiming) probes.tap.push(shown(event, (it) => it.attributeName !== "data-pressed"));
  }, true);

  const [later, listen, store] = [setTimeout, EventTarget.prototype.addEventListener, Storage.prototype.setItem];
  window.setTimeout = (run, ...rest) => later(timed(probes.tasks, run), ...rest);
  EventTarget.prototype.addEventListener = function (name, run, ...rest) {
    return listen.call(this, name, name === "hashchange" && run?.type ? timed(probes.handlers, run) : run, ...rest);
  };
  addEventListener("DOMContentLoaded", () => {
    const follow = window.squareDeal?.follow;
    if (follow) squareDeal.follow = (name, run) => follow(name, timed(probes.handlers, run));
  });
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":game:")) probes.saves.push(performance.now());
    return store.call(this, key, text);
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports = {}) => {
    const made = await instantiate(source, imports);
    const all = [made.instance.exports, ...Object.values(imports)].flatMap((it) => Object.values(it));
    probes.memory ??= all.find((it) => it instanceof WebAssembly.Memory);
    return made;
  };
}"""

// A worker that starts a Python of its own, imports the app, and sends back a copy of its memory.
import { startPyodide } from "./interpreter.js";

async function snapshot() {
  const python = await startPyodide({ _makeSnapshot: true });
  python.FS.writeFile("app.zip", new Uint8Array(await (await fetch("app.zip")).arrayBuffer()));
  // The path is left as it was found, since every start adds to it.
  python.runPython("import sys; sys.path[0] = 'app.zip'; import web.ui.preload; del sys.path[0]");
  const memory = python.makeMemorySnapshot();
  const used = memory.findLastIndex(Boolean) + 1; // the rest is zeros, as fresh memory is
  return new Blob([memory.subarray(0, used)]);
}

snapshot().then(postMessage, () => postMessage(null));

// A worker that starts a Python of its own, imports the app, and sends back a copy of its memory.
import { startPyodide } from "./interpreter.js";

async function snapshot() {
  const python = await startPyodide({ _makeSnapshot: true });
  python.FS.writeFile("app.zip", new Uint8Array(await (await fetch("app.zip")).arrayBuffer()));
  // The path is left as it was found, since every start adds to it.
  python.runPython("import sys; sys.path[0] = 'app.zip'; import web.ui.preload; del sys.path[0]");
  const memory = python.makeMemorySnapshot();
  const header = memory.length - python._module.HEAP8.length;
  // Fresh memory is zeros, so those at the end are left out, and so is the unused part of the stack.
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1);
  const [from, to] = longestZeros(used);
  return new Blob([new Uint32Array([from, to - header]), used.subarray(0, from), used.subarray(to)]);
}

function longestZeros(bytes) {
  let longest = [0, 0];
  for (let from = 0, to = 0; to < bytes.length; to++) {
    if (!bytes[to]) continue;
    if (to - from > longest[1] - longest[0]) longest = [from, to];
    from = to + 1;
  }
  return longest;
}

snapshot().then(postMessage, () => postMessage(null));

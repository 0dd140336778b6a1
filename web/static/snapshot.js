// A worker that starts a Python of its own, imports the app, and sends back a copy of its memory.
import { digestOf, startPyodide } from "./interpreter.js";

async function snapshot(identity) {
  // A worker has no maxTouchPoints, without which Pyodide takes an iPad for a Mac and crashes it.
  for (const [name, value] of Object.entries(identity)) Object.defineProperty(navigator, name, { value });
  const python = await startPyodide({ _makeSnapshot: true });
  python.FS.writeFile("app.zip", new Uint8Array(await (await fetch("app.zip.wasm")).arrayBuffer()));
  // The path is left as it was found, since every start adds to it.
  python.runPython("import sys; sys.path[0] = 'app.zip'; import web.ui.preload; del sys.path[0]");
  const memory = python.makeMemorySnapshot();
  const header = memory.length - python._module.HEAP8.length;
  // Fresh memory is zeros, so those at the end are left out, and so is the unused part of the stack.
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1);
  const [from, to] = longestZeros(used);
  const packed = new Blob([new Uint32Array([from, to - header]), used.subarray(0, from), used.subarray(to)]);
  return { memory: packed, digest: await digestOf(await packed.arrayBuffer()) };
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

onmessage = ({ data }) => snapshot(data).then(postMessage, () => postMessage(null));

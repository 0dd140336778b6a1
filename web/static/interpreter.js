// Pyodide, started from a snapshot of its memory if this device has made one.
// Snapshots are a private API of Pyodide's, so the app must always be able to do without.
const BUILD = { version: "", lock: {}, snapshot: "" }; // filled in by the build

const HERE = new URL(".", import.meta.url).href;
const KEY = `snapshot?${BUILD.snapshot}`; // so that no other version's is ever found
let python, kept;

export async function startPyodide(options, snapshot) {
  const [{ loadPyodide }, { default: create }, parts] = await Promise.all([
    import("./pyodide/pyodide.js"),
    import("./pyodide/pyodide.asm.js"),
    snapshot,
  ]);
  // Pyodide itself puts back the part before the gap.
  const createPyodideModule = async (settings) => {
    const module = await create(settings);
    if (parts) module.HEAP8.set(parts.rest, parts.restAt);
    return module;
  };
  const indexURL = `${HERE}pyodide/`;
  return loadPyodide({ indexURL, lockFileContents: BUILD.lock, createPyodideModule, _loadSnapshot: parts?.first, ...options });
}

// See snapshot.js for the layout.
async function readSnapshot() {
  try {
    kept = await caches.match(KEY);
    const bytes = await kept?.arrayBuffer();
    if (!bytes?.byteLength) return null;
    const [length, restAt] = new Uint32Array(bytes, 0, 2);
    const parts = { first: new Uint8Array(bytes, 8, length), rest: new Int8Array(bytes, 8 + length), restAt };
    document.documentElement.dataset.snapshot = "used";
    return parts;
  } catch {
    return null; // a page that is not on https has no caches
  }
}

// What PyScript asks of the interpreter in pyscript.toml. The loader asks first, to save time.
export const { version } = BUILD;
export const loadPyodide = () => (python ??= startPyodide({}, readSnapshot()));

// With the rest of the offline copy, to be deleted when that is. The oldest cache is the one in use.
async function keep(memory) {
  const name = (await caches.keys()).find((it) => it.startsWith(`square-deal ${HERE} `));
  if (!name) throw new Error("There is no offline copy.");
  await (await caches.open(name)).put(KEY, new Response(memory));
}

// An empty snapshot says that this version is not to try again.
export const giveUpSnapshot = () => keep("");

export function makeSnapshot() {
  if (kept) return;
  const worker = (kept = new Worker("snapshot.js", { type: "module" }));
  worker.onmessage = worker.onerror = async (event) => {
    event.preventDefault();
    worker.terminate();
    const isKept = await keep(event.data ?? "").then(() => event.data, () => giveUpSnapshot().catch(() => {}));
    document.documentElement.dataset.snapshot = isKept ? "made" : "failed";
  };
}

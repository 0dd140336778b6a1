// Pyodide, started from a snapshot of its memory if this device has made one.
// Snapshots are a private API of Pyodide's, so the app must always be able to do without.
const BUILD = { version: "", lock: {}, snapshot: "" }; // filled in by the build

const HERE = new URL(".", import.meta.url).href;
const KEY = `snapshot?${BUILD.snapshot}`; // so that no other version's is ever found
let python, kept;

export async function startPyodide(options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import("./pyodide/pyodide.js"),
    import("./pyodide/pyodide.asm.js"),
  ]);
  return loadPyodide({ indexURL: `${HERE}pyodide/`, lockFileContents: BUILD.lock, createPyodideModule, ...(await options) });
}

async function fromSnapshot() {
  try {
    kept = await caches.match(KEY);
    const memory = await kept?.arrayBuffer();
    if (!memory?.byteLength) return {};
    document.documentElement.dataset.snapshot = "used";
    return { _loadSnapshot: memory };
  } catch {
    return {}; // a page that is not on https has no caches
  }
}

// What PyScript asks of the interpreter in pyscript.toml. The loader asks first, to save time.
export const { version } = BUILD;
export const loadPyodide = () => (python ??= startPyodide(fromSnapshot()));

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

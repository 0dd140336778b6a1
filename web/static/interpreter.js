// Pyodide, started from a snapshot of its memory if this device has made one.
// Snapshots are a private API of Pyodide's, so the app must always be able to do without.
const BUILD = { version: "", lock: {}, snapshot: "" }; // The build fills this in.

const HERE = new URL(".", import.meta.url).href;
// Pyodide sets itself up by what browser it takes this for, and a snapshot fits no other set-up.
const IDENTITY = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
const KEY = `snapshot?${new URLSearchParams({ build: BUILD.snapshot, agent: navigator.userAgent, ...IDENTITY })}`;
const GIVEN_UP = "square-deal:3:cache:no-snapshot"; // It holds the key of a snapshot that failed.
let python, isSnapshotValid, worker;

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
  const stdLibURL = `${indexURL}python_stdlib.zip.wasm`;
  return loadPyodide({ indexURL, stdLibURL, lockFileContents: BUILD.lock, createPyodideModule, _loadSnapshot: parts?.first, ...options });
}

export const digestOf = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

// See snapshot.js for the layout.
async function readSnapshot() {
  try {
    const kept = await caches.match(KEY);
    const bytes = await kept?.arrayBuffer();
    isSnapshotValid = kept && kept.headers.get("Digest") === (await digestOf(bytes));
    if (!isSnapshotValid) return null;
    const [length, restAt] = new Uint32Array(bytes, 0, 2);
    const parts = { first: new Uint8Array(bytes, 8, length), rest: new Int8Array(bytes, 8 + length), restAt };
    document.documentElement.dataset.snapshot = "used";
    return parts;
  } catch {
    return null; // A page that is not on https has no caches.
  }
}

// What PyScript asks of the interpreter in pyscript.toml. The loader asks first, to save time.
export const { version } = BUILD;
export const loadPyodide = () => (python ??= startPyodide({}, readSnapshot()));

// The snapshot is kept in the offline copy, so that both are deleted together. The oldest cache is the one in use.
async function replaceSnapshot(snapshot) {
  const name = (await caches.keys()).find((name) => name.startsWith(`square-deal ${HERE} `));
  if (!name) throw new Error("There is no offline copy.");
  const cache = await caches.open(name);
  await cache.delete(KEY, { ignoreSearch: true });
  if (snapshot) await cache.put(KEY, new Response(snapshot.memory, { headers: { Digest: snapshot.digest } }));
}

export async function giveUpSnapshot() {
  await replaceSnapshot(null);
  localStorage.setItem(GIVEN_UP, KEY);
}

// The snapshot counts as given up until it has been made, since a worker that dies may take the page with it.
export async function makeSnapshot() {
  if (isSnapshotValid || worker || document.hidden) return;
  try {
    if (localStorage.getItem(GIVEN_UP) === KEY) return;
    localStorage.setItem(GIVEN_UP, KEY);
    const snapshot = await runWorker();
    if (!snapshot) return;
    localStorage.removeItem(GIVEN_UP);
    await replaceSnapshot(snapshot).catch(async (error) => {
      await giveUpSnapshot();
      throw error;
    });
    document.documentElement.dataset.snapshot = "made";
  } catch {
    document.documentElement.dataset.snapshot = "failed";
  }
}

// Leaving the page is no fault of the worker's, so then it is stopped, to try again another time.
function runWorker() {
  const listening = new AbortController();
  worker = new Worker("snapshot.js", { type: "module" });
  return new Promise((resolve, reject) => {
    const cancel = () => {
      localStorage.removeItem(GIVEN_UP);
      resolve(null);
    };
    for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, cancel, { signal: listening.signal });
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
    worker.onerror = (event) => reject(event.preventDefault());
    worker.postMessage(IDENTITY);
  }).finally(() => {
    listening.abort();
    worker.terminate();
  });
}

// Fetching Python and the app, with a count of the bytes.

// English is in the source, and has no catalogue.
async function fetchCatalogue(tag) {
  const path = language.all[tag].catalogue;
  if (!path) return new Uint8Array();
  const response = await fetchAfresh(path);
  const bytes = await response.arrayBuffer();
  if (!response.ok || isPage(bytes)) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(bytes);
}

// Ask for the big files now, count their bytes, and hand them over when Pyodide or PyScript asks.
function download() {
  const total = Object.values(BUILD.downloads).reduce((sum, size) => sum + size);
  const early = new Map();
  let arrived = 0;
  const catalogue = fetchCatalogue(language.tag).then((bytes) => (squareDeal.catalogue = bytes));
  const forPython = (path, fetching) => {
    // Python reads the catalogue as it starts, so it gets the app only once the catalogue is here.
    if (path === "app.zip.wasm") return catalogue.then(() => fetching, () => new Promise(() => {}));
    return path === "pyodide/pyodide.asm.wasm" ? fetching.then(withWasmType) : fetching;
  };
  const counted = Object.keys(BUILD.downloads).map(async (path) => {
    const fetching = fetchAfresh(path);
    // The response is copied before Python can read it. One from the cache needs no counting.
    const copying = fetching.then((response) => (isCached() ? null : response.clone()));
    early.set(new URL(path, location.href).href, forPython(path, fetching));
    const [response, copy] = await Promise.all([fetching, copying]);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    if (!copy) return;
    const reader = copy.body.getReader();
    for (let part, isFirst = true; !(part = await reader.read()).done; isFirst = false) {
      if (isFirst && isPage(part.value)) throw new Error(`${path} is a page`);
      arrived += part.value.length;
      byId("loading").lastElementChild.value = (0.8 * arrived) / total;
    }
  });
  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    const fetching = early.get(address);
    early.delete(address);
    return fetching ?? fetchAfresh(resource, options);
  };
  return Promise.all([catalogue, ...counted]);
}

// A browser compiles the interpreter only if it comes with this type, which not every host knows.
function withWasmType(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

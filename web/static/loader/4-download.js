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
  // Python reads the catalogue as it starts, so it gets the app only once that is here.
  const worded = fetchCatalogue(language.tag).then((bytes) => (squareDeal.catalogue = bytes));
  const counted = Object.keys(BUILD.downloads).map(async (path) => {
    const fetching = fetchAfresh(path);
    const held = path === "app.zip.wasm" ? worded.then(() => fetching, () => new Promise(() => {})) : fetching;
    early.set(new URL(path, location.href).href, held);
    if (path === "pyodide/pyodide.asm.wasm") compileEarly(fetching.then((response) => (isCached() ? response : response.clone())));
    const response = await fetching;
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    if (isCached()) return; // from the cache, so nothing to wait for
    const reader = response.clone().body.getReader();
    for (let part, isFirst = true; !(part = await reader.read()).done; isFirst = false) {
      if (isFirst && isPage(part.value)) throw new Error(`${path} is a page`);
      byId("loading").lastElementChild.value = (0.8 * (arrived += part.value.length)) / total;
    }
  });
  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    const fetching = early.get(address);
    early.delete(address);
    return fetching ?? fetchAfresh(resource, options);
  };
  return Promise.all([worded, ...counted]);
}

// The interpreter is compiled while Pyodide's JavaScript is still being read.
function compileEarly(response) {
  const headers = { "Content-Type": "application/wasm" }; // which not every host knows
  const typed = (it) => (it.headers.get("Content-Type") === headers["Content-Type"] ? it : new Response(it.body, { headers }));
  const compiling = WebAssembly.compileStreaming(response.then(typed));
  const usual = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = usual;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

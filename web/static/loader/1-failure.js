// A plain message when Python cannot start, or stops.
function fail(cause) {
  if (root.dataset.snapshot !== "used") return showFailure(cause);
  // The snapshot may be to blame, so the next start does without it.
  const next = () => (isReady() ? showFailure(cause) : location.reload());
  interpreter().then((module) => module.giveUpSnapshot()).then(next, () => showFailure(cause));
}

function showFailure(cause) {
  if (!byId("failure").hidden) return;
  const say = (words) => words && (byId("failure").querySelector("p").textContent = words);
  say(cause);
  byId("failure").hidden = false;
  byId("loading").hidden = byId("app").hidden = true;
  if (cause && !isCached()) findHostFault().then(say, () => {});
}

// Some hosts answer for a missing file with a page. None of ours begins as a page does.
const isPage = (bytes) => /^\s*</.test(new TextDecoder().decode(bytes.slice(0, 99)));

// Fetching each file past the browser's cache also replaces any bad copy there.
async function findHostFault() {
  const files = ["style.css", ...BUILD.modules, ...Object.keys(BUILD.downloads), language.all[language.tag].catalogue];
  const faults = files.filter(Boolean).map(async (file) => {
    const response = await fetchAfresh(file, { cache: "reload" });
    const wanted = { js: "javascript", css: "css" }[file.split(".").pop()];
    const type = response.headers.get("Content-Type") ?? "";
    const facts = { file, type, wanted: `text/${wanted}` };
    const filled = (words) => words.replace(/\{(\w+)\}/g, (_, blank) => facts[blank]);
    if (!response.ok || isPage(await response.arrayBuffer())) return filled(language.words.missing);
    if (wanted && !type.includes(wanted)) return filled(language.words.wrongType);
  });
  return (await Promise.all(faults)).find(Boolean);
}

function onError(event) {
  const error = event.reason ?? event.error;
  if (!isReady()) fail(language.words.broken.replace("{error}", () => error));
  else if (error?.pyodide_fatal_error) fail(language.words.stopped);
}

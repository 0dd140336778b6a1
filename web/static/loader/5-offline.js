// The service worker, which keeps the offline copy and brings new versions.
let registration;

function reportStatus(name, value) {
  root.setAttribute(name, value);
  dispatchEvent(new Event("square-deal:news"));
}

async function keepOffline() {
  if (!navigator.serviceWorker) return reportStatus("data-offline", "insecure");
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }) => {
    for (const [name, value] of Object.entries(data)) reportStatus(`data-${name}`, value);
    if (data.offline === "ready") interpreter().then((module) => module.makeSnapshot());
  };
  workers.ready.then(({ active }) => active.postMessage("check"));
  const watch = (worker) => {
    const checkState = () => {
      if (registration.waiting && registration.active) reportStatus("data-update", "");
      else if (worker.state === "redundant" && !registration.active) reportStatus("data-offline", "failed");
    };
    worker?.addEventListener("statechange", checkState);
    if (worker) checkState();
  };
  try {
    registration = await workers.register("worker.js", { updateViaCache: "none" });
    watch(registration.installing ?? registration.waiting);
  } catch {
    if (!workers.controller) reportStatus("data-offline", "failed");
    return;
  }
  registration.onupdatefound = () => watch(registration.installing);
  // An installed app may stay open for weeks, so look again whenever it comes to the front.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function takeUpdate() {
  const worker = registration.waiting;
  if (!worker) return location.reload(); // Another tab has already activated it.
  worker.onstatechange = () => worker.state === "activated" && location.reload();
  worker.postMessage("take over");
}

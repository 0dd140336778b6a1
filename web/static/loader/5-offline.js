// The service worker, which keeps the offline copy and brings new versions.
let registration;

function tell(name, value) {
  root.setAttribute(name, value);
  dispatchEvent(new Event("square-deal:news"));
}

async function keepOffline() {
  if (!navigator.serviceWorker) return tell("data-offline", "insecure");
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }) => {
    for (const [name, value] of Object.entries(data)) tell(`data-${name}`, value);
    if (data.offline === "ready") interpreter().then((it) => it.makeSnapshot());
  };
  workers.ready.then(({ active }) => active.postMessage("check"));
  const watch = (worker) => {
    const look = () => {
      if (registration.waiting && registration.active) tell("data-update", "");
      else if (worker.state === "redundant" && !registration.active) tell("data-offline", "failed");
    };
    worker?.addEventListener("statechange", look);
    if (worker) look();
  };
  try {
    registration = await workers.register("worker.js", { updateViaCache: "none" });
    watch(registration.installing ?? registration.waiting);
  } catch {
    if (!workers.controller) tell("data-offline", "failed");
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
  if (!worker) return location.reload(); // another tab has already let it in
  worker.onstatechange = () => worker.state === "activated" && location.reload();
  worker.postMessage("take over");
}

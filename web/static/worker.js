// The service worker: one version of the site, cached whole or not at all.
"use strict";
const BUILD = { version: "", page: "", files: {}, types: {} }; // The build fills this in.

// Other apps, and other copies of this one, may share the origin.
const CACHE_PREFIX = `square-deal ${registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const PATHS = Object.keys(BUILD.files);

const typed = (body, path) => new Response(body, { headers: { "Content-Type": typeOf(path) } });
const typeOf = (path) => BUILD.types[path.slice(path.lastIndexOf("."))] ?? "application/octet-stream";

// The digest refuses a file from another version, as a half-finished deployment would serve.
async function fetchExactly(path) {
  const integrity = BUILD.files[path];
  const response = await fetch(path, { integrity })
    .catch(() => fetch(path, { integrity, cache: "reload" }))
    .catch(async (error) => {
      if (!registration.active && (await fetch(path)).ok) await tellPages({ changed: path });
      throw error;
    });
  const isUsable = !response.redirected && response.headers.get("Content-Type") === typeOf(path);
  return isUsable ? response : typed(await response.blob(), path);
}

async function tellPages(news) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(registration.scope)) page.postMessage(news);
  }
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  const missing = [];
  for (const path of PATHS) if (!(await cache.match(path))) missing.push(path);
  const responses = await Promise.all(missing.map(fetchExactly));
  await Promise.all(missing.map((path, place) => cache.put(path, responses[place])));
}

addEventListener("install", (event) => {
  event.waitUntil(
    fillCache().catch(async (error) => {
      await caches.delete(CACHE);
      throw error;
    }),
  );
});

addEventListener("activate", (event) => {
  const deleteOldCaches = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
    }
    await clients.claim();
  };
  event.waitUntil(deleteOldCaches());
});

addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(skipWaiting());
  // A browser short of room may have dropped files since, so "ready" is checked at every visit.
  const verdict = fillCache().then(() => "ready", () => "failed");
  event.waitUntil(verdict.then((word) => event.source.postMessage({ offline: word })));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(registration.scope.length) || "index.html";
  if (!address.startsWith(registration.scope)) return;
  // The page travels inside this file, since hosts redirect pages and add to them.
  if (path === "index.html") return event.respondWith(typed(BUILD.page, path));
  if (Object.hasOwn(BUILD.files, path)) {
    const cached = caches.match(path, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});

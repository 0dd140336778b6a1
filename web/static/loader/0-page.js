// All that must happen before Python is up, or without it. The build joins the files of this
// folder, in order, into one function in index.html.
const BUILD = { downloads: {}, modules: [], courts: [] }; // The build fills this in.
const root = document.documentElement;
const language = squareDealLanguage;
const byId = (id) => document.getElementById(id);
const fetchAfresh = window.fetch.bind(window);
const isReady = () => root.hasAttribute("data-ready");
const isCached = () => Boolean(navigator.serviceWorker?.controller);
const interpreter = () => import("./interpreter.js");

function route() {
  try {
    return decodeURIComponent(location.hash);
  } catch {
    return location.hash;
  }
}

// Return the JSON value on each line of a stored item.
function stored(key) {
  try {
    return localStorage.getItem(`square-deal:3:${key}`).split("\n").map((line) => JSON.parse(line) ?? {});
  } catch {
    return []; // Python will say what is wrong.
  }
}

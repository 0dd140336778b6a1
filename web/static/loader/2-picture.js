// What is shown until Python is up: the picture of this screen that it left last time, or else a
// page from the build. index.html brings the English shelf, and the others are fetched if wanted.
let firstPages = language.tag === "en" ? { "": byId("app").innerHTML } : {};
let fetchingPages, painted = firstPages[""];

function paintPicture() {
  const page = route().replace(/^#?\/?/, "");
  const { size, html, needs = "", lang = "en" } = stored(`picture:${page}`)[0] ?? {};
  const fits = html && lang === language.tag && (!size || size === `${innerWidth}x${innerHeight}`);
  // With every file cached, Python is too near for anything but the shelf to be worth showing.
  const isWanted = !fits && !(page && isCached());
  const wanted = fits ? html : (isWanted && Object.hasOwn(firstPages, page) && firstPages[page]) || "";
  if (wanted !== painted) {
    root.dataset.needs = fits ? needs : "";
    byId("app").innerHTML = painted = wanted;
    scrollTo(0, 0);
  }
  // A choice made before Python is up would be lost. Orca may also jump to a select while a page loads.
  for (const select of byId("app").querySelectorAll("select")) select.inert = true;
  if (isWanted && !wanted) fetchingPages ??= fetchFirstPages().catch(() => {});
}

async function fetchFirstPages() {
  firstPages = await (await fetchAfresh(language.all[language.tag].pages)).json();
  if (!isReady()) paintPicture();
}

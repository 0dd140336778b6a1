"""Checks that any screen must pass."""

from functools import cache

from web.site.build_inputs import node_modules

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_MISFITS = """() => {
  const faults = [], name = (it) => it.dataset.key ?? it.dataset.do ?? it.className + " " + it.textContent;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const isLarge = document.documentElement.matches('[data-needs~="large"]');
  const isShown = (it) => it.checkVisibility({ checkOpacity: true }) && !it.closest("[inert]");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  for (const it of all("button, a, select, input, summary, .item.button")) {
    const { width, height } = it.getBoundingClientRect();
    const isInText = getComputedStyle(it).display.startsWith("inline") && it.closest("p, dd, li:not(:has(> a))");
    if (Math.min(width, height) < (isLarge ? 55.5 : 43.5) && !isInText) faults.push(`small: ${name(it)}`);
  }
  for (const it of all(".item, .tool, .cover, .offer > *, .dialog, .coach > *, .stepper > *")) {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`off screen: ${name(it)}`);
  }
  for (const it of all(".item:not(.face) > :not(.badge), .facts > *, .tool > *, .cover > *, .prompt")) {
    const inner = it.getBoundingClientRect(), outer = it.closest(".item, .tool, .cover, .strip").getBoundingClientRect();
    const spill = Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
    if (spill > 1.5) faults.push(`spills: ${name(it)}`);
  }
  for (const it of all(":is(button, a) > span:not(.icon, .portrait, .lid)")) {
    const inner = it.getBoundingClientRect(), outer = it.parentElement.getBoundingClientRect();
    if (Math.max(outer.left - inner.left, inner.right - outer.right) > 1.5) faults.push(`spills: ${name(it)}`);
  }
  for (const it of all(".dialog, .reading-tile")) if (it.scrollWidth > it.clientWidth + 1) faults.push(`too wide: ${name(it)}`);
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const isTiny = (size) => size < 17.95 && isShown(text.parentElement) && !text.parentElement.closest(".unseen");
    if (isLarge && text.data.trim() && isTiny(parseFloat(getComputedStyle(text.parentElement).fontSize))) faults.push(`small text: ${text.data}`);
    // A name that a player typed may be longer than any line, and so may a link.
    for (const word of isShown(text.parentElement) && !text.parentElement.matches(".address") ? text.data.matchAll(/(?<!\\p{L})\\p{Script=Latin}{2,10}(?!\\p{L})/gu) : []) {
      range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  for (const it of isLarge ? all("[data-word], [data-number], [data-letter], td[data-label]") : []) {
    const isSmall = (style) => style.content !== "none" && parseFloat(style.fontSize) < 17.95;
    if (["::before", "::after"].some((part) => isSmall(getComputedStyle(it, part)))) faults.push(`small text: ${name(it)}`);
  }
  return faults;
}"""


@cache
def _axe():
    return (node_modules(for_tests=True) / "axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(visitor):
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate(
        "tags => axe.run({ runOnly: tags, resultTypes: ['violations'] }).then(it => it.violations)",
        WCAG_22_AA,
    )
    assert not [(it["id"], [node["html"][:160] for node in it["nodes"][:3]]) for it in found]


def assert_fits(visitor):
    """Nothing is off the screen, no word breaks or spills, and a finger fits every button.

    With Large, no text is under 18 px and no button under 56 px.
    """
    assert not (faults := visitor.page.evaluate(_MISFITS)), (
        faults,
        visitor.page.url,
        visitor.page.viewport_size,
    )

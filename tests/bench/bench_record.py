"""What a long record costs in Chromium, beside a record of one month."""

from datetime import date, timedelta
from statistics import median

from game import Match
from game.family.new_game import NewGame
from tests.bench.figures import Row
from tests.bench.sites import first_visit, visitors
from tests.store.history import add_history
from tests.store.shelves import opened, stored
from tests.store.test_long_record import BROWSER_LIMIT

# Python answers a click before it returns, so this is the time for which the page is held.
CLICK = """(selector) => {
  const element = document.querySelector(selector), start = performance.now();
  element.click();
  return performance.now() - start;
}"""
MEASURES = ("Dealing", "A result", "The Family page")


def device(days, unfinished=0):
    yesterday = date.today() - timedelta(1)
    store = opened(shelf := stored(), str(yesterday))
    add_history(store, days, str(yesterday))
    store.change_prefs("klondike", {"options": {"draw": 1}, "is_new": False}, "ann")
    for number in range(unfinished):
        match = Match.start("klondike", rules="classic", seed=number)
        day = str(yesterday - timedelta(number))
        saved = store.start_game(NewGame(match.record.deal, ("ann",), daily=day))
        for _ in range(20):
            saved.record.play("draw")
        store.save(saved)
    store.set_holder("ann")
    store = opened(shelf, str(date.today()))
    store.count_abandoned()
    for _ in store.records.tidy_job():
        pass
    return shelf


def one_visit(visitor, storage):
    """Each is the first of its kind on a page that has just started, which is the slowest."""

    def click(selector):
        visitor.page.wait_for_timeout(500)  # or it would be taken for half of a double tap
        return visitor.settle().page.evaluate(CLICK, selector)

    visitor.open("#/klondike/new", storage)
    dealing = click('[data-do="deal"]')
    for selector in ('[data-key="stock/23"]', '[data-do="menu"]', '[data-do="give-up"]'):
        click(selector)
    result = click('[data-do="yes"]')
    visitor.page.wait_for_selector(".is-result")
    visitor.open("#/", storage)
    family = click('[href="#/family"]')
    assert visitor.page.locator(".chart").count()
    return dealing, result, family


def run(scale):
    devices = {
        "one month": device(30),
        "ten years": device(3653),
        "100 unfinished dailies": device(30, unfinished=100),
    }
    size = sum(len(key) + len(text) for key, text in devices["ten years"].items())
    yield Row(
        "Ten years of ten games a day",
        f"{size / 1e6:.2f} million characters, {size / BROWSER_LIMIT:.0%}",
        f"Chromium holds {BROWSER_LIMIT / 1e6:.1f} million",
    )
    times = {name: [] for name in devices}
    with visitors("ours") as [visitor]:
        first_visit(visitor)
        for _ in range(max(3, round(9 * scale))):
            for name, storage in devices.items():
                times[name].append(one_visit(visitor, storage))
    medians = {name: [*map(median, zip(*rows, strict=True))] for name, rows in times.items()}
    month = medians.pop("one month")
    for name, figures in medians.items():
        for measure, time, usual in zip(MEASURES, figures, month, strict=True):
            result = f"{time:.0f} ms, {time / usual:.2f} ×"
            yield Row(f"{measure}, with {name}", result, f"one month: {usual:.0f} ms")

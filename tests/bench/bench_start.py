"""A repeat visit beside the last release's and a stock PyScript page's, and the site's size."""

from statistics import fmean

from tests.bench.figures import Row
from tests.bench.sites import SETTLING, first_visit, visitors
from tests.hosts import size_as_sent

STOCK = '[data-key="stock"], [data-key^="stock/"][role=button]'
GIVE_UP = "import('./interpreter.js').then((it) => it.giveUpSnapshot())"


def run(scale):
    with visitors("ours", "release", "ours", "ours", "stock") as (*players, stock):
        ours, release, polish, plain = players
        for each in players:
            first_visit(each)
        polish.speak("pl").go("#/").go("#/klondike")
        plain.page.evaluate(GIVE_UP)
        stock.page.goto(stock.url)
        stock.page.evaluate("probes.ready")
        yield size(ours.site, stock.site)
        stock.page.evaluate("void navigator.serviceWorker.register('worker.js')")
        stock.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for _ in range(2):
            for each in (*players, stock):
                revisit(each, "#/klondike").evaluate("probes.ready")
            stock.page.wait_for_timeout(SETTLING)

        rounds, times = max(3, round(14 * scale)), {it: [] for it in (*players, stock)}
        places = {it: it.point(STOCK) for it in players}
        for number in range(rounds):
            times[stock].append([revisit(stock, "").evaluate("probes.ready")])
            stock.page.goto("about:blank")
            for each in players[:: 1 if number % 2 else -1]:
                times[each].append(one_start(each, places[each], each is not plain))
    # Means, since the first paint comes either before Python starts to load or well after.
    means = {it: [*map(fmean, zip(*rows, strict=True))] for it, rows in times.items()}

    def told(visitor, column):
        time = means[visitor][column]
        return f"{time:.0f} ms, {time / means[stock][0]:.3f} × stock"

    yield Row(f"The stock page starts (all are means of {rounds})", f"{means[stock][0]:.0f} ms", "")
    for column, measure in enumerate(("the saved table is painted", "an early tap is acted on")):
        yield Row(
            f"Repeat visit, until {measure}", told(ours, column), f"release {told(release, column)}"
        )
    yield Row("The same in Polish", told(polish, 1), f"English {told(ours, 1)}")
    yield Row("The same with no snapshot", told(plain, 1), f"with one {told(ours, 1)}")


def revisit(visitor, route):
    visitor.page.close()
    visitor.new_page()
    visitor.page.wait_for_timeout(
        1000
    )  # for the last page's process to end and this one's to start
    visitor.page.goto(visitor.url + route, wait_until="commit")
    return visitor.page


def one_start(visitor, stock_place, has_snapshot):
    page = revisit(visitor, "#/klondike")
    painted = page.evaluate("probes.painted")
    page.touchscreen.tap(*stock_place)
    acted = page.evaluate("probes.ready")
    assert (page.get_attribute("html", "data-snapshot") == "used") == has_snapshot
    visitor.frames()
    assert visitor.cursor("klondike") > 30, "the early tap was lost"
    visitor.press("Undo")
    assert visitor.cursor("klondike") == 30
    page.wait_for_function("Object.keys(localStorage).some(it => it.endsWith('picture:klondike'))")
    page.goto("about:blank")
    return painted, acted


def size(ours, stock):
    def sent(files):
        return f"{size_as_sent(files) / 1e6:.2f} MB"

    fetched = {stock.folder / path.removeprefix("/family/cards/") for path in stock.asked}
    needed = sent(it for it in fetched if it.is_file())
    return Row(
        "Everything needed offline, as hosts send it",
        sent(ours.folder.rglob("*.*")),
        f"stock page alone: {needed}",
    )

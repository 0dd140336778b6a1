"""How long a tap on the score pad holds the page, beside a tap on a card."""

from itertools import cycle, islice
from statistics import median

from game import Match
from game.pad.standing import Entry
from tests.bench.bench_record import CLICK
from tests.bench.figures import Row
from tests.bench.sites import visitors
from tests.store.history import add_history
from tests.store.shelves import enter, opened, start_pad, stored

SEATS = [f"guest{number}" for number in range(2, 8)]


def hearts(store, hands):
    """The moon takes points off, so that the match goes on for as long as is wanted."""
    pad = start_pad(store, "hearts", SEATS[:4], "classic", moon_subtracts=True)
    return enter(store, pad, "0" + " 13 0" * hands), ["3", "5", "2", "1"]


def plain(store, hands):
    pad = start_pad(store, "other", SEATS)
    entries = (Entry(1 + n // 6, f"points.{n % 6}", ("2", "5")) for n in range(6 * hands))
    store.pads.save(pad.with_entries(*entries))
    return pad, ["4", "done"]


PADS = {
    "Hearts, first hands": (hearts, 0, 0),
    "Hearts, after 15 hands": (hearts, 15, 0),
    "Hearts, after 15 hands, with ten years of record": (hearts, 15, 3653),
    "The plain pad for six, after 30 hands": (plain, 30, 0),
    "The plain pad for six, after 300 hands": (plain, 300, 0),
}


def times(visitor, selectors, count):
    found = []
    for selector in islice(cycle(selectors), count):
        visitor.page.wait_for_timeout(400)  # or it would be taken for half of a double tap
        found.append(visitor.settle().page.evaluate(CLICK, selector))
    return f"{median(found):.0f}, {max(found):.0f} ms"


def run(scale):
    count = max(4, round(12 * scale))
    with visitors("ours") as [visitor]:
        visitor.open("#/klondike", stored(Match.start("klondike", seed=1)))
        stock = [f'[data-key="stock/{top}"]' for top in range(23, 0, -1)]
        baseline = f"{times(visitor, stock, min(count, 23))} to draw in Klondike"
        for name, (make, hands, days) in PADS.items():
            store = opened(shelf := stored())
            if days:
                add_history(store, days)
            pad, keys = make(store, hands)
            visitor.open(f"#/pad/{pad.match_id}", shelf)
            controls = [key if key == "done" else f"answer:{key}" for key in keys]
            selectors = [f'[data-do="{control}"]' for control in controls]
            yield Row(
                f"{name} (median and worst of {count})", times(visitor, selectors, count), baseline
            )

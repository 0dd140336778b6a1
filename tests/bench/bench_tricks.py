"""What each trick that speeds up a start or a tap is worth: the site with it, and without."""

import shutil
import subprocess
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev

from tests.bench.bench_start import STOCK, one_start, revisit
from tests.bench.bench_taps import HOLD, tap_times
from tests.bench.figures import Row
from tests.bench.sites import SETTLING, first_visit, our_site, visitors_to

ROOT = Path(__file__).parents[2]
NETWORK = {"offline": False, "latency": 20, "downloadThroughput": 50e6 / 8, "uploadThroughput": -1}
# Each is switched off by replacing some text in one file.
FOR_STARTS = {
    "Downloading early, through a patched `fetch`": (
        "web/static/loader/4-download.js",
        "Object.keys(BUILD.downloads).map(",
        "[].map(",
    ),
}
FOR_TAPS = {
    "Working a tap out early": ("web/ui/gestures.py", "press.screen.precompute_tap(item)", "pass"),
}
GAMES = ("klondike", "hearts", "crazy-eights")


def site_without(trick, folder):
    file, old, new = trick
    source = folder.with_name(f"{folder.name}-source")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests", "docs"))
    text = (source / file).read_text(encoding="utf-8")
    assert text.count(old) == 1, old
    (source / file).write_text(text.replace(old, new), encoding="utf-8")
    subprocess.run(
        [sys.executable, "-m", "web", "build", folder], cwd=source, check=True, stdout=sys.stderr
    )
    return folder


def visitors_without(tricks):
    return visitors_to(our_site, *(partial(site_without, trick) for trick in tricks.values()))


def rows(measure, tricks, times):
    """`times` has a list for the whole site, and then one for each trick that is switched off."""
    whole, *others = times
    for name, without in zip(tricks, others, strict=True):
        saved = [slow - quick for slow, quick in zip(without, whole, strict=True)]
        share, margin = (
            100 * ms / fmean(without) for ms in (fmean(saved), 2 * stdev(saved) / len(saved) ** 0.5)
        )
        yield Row(
            f"{name}: {measure} (mean of {len(saved)})",
            f"{fmean(whole):.0f} ms; saves {share:.1f}% ± {margin:.1f}",
            f"without it {fmean(without):.0f} ms",
        )


def in_turns(visitors, rounds, measure):
    times = {visitor: [] for visitor in visitors}
    for number in range(rounds):
        for visitor in visitors[number % len(visitors) :] + visitors[: number % len(visitors)]:
            times[visitor].append(measure(visitor))
    return list(times.values())


def first_start(visitor):
    session = visitor.context.new_cdp_session(visitor.page)
    visitor.page.goto("about:blank")
    origin = "/".join(visitor.url.split("/")[:3])
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    session.send("Network.emulateNetworkConditions", NETWORK)
    visitor.page.goto(visitor.url + "#/klondike?deal=7", wait_until="commit")
    ready = visitor.page.evaluate("probes.ready")
    visitor.page.goto("about:blank")
    session.detach()
    return ready


def start_rows(scale):
    with visitors_without(FOR_STARTS) as visitors:
        for visitor in visitors:
            first_visit(visitor)
        for _ in range(2):
            for visitor in visitors:
                revisit(visitor, "#/klondike").evaluate("probes.ready")
            visitors[0].page.wait_for_timeout(SETTLING)
        places = {visitor: visitor.point(STOCK) for visitor in visitors}
        rounds = max(3, round(20 * scale))
        times = in_turns(visitors, rounds, lambda each: one_start(each, places[each], True)[1])
        yield from rows("a repeat visit", FOR_STARTS, times)
        yield from rows(
            "a first visit at 50 Mbit/s",
            FOR_STARTS,
            in_turns(visitors, rounds // 4 + 2, first_start),
        )


def tap_rows(scale):
    with visitors_without(FOR_TAPS) as visitors:
        for visitor in visitors:
            first_visit(visitor)
            visitor.reload().page.wait_for_timeout(SETTLING)
            visitor.page.evaluate("probes.isTiming = true")
        taps = []
        for game in GAMES:
            turns = zip(
                *(tap_times(visitor, game, holds=[HOLD]) for visitor in visitors), strict=True
            )
            taps += islice(turns, max(2, round(32 * scale)))
        times = [[answer for _, answer in own] for own in zip(*taps, strict=True)]
        yield from rows("a held tap to its answer, slowed four times", FOR_TAPS, times)


def run(scale):
    yield from start_rows(scale)
    yield from tap_rows(scale)

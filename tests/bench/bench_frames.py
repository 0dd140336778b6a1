"""Frames dropped with the processor slowed four times, and the work of an idle table."""

from itertools import count, pairwise, product
from statistics import fmean

from game import Match, choose_move, solve
from tests.bench.figures import Row
from tests.bench.sites import SETTLING, first_visit, slowed, visitors
from tests.engine.worst import played

IDLE, FRAME = 10_000, 1000 / 60  # ms
ASKING = """() => {
  const times = (window.frameTimes = []);
  requestAnimationFrame(function ask(time) {
    if (window.frameTimes === times) times.push(time), requestAnimationFrame(ask);
  });
}"""


def run(scale):
    with visitors("ours", "release") as both:
        for each in both:
            first_visit(each)
            each.reload().page.wait_for_timeout(SETTLING)
        seeds = range(1, 1 + max(2, round(6 * scale)))
        for scene, measure in product((deal, drag, win), (dropped, missed)):
            counts = [[measure(it, scene(it, seed)) for it in both] for seed in seeds]
            now, then = ([*map(fmean, zip(*it, strict=True))] for it in zip(*counts, strict=True))
            yield Row(
                f"Frames {measure.__name__} in a {scene.__name__} (means of {len(seeds)})",
                f"{now[0]:.1f} of {now[1]:.0f}",
                f"release {then[0]:.1f} of {then[1]:.0f}",
            )
        now, then = map(idle, both)
        yield Row(f"Work at an idle table of Hearts, in {IDLE // 1000} s", now, f"release {then}")


def dropped(visitor, act):
    """Those that Chromium reports as dropped, and all that it had something to show in."""
    events, ended = [], []
    visitor.settle().landed().page.wait_for_timeout(1000)
    with slowed(visitor, 4) as session:
        session.on("Tracing.dataCollected", lambda it: events.extend(it["value"]))
        session.on("Tracing.tracingComplete", ended.append)
        session.send(
            "Tracing.start", {"categories": "-*,disabled-by-default-devtools.timeline.frame"}
        )
        act(session)
        session.send("Tracing.end")
        while not ended:
            visitor.page.wait_for_timeout(50)
    lost, drawn = (
        {it["args"]["frameSeqId"] for it in events if it["name"] == name}
        for name in ("DroppedFrame", "DrawFrame")
    )
    return len(lost), len(lost | drawn)


def missed(visitor, act):
    """By a script that asks for every frame. So any wait for Python counts, moving cards or not."""
    visitor.settle().landed().page.wait_for_timeout(1000)
    with slowed(visitor, 4) as session:
        visitor.page.evaluate(ASKING)
        act(session)
        times = visitor.page.evaluate("[frameTimes, (frameTimes = null)][0]")
    gaps = [max(1, round((after - before) / FRAME)) for before, after in pairwise(times)]
    return sum(gaps) - len(gaps), sum(gaps)


def tapping(visitor, point, seconds):
    def act(session):
        visitor.page.touchscreen.tap(*point)
        visitor.page.wait_for_timeout(seconds * 1000)

    return act


def deal(visitor, seed):
    """The second hand of Hearts, with its shuffle and cut, up to the person's lead."""
    match = Match.start("hearts", 4, dealer=2, seed=seed)
    while not match.record.state.is_hand_over:
        match.play(choose_move(match.view(match.turn), level="easy"))
    visitor.sit(match, speed="normal").page.wait_for_selector(".dialog")
    return tapping(visitor, visitor.landed().point("button:has-text('Deal the next hand')"), 4.5)


def drag(visitor, seed):
    """A card of Klondike's, across the table in a second."""
    visitor.sit(played("klondike", 1, 20, seed=seed), speed="normal").settle().landed()
    x, y = visitor.point('[data-key^="column"][data-card]')
    way = {"x": x, "y": y, "xDistance": 60 - x, "yDistance": 760 - y, "speed": 900}

    def act(session):
        session.send("Input.synthesizeScrollGesture", {**way, "gestureSourceType": "touch"})
        visitor.page.wait_for_timeout(600)

    return act


def win(visitor, seed):
    """The last move of Aces Up, and the celebration."""
    deals = (Match.start("aces-up", seed=it) for it in count(seed * 100))
    solved = ((it, solve(it, work=10_000).moves) for it in deals)
    match, moves = next(it for it in solved if it[1] and it[1][-1].startswith("discard"))
    for move in moves[:-1]:
        match.play(move)
    visitor.sit(match, speed="normal").settle().landed().frames()
    return tapping(visitor, visitor.point(f'[data-card="{moves[-1].split()[1]}"]'), 5)


def idle(visitor):
    visitor.sit(Match.start("hearts", 4, dealer=3, seed=1), speed="normal").settle().landed()
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Performance.enable")

    def reading():
        return {it["name"]: it["value"] for it in session.send("Performance.getMetrics")["metrics"]}

    visitor.page.wait_for_timeout(SETTLING)
    before = reading()
    visitor.page.wait_for_timeout(IDLE)
    spent = {name: value - before[name] for name, value in reading().items()}
    script, styles = spent["ScriptDuration"] * 1000, spent["RecalcStyleCount"]
    return f"{script:.1f} ms of script, {styles:.0f} restylings"

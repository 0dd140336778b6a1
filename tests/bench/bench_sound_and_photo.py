"""What a sound costs a tap, and what a photo costs a table of backs."""

from game import Match
from tests.bench.figures import Row, mean
from tests.bench.sites import our_site, release_site, slowed, visitors_to
from tests.browser.photos import choose_photo, jpeg
from tests.store.shelves import stored

# A sound's time runs from its reading of the clock to its last `start` or `stop`.
TIMING = """() => {
  const clock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "currentTime").get;
  let began;
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
    get() { return (began = performance.now()), clock.call(this) },
  });
  for (const [kind, name] of [[AudioBufferSourceNode, "start"], [OscillatorNode, "stop"]]) {
    const method = kind.prototype[name];
    kind.prototype[name] = function (when) {
      method.call(this, when);
      window.spent = performance.now() - began;
    };
  }
}"""
BACKS = """(back) => {
  document.documentElement.dataset.back = back;
  const card = (place) => `<i class="face" style="--w:80px; width:80px; height:112px;
    position:fixed; left:${(place % 13) * 88}px; top:${Math.floor(place / 13) * 100}px"></i>`;
  document.getElementById("backs").innerHTML = back && [...Array(104).keys()].map(card).join("");
}"""
DRAWING = {"UpdateLayoutTree", "Layout", "PrePaint", "Paint", "RasterTask", "ImageDecodeTask"}


def run(scale, earlier_site=release_site):
    with visitors_to(our_site, earlier_site) as both:
        for visitor in both:
            deal = stored(Match.start("klondike", seed=1), sound="on")
            visitor.open("#/klondike", deal).page.evaluate(TIMING)
            visitor.page.wait_for_selector("html[data-snapshot=made]", state="attached")
        rounds = [[sound_time(visitor) for visitor in both] for _ in range(round(40 * scale) + 2)]
        now, then = map(mean, zip(*rounds[2:], strict=True))
        yield Row("A card's sound, slowed four times (ms)", now, f"release {then}")
        visitor = both[0].go("#/settings")
        choose_photo(visitor, jpeg(visitor, (2000, 1500), noise=20_000))
        visitor.page.evaluate("document.body.insertAdjacentHTML('beforeend', '<p id=backs>')")
        rounds = [
            [drawing_time(visitor, back) for back in ("photo", "red")]
            for _ in range(max(2, round(10 * scale)))
        ]
        photo, red = map(mean, zip(*rounds, strict=True))
        yield Row("Drawing 104 backs with a photo (ms of processor)", photo, f"red backs {red}")


def sound_time(visitor):
    point = visitor.point('[data-key^="stock"][role=button]')
    visitor.page.evaluate("window.spent = null")
    with slowed(visitor, 4):
        visitor.tap_at(point)
        visitor.frames()
        spent = visitor.page.evaluate("spent")
    if spent is None:  # The stock has run out.
        visitor.press("Undo")
        return sound_time(visitor)
    return spent


def drawing_time(visitor, back):
    events, ended = [], []
    visitor.page.evaluate(BACKS, "")
    visitor.frames()
    session = visitor.context.new_cdp_session(visitor.page)
    session.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    session.on("Tracing.tracingComplete", ended.append)
    categories = "-*,devtools.timeline,disabled-by-default-devtools.timeline"
    session.send("Tracing.start", {"categories": categories})
    visitor.page.evaluate(BACKS, back)
    visitor.frames()
    visitor.page.wait_for_timeout(200)
    session.send("Tracing.end")
    while not ended:
        visitor.page.wait_for_timeout(50)
    session.detach()
    return sum(event.get("tdur", 0) for event in events if event["name"] in DRAWING) / 1000

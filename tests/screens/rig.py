"""A visitor who uses the real app, by its markup alone, on the stand-in host."""

from game import Match, choose_move, solve
from game.core.moves import Move
from game.family.needs import Need
from game.games import layout_of
from game.session.double_tap import TouchPoint
from game.words.language import Language
from tests.screens.host import StandIn
from tests.screens.pseudo import english, pseudo_language, untranslated
from tests.store.shelves import DAY, Shelf, finished_results, names_in, opened, stored, table_of
from web.site.icons import NAMES
from web.store.facade.store_facade import StoreFacade
from web.ui.app import App
from web.ui.gestures import EventTarget, Gestures
from web.ui.markup import Node, text_in
from web.ui.page_modules import open_page

PAUSE = 0.5  # seconds between two things that a careful person does
HASTY = 0.12  # between the halves of a double tap


def nodes(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes(child)


def text_of(node):
    return english(text_in(node))


def classes(node):
    return set(node.attributes.get("class", "").split())


def name_of(node):
    if node.key == "log":  # Its name begins with whatever the table is saying.
        return text_of(node.children[1])
    if "need" in classes(node):  # Its name goes on to say what it does.
        return text_of(node.children[1].children[0])
    return english(node.attributes.get("aria-label", "")) or text_of(node).strip()


class Visitor:
    def __init__(self, storage=None, route="#/", day=DAY):
        self.storage, self.host = stored() if storage is None else storage, StandIn(day)
        self.typed, self._walked = set(), (None, [])
        self.reload(route)

    def reload(self, route=None):
        """A new page on the same device, with no warning to the old one."""
        route, self.host = route or self.host.route, StandIn(self.host.day)
        self.app = App(self.host, StoreFacade(self.storage, self.host), open_page)
        self.gestures, self._place, self._is_hasty = Gestures(self.app), (0, 0), False
        self.go(route)
        self.app.is_ready = True
        return self

    def do(self, action, *args):
        if action(*args) is False:  # as in the browser, which then paints nothing
            return self
        self.app.paint()
        if Language.current is pseudo_language():
            self._check_words()
        return self

    def _check_words(self):
        texts, self.host.unchecked = self.host.unchecked, []
        for node in self.all():
            if node.attributes.get("class") not in ("code", "address"):
                texts += [it for it in node.children if isinstance(it, str)]
                texts += filter(None, map(node.attributes.get, ("aria-label", "data-label")))
        signs = {it[5:] for _, has in self._walked[1] for it in has if it.startswith("icon-")}
        assert signs <= NAMES, "A class that starts with icon- must name an icon."
        self.typed.update(*map(untranslated, names_in(self.own_store)))
        assert not [text for text in texts if untranslated(text) - self.typed]

    def go(self, route):
        return self.visit(route).past_first_question()

    def past_first_question(self):
        """If the question of a first visit is being asked, answer with the game's default."""
        if self.all("unsure"):
            keys = [key for key in self.app.controls if key.startswith("way:")]
            self.do(self.app.on_click, "way:book" if "way:book" in keys else keys[0])
        return self

    def visit(self, route):
        self.host.route = route
        return self.do(self.app.visit, route)

    def sit(self, match, seats=None, **settings):
        self.storage = stored(match, seats, **settings)
        return self.reload("#/").go(f"#/{match.record.game.id}")

    def hide(self):
        return self.do(self.app.set_hidden, True)

    def show(self):
        return self.do(self.app.set_hidden, False)

    # Time.

    def tick(self):
        """Ring the next timer."""
        host = self.host
        due, action, repaint = host.timers.pop(min(host.timers, key=lambda it: host.timers[it][0]))
        host.clock = max(host.clock, due)
        return self.do(action) if repaint else action()

    def wait(self, seconds):
        end = self.host.clock + seconds
        while any(timer[0] <= end for timer in self.host.timers.values()):
            self.tick()
        self.host.clock = end
        return self

    def settle(self):
        """Wait until the page has nothing more to do by itself, though a clock may run on."""
        while len(self.host.timers) > self._has_a_running_clock():
            self.tick()
        return self

    def _has_a_running_clock(self):
        meters = getattr(self.app.screen, "meters", None)
        return bool(meters and meters.clock.is_running)

    # Looking.

    def all(self, *wanted):
        if self._walked[0] is not self.host.page:
            self._walked = self.host.page, [(it, classes(it)) for it in nodes(self.host.page)]
        return [node for node, has in self._walked[1] if has.issuperset(wanted)]

    def text(self, *wanted):
        return " ".join(map(text_of, self.all(*wanted) if wanted else [self.host.page]))

    def heading(self):
        return next(text_of(node) for node in self.all() if node.tag == "h1")

    def faces(self):
        return {node.attributes.get("data-card") for node in self.all()} - {None}

    def hand(self, seat=0):
        held = [it for it in self.all("card") if it.key.startswith(f"hand.{seat}/")]
        return [it.attributes.get("data-card") for it in held]

    def level_bars(self):
        return [int(bars.attributes["style"][-1]) for bars in self.all("level-bars")]

    def controls(self):
        scope = nodes(dialogs[0]) if (dialogs := self.all("dialog")) else self.all()
        return [node for node in scope if node.tag in ("button", "a", "input", "select")]

    def names(self):
        return [name_of(node) for node in self.controls()]

    def control(self, name):
        found = [node for node in self.controls() if name_of(node) == name]
        assert found, f"no {name!r} among {self.names()}"
        return found[-1]

    def offers(self, name):
        return any(
            name_of(node) == name and node.attributes.get("aria-disabled") != "true"
            for node in self.controls()
        )

    @property
    def store(self):
        """What another tab would read."""
        return opened(Shelf(self.storage), self.host.day)

    @property
    def own_store(self):
        """What lies behind this page's facade."""
        return self.app.store._store

    def saved(self, game):
        return table_of(self.storage, game)

    def match(self, game):
        return Match(self.saved(game).record)

    def moves(self, game):
        record = self.match(game).record
        return [step.move for step in record.steps[1 : record.cursor + 1]]

    def results(self):
        return finished_results(self.store)

    # Doing.

    def hastily(self):
        """The next tap or press is the second half of a double tap: soon, and in the same place."""
        self._is_hasty = True
        return self

    def _touch(self, place):
        if self._is_hasty:
            self.wait(HASTY)
        else:
            pause = 2 * PAUSE if Need.LARGE in self.app.needs else PAUSE
            self.host.clock, self._place = self.host.clock + pause, place
        self._is_hasty = False
        return TouchPoint(self.host.clock, *self._place)

    def tap_on(self, touch, target):
        """As a browser reports it."""
        self.down(1, touch, target)
        self.do(self.gestures.up, 1, touch)
        if not self.gestures.presses:
            self.do(self.gestures.click, touch, target)

    def down(self, finger, touch, target):
        self.gestures.down(finger, touch, target, is_first=not self.gestures.presses)
        return self

    def press(self, *names):
        for name in names:
            self.tap_on(self._touch((500, -30)), self.target_of(name))
        return self

    def target_of(self, name):
        control = self.control(name)
        return EventTarget(control.attributes.get("href") or control.key)

    def type(self, name, text):
        field = self.control(name)
        self.typed |= untranslated(text) if field.tag == "input" else set()
        if field.tag == "select":
            text = str([text_of(option) for option in field.children].index(text))
        return self.do(self.app.on_input, field.key, text)

    def seat(self, name):
        """Add someone with the first face on offer, from set-up or the shelf."""
        self.press("New face").type("Name (optional)", name)
        free = (
            face for face in self.all("faces")[0].children if "aria-disabled" not in face.attributes
        )
        self.press(name_of(next(free)))
        return self.press("Done") if self.all("is-needs") else self

    def key(self, key):
        return self.do(self.gestures.key, key, self.host.clock, EventTarget())

    def item(self, what):
        """The topmost thing on the felt with this key or this pick."""
        items = self.app.screen.felt.scene.items
        return [it for it in items if what in (it.key, *it.picks[:1], *it.picks[-1:])][-1]

    def place_of(self, what):
        """A point of it that nothing else covers."""
        item, scene = self.item(what), self.app.screen.felt.scene
        x, y, w, h = item.box
        points = [(x + w * a, y + h * b) for b in (0.5, 0.1, 0.03) for a in (0.5, 0.2, 0.04)]
        return self.in_window(*next((it for it in points if scene.item_at(*it) is item), points[0]))

    def in_window(self, x, y):
        """Where a point of the felt is, once the page has been turned to face someone."""
        felt = self.app.screen.felt
        w, h = felt.box[2:]
        for _ in range(felt.quarter_turns):
            x, y, w, h = h - y, x, h, w
        return x, y

    def tap(self, *things):
        """None is the bare felt."""
        for what in things:
            key, place = (self.item(what).key, self.place_of(what)) if what else ("", (-99, -99))
            self.tap_on(self._touch(place), EventTarget(item=key))
        return self

    def lift(self, what, finger=1):
        touch = self._touch(self.place_of(what))
        self.down(finger, touch, EventTarget(item=self.item(what).key))
        return self.slide(touch.x, touch.y - 12, finger)

    def slide(self, x, y, finger=1):
        return self.do(self.gestures.move, finger, TouchPoint(self.host.clock, x, y))

    def let_go(self, finger=1):
        end = self.gestures.presses[finger].end
        return self.do(self.gestures.up, finger, end._replace(at=self.host.clock))

    def tap_what_glows(self):
        return self.tap(
            next(it.key for it in self.all("item", "hint") if "later" not in classes(it))
        )

    def drag(self, what, onto):
        (x, y), start, end = self.place_of(what), self.item(what).box, self.item(onto).box
        (x0, y0), (x1, y1) = self.in_window(*start[:2]), self.in_window(end.x - 2, end.y)
        return self.lift(what).slide(x + x1 - x0, y + y1 - y0).let_go()

    def make(self, match, move):
        """Tap out a move, one pick after another, until it has been played."""
        game = match.record.game.id
        people = self.saved(game).people
        picks = layout_of(game).picks_for(match.view(match.turn), Move.split(move), people)
        if match.record.game.is_solitaire and len(picks) == 2:
            return self.drag(*picks)
        before = dict(self.storage)
        for pick in picks:
            if self.storage == before:
                self.tap(pick)
        return self

    def play_one(self, game):
        """Press whatever the table is waiting for, or else make Normal's move."""
        asked = ("Deal the next hand", "Hide my cards", "Show my cards")
        if name := next(filter(self.settle().offers, asked), None):
            return self.press(name).settle()
        match = self.match(game)
        return self.make(match, choose_move(match.view(match.turn), "normal", work=2)).settle()

    def play_to_the_end(self, game):
        """Normal's moves for each person, or the solver's in a solitaire."""
        line = []
        for _ in range(900):
            match = self.settle().match(game)
            if match.outcome:
                return match
            if not match.record.game.is_solitaire:
                self.play_one(game)
                continue
            if not line or line.pop(0) != match.record.steps[-1].move:
                line = list(solve(match, work=10**5).moves)
            self.make(match, line[0])
        raise AssertionError(f"{game} did not end")

"""Restoring a backup: choosing it, checking it, saying what would change, and doing it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from game.search import Thinking
from game.words import Message, cause_of, msg
from game.words.dates import full_date
from web.store import backup, restore
from web.store.backup import Backup, BadBackup
from web.store.contents import reading
from web.store.preview import preview
from web.store.restore import Namesake
from web.ui import App, Child, Dialog, h
from web.ui.host import Timer
from web.ui.widgets import CANCEL, button, options, question, row

T = TypeVar("T")

REFUSED = msg("That file will not do")
WAYS = {False: msg("Merge"), True: msg("Replace")}
MEANINGS = {
    False: msg("What has happened on that device is added to what has happened here."),
    True: msg("This device will hold what the backup holds, and nothing else."),
}
TOLD = 3  # the most troubles with a backup that are listed

ANSWERS = {True: msg("The same person"), False: msg("Two people")}


class Plan(NamedTuple):
    backup: Backup
    changes: dict[bool, list[Message]]  # by whether it replaces
    namesakes: list[Namesake]


class Restoring:
    def __init__(self, app: App) -> None:
        self._app, self._work, self._ticker = app, Timer(app.host), Timer(app.host)
        self._done: float | None = None
        self._replaces = False

    def choose(self) -> None:
        self._app.host.choose_file(self._check_size, self._check)

    def stop(self) -> None:
        self._work.stop()
        self._ticker.stop()

    def _check_size(self, size: int) -> bool:
        try:
            backup.check_size(size)
        except BadBackup as error:
            self._app.tell(REFUSED, cause_of(error))
            return False
        return True

    def _check(self, content: bytes) -> None:
        def planning() -> Thinking[Plan]:
            store, changes = self._app.store, {}
            found = yield from backup.checking(content, partial(setattr, self, "_done"))
            here, device = (yield from reading(store)).contents, store.records.device.read_id()
            there = found.contents(here.facts)
            namesakes = restore.namesakes(here, there, device, found)
            for replaces in WAYS:
                yield
                after = restore.restored(here, there, replace=replaces)
                yield
                asked_about = [] if replaces else [namesake.there for namesake in namesakes]
                changes[replaces] = preview(here, there, after, device, asked_about)
            return Plan(found, changes, namesakes)

        self._wait(msg("Checking the backup…"), planning(), self._offer, REFUSED)

    def _wait(
        self, title: Message, work: Thinking[T], then: Callable[[T], object], failure: Message
    ) -> None:
        def guarded() -> Thinking[Callable[[], object]]:
            try:
                return partial(then, (yield from work))
            except BadBackup as error:
                return partial(self._app.tell, failure, cause_of(error))

        def content() -> Child:
            done = None if self._done is None else round(self._done * 100)
            cancel = row(button("no", CANCEL, self._app.close))
            return h("progress", max=100, value=done, aria_label=title), cancel

        def tick() -> None:
            self._ticker.after(0.25, tick)  # the page paints after every timer, so the bar moves

        def finish(action: Callable[[], object]) -> None:
            self._ticker.stop()
            action()

        self._done = None
        self._app.open(Dialog("waiting", title, content))
        self._work.think(guarded(), finish)
        tick()

    def _offer(self, plan: Plan) -> None:
        app, found, self._replaces = self._app, plan.backup, False
        if not any(plan.changes.values()):
            app.tell(msg("Nothing to restore"), msg("This device has just what that backup has."))
            return
        is_same = {namesake: namesake.is_likely for namesake in plan.namesakes}

        def begin() -> None:
            same = [namesake for namesake in plan.namesakes if is_same[namesake]]
            work = restore.restoring(app.store, found, replace=self._replaces, same=same)
            told = partial(app.tell, msg("Restored"), msg("The backup is now on this device."))
            self._wait(msg("Restoring…"), work, lambda _: told(), msg("Not restored"))

        def who_is(namesake: Namesake) -> Child:
            label = msg("{name} in the backup, and {name} here", name=namesake.name)
            answer = partial(is_same.__setitem__, namesake)
            return options(f"same:{namesake.there}", label, ANSWERS, is_same[namesake], answer)

        def content() -> Child:
            choose, lines = partial(setattr, self, "_replaces"), plan.changes[self._replaces]
            lines = lines or [msg("This device already has everything in that backup.")]
            words = [
                h("p", msg("It was saved on {day}.", day=full_date(found.day))),
                options("way", msg("How"), WAYS, self._replaces, choose),
                h("p", MEANINGS[self._replaces]),
                h("ul", [h("li", line) for line in lines]),
                None if self._replaces else map(who_is, plan.namesakes),
                [h("p.small", trouble) for trouble in found.troubles[:TOLD]],
            ]
            return question(words, msg("Restore"), begin, app.close)

        app.open(Dialog("restore", msg("Restore this backup?"), content))

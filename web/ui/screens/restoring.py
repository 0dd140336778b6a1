"""Restoring a backup: choosing it, checking it, saying what would change, and doing it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.search import Thinking
from game.words import Message, cause_of, msg
from game.words.dates import full_date
from web.store import backup
from web.store.backup import Backup, BadBackup
from web.store.contents import reading
from web.store.differences import differences
from web.ui import App, Child, Dialog, h
from web.ui.host import Timer
from web.ui.widgets import CANCEL, button, options, question, row

T = TypeVar("T")

REFUSED = msg("That file will not do")
WAYS = {False: msg("Merge"), True: msg("Replace")}
MEANINGS = {
    False: msg("Everything here is kept, and what only the backup has is added."),
    True: msg("This device will hold what the backup holds, and nothing else."),
}
TOLD = 3  # the most troubles with a backup that are listed

Plans = dict[bool, list[Message]]  # what would change, by whether it replaces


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
        def planning() -> Thinking[tuple[Backup, Plans]]:
            found = yield from backup.checking(content, partial(setattr, self, "_done"))
            here, plans = (yield from reading(self._app.store)), {}
            for replaces in WAYS:
                after = backup.restored(here, found, replace=replaces)
                yield
                plans[replaces] = differences(here, after)
                yield
            return found, plans

        self._wait(msg("Checking the backup…"), planning(), lambda it: self._offer(*it), REFUSED)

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

    def _offer(self, found: Backup, plans: Plans) -> None:
        app, self._replaces = self._app, False
        if not any(plans.values()):
            app.tell(msg("Nothing to restore"), msg("This device has just what that backup has."))
            return

        def restore() -> None:
            work = backup.restoring(app.store, found, replace=self._replaces)
            told = partial(app.tell, msg("Restored"), msg("The backup is now on this device."))
            self._wait(msg("Restoring…"), work, lambda _: told(), msg("Not restored"))

        def content() -> Child:
            choose, lines = partial(setattr, self, "_replaces"), plans[self._replaces]
            lines = lines or [msg("This device already has everything in that backup.")]
            words = [
                h("p", msg("It was saved on {day}.", day=full_date(found.day))),
                options("way", msg("How"), WAYS, self._replaces, choose),
                h("p", MEANINGS[self._replaces]),
                h("ul", [h("li", it) for it in lines]),
                [h("p.small", it) for it in found.troubles[:TOLD]],
            ]
            return question(words, msg("Restore"), restore, app.close)

        app.open(Dialog("restore", msg("Restore this backup?"), content))

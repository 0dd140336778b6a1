"""Restoring a backup: choosing it, checking it, saying what would change, and doing it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.search import Job
from game.words import Message, cause_of, msg
from game.words.dates import full_date
from web.store.facade import BadBackupError, Namesake, RestorePlan
from web.ui import App, Child, Dialog, h
from web.ui.timer import Timer
from web.ui.widgets import CANCEL, button, button_group, confirm_form, row

T = TypeVar("T")

REFUSED = msg("That file will not do")
WAYS = {False: msg("Merge"), True: msg("Replace")}
MEANINGS = {
    False: msg("What has happened on that device is added to what has happened here."),
    True: msg("This device will hold what the backup holds, and nothing else."),
}
MAX_PROBLEMS_LISTED = 3

ANSWERS = {True: msg("The same person"), False: msg("Two people")}


class RestoreDialogs:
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
            self._app.store.backups.check_size(size)
        except BadBackupError as error:
            self._app.show_notice(REFUSED, cause_of(error))
            return False
        return True

    def _check(self, content: bytes) -> None:
        job = self._app.store.backups.plan_restore(content, partial(setattr, self, "_done"))
        self._wait(msg("Checking the backup…"), job, self._offer, REFUSED)

    def _wait(
        self, title: Message, work: Job[T], then: Callable[[T], object], failure: Message
    ) -> None:
        def guarded() -> Job[Callable[[], object]]:
            try:
                return partial(then, (yield from work))
            except BadBackupError as error:
                return partial(self._app.show_notice, failure, cause_of(error))

        def content() -> Child:
            done = None if self._done is None else round(self._done * 100)
            cancel = row(button("no", CANCEL, self._app.close_dialog))
            return h("progress", max=100, value=done, aria_label=title), cancel

        def tick() -> None:
            self._ticker.after(0.25, tick)  # The page paints after every timer, so the bar moves.

        def finish(action: Callable[[], object]) -> None:
            self._ticker.stop()
            action()

        self._done = None
        self._app.open_dialog(Dialog("waiting", title, content))
        self._work.run_job(guarded(), finish)
        tick()

    def _offer(self, plan: RestorePlan) -> None:
        app, self._replaces = self._app, False
        if not any(plan.changes.values()):
            app.show_notice(
                msg("Nothing to restore"), msg("This device has just what that backup has.")
            )
            return
        is_same = {namesake: namesake.is_likely for namesake in plan.namesakes}

        def begin() -> None:
            same = [namesake for namesake in plan.namesakes if is_same[namesake]]
            work = plan.restore(self._replaces, same)
            told = partial(
                app.show_notice, msg("Restored"), msg("The backup is now on this device.")
            )
            self._wait(msg("Restoring…"), work, lambda _: told(), msg("Not restored"))

        def who_is(namesake: Namesake) -> Child:
            label = msg("{name} in the backup, and {name} here", name=namesake.name)
            answer = partial(is_same.__setitem__, namesake)
            return button_group(f"same:{namesake.there}", label, ANSWERS, is_same[namesake], answer)

        def content() -> Child:
            choose, lines = partial(setattr, self, "_replaces"), plan.changes[self._replaces]
            lines = lines or [msg("This device already has everything in that backup.")]
            words = [
                h("p", msg("It was saved on {day}.", day=full_date(plan.day))),
                button_group("way", msg("How"), WAYS, self._replaces, choose),
                h("p", MEANINGS[self._replaces]),
                h("ul", [h("li", line) for line in lines]),
                None if self._replaces else map(who_is, plan.namesakes),
                [h("p.small", problem) for problem in plan.problems[:MAX_PROBLEMS_LISTED]],
            ]
            return confirm_form(words, msg("Restore"), begin, app.close_dialog)

        app.open_dialog(Dialog("restore", msg("Restore this backup?"), content))

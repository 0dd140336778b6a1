"""From any screen to a new game, asking first if one would be given up or would not count."""

from typing import cast

from game.family.new_game import NewGame
from game.family.people import names_at
from game.search import Job
from game.words import msg
from web.ui.app import App
from web.ui.components.saved_game_list import game_list
from web.ui.markup import h
from web.ui.screen import Dialog
from web.ui.timer import Timer
from web.ui.widgets import CANCEL, button, row

FINDING = msg("Finding a deal that can be won…")


def find_and_deal(app: App, job: Job[NewGame]) -> None:
    """Deal at once if the cards are ready, and else wait behind a dialog that can cancel."""
    ready: NewGame | None = None
    try:
        next(job)
    except StopIteration as done:
        ready = done.value
    if ready:
        deal(app, ready)
        return

    def while_wanted() -> Job[NewGame | None]:
        while app.dialog is waiting:
            try:
                yield next(job)
            except StopIteration as found:
                return cast(NewGame, found.value)
        return None

    def finish(new: NewGame | None) -> None:
        if new and app.dialog is waiting:
            app.close_dialog()
            deal(app, new)

    bar = h("progress", aria_label=FINDING, data_busy=True)
    content = bar, row(button("no", CANCEL, app.close_dialog, icon_name="close"))
    app.open_dialog(waiting := Dialog("finding", FINDING, lambda: content))
    Timer(app.host).run_job(while_wanted(), finish)


def deal(app: App, new: NewGame) -> None:
    games = app.store.games
    new = games.with_current_ids(new)
    question = games.question_before(new)

    def start() -> None:
        app.go(f"#/{new.deal.game.id}", replace=True, new_game=new)

    def agree() -> None:
        later = games.question_before(new)
        if question and later and not question.covers(later):
            deal(app, new)
        else:
            start()

    if question is None:
        start()
        return
    people, words = app.store.people.named, []
    if old := question.displaced:
        words += [game_list([old.entry], people), h("p", old.give_up_warning())]
    if question.warning:
        words.append(h("p", question.warning.render(names_at(new.seats, people))))
    app.confirm(question.title, words, question.yes, agree)

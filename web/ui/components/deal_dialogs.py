"""From any screen to a new game, asking first if one would be given up or would not count."""

from typing import cast

from game.family.new_game import NewGame, game_of_the_day
from game.family.people import names_at
from game.family.saved_game import SavedGame
from game.games import find_game
from game.search import Job
from game.words import msg
from web.ui.app import App
from web.ui.components.saved_game_list import game_list
from web.ui.host import Timer
from web.ui.markup import h
from web.ui.screen import Dialog
from web.ui.widgets import CANCEL, button, row

FINDING = msg("Finding a deal that can be won…")


def find_and_deal(app: App, finding: Job[NewGame]) -> None:
    """At once if the deal is ready, and else behind a dialog that can call it off."""
    ready: NewGame | None = None
    try:
        next(finding)
    except StopIteration as done:
        ready = done.value
    if ready:
        deal(app, ready)
        return

    def while_wanted() -> Job[NewGame | None]:
        while app.dialog is waiting:
            try:
                yield next(finding)
            except StopIteration as found:
                return cast(NewGame, found.value)
        return None

    def finish(new: NewGame | None) -> None:
        if new and app.dialog is waiting:
            app.close_dialog()
            deal(app, new)

    bar = h("progress", aria_label=FINDING, data_busy=True)
    content = bar, row(button("no", CANCEL, app.close_dialog, sign="close"))
    app.open_dialog(waiting := Dialog("finding", FINDING, lambda: content))
    Timer(app.host).run_job(while_wanted(), finish)


def deal_day(app: App, game_id: str, day: str) -> None:
    """By the holder's own rules."""
    store, game = app.store, find_game(game_id)
    deal(app, game_of_the_day(game, (store.holder,), store.prefs(game_id).options, day))


def deal(app: App, new: NewGame) -> None:
    store = app.store
    new = store.with_current_ids(new)
    people = {**store.people, **new.newcomers}
    old = _under_way_in_its_place(app, new)

    def sit_down() -> None:
        other = _under_way_in_its_place(app, new)
        if other and not (old and old.match_id == other.match_id):
            deal(app, new)  # another tab has begun a game while the question was up
        else:
            app.go(f"#/{new.deal.game.id}", replace=True, new=new)

    standing = store.prior_play(new.deal, new.seats)
    warning = None if store.resumed_by(new) else standing.warning(new.seats)
    notice = h("p", warning.render(names_at(new.seats, people))) if warning else None
    if old:
        words = [game_list([old.entry], people), h("p", old.give_up_warning()), notice]
        title, last_played = msg("Give up the game in progress?"), store.current_game(old.game_id)
        if last_played and last_played.match_id != old.match_id:
            title = msg("Give up this other game?")
        app.confirm(title, words, msg("Give up and deal"), sit_down)
    elif notice:
        app.confirm(msg("Play this deal again?"), notice, msg("Deal"), sit_down)
    else:
        app.go(f"#/{new.deal.game.id}", replace=True, new=new)


def _under_way_in_its_place(app: App, new: NewGame) -> SavedGame | None:
    old = app.store.displaced_by(new)
    return old if old and old.is_under_way else None

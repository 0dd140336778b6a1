"""From any screen to a new game, asking first if one would be given up or would not count."""

from functools import partial
from typing import cast

from game.family.deals import NewGame, game_of_the_day
from game.family.people import names_at
from game.games import find_game
from game.search import Thinking
from game.words import msg, sentences
from web.ui.app import App
from web.ui.host import Timer
from web.ui.markup import h
from web.ui.screen import Dialog
from web.ui.widgets import CANCEL, button, row

FINDING = msg("Finding a deal that can be won…")


def find_and_deal(app: App, finding: Thinking[NewGame]) -> None:
    """At once if the deal is ready, and else behind a dialog that can call it off."""
    ready: NewGame | None = None
    try:
        next(finding)
    except StopIteration as done:
        ready = done.value
    if ready:
        deal(app, ready)
        return

    def while_wanted() -> Thinking[NewGame | None]:
        while app.dialog is waiting:
            try:
                yield next(finding)
            except StopIteration as found:
                return cast(NewGame, found.value)
        return None

    def finish(new: NewGame | None) -> None:
        if new and app.dialog is waiting:
            app.close()
            deal(app, new)

    bar = h("progress", aria_label=FINDING, data_busy=True)
    content = bar, row(button("no", CANCEL, app.close, sign="close"))
    app.open(waiting := Dialog("finding", FINDING, lambda: content))
    Timer(app.host).think(while_wanted(), finish)


def deal_day(app: App, game_id: str, day: str) -> None:
    """By the holder's own rules."""
    store, game = app.store, find_game(game_id)
    find_and_deal(app, game_of_the_day(game, (store.holder,), store.habit(game_id).options, day))


def deal(app: App, new: NewGame) -> None:
    game, store = new.deal.game, app.store
    sit_down = partial(app.go, f"#/{game.id}", replace=True, new=new)
    names = names_at(new.seats, {**store.people.read(), **new.newcomers})
    standing = store.standing(new.deal, new.seats)
    warning = None if store.resumed_by(new) else standing.warning(new.seats)
    notice = h("p", warning.worded(names)) if warning else None
    if (old := store.displaced_by(new)) and old.is_under_way:
        on_table = msg("You have a game of {name} in progress.", name=game.words.name)
        words = [h("p", sentences(on_table, old.cost_of_giving_up())), notice]
        app.confirm(msg("Give up the game in progress?"), words, msg("Give up and deal"), sit_down)
    elif notice:
        app.confirm(msg("Play this deal again?"), notice, msg("Deal"), sit_down)
    else:
        sit_down()

"""From any screen to a new game, asking first if one would be given up or would not count."""

from functools import partial

from game.family.deals import NewGame
from game.family.people import names_at
from game.words import msg, sentences
from web.ui.app import App
from web.ui.markup import h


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

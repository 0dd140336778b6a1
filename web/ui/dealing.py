"""From any screen to a new game, asking first if an old one would be given up."""

from functools import partial

from game.family.deals import NewGame
from game.words import msg, sentences
from web.ui.app import App


def deal(app: App, new: NewGame) -> None:
    game = new.deal.game
    sit_down = partial(app.go, f"#/{game.id}", replace=True, new=new)
    if (old := app.store.slot(game.id).load()) and new.gives_up(old):
        on_table = msg("You have a game of {name} on the table.", name=game.words.name)
        words = sentences(on_table, old.cost_of_giving_up())
        app.confirm(msg("Give up the game in progress?"), words, msg("Give up and deal"), sit_down)
    else:
        sit_down()

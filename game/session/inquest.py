"""After a lost solitaire: whether the deal could have been won, and where it slipped."""

from functools import partial

from game.family.saved import SavedGame
from game.search import Solution, Thinking
from game.session.effects import Think
from game.session.showing import TableChange
from game.session.state import OpenDialog
from game.words import Message, msg

SECONDS_EACH = 1.0  # for each position tried; Take me back allows longer

Finding = tuple[str, Message]  # the verdict on the deal, and what to say


def begin(change: TableChange) -> None:
    game = change.now.game
    if game.record.game.is_solitaire and game.has_result and not game.result("").winners:
        change.set(dialog=OpenDialog("result", [msg("Could it have been won? Looking…")]))
        change.emit(Think(partial(_looking, game), "inquest-over"))


def end(change: TableChange, finding: Finding) -> None:
    verdict, words = finding
    if verdict != change.now.game.verdict:
        change.keep(change.now.game._replace(verdict=verdict))
    change.set(dialog=OpenDialog("result", [words]))
    change.announce(words)


def _looking(game: SavedGame) -> Thinking[Finding]:
    from game.review import describe, last_chance

    record = game.record
    found = yield from last_chance(record, SECONDS_EACH)
    if isinstance(found, Solution):
        if game.verdict == "winnable":
            return game.verdict, msg("This deal could have been won.")
        if "lost" in (found.verdict, game.verdict):
            return "lost", msg("This deal could never be won. It was not your fault!")
        return "", msg("The solver could not tell whether this deal could be won.")
    if found.moves == record.cursor:
        return "winnable", msg("This deal could still have been won.")
    if not found.is_certain:
        words = msg("This deal could have been won, at least until move {n}.")
        return "winnable", words.filled(n=found.moves + 1)
    words = msg("This deal could have been won. It slipped at move {n}: {move}")
    slip = describe(record.game, record.steps[found.moves + 1].move)
    return "winnable", words.filled(n=found.moves + 1, move=slip)

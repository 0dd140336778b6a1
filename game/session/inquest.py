"""After a lost solitaire: whether the deal could have been won, and where it slipped."""

from functools import partial

from game.family.saved_game import SavedGame
from game.search import Job, Solution
from game.session.effects import Think
from game.session.showing import TableChange
from game.session.state import OpenDialog
from game.words import Message, msg, sentences

SECONDS = 6.0  # for the deal
SECONDS_EACH = 1.0  # for each later position tried; Take me back allows longer

Finding = tuple[str, Message]  # the verdict on the deal, and what to say


def is_due(game: SavedGame) -> bool:
    return game.record.game.is_solitaire and game.has_result and not game.result().winners


def begin(change: TableChange) -> None:
    if is_due(game := change.now.game):
        change.set(dialog=OpenDialog("result", [msg("Could it have been won? Looking…")]))
        change.emit(Think(partial(looking, game), "inquest-over"))


def tell_of_last(change: TableChange, words: Message) -> None:
    """The finding on the last game, if this one was dealt before it could be looked into."""
    if not change.now.note:
        change.note(sentences(msg("About your last game:"), words))


def end(change: TableChange, finding: Finding) -> None:
    verdict, words = finding
    if verdict != change.now.game.verdict:
        change.keep(change.now.game._replace(verdict=verdict))
    change.set(dialog=OpenDialog("result", [words]))
    change.announce(words)


def looking(game: SavedGame) -> Job[Finding]:
    from game.mistakes import describe_move, last_winnable_position, solve_position

    record = game.record
    verdict = game.verdict or (yield from solve_position(record, 0, SECONDS)).verdict
    if verdict == "lost":
        return verdict, msg("The deal could never be won. It was not your fault!")
    if verdict == "unknown":
        return "", msg("The solver could not tell whether the deal could be won.")
    if isinstance(found := (yield from last_winnable_position(record, SECONDS_EACH)), Solution):
        return verdict, msg("The deal could have been won.")
    if found.moves == record.cursor:
        return "winnable", msg("It could still have been won.")
    if not found.is_certain:
        words = msg("The deal could have been won, at least until move {n}.")
        return "winnable", words.with_args(n=found.moves + 1)
    words = msg("The deal could have been won. It slipped at move {n}, “{move}”")
    slip = describe_move(record.game, record.steps[found.moves + 1].move)
    return "winnable", words.with_args(n=found.moves + 1, move=slip)

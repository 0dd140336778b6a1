"""How a game came out, and whether two games are the same deal."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.core import Deal, Game, Options
from game.family.people import humans
from game.family.record.origin import NOT_RECORDED, Origin
from game.family.stints import Stints
from game.games import find_game
from game.words import msg

HELP = {
    "undo": msg("undo"),
    "hint": msg("hint"),
    "solver": msg("solver"),
    "open": msg("open hands"),
}
VERDICTS = ("", "winnable", "lost")  # what has been proved of a deal, if anything


class Result(NamedTuple):
    """One ending of a game. A game that is undone and ends again has two."""

    game: str
    match_id: str
    day: str
    seats: tuple[str, ...]  # whom each seat's result goes to
    # None if there was no ending. Such a result only says that the cards have been seen, with what
    # help, and what has been proved of them.
    winners: tuple[int, ...] | None
    scores: tuple[int, ...] = ()  # none in a game without scores
    seconds: int = 0  # 0 if it was not timed
    help: tuple[str, ...] = ()
    rules: str | None = None  # see `rule_set`. Format 1 kept neither this nor the seed
    seed: str = ""
    moves: int = 0
    daily: str = ""
    verdict: str = ""
    stints: Stints = ()  # of the seats that changed hands
    stopped_after: int = 0  # hands, if it was finished early
    evening: str = ""
    is_abandoned: bool = False  # a deal of the day that was left, and can still be finished
    extra: Mapping[str, Any] = {}  # fields that a later release wrote, kept as they are
    origin: Origin = NOT_RECORDED
    # Not stored. The roster says who has since started their record, or their bank, afresh.
    off_record: frozenset[str] = frozenset()
    off_bank: frozenset[str] = frozenset()

    @property
    def is_solitaire(self) -> bool:
        return len(self.seats) == 1

    @property
    def everyone(self) -> list[str]:
        """The people who played, if only for part of the match."""
        return humans([*self.seats, *(stint.who for stint in self.stints)])

    @property
    def search_terms(self) -> set[str]:
        """What it can be looked up by, without reading the whole record."""
        return {self.cards_id, self.daily, self.evening} - {""}

    @property
    def cards_id(self) -> str:
        return self.seed or self.match_id

    def seat_of(self, person: str) -> int:
        """Two people who were later merged may have had a seat each. The winning one counts."""
        for seat in self.winners or ():
            if self.seats[seat] == person:
                return seat
        return self.seats.index(person)

    def is_won_by(self, person: str) -> bool:
        return self.seat_of(person) in (self.winners or ())


class DealKey(NamedTuple):
    """Two games are the same deal if their keys are equal."""

    cards: tuple[str, int, str]  # the game, the number of players and the seed
    rules: str | None  # only those that change the play: scoring does not


def deal_key(result: Result) -> DealKey:
    cards = result.game, len(result.seats), result.cards_id
    return DealKey(cards, _rules_of_play(result.game, result.rules))


@cache
def _rules_of_play(game_id: str, rules: str | None) -> str | None:
    if not rules:
        return rules
    pairs = zip(find_game(game_id).options, rules, strict=False)
    return "".join(digit if option.changes_play else "0" for option, digit in pairs).rstrip("0")


@cache
def is_for_money(game_id: str, rules: str | None) -> bool:
    """Whether a score under these rules goes into its player's bank."""
    return options_of(find_game(game_id), rules or "").get("scoring") == "vegas"


def all_help(*used: Sequence[object]) -> tuple[str, ...]:
    return tuple(kind for kind in HELP if any(kind in some for some in used))


def rule_set(deal: Deal[Any]) -> str:
    """A hex digit for each option's value. Trailing zeros go, so a new option changes no old id."""
    places = (option.values.index(deal.options[option.name]) for option in deal.game.options)
    return "".join(f"{place:x}" for place in places).rstrip("0")


def options_of(game: Game[Any], rules: str) -> Options:
    try:
        places = zip(game.options, rules.ljust(len(game.options), "0"), strict=True)
        return Options({option.name: option.values[int(place, 16)] for option, place in places})
    except (IndexError, ValueError) as error:
        raise ValueError(msg("Its rules need a newer version of Square Deal.")) from error

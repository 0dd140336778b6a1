"""How a game came out, and whether two games are the same deal."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.core.options import options_from_id, rule_set_id, rules_of_play
from game.family.people import humans
from game.family.record.fact_origin import NOT_RECORDED, FactOrigin
from game.family.seat_changes import SeatPeriods
from game.games import find_pad_game
from game.words import msg

HELP = {
    "undo": msg("undo"),
    "hint": msg("hint"),
    "solver": msg("solver"),
    "open": msg("open hands"),
}
VERDICTS = ("", "winnable", "lost")  # What may have been proved of a deal.


class GameResult(NamedTuple):
    """One ending of a game. A game that is undone and ends again has two."""

    game: str
    match_id: str
    day: str
    seats: tuple[str, ...]  # Whom each seat's result goes to.
    # None if there was no ending. Such a result only says that the cards have been seen, with what
    # help, and what has been proved of them.
    winners: tuple[int, ...] | None
    scores: tuple[int, ...] = ()  # It is empty in a game without scores.
    seconds: int = 0  # It is 0 if the game was not timed.
    help: tuple[str, ...] = ()
    rules: str | None = None  # A `rule_set_id`. Format 1 kept neither this nor the seed.
    seed: str = ""
    moves: int = 0
    daily: str = ""
    verdict: str = ""
    stints: SeatPeriods = ()  # The periods of the seats that changed hands.
    stopped_after: int = 0  # The number of hands, if the match was finished early.
    evening: str = ""
    is_abandoned: bool = False  # A deal of the day that was left, and can still be finished.
    # It was played with real cards. Then `moves` counts hands, and a later result of the same
    # match is a correction, which takes this one's place.
    is_real: bool = False
    name: str = ""  # What the family calls a game that was kept on the plain pad.
    extra: Mapping[str, Any] = {}  # Fields that a later release wrote, which are kept as they are.
    origin: FactOrigin = NOT_RECORDED
    # Not stored. The roster says who has since started their record, or their bank, afresh.
    off_record: frozenset[str] = frozenset()
    off_bank: frozenset[str] = frozenset()

    @property
    def is_solitaire(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_final(self) -> bool:
        """Whether it is a win, or any ending of a game for several."""
        return self.winners is not None and (bool(self.winners) or not self.is_solitaire)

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

    cards: tuple[str, int, str]  # The game, the number of players and the seed.
    rules: str | None  # Only the rules that change the play, which scoring does not.


def deal_key(result: GameResult) -> DealKey:
    cards = result.game, len(result.seats), result.cards_id
    return DealKey(cards, _rules_of_play(result.game, result.rules))


@cache
def _rules_of_play(game_id: str, rules: str | None) -> str | None:
    if not rules:
        return rules
    known = find_pad_game(game_id).options
    return rule_set_id(known, rules_of_play(known, options_from_id(known, rules)))


@cache
def is_for_money(game_id: str, rules: str | None) -> bool:
    """Whether a score under these rules goes into its player's bank."""
    game = find_pad_game(game_id)
    return game.is_for_money(options_from_id(game.options, rules or ""))


@cache
def is_won_by_fewest(game_id: str, rules: str | None) -> bool:
    game = find_pad_game(game_id)
    return game.is_won_by_fewest(options_from_id(game.options, rules or ""))


def corrected_among(results: Iterable[GameResult]) -> set[FactOrigin]:
    """Return the origins of those that a later one has corrected. The results must be in order."""
    real = [result for result in results if result.is_real]
    latest = {result.match_id: result.origin for result in real}
    return {result.origin for result in real} - set(latest.values())


def all_help(*used: Sequence[object]) -> tuple[str, ...]:
    return tuple(kind for kind in HELP if any(kind in some for some in used))

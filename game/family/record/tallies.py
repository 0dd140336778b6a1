"""One person's figures in one game under one set of rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

from game.family.people import humans
from game.family.record.results import GameResult, deal_key, is_won_by_fewest
from game.games import find_pad_game
from game.kits import short_pack

RECENT = 20  # The number of games in a solitaire's chart.
WIN, LOSS = b"W", b"L"


class TallyKey(NamedTuple):
    game: str
    rules: str | None  # None for games whose rules format 1 did not keep
    is_real: bool = False  # Whether it was played with real cards.
    name: str = ""  # That of a game on the plain pad.


def tally_key(game_id: str, rules: str | None) -> TallyKey:
    # Format 1 had no short packs, so a game with no other option was played by the book.
    if rules is None and find_pad_game(game_id).options in ((), (short_pack.OPTION,)):
        return TallyKey(game_id, "")
    return TallyKey(game_id, rules)


def tally_key_of(result: GameResult) -> TallyKey:
    return tally_key(result.game, result.rules)._replace(is_real=result.is_real, name=result.name)


class RecentGame(NamedTuple):
    deal: str  # See `_deal_mark`.
    is_won: bool
    moves: int


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    helped: int = 0  # The wins that had help.
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    score_total: int = 0
    scored_games: int = 0
    best_time: int | None = None  # The seconds of the fastest win without help.
    time_total: int = 0
    timed_wins: int = 0
    beaten: dict[str, int] = field(default_factory=dict)  # By opponent, the games won against them.
    # The rest is shown only for a solitaire.
    fewest_moves: int | None = None  # The moves of the shortest win without help.
    winnable: int = 0  # The deals that were won, or proved winnable.
    undecided: int = 0  # The losses whose deals were never proved either way.
    recent: list[RecentGame] = field(default_factory=list)
    # A mark for each game in order, so that a loss that is later won can mend the streak it broke.
    history: bytearray = field(default_factory=bytearray)

    @property
    def win_percentage(self) -> int:
        return percentage(self.won, self.played)

    @property
    def average_score(self) -> int | None:
        return round(self.score_total / self.scored_games) if self.scored_games else None

    @property
    def average_time(self) -> int | None:
        return round(self.time_total / self.timed_wins) if self.timed_wins else None

    def add(self, result: GameResult, person: str) -> None:
        self.played += 1
        self._count(result, person)
        if result.is_won_by(person):
            self.history += WIN
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.history += _deal_mark(result).encode() if result.is_solitaire else LOSS
            self.streak = 0
        if result.is_solitaire and not result.is_real:
            self.recent.append(_recent(result))
            del self.recent[:-RECENT]

    def replace_loss(self, loss: GameResult, later: GameResult, person: str) -> None:
        """A later ending of a lost solitaire takes its place."""
        if loss.scores:
            self.score_total -= loss.scores[0]
            self.scored_games -= 1
        if loss.verdict == "winnable":
            self.winnable -= 1
        elif not loss.verdict:
            self.undecided -= 1
        self._count(later, person)
        mark = _deal_mark(loss)
        self.recent = [_recent(later) if game.deal == mark else game for game in self.recent]
        if later.winners:
            before, _, after = self.history.rpartition(mark.encode())
            self.history = before + WIN + after
            mended = _wins_at_end(before) + 1 + _wins_at_end(after[::-1])
            self.streak = _wins_at_end(self.history)
            self.best_streak = max(self.best_streak, mended)

    def add_earlier(self, game_id: str, figures: Mapping[str, int]) -> None:
        """A total from format 1. These come before any result."""
        self.played += figures["played"]
        self.won += figures["won"]
        self.helped += figures["helped"]
        self.streak = max(self.streak, figures["streak"])
        self.best_streak = max(self.best_streak, figures["best_streak"])
        if "best_score" in figures:
            self._note_best_score(game_id, None, figures["best_score"])
        self.best_time = _least(self.best_time, figures.get("best_time", 0))

    def add_wins_over(self, other: str, wins: int) -> None:
        self.beaten[other] = self.beaten.get(other, 0) + wins

    def _count(self, result: GameResult, person: str) -> None:
        seat, has_won = result.seat_of(person), result.is_won_by(person)
        # Part of a match cannot be compared with whole ones.
        is_whole = not result.stopped_after and all(stint.seat != seat for stint in result.stints)
        if is_whole and seat < len(result.scores):
            self._note_best_score(result.game, result.rules, result.scores[seat])
            self.score_total += result.scores[seat]
            self.scored_games += 1
        if has_won or result.verdict == "winnable":
            self.winnable += 1
        elif not result.verdict:
            self.undecided += 1
        if has_won:
            self._count_win(result, is_whole=is_whole)

    def _count_win(self, result: GameResult, *, is_whole: bool) -> None:
        self.won += 1
        if is_whole and result.seconds:
            self.time_total += result.seconds
            self.timed_wins += 1
        if result.help:
            self.helped += 1
        elif is_whole:
            self.best_time = _least(self.best_time, result.seconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)
        for other in humans(result.seats):
            # When someone starts afresh, so does their score against each of the others.
            if not result.is_won_by(other) and other not in result.off_record:
                self.add_wins_over(other, 1)

    def _note_best_score(self, game_id: str, rules: str | None, score: int) -> None:
        best = min if is_won_by_fewest(game_id, rules) else max
        self.best_score = score if self.best_score is None else best(self.best_score, score)


Tallies = Mapping[str, Mapping[TallyKey, Tally]]  # By person.


def percentage(won: int, played: int) -> int:
    """Only a perfect record shows as 100, and only one without a win as 0."""
    if won == 0 or won >= played:
        return 100 if won else 0
    return min(99, max(1, round(100 * won / played)))


def _least(best: int | None, figure: int) -> int | None:
    """A figure of 0 was not measured."""
    if not figure:
        return best
    return figure if best is None else min(best, figure)


def _deal_mark(result: GameResult) -> str:
    return f"{crc32(repr(tuple(deal_key(result))).encode()):08x}"


def _recent(result: GameResult) -> RecentGame:
    return RecentGame(_deal_mark(result), bool(result.winners), result.moves)


def _wins_at_end(history: bytearray) -> int:
    return len(history) - len(history.rstrip(WIN))


def leads(tallies: Tallies) -> Iterator[tuple[str, str, int, int]]:
    """Yield each two people who have met, the leader first, and how often each beat the other."""

    def wins(person: str, other: str) -> int:
        return sum(tally.beaten.get(other, 0) for tally in tallies[person].values())

    for pair in combinations(tallies, 2):
        one, other = pair if wins(*pair) >= wins(*pair[::-1]) else pair[::-1]
        if ahead := wins(one, other):
            yield one, other, ahead, wins(other, one)

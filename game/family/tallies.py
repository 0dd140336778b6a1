"""The family's record: each person's totals for each set of rules, worked out from the results."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from game.family.people import humans
from game.family.results import Result, Results, all_help, in_order
from game.games import find_game


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    helped: int = 0  # of the wins
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    best_time: int | None = None  # seconds, for a win without help
    beaten: Mapping[str, int] = {}  # games won that each other person lost

    def after(self, result: Result, person: str) -> "Tally":
        seat, winners = result.seats.index(person), result.winners or ()
        has_won = seat in winners
        streak = self.streak + 1 if has_won else 0
        # Part of a match cannot be compared with whole ones.
        is_whole = not result.stopped_after and all(it.seat != seat for it in result.stints)
        score = result.scores[seat : seat + 1] if is_whole else ()
        scores = [it for it in (self.best_score, *score) if it is not None]
        time = result.seconds if has_won and is_whole and not result.help else None
        beaten = dict(self.beaten)
        for other in humans(result.seats) if has_won else ():
            if result.seats.index(other) not in winners:
                beaten[other] = beaten.get(other, 0) + 1
        return Tally(
            self.played + 1,
            self.won + has_won,
            self.helped + (has_won and bool(result.help)),
            streak,
            max(streak, self.best_streak),
            (min if result.is_low_best else max)(scores, default=None),
            min(filter(None, (self.best_time, time)), default=None),
            beaten,
        )

    def plus(self, other: "Tally", *, is_low_best: bool) -> "Tally":
        scores = [it for it in (self.best_score, other.best_score) if it is not None]
        return Tally(
            self.played + other.played,
            self.won + other.won,
            self.helped + other.helped,
            max(self.streak, other.streak),
            max(self.best_streak, other.best_streak),
            (min if is_low_best else max)(scores, default=None),
            min(filter(None, (self.best_time, other.best_time)), default=None),
            Counter(self.beaten) + Counter(other.beaten),
        )


class Earlier(NamedTuple):
    """Format 1 kept its last 200 results, and only a total of one person's others in a game."""

    person: str
    game: str
    tally: Tally
    # By match id, which of the person's games each of the 200 was: their 61st, say. A total from
    # a later backup may include it, and then it must not count again.
    places: Mapping[str, int]
    until: str = ""  # the day of the oldest of the 200, and so the last that the total can hold


Line = tuple[str, str | None]  # a game and its rule set, which is None for earlier games
Tallies = Mapping[str, Mapping[Line, Tally]]  # by person


def counted(results: Results, earlier: Iterable[Earlier] = ()) -> dict[str, list[Result]]:
    """For each person, one result for each deal."""
    in_totals = {
        (it.person, match_id)
        for it in earlier
        for match_id, place in it.places.items()
        if place <= it.tally.played and match_id in results and results[match_id].day <= it.until
    }
    deals: dict[str, dict[object, Result]] = {}
    for match_id, result in in_order(results):
        for person in humans(result.seats):
            if (person, match_id) in in_totals:
                continue
            own, deal, now = deals.setdefault(person, {}), result.deal or match_id, result
            if before := own.get(deal):
                now = before.then(result._replace(help=all_help(result.help, ["undo"])))
                if before.winners is None:
                    del own[deal]  # it takes its place in a streak from when it was finished
            own[deal] = now
    return {
        who: [it for it in own.values() if it.winners is not None] for who, own in deals.items()
    }


def totals(results: Results, earlier: Iterable[Earlier] = ()) -> Tallies:
    def line(game: str, rules: str | None) -> Line:
        return game, rules if rules is not None or find_game(game).options else ""

    earlier = [it for it in earlier if it.tally.played]
    low_games = {result.game for result in results.values() if result.is_low_best}
    tallies: dict[str, dict[Line, Tally]] = {}
    for person, game, tally, *_ in earlier:
        own, key = tallies.setdefault(person, {}), line(game, None)
        own[key] = own.get(key, Tally()).plus(tally, is_low_best=game in low_games)
    for person, played in counted(results, earlier).items():
        for result in played:
            own, key = tallies.setdefault(person, {}), line(result.game, result.rules)
            own[key] = own.get(key, Tally()).after(result, person)
    return tallies


def leads(tallies: Tallies) -> Iterator[tuple[str, str, int, int]]:
    """Each two people who have met, the leader first, and how often each beat the other."""

    def wins(person: str, other: str) -> int:
        return sum(tally.beaten.get(other, 0) for tally in tallies[person].values())

    for pair in combinations(tallies, 2):
        one, other = pair if wins(*pair) >= wins(*pair[::-1]) else pair[::-1]
        if ahead := wins(one, other):
            yield one, other, ahead, wins(other, one)

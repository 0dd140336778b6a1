"""Games night: a party that stays seated from game to game, and a star for each game won."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.family.people import humans
from game.family.results import Result, Results, in_order, replays

LAPSE = 12 * 60 * 60  # seconds without a game, after which an evening is over by itself


class Evening(NamedTuple):
    day: str  # on which it began
    stamp: int  # when it last saw a game begin or end
    party: tuple[str, ...] = ()  # clockwise
    is_over: bool = False

    def is_on(self, now: int) -> bool:
        return not self.is_over and now - self.stamp < LAPSE

    def at_a_deal(self, seats: Sequence[str], chairs: int) -> "Evening":
        """Whoever is not dealt in has left, unless the game had no chair for them."""
        seated = humans(seats)
        party = humans([*self.party, *seated]) if len(seated) == chairs else seated
        return self._replace(party=tuple(seated if len(party) == len(seated) else party))

    def at_a_change(self, before: Sequence[str], after: Sequence[str]) -> "Evening":
        aside = [it for it in self.party if it not in before]
        return self._replace(party=tuple(humans([*after, *aside])))


def latest(evenings: Mapping[str, Evening]) -> list[str]:
    return sorted(evenings, key=lambda it: (evenings[it].stamp, it), reverse=True)


def games_of(evening_id: str, results: Results) -> list[Result]:
    """In the order played. The same cards earn no second star."""
    own = {key: it for key, it in results.items() if it.evening == evening_id}
    again = replays(own)
    return [it for key, it in in_order(own) if it.winners is not None and key not in again]


def winners_of(result: Result) -> list[str]:
    return humans([result.seats[seat] for seat in result.winners or ()])


def stars(party: Iterable[str], games: Sequence[Result]) -> dict[str, int]:
    """For everyone who is there or has played, the most first."""
    sat = [who for it in games for who in (*it.seats, *(stint.who for stint in it.stints))]
    won = {who: sum(who in winners_of(it) for it in games) for who in humans([*party, *sat])}
    return dict(sorted(won.items(), key=lambda item: -item[1]))


def leaders(won: Mapping[str, int]) -> list[str]:
    return [who for who, count in won.items() if count == max(won.values()) > 0]


def next_to_play(party: Sequence[str], games: Sequence[Result], chairs: int) -> list[str]:
    """If there are too few chairs, they go to those who have played least."""
    keen = sorted(party, key=lambda who: sum(who in it.seats for it in games))[:chairs]
    return [who for who in party if who in keen]

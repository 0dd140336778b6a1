"""The questions that screens ask of the record. All the answers come from counting.py."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.family.people import humans
from game.family.record.counting import Entries, Standing, counts_for, entries_of, standing_of
from game.family.record.ladder import Rung, next_rung, run_key
from game.family.record.results import Result, deal_key, is_for_money
from game.family.record.roster import Roster
from game.family.record.summary import Summary


class EveningGame(NamedTuple):
    result: Result
    starred: list[str]  # its winners, apart from any for whom the deal had counted before


class FamilyRecord:
    """The record at one moment."""

    def __init__(
        self,
        roster: Roster,
        find: Callable[[str], list[Result]],
        summarize: Callable[[], Summary],
    ) -> None:
        """`find` gives the results that have a search term. Nothing is read until it is wanted."""
        self.roster, self._find, self._summarize = roster, find, summarize
        self._found: dict[str, list[Result]] = {}

    @property
    def summary(self) -> Summary:
        return self._summarize()

    def results_with(self, term: str) -> list[Result]:
        if term not in self._found:
            results = sorted(self._find(term), key=lambda result: result.origin)
            self._found[term] = [self.roster.resolve(result) for result in results]
        return self._found[term]

    def results_of_deal(self, game: Result) -> list[Result]:
        key = deal_key(game)
        return [result for result in self.results_with(game.cards_id) if deal_key(result) == key]

    def entries(self, game: Result) -> Entries:
        return entries_of(self.results_of_deal(game))

    def standing(self, game: Result, people: Sequence[str]) -> Standing:
        standing = standing_of(game, people, self.results_with(game.cards_id))
        if not is_for_money(game.game, game.rules):
            return standing
        return standing._replace(bank=self.summary.banks.get(game.seats[0], 0))

    def have_seen(self, game: Result) -> bool:
        """Whether anyone at a game that is yet to be played has had its cards before."""
        return bool(standing_of(game, humans(game.seats), self.results_with(game.cards_id)).help)

    def next_rung(self, game: Result) -> Rung | None:
        return next_rung(self.summary.runs.get(run_key(game)), game)

    def evening_games(self, evening_id: str) -> list[EveningGame]:
        """Those that counted, in the order played."""
        games = []
        for result in self.results_with(evening_id) if evening_id else ():
            if result.evening == evening_id and (
                people := counts_for(result, self.entries(result))
            ):
                games.append(EveningGame(result, list(filter(result.is_won_by, people))))
        return games

    def daily_results(self, game_id: str, day: str) -> dict[str, Result]:
        """By person, the best that they made of that day's deals."""
        best: dict[str, Result] = {}
        for result in self.results_with(day):
            if (result.game, result.daily) != (game_id, day):
                continue
            for person in humans(result.seats):
                entry = self.entries(result)[person]
                if entry.is_counted and not (person in best and best[person].winners):
                    best[person] = entry.result
        return best

    def daily_streak(self, game_id: str, person: str, today: str) -> int:
        """Days won in a row, whenever each was played. Today cannot break it until it is over."""
        won = set(self.summary.days_won.get(game_id, {}).get(person, "").split())
        length, start = 0, date.fromisoformat(today)
        # Days after today have been won if the device's date has since been set back.
        for day, step in ((start, 1), (start - timedelta(1), -1)):
            while day.isoformat() in won:
                length += 1
                day += timedelta(step)
        return length

"""The questions that screens ask of the record. All the answers come from counting.py."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.family.people import humans
from game.family.record.coach_facts import JudgedHand, PuzzleClosed
from game.family.record.counting import (
    DealOutcomes,
    PriorPlay,
    counts_for,
    outcomes_of,
    prior_play_of,
)
from game.family.record.facts import IndexedFact
from game.family.record.level_suggestions import LevelSuggestion, streak_key, suggest_level
from game.family.record.results import GameResult, corrected_among, deal_key, is_for_money
from game.family.record.roster import Roster
from game.family.record.summary import RecordSummary
from game.family.saved_game_index import SavedGameEntry


class EveningGame(NamedTuple):
    result: GameResult
    starred: list[str]  # Its winners, apart from any for whom the deal had counted before.


class FamilyRecord:
    """The record at one moment."""

    def __init__(
        self,
        roster: Roster,
        find: Callable[[str], list[IndexedFact]],
        summarize: Callable[[], RecordSummary],
    ) -> None:
        """`find` gives the facts that have a search term. Nothing is read until it is wanted."""
        self.roster, self._find, self._summarize = roster, find, summarize
        self._found: dict[str, list[GameResult]] = {}

    @property
    def summary(self) -> RecordSummary:
        return self._summarize()

    def results_with(self, term: str) -> list[GameResult]:
        if term not in self._found:
            found = (fact for fact in self._find(term) if isinstance(fact, GameResult))
            results = sorted(found, key=lambda result: result.origin)
            self._found[term] = [self.roster.resolve(result) for result in results]
        return self._found[term]

    def results_of_deal(self, game: GameResult) -> list[GameResult]:
        key, results = deal_key(game), self.results_with(game.cards_id)
        corrected = corrected_among(results)
        return [
            result
            for result in results
            if deal_key(result) == key and result.origin not in corrected
        ]

    def outcomes(self, game: GameResult) -> DealOutcomes:
        return outcomes_of(self.results_of_deal(game))

    def prior_play(self, game: GameResult, people: Sequence[str]) -> PriorPlay:
        prior_play = prior_play_of(game, people, self.results_with(game.cards_id))
        if not is_for_money(game.game, game.rules):
            return prior_play
        return prior_play._replace(bank=self.summary.banks.get(game.seats[0], 0))

    def have_seen(self, game: GameResult) -> bool:
        """Whether anyone at a game that is yet to be played has had its cards before."""
        return bool(prior_play_of(game, humans(game.seats), self.results_with(game.cards_id)).help)

    def hands_like(self, hand: JudgedHand, person: str) -> list[JudgedHand]:
        """Return the facts that say how well this person played the same cards."""
        return [
            fact
            for fact in self._find(hand.seed)
            if isinstance(fact, JudgedHand)
            if fact.cards == hand.cards and self.roster.owner_of(fact) == person
        ]

    def is_puzzle_closed(self, name: str) -> bool:
        return any(isinstance(fact, PuzzleClosed) for fact in self._find(name))

    def level_suggestion(self, game: GameResult) -> LevelSuggestion | None:
        return suggest_level(self.summary.runs.get(streak_key(game)), game)

    def evening_games(self, evening_id: str) -> list[EveningGame]:
        """Return the evening's games that counted, in the order played."""
        games = []
        for result in self.results_with(evening_id) if evening_id else ():
            if result.evening == evening_id and (
                people := counts_for(result, self.outcomes(result))
            ):
                games.append(EveningGame(result, list(filter(result.is_won_by, people))))
        return games

    def daily_results(self, game_id: str, day: str) -> dict[str, GameResult]:
        """Return each person's best result with that day's deals."""
        best: dict[str, GameResult] = {}
        for result in self.results_with(day):
            if (result.game, result.daily) != (game_id, day):
                continue
            for person in humans(result.seats):
                outcome = self.outcomes(result)[person]
                if outcome.is_counted and not (person in best and best[person].winners):
                    best[person] = outcome.result
        return best

    def would_spoil(self, game: SavedGameEntry, person: str) -> bool:
        """Whether this is someone else's hand of the day, which the person is yet to finish."""
        is_anothers = game.is_daily_hand and person not in game.seats
        return is_anothers and person not in self.daily_results(game.game, game.daily)

    def daily_streak(self, game_id: str, person: str, today: str) -> int:
        """Count the days won in a row, whenever each was played. Today cannot break it yet."""
        won = set(self.summary.days_won.get(game_id, {}).get(person, "").split())
        length, start = 0, date.fromisoformat(today)
        # Days after today have been won if the device's date has since been set back.
        for day, step in ((start, 1), (start - timedelta(1), -1)):
            while day.isoformat() in won:
                length += 1
                day += timedelta(step)
        return length

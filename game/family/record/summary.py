"""All the figures of a record, kept up one result at a time so that no page reads years of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.family.people import humans, normalized_name
from game.family.record.coach_facts import JudgedHand
from game.family.record.counting import DealOutcome, DealOutcomes, counts_for, outcomes_after
from game.family.record.fact_origin import NOT_RECORDED, FactOrigin
from game.family.record.facts import EarlierTotal, Fact, in_order
from game.family.record.level_suggestions import Streak, streak_after, streak_key
from game.family.record.results import DealKey, GameResult, corrected_among, deal_key
from game.family.record.roster import Roster
from game.family.record.skill_history import SkillHistory
from game.family.record.tallies import Tally, TallyKey, tally_key, tally_key_of
from game.search import Job

VERSION = 2  # Raise this when the same facts would give another summary.
LATEST = 10  # The number of results that are listed for each game.
EVENINGS = 5  # The number of evenings that are listed.


class ListedResult(NamedTuple):
    result: GameResult
    is_replay: bool  # Whether everyone at it had had the deal before.


@dataclass
class RecordSummary:
    last: FactOrigin = NOT_RECORDED  # The origin of the latest fact in it.
    # By device, the counter of its latest fact.
    counters: dict[str, int] = field(default_factory=dict)
    tallies: dict[str, dict[TallyKey, Tally]] = field(default_factory=dict)  # By person.
    banks: dict[str, int] = field(default_factory=dict)  # By person.
    # Each person's first and last day.
    days_played: dict[str, tuple[str, str]] = field(default_factory=dict)
    # By game and then person, the dates whose deals they have won, with spaces between. A hand of
    # the day cannot always be won, so to finish it is enough.
    days_won: dict[str, dict[str, str]] = field(default_factory=dict)
    # By game, the oldest first.
    latest: dict[str, list[ListedResult]] = field(default_factory=dict)
    evenings: list[str] = field(default_factory=list)  # The latest first.
    runs: dict[str, Streak] = field(default_factory=dict)  # By `streak_key`.
    skills: dict[str, dict[str, SkillHistory]] = field(default_factory=dict)  # By person and game.

    def tally(self, person: str, key: TallyKey) -> Tally:
        """A game on the plain pad has one line, however its name has been typed."""
        lines = self.tallies.setdefault(person, {})
        for line in lines if key.name else ():
            if line.rules == key.rules and normalized_name(line.name) == normalized_name(key.name):
                return lines[line]
        if key not in lines:
            lines[key] = Tally()
        return lines[key]

    def played(self, person: str) -> int:
        return sum(tally.played for tally in self.tallies.get(person, {}).values())

    def note_origin(self, origin: FactOrigin) -> None:
        self.last = max(self.last, origin)
        self.counters[origin.device] = max(origin.counter, self.counters.get(origin.device, 0))

    def add(
        self, result: GameResult, before: DealOutcomes, in_totals: Sequence[str] = ()
    ) -> DealOutcomes:
        """Take in a result that the roster has resolved, and return its deal's new entries.

        `in_totals` are the people for whom a total from format 1 already holds it.
        """
        after = outcomes_after(before, result)
        self.note_origin(result.origin)
        for person in humans(result.seats):
            if person not in in_totals:
                self._update_tally(person, before.get(person), after[person])
            self._update_bank(person, before.get(person), after[person])
            self._update_days(person, result, after[person])
        if result.winners is not None:
            self._list(result, before, after)
        if result.winners is not None and not result.is_solitaire and counts_for(result, after):
            self._update_evenings_and_runs(result)
        return after

    def add_hand(self, hand: JudgedHand, roster: Roster, *, is_repeat: bool) -> None:
        """`is_repeat` is whether its player has an earlier fact for the same cards."""
        self.note_origin(hand.origin)
        person, afresh = roster.owner_of(hand), roster.started_afresh(hand.seats, hand, hand.game)
        if person and not is_repeat and person not in afresh:
            histories = self.skills.setdefault(person, {})
            histories[hand.game] = histories.get(hand.game, SkillHistory()).after(hand)

    def _update_tally(self, person: str, before: DealOutcome | None, after: DealOutcome) -> None:
        if not _is_on_record(person, after) or (before and before.result == after.result):
            return
        tally = self.tally(person, tally_key_of(after.result))
        if before and _is_on_record(person, before):
            tally.replace_loss(before.result, after.result, person)
        else:
            tally.add(after.result, person)
            first, _ = self.days_played.get(person, (after.result.day, ""))
            self.days_played[person] = first, after.result.day

    def _update_bank(self, person: str, before: DealOutcome | None, after: DealOutcome) -> None:
        if after.banked and (person in self.banks or person not in after.banked.off_bank):
            change = after.money(person) - (before.money(person) if before else 0)
            self.banks[person] = self.banks.get(person, 0) + change

    def _update_days(self, person: str, result: GameResult, outcome: DealOutcome) -> None:
        day = result.daily or outcome.result.daily
        if day and outcome.is_final:
            days = self.days_won.setdefault(result.game, {})
            days[person] = f"{days.get(person, '')} {day}"

    def _list(self, result: GameResult, before: DealOutcomes, after: DealOutcomes) -> None:
        """A match that ends again is listed once, unless it ended otherwise and did not count."""
        latest, people = self.latest.setdefault(result.game, []), counts_for(result, after)
        same_match = [
            listed
            for listed in latest
            if (listed.result.match_id, listed.result.seats) == (result.match_id, result.seats)
        ]
        if people:
            result = result._replace(help=after[people[0]].result.help)
            latest[:] = [listed for listed in latest if listed not in same_match]
        elif any(listed.result.winners == result.winners for listed in same_match):
            return
        players = humans(result.seats)
        had_it = all(person in before and before[person].is_counted for person in players)
        is_replay = bool(players) and had_it and not (people and same_match)
        latest.append(ListedResult(result, is_replay))
        del latest[:-LATEST]

    def _update_evenings_and_runs(self, result: GameResult) -> None:
        if result.evening:
            self.evenings = list(dict.fromkeys([result.evening, *self.evenings]))[:EVENINGS]
        # Nobody chose the level of a hand of the day, and real cards have none.
        if result.winners and not result.daily and not result.is_real:
            key = streak_key(result)
            if streak := streak_after(self.runs.pop(key, None), result):
                self.runs[key] = streak


def _is_on_record(person: str, outcome: DealOutcome) -> bool:
    return outcome.is_counted and person not in outcome.result.off_record


def summarize_job(facts: Iterable[Fact], roster: Roster) -> Job[RecordSummary]:
    """Work out the summary from the beginning, as is needed when a game changes owners."""
    summary, ordered = RecordSummary(), in_order(facts)
    totals = [fact for fact in ordered if isinstance(fact, EarlierTotal)]
    totalled = _add_earlier_totals(summary, totals, roster)
    outcomes: dict[DealKey, DealOutcomes] = {}
    hands_had: set[object] = set()
    corrected = corrected_among(fact for fact in ordered if isinstance(fact, GameResult))
    for fact in ordered:
        if fact.origin in corrected:
            summary.note_origin(fact.origin)
        elif isinstance(fact, GameResult):
            key, claims = deal_key(fact), totalled.get(fact.match_id, [])
            in_totals = [person for person, until in claims if fact.day <= until]
            outcomes[key] = summary.add(roster.resolve(fact), outcomes.get(key, {}), in_totals)
            yield
        elif isinstance(fact, JudgedHand):
            hand = roster.owner_of(fact), fact.cards
            summary.add_hand(fact, roster, is_repeat=hand in hands_had)
            hands_had.add(hand)
            yield
    return summary


def _add_earlier_totals(
    summary: RecordSummary, totals: Sequence[EarlierTotal], roster: Roster
) -> dict[str, list[tuple[str, str]]]:
    """Returns, by match id, each person whose total may hold it, and that total's last day."""
    by_size = sorted(totals, key=lambda total: total.figures["played"])
    largest = {total.series: total for total in by_size}
    totalled: dict[str, list[tuple[str, str]]] = {}
    for total in totals:
        summary.note_origin(total.origin)
        largest_total = largest[total.series]
        person = roster.player(largest_total.person, largest_total)
        for match_id, place in total.places.items():
            if place <= largest_total.figures["played"]:
                totalled.setdefault(match_id, []).append((person, largest_total.until))
    for total in largest.values():
        person = roster.player(total.person, total)
        afresh = roster.started_afresh([total.person, *total.beaten], total, total.game)
        if not person or person in afresh or not total.figures["played"]:
            continue
        tally = summary.tally(person, tally_key(total.game, None))
        tally.add_earlier(total.game, total.figures)
        for seat, wins in total.beaten.items():
            if (other := roster.player(seat, total)) not in ("", person, *afresh):
                tally.add_wins_over(other, wins)
    return totalled

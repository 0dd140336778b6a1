"""Three devices play, are coached, change who is who and swap backups, as their clocks jump.

The test keeps its own plain list of what happened, and counts from that.
"""

from datetime import date, timedelta
from functools import cache
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game import Match, solve
from game.family.coach_findings import new_puzzles
from game.family.new_game import NewGame
from game.family.people import Person
from game.family.record.facts import EVERYTHING
from game.family.record.puzzle_schedule import open_puzzles
from game.family.record.summary import summarize_job
from game.search.jobs import SeededRandom, run_to_end
from tests.engine.fuzz import FOR_MACHINES
from tests.engine.tables import play_out
from tests.store.findings import analysis_of, hands_in, hearts_for
from tests.store.plain_count import Count, Event
from tests.store.shelves import (
    Shelf,
    checked,
    contents_of,
    enter,
    namesakes_in,
    start_pad,
    tidy,
    totals_in,
)
from web.store import recovery
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup
from web.store.bulk.restore import restore_job
from web.store.coach_store import answer_puzzle, record_analysis
from web.store.store import Store

SEEDED = settings(FOR_MACHINES, max_examples=60, stateful_step_count=40)
NAMES = ["Ann", "Bob", "Girl", "Cy"]
HOUR, DAY, YEAR = 3600, 24 * 3600, 365 * 24 * 3600
devices, numbers = st.integers(0, 2), st.integers(0, 9999)


@cache
def solitaires():
    """A few winnable deals, so that the same one comes up again, each with its winning line."""
    matches = (Match.start("aces-up", seed=seed) for seed in range(12))
    solved = ((match.record.deal, solve(match, work=10**4).moves) for match in matches)
    return [(deal, line) for deal, line in solved if line][:5]


@cache
def for_two(seed):
    return play_out(Match.start("crazy-eights", 2, seed=seed)).record


def one_of(things, number):
    return list(things)[number % len(things)]


@cache
def analysed(seed, mistakes):
    return analysis_of(hearts_for("guest", seed=seed), mistakes=mistakes)


class Device:
    def __init__(self, number):
        self.guest, self.shelf, self.clock = f"guest@{number}", Shelf(), 1_800_000_000
        self.known = set()  # events
        self.reload()

    def reload(self):
        calendar = SimpleNamespace(today=self.today, stamp=lambda: self.clock)
        self.store = Store(self.shelf, calendar)
        recovery.at_start(self.store)

    def today(self):
        return (date(1970, 1, 1) + timedelta(seconds=self.clock)).isoformat()

    def known_as(self, person):
        return self.guest if person == "guest" else person

    def happened(self, kind, who, about=None):
        """Only the order is taken from the device: that of the fact that it made last."""
        own = self.store.roster.device
        facts = contents_of(self.store).facts.values()
        order = max(fact.origin for fact in facts if fact.origin.device == own)
        self.known.add(Event(kind, order, tuple(map(self.known_as, who)), about))


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.backups, self.ids = [Device(number) for number in range(3)], [], count()
        self.touched = []

    def at(self, number):
        self.touched.append(device := self.devices[number])
        device.clock += 60
        return device

    @initialize()
    def start_with_someone_and_a_puzzle_on_each(self):
        for number in range(3):
            self.add(number, number)
            self.make_a_mistake_with_help(number, who=1, seed=1)

    def someone(self, device, number):
        return one_of(["guest", *device.store.people], number)

    def keep(self, device, saved):
        device.store.save(saved)
        result = saved.result()
        if result.winners is not None:
            deal = result.game, result.seed
            device.happened("ended", result.seats, (deal, result.winners, False))

    def deal(self, device, new):
        if (old := device.store.displaced_by(new)) and old.is_under_way:
            self.keep(device, old.given_up())
        return device.store.start_game(new)

    def play_on(self, device, saved, ending):
        line = next(line for deal, line in solitaires() if deal.seed == saved.deal.seed)
        saved = saved._replace(record=saved.record.copy())
        for move in line[saved.record.cursor : None if ending == "won" else 2]:
            saved.record.play(move)
        self.keep(device, saved.given_up() if ending == "lost" else saved)
        return saved

    @rule(at=devices, who=numbers, deal=numbers, ending=st.sampled_from(["won", "lost", "left"]))
    def play_alone(self, at, who, deal, ending):
        device = self.at(at)
        new = NewGame(one_of(solitaires(), deal)[0], (self.someone(device, who),))
        self.play_on(device, self.deal(device, new), ending)

    @rule(at=devices, who=numbers, deal=numbers)
    def abandon_a_daily_deal(self, at, who, deal):
        device = self.at(at)
        new = NewGame(
            one_of(solitaires(), deal)[0], (self.someone(device, who),), daily="2027-01-01"
        )
        saved = self.play_on(device, self.deal(device, new), "left")
        device.clock += DAY
        device.store.count_abandoned()
        if saved.daily and not saved.prior_play.is_closed(saved.seats):
            device.happened("ended", saved.seats, (("aces-up", saved.entry.seed), (), True))

    @rule(at=devices, which=numbers, ending=st.sampled_from(["won", "lost"]))
    def finish_any_game_that_is_here(self, at, which, ending):
        device = self.at(at)
        games = [game for game in device.store.games.entries("aces-up") if game.progress != "over"]
        if games:
            self.play_on(device, device.store.load(one_of(games, which)), ending)

    @rule(at=devices, one=numbers, other=numbers, seed=st.integers(0, 9))
    def play_together(self, at, one, other, seed):
        device = self.at(at)
        one, other = self.someone(device, one), self.someone(device, other)
        record = for_two(seed)
        saved = self.deal(device, NewGame(record.deal, (one, "easy" if other == one else other)))
        self.keep(device, saved._replace(record=record))

    @rule(at=devices, one=numbers, other=numbers)
    def play_with_real_cards(self, at, one, other):
        device = self.at(at)
        if len(seats := {self.someone(device, one), self.someone(device, other)}) == 2:
            self.tap(device, start_pad(device.store, "go-fish", sorted(seats)), "0")

    @rule(at=devices, which=numbers, winner=st.sampled_from("01"))
    def undo_or_finish_a_pad(self, at, which, winner):
        device = self.at(at)
        if pads := device.store.pads.all():
            pad = one_of(pads, which)
            self.tap(device, pad, "undo" if pad.entries else winner)

    def tap(self, device, pad, answer):
        before = len(contents_of(device.store).facts)
        result = enter(device.store, pad, answer).result("")
        if len(contents_of(device.store).facts) > before:
            device.happened("ended", result.seats, (("pad", pad.match_id), result.winners, False))

    @rule(at=devices, who=numbers, seed=st.integers(1, 2))
    def have_a_hand_judged(self, at, who, seed):
        device = self.at(at)
        person = self.someone(device, who)
        record_analysis(device.store, hearts_for(person, seed=seed), analysed(seed, 0))
        if (device.known_as(person), seed) not in Count(device.known).first_hands():
            device.happened("judged", [person], seed)

    @rule(at=devices, who=numbers, seed=st.integers(1, 2))
    def make_a_mistake_with_help(self, at, who, seed):
        device = self.at(at)
        person, expected = self.someone(device, who), Count(device.known)
        game = hearts_for(person, seed=seed, match_id=device.known_as(person)).with_help("hint")
        record_analysis(device.store, game, analysed(seed, 1))
        [(puzzle, _)] = new_puzzles(game, analysed(seed, 1), device.today())
        if puzzle.name not in {*expected.puzzles(), *expected.closed()}:
            device.happened("puzzled", [person], puzzle.name)

    @rule(at=devices, which=numbers, is_right=st.booleans())
    def answer_a_puzzle(self, at, which, is_right):
        device = self.at(at)
        if puzzles := device.store.records.stored_puzzles():
            puzzle = one_of(puzzles, which)
            self.save_a_backup(at)  # It may be restored after the answer.
            # A miss gives a puzzle to its new owner for good, which the plain count leaves out.
            if is_right or puzzle.seats[0] in device.store.people:
                answer_puzzle(device.store, puzzle.name, is_right=is_right)
                device.happened("closed" if is_right else "puzzled", puzzle.seats[:1], puzzle.name)

    @rule(at=devices, name=numbers)
    def add(self, at, name):
        self.name(self.at(at), f"person{next(self.ids)}", one_of(NAMES, name))

    @rule(at=devices, who=numbers)
    def rename(self, at, who):
        device = self.at(at)
        if people := device.store.people:
            self.name(device, one_of(people, who), f"Name{next(self.ids)}")

    def name(self, device, person, name):
        device.store.save_person(person, Person(name, "girl", "coral"))
        device.happened("named", [person], name)

    @rule(at=devices, one=numbers, other=numbers)
    def merge(self, at, one, other):
        device = self.at(at)
        people = device.store.people
        if people and one_of(people, one) != one_of(people, other):
            people_changes.merge_people(device.store, one_of(people, one), one_of(people, other))
            device.happened("merged", [one_of(people, one), one_of(people, other)])

    @rule(at=devices, who=numbers)
    def remove(self, at, who):
        device = self.at(at)
        if len(people := device.store.people) > 1:
            people_changes.remove(device.store, person := one_of(people, who))
            device.happened("removed", Count(device.known).ids_of(person))

    @rule(at=devices, who=numbers)
    def claim(self, at, who):
        device = self.at(at)
        if not (people := device.store.people):
            return
        person, expected = one_of(people, who), Count(device.known)
        games = [game for game in expected.of("ended") if device.guest in expected.players(game)]
        findings = expected.of("judged") + expected.of("puzzled")
        met = {game.about[0] for game in games if person in expected.players(game)}
        claimed = frozenset(game.order for game in games if game.about[0] not in met)
        claimed |= {
            finding.order
            for finding in findings
            if expected.players(finding) == [device.guest]
            and finding.about not in expected.closed()
        }
        people_changes.claim(device.store, "guest", person)
        if claimed:
            device.happened("claimed", ["guest", person], claimed)

    @rule(at=devices, who=numbers)
    def start_afresh(self, at, who):
        device = self.at(at)
        if people := device.store.people:
            person, known = one_of(people, who), frozenset(event.order for event in device.known)
            people_changes.reset_record(device.store, person, EVERYTHING)
            device.happened("afresh", Count(device.known).ids_of(person), known)
            for name, owner in Count(device.known).puzzles().items():
                if owner == person:
                    device.happened("closed", [], name)

    @rule(at=devices, by=st.sampled_from([-YEAR, -DAY, -HOUR, DAY, YEAR]))
    def move_the_clock(self, at, by):
        device = self.at(at)
        device.clock += by
        for game in device.store.games.entries():  # so that only the rule above abandons a deal
            device.store.games.file_of(game).save(device.store.load(game), day="")

    @rule(at=devices)
    def tidy_and_reload(self, at):
        tidy((device := self.at(at)).store)
        device.reload()

    @rule(at=devices)
    def save_a_backup(self, at):
        device = self.devices[at]
        self.backups.append((make_backup(device.store), frozenset(device.known)))

    @rule(at=devices, which=numbers, agrees=st.booleans())
    def restore_any_backup(self, at, which, agrees):
        if self.backups:
            self.restore(self.at(at), *one_of(self.backups, which), agrees)

    @rule(source=devices, at=devices, agrees=st.booleans())
    def send(self, source, at, agrees):
        self.save_a_backup(source)
        self.restore(self.at(at), *self.backups[-1], agrees)

    def restore(self, device, text, events, agrees):
        found = checked(text)
        alike = [each for each in namesakes_in(device.store, found) if each.name in NAMES]
        same = alike[:1] if agrees else []
        run_to_end(restore_job(device.store, found, replace=False, same=same))
        device.known |= events
        for namesake in same:
            device.happened("merged", [namesake.there, namesake.here])

    def known_as(self, device, person):
        guests = {f"guest@{each.store.roster.device}": each.guest for each in self.devices}
        return guests.get(person, device.known_as(person))

    def findings_on(self, device):
        store, stored = device.store, device.store.records.stored_puzzles()
        assert len(open_puzzles(contents_of(store).facts.values())) == len(stored)
        hands = {self.known_as(device, person): hands for person, hands in hands_in(store).items()}
        owners = {puzzle.name: store.roster.owner_of(puzzle) for puzzle in stored}
        return hands, {name: self.known_as(device, person) for name, person in owners.items()}

    def totals_on(self, device):
        return {
            self.known_as(device, person): (
                sum(tally.played for tally in lines.values()),
                sum(tally.won for tally in lines.values()),
            )
            for person, lines in totals_in(device.store).items()
        }

    @invariant()
    def each_device_shows_what_it_has_heard_of(self):
        for device in self.touched:
            store, expected = device.store, Count(device.known)
            assert self.totals_on(device) == expected.totals()
            assert self.findings_on(device) == (expected.hands(), expected.puzzles())
            assert {
                key: store.roster.traits[key]["name"] for key in store.people
            } == expected.names()
            assert len({who.name for who in store.people.values()}) == len(store.people)
            from_nothing = summarize_job(contents_of(store).facts.values(), store.roster)
            assert store.family_record.summary == run_to_end(from_nothing)
            for event in expected.of("named"):
                is_gone = event.who[0] in expected.removed and event.about not in NAMES
                assert not (is_gone and f'"{event.about}"' in str(device.shelf))
            assert not store.storage.problems
        self.touched = []

    def teardown(self):
        """Once each has heard from each, in any order, they all hold the same."""
        for source, at in [(0, 1), (2, 1), (1, 2), (1, 0)]:
            self.send(source, at, agrees=False)
        self.each_device_shows_what_it_has_heard_of()
        first, *others = self.devices
        for other in others:
            assert contents_of(other.store).facts == contents_of(first.store).facts
            assert list(other.store.people.items()) == list(first.store.people.items())
            assert self.totals_on(other) == self.totals_on(first)
            assert self.findings_on(other) == self.findings_on(first)


@pytest.mark.slow
def test_devices_that_have_exchanged_backups_agree_with_a_plain_count(monkeypatch):
    monkeypatch.setattr("web.store.fact_log.MOST_LOOSE", 3)
    monkeypatch.setattr("web.store.record_store.MOST_LOOSE", 3)
    monkeypatch.setattr("web.store.fact_log.PAGE_SIZE", 7)

    def machine():
        dice = SeededRandom(1)
        monkeypatch.setattr("os.urandom", lambda size: bytes(dice.below(256) for _ in range(size)))
        return ThreeDevices()

    run_state_machine_as_test(machine, settings=SEEDED)

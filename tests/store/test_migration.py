"""A profile that a release's own code wrote opens whole, with the totals that it showed."""

import json

import pytest

from game.family.avatars import avatar_of
from game.family.evening import stars
from game.family.needs import Need
from game.family.record.tallies import TallyKey
from tests.release import run_in
from tests.store.shelves import (
    Shelf,
    Watched,
    contents_of,
    finished_results,
    names_in,
    opened,
    restore,
    totals_in,
)
from tests.store.test_fixtures import fixture
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup
from web.store.storage import PREFIX

pytestmark = pytest.mark.slow

ANN = "c88caa89b523"  # in the fixture of format 1
TODAY = "2026-03-01"

# Both programs run on a release, and so use its names for things.
A_FAMILY_PLAYS = """
import json, random, sys
from game import Match, solve
from game.family.deals import NewGame
from game.family.evening import stars
from game.family.faces import look_of
from game.family.patience import bank, days_of, form_of, streak
from game.family.shelving import spent
from game.family.tallies import counted
from game.games import find_game
from tests.engine.tables import play_out
from tests.store.shelves import Shelf, add_person, opened, totals_in
from web.store import household
from web.store.backup import make_backup

shelf, dice = Shelf(json.load(sys.stdin)), random.Random(1)
store = opened(shelf)
people = [*store.people.read(), *(add_person(store, name) for name in ("Bob", "Bobby", "Zed"))]
TABLES = [("old-maid", 3, {}), ("crazy-eights", 2, {}), ("hearts", 3, {"hands": 1})]

def solitaire(who, day, seed):
    game, options = dice.choice([("aces-up", {})] * 2 + [("klondike", {"scoring": "vegas"})])
    match = Match.start(game, options=options, seed=seed)
    saved = store.begin(NewGame(match.record.deal, (who,), daily=day * (game == "aces-up")))
    line = solve(match, work=3000).moves if game == "aces-up" and dice.random() < 0.8 else ()
    saved.record.play((line or match.moves())[0])
    saved = saved._replace(seconds=dice.randint(30, 300)).helped(*["hint"] * (seed % 4 == 0))
    if not line or seed % 3 == 0:
        store.keep(saved.given_up())
        saved = saved.helped("undo")
    for move in line[1:]:
        saved.record.play(move)
    if line:
        store.keep(saved)

def in_company(who, seed):
    game, players, options = dice.choice(TABLES)
    seats = (*who, "easy")[:players]
    match = Match.start(game, players, options=options, seed=seed)
    saved = store.begin(NewGame(match.record.deal, seats))
    play_out(Match(saved.record))
    store.keep(saved._replace(seconds=dice.randint(30, 300)))

for number in range(56):
    day = f"2026-02-{1 + number // 2:02}"
    store = opened(shelf, day)
    pair = dice.sample([*people, "guest"], 2)
    if number % 3 or {*pair} == {"bob", "bobby"}:
        solitaire(people[0] if number > 40 else pair[0], day, number)
    else:
        in_company(pair, number)
    if number == 20:
        household.claim(store, "guest", people[0])
household.make_one(store, "bobby", "bob")
household.remove(store, "zed")
store.games.remove(spent(store.games.listed()))
store.give_aid("bob", "lots")
store.mixes.write("hearts Ours", {"passing": True})
store.storage.put({"language": "pl"})

results, everyone = store.results.read(), store.people.read()
played = counted(results, store.earlier.read().values())
def form(person, line):
    facts = form_of([it for it in played[person] if (it.game, it.rules) == line])
    is_shown = find_game(line[0]).is_solitaire and line[1] is not None
    return [*facts[:3], [bool(it.winners) for it in facts.recent]] if is_shown else None
print(json.dumps({
    "storage": shelf,
    "backup": make_backup(store),
    "people": {who: [it.name, *look_of(who, everyone)[:2]] for who, it in everyone.items()},
    "totals": {
        who: {f"{line[0]} {line[1]}": [*tally, form(who, line)] for line, tally in lines.items()}
        for who, lines in totals_in(store).items()
    },
    "banks": {who: bank(own) for who, own in played.items() if bank(own)},
    "streaks": {who: streak(it, "2026-03-01") for who, it in days_of(results, "aces-up").items()},
    "stars": {key: stars((), store.evenings.games(key)) for key in store.evenings.read()},
    "games": sorted([it.match_id, it.seats, it.moves] for it in store.games.listed()),
}))
"""
ANN_WINS_AT_WAR = f"""
import json, sys
from web.store import backup
from web.store.results import Result
from web.store.store import Store

class Shelf(dict):
    read, write = dict.get, dict.__setitem__
    def remove(self, key): self.pop(key, None)
    def names(self): return list(self)

store, backups = Store(shelf := Shelf(json.load(sys.stdin))), []
for number in range(700):
    result = Result(f"m{{number}}", "war", "2026-12-25", ("{ANN}", "easy"), (0,), (), False, 0, ())
    store.results.write(store.results.read().adding(result))
    if number + 1 in (150, 260, 700):
        backups.append(backup.make_backup(store, "2026-12-25"))
print(json.dumps([shelf, backups]))
"""


@pytest.fixture(scope="module")
def profile(last_release):
    return run_in(last_release, A_FAMILY_PLAYS, json.loads(fixture("v1/local-storage.json")))


def as_the_release_tells_it(store, profile):
    def figures(tally):
        has_form = tally.recent and line_has_rules[id(tally)]
        recent = [game.is_won for game in tally.recent]
        form = [tally.fewest_moves, tally.winnable, tally.undecided, recent] if has_form else None
        counts = [tally.played, tally.won, tally.helped, tally.streak, tally.best_streak]
        return [*counts, tally.best_score, tally.best_time, tally.beaten, form]

    record, people, totals = store.family_record, store.people, totals_in(store)
    line_has_rules = {
        id(tally): line.rules is not None for own in totals.values() for line, tally in own.items()
    }
    return {
        "people": {key: [who.name, *avatar_of(key, people)[:2]] for key, who in people.items()},
        "totals": {
            person: {f"{line.game} {line.rules}": figures(tally) for line, tally in lines.items()}
            for person, lines in totals.items()
        },
        "banks": record.summary.banks,
        "streaks": {who: record.daily_streak("aces-up", who, TODAY) for who in profile["streaks"]},
        "stars": {key: stars((), record.evening_games(key)) for key in profile["stars"]},
        "games": sorted(
            [each.match_id, [*each.seats], each.moves] for each in store.games.entries()
        ),
    }


def assert_same(store, profile):
    found = as_the_release_tells_it(store, profile)
    assert found == {name: profile[name] for name in found}
    assert not store.storage.problems


def test_the_profile_is_worth_migrating(profile):
    lines = [line for lines in profile["totals"].values() for line in lines.values()]
    assert max(line[4] for line in lines) > 2  # a best streak
    assert any(line[2] for line in lines)  # a win with help
    assert all(profile[name] for name in ("banks", "streaks", "stars"))


def test_a_device_opens_with_the_same_totals_and_no_old_key_is_left(profile):
    store = opened(shelf := Shelf(profile["storage"]), TODAY)
    assert_same(store, profile)
    assert Need.FINGER in store.needs("bob")
    assert list(store.named_rules.read()) == ["hearts Ours"]
    assert shelf[PREFIX + "language"] == "pl"
    assert all(key.startswith(PREFIX) for key in shelf)
    assert_same(opened(shelf, TODAY), profile)


def test_its_backup_gives_the_same_on_an_empty_device_and_adds_nothing_to_its_own(profile):
    assert_same(restore(opened(day=TODAY), profile["backup"]), profile)
    store = opened(Shelf(profile["storage"]), TODAY)
    before = contents_of(store).facts
    assert contents_of(restore(store, profile["backup"])).facts == before


def test_two_devices_that_each_migrate_the_same_games_count_them_once(profile):
    one, other = (opened(Shelf(profile["storage"]), TODAY) for _ in range(2))
    before = len(finished_results(one))
    restore(one, make_backup(other), same=["Guest"])
    restore(other, make_backup(one))
    assert len(finished_results(one)) == before
    assert totals_in(one) == totals_in(other)


def test_someone_removed_since_does_not_come_back_from_the_old_backup(profile):
    people_changes.remove(store := opened(shelf := Shelf(profile["storage"]), TODAY), "bob")
    for replace in (False, True):
        restore(store, profile["backup"], replace=replace)
        assert "Bob" not in names_in(store)
        assert "bob" not in totals_in(store)
        assert "Bob" not in str(shelf)


def test_a_device_that_is_full_is_migrated_whole(profile):
    shelf = Watched(profile["storage"])
    shelf.room = shelf.used
    assert not opened(shelf, TODAY).storage.is_failing
    assert_same(opened(Shelf(shelf), TODAY), profile)


def test_while_nothing_can_be_written_it_all_shows_and_the_old_keys_stay(profile):
    shelf = Watched(profile["storage"], failing=range(10**9))
    assert_same(opened(shelf, TODAY), profile)
    assert shelf == profile["storage"]


def everything(state):
    store = opened(Shelf(state))
    return store.people, totals_in(store), contents_of(store)._replace(facts={})


def small(version):
    """The fixture with only its shorter games, so that it can be migrated many times."""
    items = json.loads(fixture(f"{version}/local-storage.json"))
    return {key: items[key] for key in items if "game:" not in key or "aces-up" in key}


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_kill_at_any_write_is_made_good_at_the_next_start(version):
    opened(shelf := Watched(small(version)))
    whole = everything(shelf)
    assert len(shelf.states) > 10
    for state in shelf.states:
        assert everything(state) == whole


def test_results_that_format_1_folded_into_its_totals_count_once(first_release):
    def war_wins(store):
        return totals_in(store)[ANN][TallyKey("war", None)].won

    items, backups = run_in(first_release, ANN_WINS_AT_WAR, small("v1"))
    store, elsewhere = opened(Shelf(items)), opened()
    for backup in (backups[1], backups[2], backups[0]):
        assert war_wins(restore(store, backup)) == 700
        restore(elsewhere, backup)
    assert war_wins(elsewhere) == 700

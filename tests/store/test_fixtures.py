"""What each format stored opens whole. A real browser wrote the fixtures; they are never edited."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match
from game.family.avatars import FACES, avatar_of
from game.family.needs import Need
from game.family.people import name_of
from game.family.record.tallies import TallyKey
from tests.engine.fuzz import damaged
from tests.engine.tables import play_out
from tests.store.shelves import (
    Shelf,
    contents_of,
    finished_results,
    names_in,
    opened,
    restore,
    totals_in,
)
from web.store.bulk.backup import make_backup
from web.store.bulk.legacy.format_2 import ROW
from web.store.formats.entry_formats import PREFS

FIXTURES = Path(__file__).parent / "fixtures"


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def fingerprint(record):
    state = record.state
    piles = sorted((name, cards) for name, cards in state.piles.items() if cards)
    return sha256(repr((piles, state.turn, state.scores)).encode()).hexdigest()[:12]


POSITIONS = json.loads(fixture("v1/positions.json"))


@pytest.mark.parametrize("game", POSITIONS)
def test_a_save_of_format_1_opens_as_it_was_and_plays_on(game):
    match = Match.load(fixture(f"v1/{game}.json"))
    assert fingerprint(match.record) == POSITIONS[game]
    before = match.record.cursor
    assert play_out(match, ["easy"]).record.cursor > before


def device(version):
    return opened(Shelf(json.loads(fixture(f"{version}/local-storage.json"))))


def backup(version):
    return restore(opened(), fixture(f"{version}/backup.json"))


@pytest.mark.parametrize("source", [device, backup])
def test_everything_of_format_1_opens_whole(source):
    store, old = source("v1"), json.loads(fixture("v1/backup.json"))
    assert {"format": 1, **store.settings.read()}.items() >= old["settings"].items()
    assert all(store.needs(person) == {Need.FOUR_COLOURS} for person in store.people)
    looks = [avatar_of(it, store.people) for it in store.people]
    assert (
        len({it.face for it in looks} & {*FACES}) == len({it.colour for it in looks}) == len(looks)
    )
    assert names_in(store) == list(old["people"]["names"].values())
    for game, habit in old["habits"]["games"].items():
        assert json.loads(json.dumps(PREFS.dump(store.prefs(game)))).items() >= habit.items()
    results = {result.match_id: result._asdict() for result in finished_results(store)}
    for result in old["results"]["recent"]:
        del result["is_low_best"]
        assert (
            json.loads(json.dumps(results[result["match_id"]], default=list)).items()
            >= result.items()
        )
    for game, data in old["games"].items():
        saved = store.load(store.current_game(game))
        assert fingerprint(saved.record) == POSITIONS[game]
        assert json.loads(Match(saved.record).save())["moves"] == data["save"]["moves"]
        about = [saved.match_id, list(saved.seats), list(saved.help), saved.seconds]
        assert about == [data[name] for name in ("match_id", "seats", "help", "seconds")]
    assert set(totals_in(store)[store.holder]) == {
        TallyKey("aces-up", None),
        TallyKey("crazy-eights", None),
    }
    assert not store.storage.problems
    assert not contents_of(store).aside


@pytest.mark.parametrize("source", [device, backup])
def test_everything_of_format_2_opens_whole(source):
    store, old = source("v2"), json.loads(fixture("v2/backup.json"))
    games = {it.match_id: fingerprint(store.load(it).record) for it in store.games.entries()}
    assert games == json.loads(fixture("v2/positions.json"))
    new = json.loads(make_backup(store))
    for part in ("settings", "habits", "games"):
        assert holds(new[part], old[part])
    assert list(new["aside"].values()) == list(old["aside"].values())
    results = {fact["match_id"]: fact for fact in new["facts"] if fact["kind"] == "result"}
    assert results.keys() == old["results"].keys()
    for match_id, row in old["results"].items():
        for name, value in zip(ROW, row, strict=False):
            assert name in ("stamp", "is_low_best") or (results[match_id].get(name) or None) == (
                value or None
            )
    assert store.roster.current_id("af74343dd82a") == store.holder
    assert names_in(store) == ["Ann", "Zoë 👵🏽", "Grandpa"]
    won = {
        line: (tally.played, tally.won) for line, tally in totals_in(store)[store.holder].items()
    }
    assert won == {
        TallyKey("klondike", "1111"): (1, 0),
        TallyKey("aces-up", ""): (1, 1),
        TallyKey("war", ""): (1, 0),
    }
    assert not store.storage.problems


@pytest.mark.parametrize("source", [device, backup])
def test_everything_of_format_3_opens_whole(source):
    """`shown.json` has what the Family page said on the device that wrote the fixture."""
    store, shown = source("v3"), json.loads(fixture("v3/shown.json"))
    games = {game.match_id: fingerprint(store.load(game).record) for game in store.games.entries()}
    assert games == shown["positions"]
    wins = set()
    for person, lines in totals_in(store).items():
        won, played = (
            sum(getattr(tally, name) for tally in lines.values()) for name in ("won", "played")
        )
        wins.add(f"{name_of(person, store.people)} won {won} of {played}")
    assert wins == {line.partition(",")[0] for line in shown["wins"]}
    banks = sorted(store.family_record.summary.banks.values())
    assert banks == sorted(int(line.split()[-1].replace("−", "-")) for line in shown["banks"])
    new, old = json.loads(make_backup(store)), json.loads(fixture("v3/backup.json"))
    assert all(fact in new["facts"] for fact in old["facts"])
    assert all(holds(new[part], old[part]) for part in ("settings", "habits", "evening", "aside"))
    assert not store.storage.problems


def holds(new, old):
    """Fields may have been added since, at the end of a row or anywhere in an object."""
    if isinstance(old, dict):
        # A game that is given up with no result now says that it has been entered too.
        wanted = {key: value for key, value in old.items() if key != "is_counted"}
        return all(key in new and holds(new[key], value) for key, value in wanted.items())
    return new[: len(old)] == old if isinstance(old, list) else new == old


OLD = json.loads(fixture("v1/local-storage.json"))
SMALL = {key: text for key, text in OLD.items() if "game:" not in key or "aces-up" in key}


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_no_damage_to_format_1_keeps_the_store_from_opening_or_is_told_twice(data):
    key = data.draw(st.sampled_from(sorted(SMALL)))
    shelf = Shelf(SMALL | {key: data.draw(damaged(json.loads(SMALL[key])))})
    once = contents_of(opened(shelf))
    totals_in(store := opened(shelf))
    assert (contents_of(store), store.storage.problems) == (once, [])


def test_the_score_pads_of_format_3_add_up_as_they_did():
    store = restore(opened(), fixture("v3/real-cards.json"))
    assert {pad.game: (pad.progress, pad.standing.state.scores) for pad in store.pads.all()} == {
        "hearts": ("over", (3, 8, 12, 3)),
        "authors": ("under-way", (15, 4, 4)),
        "spades": ("under-way", (-67, 70, -67, 70)),
        "rummy": ("under-way", (0, 50)),
        "gin-rummy": ("under-way", (0, 27)),
        "crazy-eights": ("under-way", (0, 60)),
        "klondike": ("over", (-2,)),
        "old-maid": ("over", (0, 0)),
        "go-fish": ("over", (0, 0, 0)),
        "other": ("over", (120, -5)),
    }
    assert [(line.game, line.name) for line, it in totals_in(store)["ann"].items() if it.won] == [
        *(("hearts", ""), ("old-maid", ""), ("go-fish", ""), ("other", "Uno"))
    ]
    assert not store.storage.problems

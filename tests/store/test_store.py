"""Nothing is lost: not to a kill, a full disk, damage, or another tab."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match
from game.family.deals import NewGame
from game.family.results import Result
from game.games import GAMES
from tests.engine.fuzz import damaged
from tests.store.shelves import (
    DAY,
    Shelf,
    Watched,
    add_person,
    contents_of,
    finished_results,
    names_in,
    opened,
    seated,
    table_of,
    totals_in,
)
from web.store import asides, household, room
from web.store.games import ChangedElsewhere
from web.store.storage import ASIDE, PREFIX

fuzzed = settings(max_examples=300, deadline=None, derandomize=True, database=None)


def long_game():
    return seated(Match.start("klondike", rules="classic", seed=1), "guest")


def turn_cards(store, saved, moves):
    match = Match(saved.record)
    for _ in range(moves):
        match.play("draw" if "draw" in match.moves() else "redeal")
        store.keep(saved)


def cursor_in(shelf):
    return table_of(shelf, "klondike").record.cursor


def test_a_kill_between_any_two_writes_leaves_a_whole_game():
    store, saved = opened(shelf := Watched()), long_game()
    turn_cards(store, saved, 205)
    saved.record.cursor = 98
    saved.record.play("draw", automatic=True)
    turn_cards(store, saved, 3)
    store.begin(NewGame(Match.start("klondike", seed=2).record.deal, ("guest",)))
    assert list(dict.fromkeys(map(cursor_in, shelf.states[95:]))) == [*range(96, 206), 0]
    assert len([key for key in shelf if "game:" in key]) == 3  # two heads and a page


def test_a_late_save_writes_no_more_than_an_early_one():
    store, saved, written = opened(shelf := Watched()), long_game(), []
    for _ in range(10):
        shelf.written = 0
        turn_cards(store, saved, 100)
        written.append(shelf.written)
    assert written[-1] < written[0] * 1.2
    assert Match(table_of(shelf, "klondike").record).save() == Match(saved.record).save()


def test_a_full_store_keeps_its_last_whole_game_and_catches_up_later():
    store, saved = opened(shelf := Watched()), long_game()
    turn_cards(store, saved, 90)
    store.storage.put_spare("picture:", "x" * 50)
    shelf.room = shelf.used
    turn_cards(store, saved, 30)
    assert store.storage.is_failing
    assert 90 < cursor_in(shelf) < 100
    shelf.room = 10**9
    turn_cards(store, saved, 1)
    assert not store.storage.is_failing
    assert cursor_in(shelf) == 121


def test_a_tab_never_saves_over_another_tabs_move():
    one, other = opened(shelf := Shelf()), opened(shelf)
    turn_cards(one, mine := long_game(), 1)
    turn_cards(other, other.load(other.table("klondike")), 5)
    with pytest.raises(ChangedElsewhere):
        one.keep(mine.given_up())
    assert (cursor_in(shelf), finished_results(one)) == (6, ())
    add_person(one, "Ann"), add_person(other, "Bob")
    assert names_in(one) == ["Ann", "Bob"]


def furnished():
    store = opened(shelf := Shelf())
    ann, bob = add_person(store, "Ann"), add_person(store, "Bob")
    store.settings.write("felt", "blue")
    store.settings.write("speed", "fast")
    store.remember("hearts", seats=(ann, "easy", "expert"), options={"revoke": "fined"})
    store.remember("war", seats=(ann, bob))
    for number, game in enumerate(["hearts", "rummy", "war"]):
        result = Result(game, DAY, number, (ann, bob), (0,), (3, 9), rules="", seed="7")
        store.results.write(f"m{number}", result)
    turn_cards(store, long_game(), 103)
    return shelf


FURNISHED = furnished()
LINES = [(key, n) for key, text in FURNISHED.items() for n in range(text.count("\n") + 1)]


def entries(shelf):
    """How many of them open."""
    store = opened(shelf)
    totals_in(store)
    for game in store.games.listed():
        store.load(game)
    return store, sum(map(len, contents_of(store)._replace(aside={})))


def with_line(key, number, text):
    lines = FURNISHED[key].split("\n")
    lines[number] = text
    return Shelf({**FURNISHED, key: "\n".join(lines)})


@pytest.mark.parametrize("text", ['["ann", {"na', '["x", {"format": 3}]', " "])
def test_a_bad_entry_is_set_aside_to_the_letter_and_costs_no_other(text):
    whole = entries(Shelf(FURNISHED))[1]
    for key, number in LINES:
        store, found = entries(shelf := with_line(key, number, text))
        assert (found, len(store.storage.troubles)) == (whole - 1, 1)
        assert text in store.storage.items(ASIDE).values()
        assert not entries(shelf)[0].storage.troubles


def test_with_no_room_to_set_it_aside_a_bad_item_stays_where_it_is():
    shelf = Watched({PREFIX + "people": "damaged text"}, room=20)
    add_person(opened(shelf), "Ann")
    assert shelf == {PREFIX + "people": "damaged text"}


@fuzzed
@given(st.data())
@pytest.mark.slow
def test_no_damage_makes_the_store_raise_or_lose_the_text(data):
    key, number = data.draw(st.sampled_from(LINES))
    text = data.draw(damaged(json.loads(FURNISHED[key].split("\n")[number])))
    entries(shelf := with_line(key, number, text))
    assert all(line in "".join(shelf.values()) for line in text.split("\n"))


def without_game(monkeypatch, shelf, game):
    """Open it all in a version that lacks one game."""
    with monkeypatch.context() as patch:
        for module in ("game.games", "web.store.games"):
            patch.setattr(f"{module}.GAMES", [it for it in GAMES if it != game])
        return entries(shelf)[0]


@pytest.mark.parametrize("game", ["rummy", "klondike", "war"])
def test_what_can_be_read_again_comes_back_by_itself(monkeypatch, game):
    assert without_game(monkeypatch, shelf := Shelf(FURNISHED), game).storage.keys(ASIDE)
    assert contents_of(opened(shelf)) == contents_of(opened(Shelf(FURNISHED)))


def test_a_game_whose_place_is_taken_comes_back_on_request_beside_the_other(monkeypatch):
    store = without_game(monkeypatch, shelf := Shelf(FURNISHED), "klondike")
    turn_cards(store, long_game(), 2)
    store = opened(shelf)
    assert [it.moves for it in store.games.listed()] == [2]
    [find] = asides.readable(store)
    asides.bring_back(store, find)
    assert sorted(store.load(it).record.cursor for it in store.games.listed()) == [2, 103]
    assert not store.storage.keys(ASIDE)


def test_freeing_room_lets_what_was_waiting_be_saved():
    store = opened(shelf := Watched(FURNISHED))
    shelf.room = shelf.used
    add_person(store, "Cy")
    assert store.storage.is_failing
    uses = {str(it.what): it for it in room.uses(store)}
    assert list(uses) == ["Klondike in progress: Guest", "The record of 2026"]
    store.storage.free(uses["The record of 2026"].keys)
    assert names_in(opened(Shelf(shelf))) == ["Ann", "Bob", "Cy"]


def test_a_name_goes_even_from_what_is_set_aside_and_from_a_full_device():
    store = opened(shelf := Watched(FURNISHED))
    add_person(store, "Zoë", "z1")
    shelf[PREFIX + "people"] += '\n["z1",{"name":"Zo\\u00eb'
    store.people.read()
    store.storage.put_spare("picture:war", "Zoë")
    shelf.room = shelf.used
    turn_cards(store, long_game(), 1)
    assert store.storage.is_failing
    household.remove(store, "z1")
    assert not [text for text in shelf.values() if "Zo" in text or "z1" in text]
    assert names_in(opened(Shelf(shelf))) == ["Ann", "Bob"]


def test_a_merge_of_two_people_that_is_cut_off_is_finished_by_asking_again():
    store = opened(shelf := Watched(FURNISHED))
    household.make_one(store, "ann", add_person(store, "Annie"))
    assert sum(it.won for it in totals_in(store)["annie"].values()) == 3
    for state in shelf.states[:-1]:
        household.make_one(found := opened(state), "ann", "annie")
        assert contents_of(found) == contents_of(store)


def test_a_tab_that_only_looks_at_a_game_does_not_stop_another():
    one, other = opened(shelf := Shelf()), opened(shelf)
    turn_cards(one, mine := long_game(), 1)
    other.keep(other.load(other.table("klondike"))._replace(seconds=30))
    turn_cards(one, mine, 1)
    assert cursor_in(shelf) == 2


def test_the_pages_of_a_removal_that_was_cut_off_go_at_the_next_deal():
    store = opened(shelf := Watched(FURNISHED))
    store.games.remove(store.games.listed())
    store = opened(shelf.states[0])
    [page] = store.storage.keys("game:")
    store.begin(NewGame(Match.start("war", seed=1).record.deal, ("ann", "bob")))
    assert store.storage.get(page) is None


def test_a_choice_that_was_set_aside_does_not_replace_a_later_one_unasked(monkeypatch):
    store = without_game(monkeypatch, shelf := Shelf(FURNISHED), "war")
    store.remember("war", seats=("bob", "easy"))
    store = opened(shelf)
    assert store.habit("war").seats == ("bob", "easy")
    assert asides.readable(store)

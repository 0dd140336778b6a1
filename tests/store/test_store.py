"""Nothing is lost: not to a kill, a full disk, damage, or another tab."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match
from game.family.new_game import NewGame
from game.family.record.tallies import TallyKey
from game.games import GAMES
from tests.engine.fuzz import damaged
from tests.store.shelves import (
    Shelf,
    Watched,
    add_person,
    add_result,
    contents_of,
    finished_results,
    names_in,
    opened,
    seated,
    table_of,
    totals_in,
)
from web.store.bulk import people_changes, quarantine, storage_use
from web.store.game_store import ChangedInAnotherTab
from web.store.storage import DEVICE, PREFIX, QUARANTINE

fuzzed = settings(max_examples=300, deadline=None, derandomize=True, database=None)


def long_game():
    return seated(Match.start("klondike", rules="classic", seed=1), "guest")


def turn_cards(store, saved, moves):
    match = Match(saved.record)
    for _ in range(moves):
        match.play("draw" if "draw" in match.moves() else "redeal")
        store.save(saved)


def cursor_in(shelf):
    return table_of(shelf, "klondike").record.cursor


def test_a_kill_between_any_two_writes_leaves_a_whole_game():
    store, saved = opened(shelf := Watched()), long_game()
    turn_cards(store, saved, 205)
    saved.record.cursor = 98
    saved.record.play("draw", automatic=True)
    turn_cards(store, saved, 3)
    store.start_game(NewGame(Match.start("klondike", seed=2).record.deal, ("guest",)))
    assert list(dict.fromkeys(map(cursor_in, shelf.states[95:]))) == [*range(96, 206), 0]
    assert (
        len([key for key in shelf if key.startswith(PREFIX + "game:")]) == 3
    )  # two heads and a page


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
    store.storage.put_optional("picture:", "x" * 50)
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
    turn_cards(other, other.load(other.current_game("klondike")), 5)
    with pytest.raises(ChangedInAnotherTab):
        one.save(mine.given_up())
    assert (cursor_in(shelf), finished_results(one)) == (6, ())
    add_person(one, "Ann"), add_person(other, "Bob")
    assert names_in(one) == ["Ann", "Bob"]


def furnished():
    store = opened(shelf := Shelf())
    ann, bob = add_person(store, "Ann"), add_person(store, "Bob")
    store.settings.write("felt", "blue")
    store.settings.write("speed", "fast")
    store.change_prefs("hearts", {"seats": (ann, "easy", "expert"), "options": {"revoke": "fined"}})
    store.change_prefs("war", {"seats": (ann, bob)})
    for game in ("hearts", "rummy", "war"):
        add_result(store, game, (ann, bob), (0,), scores=(3, 9))
    turn_cards(store, long_game(), 103)
    return shelf


FURNISHED = furnished()
LINES = [
    (key, number)
    for key, text in FURNISHED.items()
    for number in range(text.count("\n") + 1)
    if key != PREFIX + DEVICE
]


def entries(shelf):
    """How many of them open."""
    store = opened(shelf)
    totals_in(store)
    for game in store.games.entries():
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
        assert (found, len(store.storage.problems)) == (whole - 1, 1)
        assert text in store.storage.items(QUARANTINE).values()
        assert not entries(shelf)[0].storage.problems


def test_with_no_room_to_set_it_aside_a_bad_item_stays_where_it_is():
    shelf = Watched({PREFIX + "settings": "damaged text"}, room=20)
    store = opened(shelf)
    store.settings.read(), store.settings.write("felt", "blue")
    assert shelf == {PREFIX + "settings": "damaged text"}


def test_if_the_devices_id_is_damaged_its_guests_games_can_still_be_claimed():
    add_result(opened(shelf := Shelf()), "war", ("guest", "easy"), (0,))
    store = opened(Shelf({**shelf, PREFIX + DEVICE: "{"}))
    [guest] = totals_in(store)
    people_changes.claim(store, guest, add_person(store, "Ann"))
    assert list(totals_in(store)) == ["ann"]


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
        for module in ("game.games", "web.store.game_store"):
            patch.setattr(f"{module}.GAMES", [it for it in GAMES if it != game])
        return entries(shelf)[0]


@pytest.mark.parametrize("game", ["rummy", "klondike", "war"])
def test_what_can_be_read_again_comes_back_by_itself(monkeypatch, game):
    shelf = Shelf(FURNISHED)
    assert without_game(monkeypatch, shelf, game).storage.keys(QUARANTINE)
    found, whole = (contents_of(opened(items)) for items in (shelf, Shelf(FURNISHED)))
    assert found._replace(games={}) == whole._replace(games={})
    assert [game[1:] for game in found.games.values()] == [
        game[1:] for game in whole.games.values()
    ]


def test_a_game_whose_place_is_taken_comes_back_on_request_beside_the_other(monkeypatch):
    store = without_game(monkeypatch, shelf := Shelf(FURNISHED), "klondike")
    turn_cards(store, long_game(), 2)
    store = opened(shelf)
    assert [it.moves for it in store.games.entries()] == [2]
    [find] = quarantine.readable_bundles(store)
    quarantine.bring_back(store, find)
    assert sorted(store.load(it).record.cursor for it in store.games.entries()) == [2, 103]
    assert not store.storage.keys(QUARANTINE)


def test_freeing_room_lets_what_was_waiting_be_saved():
    store = opened(shelf := Watched(FURNISHED))
    shelf.room = shelf.used
    add_person(store, "Cy")
    assert store.storage.is_failing
    uses = {str(it.what): it for it in storage_use.storage_report(store).uses}
    assert list(uses) == ["Klondike in progress: Guest, 103 moves", "The record of 2026"]
    uses["The record of 2026"].delete()
    assert names_in(opened(Shelf(shelf))) == ["Ann", "Bob", "Cy"]


def test_a_name_goes_even_from_what_is_set_aside_and_from_a_full_device():
    store = opened(shelf := Watched(FURNISHED))
    add_person(store, "Zoë", "z1")
    shelf[PREFIX + "fact:people:0"] = '{"person":"z1","traits":{"name":"Zo\\u00eb'
    assert "z1" in store.people
    store.storage.put_optional("picture:war", "Zoë")
    shelf.room = shelf.used
    turn_cards(store, long_game(), 1)
    assert store.storage.is_failing
    people_changes.remove(store, "z1")
    assert not [text for text in shelf.values() if "Zo" in text]
    assert names_in(opened(Shelf(shelf))) == ["Ann", "Bob"]


def test_a_removal_that_is_cut_off_has_not_begun_or_is_finished_at_the_next_start():
    store = opened(shelf := Watched(FURNISHED))
    add_result(store, "war", ("ann", "easy"), (0,))
    turn_cards(store, long_game()._replace(seats=("ann",)), 1)
    before = contents_of(store)
    shelf.states.clear()
    people_changes.remove(store, "ann")
    assert len(shelf.states) > 3
    for state in shelf.states:
        assert contents_of(opened(state)) in (before, contents_of(store))


def test_writes_that_waited_for_room_do_not_undo_another_tabs():
    one, other = opened(shelf := Watched(FURNISHED)), opened(shelf)
    shelf.room = shelf.used
    add_result(one, "war", ("ann", "bob"), (0,))
    one.settings.write("back", "gold"), one.change_prefs("hearts", {"order": "rank"})
    assert one.storage.is_failing
    shelf.room = 10**9
    for _ in range(5):
        add_result(other, "war", ("ann", "bob"), (0,))
    other.settings.write("felt", "wine"), other.change_prefs("hearts", {"plays_auto_moves": True})
    one.storage.put({})
    store = opened(Shelf(shelf))
    assert totals_in(store)["ann"][TallyKey("war", "")].won == 7
    assert (store.setting_values["back"], store.setting_values["felt"]) == ("gold", "wine")
    assert (store.prefs("hearts").order, store.prefs("hearts").plays_auto_moves) == ("rank", True)


def test_moves_that_waited_for_room_while_another_tab_played_on_are_kept_as_a_second_game():
    one, other = opened(shelf := Watched(FURNISHED)), opened(shelf)
    shelf.room = shelf.used
    turn_cards(one, mine := one.load(one.current_game("klondike")), 110)
    shelf.room = 10**9
    turn_cards(other, other.load(other.current_game("klondike")), 5)
    one.settings.write("back", "gold")
    store = opened(Shelf(shelf))
    assert sorted(store.load(game).record.cursor for game in store.games.entries()) == [108, 213]
    with pytest.raises(ChangedInAnotherTab):
        one.save(mine)


def test_a_tab_that_only_looks_at_a_game_does_not_stop_another():
    one, other = opened(shelf := Shelf()), opened(shelf)
    turn_cards(one, mine := long_game(), 1)
    other.save(other.load(other.current_game("klondike"))._replace(seconds=30))
    turn_cards(one, mine, 1)
    assert cursor_in(shelf) == 2


def test_the_pages_of_a_removal_that_was_cut_off_go_at_the_next_deal():
    store = opened(shelf := Watched(FURNISHED))
    store.games.remove(store.games.entries())
    store = opened(shelf.states[0])
    [page] = store.storage.keys("game:")
    store.start_game(NewGame(Match.start("war", seed=1).record.deal, ("ann", "bob")))
    assert store.storage.get(page) is None


def test_a_choice_that_was_set_aside_does_not_replace_a_later_one_unasked(monkeypatch):
    store = without_game(monkeypatch, shelf := Shelf(FURNISHED), "war")
    store.change_prefs("war", {"seats": ("bob", "easy")})
    store = opened(shelf)
    assert store.prefs("war").seats == ("bob", "easy")
    assert quarantine.readable_bundles(store)

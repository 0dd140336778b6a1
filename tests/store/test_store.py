"""Nothing is lost: not to a kill, a full disk, damage, or another tab."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match, solve
from game.family.deals import NewGame
from game.family.people import checked_name, names_at
from game.family.results import KEPT, Result, Results
from game.games import GAMES
from tests.browser.rig import Shelf
from tests.engine.fuzz import damaged
from tests.engine.tables import play, play_out
from tests.store.shelves import Watched, add_person, seated
from web.store.documents import dump_results, parse_results
from web.store.games import ChangedElsewhere
from web.store.storage import PREFIX
from web.store.store import Store
from web.ui.routes import Route, parse_route

DAY = "2026-01-01"
fuzzed = settings(max_examples=300, deadline=None, derandomize=True, database=None)


def long_game():
    return seated(Match.start("klondike", rules="classic", seed=1), "ann")


def fresh(game, seed, *seats):
    return NewGame(Match.start(game, seed=seed).record.deal, seats)


def turn_cards(store, saved, moves):
    match = Match(saved.record)
    for _ in range(moves):
        match.play("draw" if "draw" in match.moves() else "redeal")
        store.keep(saved, DAY)


def test_a_kill_between_any_two_writes_leaves_a_whole_game():
    store, saved = Store(shelf := Watched()), long_game()
    turn_cards(store, saved, 205)
    saved.record.cursor = 98
    saved.record.play("draw", automatic=True)
    turn_cards(store, saved, 3)
    store.begin(fresh("klondike", 2, "ann"), DAY)
    cursors = []
    for state in shelf.states[95:]:
        found = Store(state)
        cursors.append(found.slot("klondike").load().record.cursor)
        assert not found.storage.troubles
    assert list(dict.fromkeys(cursors)) == [*range(96, 206), 0]
    assert [key for key in shelf if "game:" in key] == [PREFIX + "game:klondike"]


def test_a_late_save_writes_no_more_than_an_early_one():
    store, saved, written = Store(shelf := Watched()), long_game(), []
    for _ in range(10):
        shelf.written = 0
        turn_cards(store, saved, 100)
        written.append(shelf.written)
    assert written[-1] < written[0] * 1.2
    assert (
        Match(Store(Shelf(shelf)).slot("klondike").load().record).save()
        == Match(saved.record).save()
    )


def test_a_result_counts_once_wherever_the_page_is_killed():
    store = Store(shelf := Watched())
    store.keep(seated(play_out(Match.start("old-maid", 2, seed=1)), "ann", "bob"), DAY)
    for state in shelf.states:
        found = Store(state)
        for _ in range(2):
            found.keep(found.slot("old-maid").load(), DAY)
        assert found.results.read().totals()["ann"]["old-maid"].played == 1


def won_solitaire():
    matches = (Match.start("aces-up", seed=seed) for seed in range(99))
    match = next(it for it in matches if solve(it, work=10**5).verdict == "winnable")
    return play(match, ",".join(solve(match, work=10**5).moves))


def test_undoing_a_win_and_winning_again_counts_once():
    store, saved = Store(Shelf()), seated(won_solitaire(), "ann")
    for step in (saved.record.undo, saved.record.redo) * 2:
        store.keep(saved, DAY)
        step()
    store.begin(fresh("aces-up", 99, "ann"), DAY)
    assert store.results.read().totals()["ann"]["aces-up"][:3] == (1, 1, 0)


def test_a_rescued_solitaire_is_one_game_won_with_help():
    store, saved = Store(Shelf()), seated(won_solitaire(), "ann")
    store.keep(saved.rewound(1).given_up(), DAY)
    assert store.results.read().totals()["ann"]["aces-up"][:3] == (1, 0, 0)
    store.keep(saved.helped("undo")._replace(is_counted=True), DAY)
    assert store.results.read().totals()["ann"]["aces-up"][:3] == (1, 1, 1)


@pytest.mark.parametrize(
    ("game", "moves", "counted"), [("klondike", 0, 0), ("klondike", 1, 1), ("war", 1, 0)]
)
def test_only_a_solitaire_given_up_after_a_move_is_a_loss(game, moves, counted):
    store, match = Store(Shelf()), Match.start(game, seed=1)
    seats = ("ann", "bob")[: match.record.deal.players]
    for _ in range(moves):
        match.play(match.moves()[0])
    store.keep(seated(match, *seats), DAY)
    store.begin(fresh(game, 2, *seats), DAY)
    assert [result.winners for result in store.results.read().recent] == [()] * counted


def result(number, winners, help_used=()):
    scores = (number % 40, 30)
    return Result(
        str(number), "hearts", DAY, ("ann", "bob"), winners, scores, True, 900 - number, help_used
    )


def test_history_is_bounded_and_totals_are_not():
    kept = Results()
    for number in range(1, 501):
        kept = kept.adding(
            result(number, (1,) if number % 5 == 0 else (0,), ("hint",) * (number > 490))
        )
    kept = parse_results(json.loads(json.dumps(dump_results(kept))))
    assert len(kept.recent) == KEPT
    assert kept.totals()["ann"]["hearts"] == (500, 400, 8, 0, 4, 0, 411, {"bob": 400})
    assert list(kept.without("ann").totals()) == ["bob"]
    assert kept.without("ann").totals()["bob"]["hearts"][:2] == (500, 100)


def test_a_full_store_keeps_its_last_whole_game_and_catches_up_later():
    store, saved = Store(shelf := Watched()), long_game()
    turn_cards(store, saved, 90)
    store.storage.put_spare("picture:", "x" * 50)
    shelf.room = sum(map(len, shelf.values()))
    turn_cards(store, saved, 30)
    assert store.storage.is_failing
    assert 90 < Store(Shelf(shelf)).slot("klondike").load().record.cursor < 100
    shelf.room = 10**9
    turn_cards(store, saved, 1)
    assert not store.storage.is_failing
    assert Store(Shelf(shelf)).slot("klondike").load().record.cursor == 121


def test_a_tab_never_saves_over_another_tabs_move():
    one, other = Store(shelf := Shelf()), Store(shelf)
    turn_cards(one, mine := long_game(), 1)
    turn_cards(other, other.slot("klondike").load(), 5)
    with pytest.raises(ChangedElsewhere):
        turn_cards(one, mine, 1)
    assert one.slot("klondike").load().record.cursor == 6
    add_person(one, "Ann"), add_person(other, "Bob")
    assert sorted(one.people.read().values()) == ["Ann", "Bob"]


def furnished():
    store = Store(shelf := Shelf())
    store.settings.write({**store.settings.read(), "felt": "blue"})
    store.remember(
        "hearts", seats=(add_person(store, "Ann"), "easy", "expert"), options={"revoke": "fined"}
    )
    store.results.write(Results(Results().adding(result(1, (0,))).totals(), (result(2, (1,)),)))
    turn_cards(store, long_game(), 103)
    return shelf


FURNISHED = furnished()


def open_everything(shelf):
    store = Store(shelf)
    found = [document.read() for document in store.documents]
    store.results.read().totals()
    return store, [*found, *(store.slot(game).load() is not None for game in GAMES)]


@pytest.mark.parametrize("key", FURNISHED)
@pytest.mark.parametrize("text", ['{"format": 1, "na', '{"format": 2}', ""])
def test_a_bad_item_is_set_aside_untouched_and_the_rest_loads(key, text):
    store, found = open_everything(shelf := Shelf({**FURNISHED, key: text}))
    whole = open_everything(Shelf(FURNISHED))[1]
    assert sum(one != other for one, other in zip(found, whole, strict=True)) == 1
    assert shelf[f"{PREFIX}aside:1:{key.removeprefix(PREFIX)}"] == text
    assert len(store.storage.troubles) == 1
    assert not open_everything(shelf)[0].storage.troubles


def test_with_no_room_to_set_it_aside_a_bad_item_stays_where_it_is():
    shelf = Watched(room=20)
    shelf[PREFIX + "people"] = "damaged text"
    add_person(Store(shelf), "Ann")
    assert shelf == {PREFIX + "people": "damaged text"}


@fuzzed
@given(st.data())
def test_no_damage_makes_the_store_raise_or_lose_the_text(data):
    key = data.draw(st.sampled_from(sorted(FURNISHED)))
    text = data.draw(damaged(json.loads(FURNISHED[key])))
    open_everything(shelf := Shelf({**FURNISHED, key: text}))
    assert text in shelf.values()


@pytest.mark.parametrize("name", ["x" * 24, "👨‍👩‍👧‍👦" * 24, "👵🏽" * 24, "e\u0301" * 24, "<b>&"])
def test_names_are_kept_as_typed_up_to_24_letters(name):
    assert checked_name(f" {name} ") == name
    with pytest.raises(ValueError, match="24 letters"):
        checked_name(name + "x" * 24)


def test_a_computer_never_takes_a_persons_name():
    assert names_at(("a", "easy", "gone"), {"a": "Otter"}) == ("Otter", "Badger", "Player 3")


def test_the_promised_routes():
    assert parse_route("") == parse_route("#/") == Route("shelf")
    assert parse_route("#/old-maid") == Route("table", "old-maid")
    assert parse_route("#/klondike?deal=7") == Route("table", "klondike", seed=7)
    assert parse_route("#/deal/AB-CD") == Route("deal", name="AB-CD")


@fuzzed
@given(st.sampled_from(["", "#/", "#/war", "#/war/", "#/war?deal=", "#/deal/"]), st.text())
def test_any_address_is_a_route_or_raises_value_error(start, rest):
    with suppress(ValueError):
        route = parse_route(start + rest)
        assert route.game in ("", *GAMES)
        assert route.seed is None or 0 <= route.seed < 2**64

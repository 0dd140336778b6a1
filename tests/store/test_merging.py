"""Two devices become one record: nobody is mixed up, and nothing is lost or counted twice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match
from game.family.deals import NewGame
from game.family.people import Person
from game.family.results import Result
from game.family.stints import Stint
from tests.engine.tables import play, play_out
from tests.store.shelves import (
    DAY,
    STAMPS,
    Shelf,
    add_person,
    checked,
    contents_of,
    finished_results,
    names_in,
    opened,
    restore,
    totals_in,
)
from web.store import household
from web.store.backup import make_backup, restored
from web.store.differences import differences


def family(**people):
    store = opened()
    for person, name in people.items():
        add_person(store, name, person)
    return store


def win(store, match_id, *seats):
    result = Result("war", DAY, next(STAMPS), seats, (0,), rules="", seed=match_id)
    store.results.write(match_id, result)


def wins(store):
    people = store.people.read()
    return {
        people[person].name: sum(tally.won for tally in lines.values())
        for person, lines in totals_in(store).items()
    }


def merge(here, there):
    """And again, which must change nothing."""
    once = contents_of(restore(here, backup := make_backup(there)))
    assert contents_of(restore(here, backup)) == once
    assert differences(once, restored(once, checked(backup.encode()), replace=False)) == []
    return here


def twin(store):
    return restore(opened(), make_backup(store))


def draw(store, person, moves, seed=1):
    saved = store.begin(NewGame(Match.start("klondike", seed=seed).record.deal, (person,)))
    for _ in range(moves):
        saved.record.play("draw")
    store.keep(saved)
    return saved


def test_people_are_matched_by_id_and_then_by_name():
    here, there = family(a="Ann", b="Bob"), family(a="Annie", x=" BOB", c="Cy")
    win(here, "1", "a", "b"), win(there, "2", "x", "a"), win(there, "3", "c", "x")
    assert wins(merge(here, there)) == {"Ann": 1, "Bob": 1, "Cy": 1}
    here.people.write("b", here.people.read()["b"]._replace(name="Robert"))
    win(there, "4", "x", "c")
    assert wins(merge(here, there)) == {"Ann": 1, "Robert": 2, "Cy": 1}
    assert wins(merge(there, here)) == {"Annie": 1, " BOB": 2, "Cy": 1}


def test_an_evening_a_shared_seat_a_mix_and_a_childs_help_follow_their_people():
    here, there = family(a="Ann", b="Bob"), family(x="Ann", y="Bob")
    saved = there.begin(NewGame(Match.start("old-maid", 2, seed=1).record.deal, ("x", "y")))
    saved.record.play(Match(saved.record).moves()[0])
    there.keep(saved), there.reseat(saved, 1, "easy")
    play_out(Match((saved := there.load(there.table("old-maid"))).record))
    there.keep(saved), there.give_aid("y", "lots")
    there.mixes.write("hearts Ours", {"passing": True})
    (evening_id,) = merge(here, there).evenings.read()
    (result,) = here.evenings.games(evening_id)
    assert here.evenings.read()[evening_id].party == ("a",)
    assert [it.who for it in result.stints] == ["b", "easy"]
    assert (here.aid("b"), here.mixes.read()) == ("lots", there.mixes.read())
    assert contents_of(restore(opened(), make_backup(here), replace=True)) == contents_of(here)


def test_two_people_there_stay_two_though_one_has_the_others_name_here():
    assert names_in(merge(family(a="Sam"), family(a="Samuel", b="Sam"))) == ["Sam", "Sam 2"]


def test_someone_merged_away_does_not_come_back_from_an_old_backup():
    there = twin(here := family(a="Gran", b="Nana"))
    win(there, "1", "b", "easy")
    household.make_one(here, "b", "a")
    assert (wins(merge(here, there)), names_in(here)) == ({"Gran": 1}, ["Gran"])


def test_a_claim_on_either_device_stands():
    win(here := family(a="Ann"), "1", "guest", "easy")
    there = twin(here)
    household.claim(there, "guest", "a")
    assert wins(merge(twin(here), there)) == wins(merge(there, here)) == {"Ann": 1}


def test_the_games_here_keep_their_players_and_theirs_are_added():
    draw(here := family(a="Ann"), "a", 3)
    draw(there := family(x="Ann", b="Bob"), "x", 5, seed=2)
    games = merge(here, there).games.listed()
    assert sorted((it.seats, it.moves) for it in games) == [(("a",), 3), (("a",), 5)]


def test_one_game_on_both_is_the_further_one_or_both_if_they_have_parted():
    saved = draw(here := family(a="Ann"), "a", 3)
    draw(there := twin(here), "a", 2)
    assert [it.moves for it in merge(twin(there), here).games.listed()] == [5]
    assert [it.moves for it in merge(twin(here), there).games.listed()] == [5]
    other = next(move for move in Match(saved.record).moves() if move != "draw")
    play(Match(saved.record), other)
    here.keep(saved)
    assert sorted(here.load(it).record.cursor for it in merge(here, there).games.listed()) == [4, 5]


def test_an_old_backup_does_not_bring_back_a_game_that_has_since_ended():
    draw(here := family(a="Ann"), "a", 1, seed=99)
    old = twin(here)
    for seed in range(9):
        draw(here, "a", 1, seed)
    before = contents_of(here)
    assert contents_of(merge(here, old)) == before


@pytest.mark.parametrize(
    ("replace", "said"),
    [
        (
            False,
            "Names it brings: Cy. Taken to be the same people as here: Bob. "
            "It adds 1 result to the 2 here.",
        ),
        (
            True,
            "Names it brings: Cy. Names that will go: Ann. It adds 1 result to the 2 here. "
            "1 result of the 2 here will go.",
        ),
    ],
)
def test_what_a_restore_would_do_is_told_in_games_and_not_in_seats(replace, said):
    here, there = family(a="Ann", b="Bob"), family(x="Bob", c="Cy")
    win(here, "1", "a", "b"), win(here, "2", "b", "easy")
    win(there, "2", "x", "easy"), win(there, "3", "x", "c")
    before, backup = contents_of(here), checked(make_backup(there).encode())
    lines = differences(before, restored(before, backup, replace=replace))
    assert " ".join(map(str, lines)) == said


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 5)), max_size=14))
def test_three_devices_that_play_and_swap_backups_end_with_every_result_once(steps):
    stores = [opened(Shelf()) for _ in range(3)]
    for number, store in enumerate(stores):
        store.people.write(f"ann{number}", Person("Ann"))
    for match_id, (own, other) in enumerate(steps):
        if other < 3:
            merge(stores[own], stores[other])
        else:
            win(stores[own], str(match_id), f"ann{own}", "easy")
    played = sum(other >= 3 for _, other in steps)
    assert wins(merge(merge(*stores[:2]), stores[2])) == ({"Ann": played} if played else {})


def test_a_loss_that_was_rescued_on_the_other_device_is_a_win_with_all_its_help():
    lost = Result("klondike", DAY, 0, ("a",), (), help=("hint",), rules="", seed="7")
    here, there = family(a="Ann"), family(a="Ann")
    here.results.write("1", lost)
    there.results.write("1", lost._replace(winners=(0,), help=("undo",)))
    won = lost._replace(winners=(0,), help=("undo", "hint"))
    assert finished_results(merge(here, there)) == (won,)


def test_help_on_one_device_stays_with_a_game_played_further_on_the_other():
    saved = draw(here := family(a="Ann"), "a", 3)
    draw(there := twin(here), "a", 2)
    here.keep(saved.helped("solver"))
    [game] = merge(here, there).games.listed()
    assert (game.moves, here.load(game).help) == (5, ("solver",))


def test_the_settings_here_stand_and_the_backup_fills_the_gaps():
    here, there = family(), family()
    here.settings.write("felt", "blue")
    there.settings.write("felt", "wine"), there.settings.write("back", "gold")
    assert merge(here, there).settings.read() == {"felt": "blue", "back": "gold"}


def test_an_evening_on_both_is_as_it_was_left_last():
    here = family(a="Ann", b="Bob")
    evening_id = here.evenings.go_on(lambda it: it._replace(party=("a", "b")))
    (there := twin(here)).evenings.go_on(lambda it: it._replace(is_over=True), evening_id)
    assert merge(twin(here), there).evenings.read()[evening_id].is_over
    assert merge(there, here).evenings.read()[evening_id].is_over


def test_a_game_finished_elsewhere_counts_for_whoever_took_over_the_seat():
    here, there = family(a="Ann", b="Bob"), family(a="Ann", b="Bob")
    begun = Result("hearts", DAY, 0, ("a", "easy", "easy"), None, rules="", seed="7")
    stints = Stint(0, "a", 5), Stint(0, "b", 46)
    here.results.write("1", begun)
    there.results.write(
        "1", begun._replace(seats=("b", "easy", "easy"), winners=(0,), stints=stints)
    )
    assert wins(merge(here, there)) == {"Bob": 1}


def test_a_guest_claimed_elsewhere_is_named_among_those_who_shared_a_seat():
    here, there = family(a="Ann"), family(a="Ann")
    for store, who in ((here, "guest"), (there, "a")):
        stints = Stint(0, "easy", 5), Stint(0, who, 46)
        store.results.write(
            "1", Result("hearts", DAY, 0, (who, "easy", "easy"), (0,), stints=stints)
        )
    [result] = finished_results(merge(here, there))
    assert (result.seats[0], result.stints) == ("a", stints)


def test_a_solitaire_has_the_help_of_both_devices_whichever_is_merged_into_which():
    here, there = family(a="Ann"), family(a="Ann")
    here.results.write("1", won := Result("klondike", DAY, 0, ("a",), (0,), rules="", seed="7"))
    there.results.write("1", won._replace(winners=(), help=("hint",)))
    for store in (merge(twin(here), there), merge(there, here)):
        assert finished_results(store) == (won._replace(help=("hint",)),)

"""Two devices become one record: nobody is mixed up, and nothing is lost or counted twice."""

import pytest

from game import Match
from game.family.needs import Need
from game.family.new_game import NewGame
from game.family.people import Person
from game.family.record.facts import BANK, PersonDescribed
from tests.engine.tables import play, play_out
from tests.store.shelves import (
    add_person,
    add_result,
    checked,
    contents_of,
    finished_results,
    names_in,
    namesakes_in,
    opened,
    restore,
    totals_in,
)
from tests.store.test_counting import LINE, sit
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup
from web.store.bulk.restore import data_after_restore
from web.store.bulk.restore_preview import preview


def family(**people):
    store = opened()
    for person, name in people.items():
        add_person(store, name, person)
    return store


def win(store, *seats):
    add_result(store, "war", seats, (0,))


def figures(store):
    """Played and won, by name."""
    return {
        store.people[person].name if person in store.people else person[:6]: (
            sum(tally.played for tally in lines.values()),
            sum(tally.won for tally in lines.values()),
        )
        for person, lines in totals_in(store).items()
    }


def told(here, there, replace=False):
    before = contents_of(here)
    found = checked(make_backup(there)).contents(before.facts)
    after = data_after_restore(before, found, replace=replace)
    return " ".join(map(str, preview(before, found, after, here.roster.device)))


def merge(here, there, same=()):
    """And again, which must change nothing."""
    once = contents_of(restore(here, backup := make_backup(there), same=same))
    assert contents_of(restore(here, backup, same=same)) == once
    return here


def twin(store):
    return restore(opened(), make_backup(store))


def draw(store, person, moves, seed=1):
    match = Match.start("klondike", rules="classic", seed=seed)
    saved = store.start_game(NewGame(match.record.deal, (person,)))
    for _ in range(moves):
        saved.record.play("draw" if "draw" in Match(saved.record).moves() else "redeal")
    store.save(saved)
    return saved


def finish(store, moves):
    saved = store.load(store.current_game("aces-up"))
    play(Match(saved.record), ",".join(LINE[:moves]))
    store.save(saved.given_up())


def test_one_game_lost_here_and_won_there_is_bobs_loss_and_anns_win():
    sit(here := opened(), "guest")
    there = twin(here)
    for store, name, moves in ((here, "Bob", 1), (there, "Ann", 99)):
        finish(store, moves)
        people_changes.claim(store, "guest", add_person(store, name))
    merge(here, there), merge(there, here)
    assert figures(here) == figures(there) == {"Bob": (1, 0), "Ann": (1, 1)}


def test_a_match_finished_differently_on_two_devices_has_one_winner_on_both():
    here = family(a="Ann", b="Bob")
    there = twin(here)
    for store, winner in ((here, 0), (there, 1)):
        add_result(store, "hearts", ("a", "b", "easy"), (winner,), match_id="one", seed="7")
    assert "another ending for 1 game" in told(here, there)
    merge(here, there), merge(there, here)
    assert figures(here) == figures(there) == {"Ann": (1, 1), "Bob": (1, 0)}
    assert [each.is_replay for each in here.family_record.summary.latest["hearts"]] == [False, True]


def test_a_match_that_has_ended_here_but_was_played_further_there_comes_and_is_told_of():
    draw(here := family(a="Ann"), "a", 3)
    draw(there := twin(here), "a", 200)
    for seed in range(2, 9):
        draw(here, "a", 1, seed)
    assert "Klondike (Ann, 203 moves) will be added." in told(here, there)
    assert 203 in [game.moves for game in merge(here, there).games.entries()]


def test_two_people_of_one_name_are_one_only_when_the_family_says_so():
    here, there = family(a="Ann", g="Girl"), family(x=" ANN", y="Girl")
    win(here, "a", "g"), win(there, "x", "y")
    asked = namesakes_in(here, checked(make_backup(there)))
    assert [(each.there, each.here, each.is_likely) for each in asked] == [
        ("x", "a", False),
        ("y", "g", False),
    ]
    expected = {"Ann": (2, 2), "Girl": (1, 0), "Girl 2": (1, 0)}
    assert figures(merge(here, there, same=[" ANN"])) == expected
    assert not namesakes_in(there, checked(make_backup(here)))
    assert figures(merge(there, here)) == expected


def test_each_device_has_its_own_guest_unless_the_family_is_moving_to_it():
    win(here := opened(), "guest", "easy"), win(there := opened(), "easy", "guest")
    assert figures(twin(here)) == figures(here) == {"guest": (1, 1)}
    assert figures(merge(here, there)) == {"guest": (1, 1), "guest@": (1, 0)}
    assert figures(merge(there, here, same=["Guest"])) == {"guest": (2, 1)}
    assert figures(restore(opened(), make_backup(there), replace=True)) == {"guest": (2, 1)}


def test_a_merge_a_new_name_and_a_new_face_each_reach_the_other_device():
    there = twin(here := family(a="Gran", b="Nana", c="Cy"))
    win(there, "b", "easy")
    people_changes.merge_people(here, "b", "a")
    here.save_person("c", here.people["c"]._replace(name="Cyril"))
    there.save_person("c", there.people["c"]._replace(face="boy"))
    assert told(there, here) == "Nana and Gran will become one person. Cy will be called Cyril."
    assert "Cyril will have another face" in told(here, there)
    for store in (merge(there, here), merge(here, there)):
        assert (figures(store), names_in(store)) == ({"Gran": (1, 1)}, ["Gran", "Cyril"])
        assert store.people["c"].face == "boy"


@pytest.mark.parametrize("replace", [False, True])
def test_someone_removed_comes_back_from_no_backup(replace):
    here = family(a="Ann", z="Zed")
    win(here, "z", "easy"), win(here, "z", "a"), draw(here, "z", 1)
    old = twin(here)
    people_changes.remove(here, "z")
    assert "removed here for good" in told(here, old, replace)
    assert "Zed was removed there" in told(old, here)
    for store in (restore(here, make_backup(old), replace=replace), merge(old, here)):
        assert (figures(store), store.games.entries()) == ({"Ann": (1, 0)}, [])
        assert "Zed" not in make_backup(store)


def test_a_duplicate_removed_here_and_merged_there_takes_nobody_with_it():
    there = twin(here := family(a="Ann", b="Annie"))
    win(here, "a", "easy")
    people_changes.remove(here, "b"), people_changes.merge_people(there, "a", "b")
    assert figures(merge(there, here)) == figures(merge(here, there)) == {"Ann": (1, 1)}


def test_a_fresh_start_travels_and_spares_the_games_that_it_did_not_know_of():
    here = family(a="Ann")
    vegas = {"rules": "0000002", "scores": (-12,)}
    add_result(here, "klondike", ("a",), (), **vegas)
    add_result(there := twin(here), "klondike", ("a",), (), **vegas)
    people_changes.reset_record(here, "a", BANK)
    assert "Ann started their Vegas bank afresh" in told(there, here)
    for store in (merge(there, here), merge(here, there)):
        assert (store.family_record.summary.banks, figures(store)) == ({"a": -12}, {"Ann": (2, 0)})


def test_an_evening_a_shared_seat_a_mix_and_a_childs_help_follow_their_people():
    here, there = family(a="Ann", b="Bob"), family(x="Ann", y="Bob")
    saved = there.start_game(NewGame(Match.start("old-maid", 2, seed=1).record.deal, ("x", "y")))
    saved.record.play(Match(saved.record).moves()[0])
    there.save(saved), there.reseat(saved, 1, "easy")
    play_out(Match((saved := there.load(there.current_game("old-maid"))).record))
    there.save(saved), there.switch_need("y", Need.LARGE, is_on=True)
    there.named_rules.write("hearts Ours", {"passing": True})
    evening = merge(here, there, same=["Ann", "Bob"]).evenings.latest()
    [(result, _)] = here.family_record.evening_games(evening.id)
    assert (evening.party, [stint.who for stint in result.stints]) == (("a",), ["b", "easy"])
    assert (here.needs("b"), here.named_rules.read()) == ({Need.LARGE}, there.named_rules.read())


def test_a_claim_on_either_device_stands():
    win(here := family(a="Ann"), "guest", "easy")
    there = twin(here)
    people_changes.claim(there, "guest", "a")
    assert "claimed there by Ann" in told(here, there)
    assert figures(merge(twin(here), there)) == figures(merge(there, here)) == {"Ann": (1, 1)}


def test_of_two_claims_of_one_game_the_first_stands_on_both_devices():
    win(here := family(a="Ann", b="Bob"), "guest", "easy")
    there = twin(here)
    people_changes.claim(there, "guest", "b")
    people_changes.claim(here, "guest", "a")
    assert figures(merge(twin(here), there)) == figures(merge(there, here)) == {"Bob": (1, 1)}


def test_the_games_here_keep_their_players_and_theirs_are_added():
    draw(here := family(a="Ann"), "a", 3)
    draw(there := family(x="Ann", b="Bob"), "x", 5, seed=2)
    games = merge(here, there, same=["Ann"]).games.entries()
    assert sorted((game.seats, game.moves) for game in games) == [(("a",), 3), (("a",), 5)]


def test_one_game_on_both_is_the_further_one_or_both_if_they_have_parted():
    saved = draw(here := family(a="Ann"), "a", 3)
    draw(there := twin(here), "a", 2)
    assert [game.moves for game in merge(twin(there), here).games.entries()] == [5]
    assert [game.moves for game in merge(twin(here), there).games.entries()] == [5]
    other = next(move for move in Match(saved.record).moves() if move != "draw")
    play(Match(saved.record), other)
    here.save(saved)
    games = merge(here, there).games.entries()
    assert sorted(here.load(game).record.cursor for game in games) == [4, 5]


def test_an_old_backup_does_not_bring_back_a_game_that_has_since_ended():
    draw(here := family(a="Ann"), "a", 1, seed=99)
    old = twin(here)
    for seed in range(9):
        draw(here, "a", 1, seed)
    before = contents_of(here)
    assert (told(here, old), contents_of(merge(here, old))) == ("", before)


@pytest.mark.parametrize(
    ("replace", "said"),
    [
        (False, "Names it brings: Cy. It adds 1 result to the 2 here."),
        (
            True,
            "Names it brings: Cy. The name Ann will go. It adds 1 result to the 2 here. "
            "1 result of the 2 here will go.",
        ),
    ],
)
def test_what_a_restore_would_do_is_told_in_games_and_not_in_seats(replace, said):
    win(here := family(b="Bob"), "b", "easy")
    there = twin(here)
    win(here, add_person(here, "Ann"), "b"), win(there, "b", add_person(there, "Cy"))
    assert told(here, there, replace) == said


def test_a_loss_here_that_was_won_there_is_one_win_with_all_its_help():
    sit(here := family(ann="Ann"))
    there = twin(here)
    here.save(here.load(here.current_game("aces-up")).with_help("hint"))
    finish(here, 1), finish(there, 99)
    for store in (merge(twin(here), there), merge(there, here)):
        [entry] = store.family_record.outcomes(finished_results(store)[0]).values()
        assert (figures(store), entry.result.help) == ({"Ann": (1, 1)}, ("undo", "hint"))


def test_help_on_one_device_stays_with_a_game_played_further_on_the_other():
    saved = draw(here := family(a="Ann"), "a", 3)
    draw(there := twin(here), "a", 2)
    here.save(saved.with_help("solver"))
    [game] = merge(here, there).games.entries()
    assert (game.moves, here.load(game).help) == (5, ("solver",))


def test_the_settings_here_stand_and_the_backup_fills_the_gaps():
    here, there = family(), family()
    here.settings.write("felt", "blue")
    there.settings.write("felt", "wine"), there.settings.write("back", "gold")
    assert merge(here, there).settings.read() == {"felt": "blue", "back": "gold"}


def test_what_a_later_release_adds_to_a_person_or_a_result_travels_untouched():
    here = opened()
    here.save_person("a", Person("Ann"))
    here.records.add(PersonDescribed("a", {"needs": "large"}))
    add_result(here, "war", ("a", "easy"), (0,), extra={"sides": [[0], [1]], "is_real_pack": True})
    there = twin(here)
    assert there.roster.traits["a"]["needs"] == "large"
    assert finished_results(there)[0].extra == {"sides": [[0], [1]], "is_real_pack": True}

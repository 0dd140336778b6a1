"""A deal counts once for a person, with all its help, and under its own rules."""

import pytest

from game import Match, solve
from game.core.options import options_from_id
from game.family.game_prefs import GamePrefs
from game.family.new_game import NewGame, next_game
from game.family.people import Person, checked_name, names_at
from game.family.record.tallies import Tally, TallyKey
from game.family.saved_game_index import FINISHED_GAMES_KEPT
from game.games import GAMES, find_game
from game.search.jobs import run_to_end
from game.winnable import shipped_seeds
from tests.engine.tables import play, play_out, random_match
from tests.store.shelves import (
    DAY,
    Watched,
    add_person,
    add_result,
    finished_results,
    opened,
    seated,
    totals_in,
)
from web.store.bulk import people_changes, storage_use

MATCHES = (Match.start("aces-up", seed=seed) for seed in range(99))
WINNABLE = next(it for it in MATCHES if solve(it, work=10**5).verdict == "winnable")
LINE = solve(WINNABLE, work=10**5).moves


def sit(store, person="ann", moves=0):
    """The winnable deal, dealt and played so far along the winning line."""
    saved = store.start_game(NewGame(WINNABLE.record.deal, (person,)))
    for move in LINE[:moves]:
        saved.record.play(move)
    return saved


def figures(store, person="ann"):
    """Played, won, and won with help."""
    [tally] = totals_in(store)[person].values()
    return tally.played, tally.won, tally.helped


def test_undoing_a_win_and_winning_again_counts_once():
    saved = sit(store := opened(), moves=99)
    for game in (saved, saved.counted().rewound(3).with_help("undo"), saved.with_help("undo")):
        store.save(game)
    assert figures(store) == (1, 1, 0)


def test_a_rescued_solitaire_is_one_game_won_with_help():
    saved = sit(store := opened(), moves=99)
    store.save(saved.rewound(1).given_up())
    assert figures(store) == (1, 0, 0)
    store.save(saved.with_help("undo"))
    assert figures(store) == (1, 1, 1)


def test_a_deal_dealt_again_remembers_every_help_and_is_new_to_someone_else():
    store = opened()
    store.save(sit(store, moves=1).with_help("solver").given_up())
    store.save(sit(store, moves=2).with_help("hint").given_up())
    assert figures(store) == (1, 0, 0)
    last = sit(store, moves=99)
    assert last.help == ("undo", "hint", "solver")
    store.save(last)
    store.save(sit(store, "bob", moves=99))
    assert (figures(store), figures(store, "bob")) == ((1, 1, 1), (1, 1, 0))


def test_a_clean_win_stays_clean_whatever_is_done_with_the_deal_later():
    store = opened()
    store.save(sit(store, moves=99))
    store.save(sit(store, moves=1).with_help("hint").given_up())
    assert figures(store) == (1, 1, 0)


def test_help_on_a_deal_that_was_put_away_unplayed_is_remembered():
    store = opened()
    store.save(sit(store).with_help("solver"))
    store.start_game(NewGame(Match.start("aces-up", seed=999).record.deal, ("ann",)))
    assert not finished_results(store)
    store.save(sit(store, moves=99))
    assert figures(store) == (1, 1, 1)


def test_a_deal_that_some_have_had_counts_for_the_others_alone():
    store, match = opened(), play_out(Match.start("old-maid", 2, seed=1))
    for seats in (("ann", "bob"), ("cy", "ann")):
        store.save(seated(match, *seats))
    assert [figures(store, person)[0] for person in ("ann", "bob", "cy")] == [1, 1, 1]
    warning = store.prior_play(match.record.deal, ("di", "bob")).warning(("di", "bob"))
    assert warning.render(["Di", "Bob"]).startswith("This deal has counted for Bob.")


@pytest.mark.parametrize(
    ("game", "moves", "counted"), [("klondike", 0, 0), ("klondike", 1, 1), ("war", 1, 0)]
)
def test_only_a_solitaire_given_up_after_a_move_is_a_loss(game, moves, counted):
    store, match = opened(), Match.start(game, seed=1)
    seats = ("ann", "bob")[: match.record.deal.players]
    for _ in range(moves):
        match.play(match.moves()[0])
    store.save(seated(match, *seats))
    store.start_game(NewGame(Match.start(game, seed=2).record.deal, seats))
    assert [result.winners for result in finished_results(store)] == [()] * counted


def test_a_result_counts_once_wherever_the_page_is_killed():
    store, match = opened(shelf := Watched()), play_out(Match.start("old-maid", 2, seed=1))
    saved = seated(match, "ann", "bob")
    store.save(saved.rewound(match.record.cursor - 1))
    store.save(saved)
    assert len(shelf.states) == 5
    for state in shelf.states:
        found = opened(state)
        resumed = found.load(found.current_game("old-maid"))
        found.save(resumed.rewound(match.record.cursor))
        assert (
            figures(found)[0]
            == len(found.family_record.evening_games(found.evenings.tonight().id))
            == 1
        )


def test_totals_are_kept_by_rule_set_and_scores_may_be_negative():
    store = opened(shelf := Watched())
    for rules, seconds, score in [("", 90, 12), ("1", 60, -10), ("", 70, 3)]:
        details = {"rules": rules, "seconds": seconds, "scores": (score, 30)}
        add_result(store, "hearts", ("ann", "bob"), (0,), **details)
    assert {
        line: (
            tally.won,
            tally.best_score,
            tally.average_score,
            tally.best_time,
            tally.average_time,
        )
        for line, tally in totals_in(opened(shelf))["ann"].items()
    } == {TallyKey("hearts", ""): (2, 3, 8, 70, 80), TallyKey("hearts", "1"): (1, -10, -10, 60, 60)}


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_set_stands_for_its_options(game):
    for deal in (random_match(game, None, seed).record.deal for seed in range(9)):
        assert options_from_id(deal.game.options, deal.rule_set) == deal.options


def test_a_graded_deal_is_one_that_the_person_has_not_had():
    game = WINNABLE.record.game
    *had, last = shipped_seeds(find_game(game.id), game.presets["book"], "easy")
    finding = next_game(
        game, ("ann",), GamePrefs(grade="easy"), lambda deal, seats: deal.seed in had
    )
    assert run_to_end(finding).deal.seed == last


def test_each_persons_last_few_games_are_kept_and_every_result():
    store = opened()
    for person, games in (("bob", 2), ("ann", FINISHED_GAMES_KEPT + 4)):
        for seed in range(games):
            saved = store.start_game(
                NewGame(Match.start("klondike", seed=seed).record.deal, (person,))
            )
            play(Match(saved.record), "draw")
            store.save(saved)
    kept = [(it.seats[0], it.progress) for it in store.games.entries()]
    assert kept == [
        ("ann", "under-way"),
        *[("ann", "over")] * FINISHED_GAMES_KEPT,
        ("bob", "under-way"),
        ("bob", "over"),
    ]
    assert figures(store)[0] == FINISHED_GAMES_KEPT + 3


def test_each_person_has_their_own_solitaire_habits_and_shares_the_others():
    store = opened()
    ann, bob = add_person(store, "Ann"), add_person(store, "Bob")
    for game, options in (("klondike", {"draw": 3}), ("hearts", {"target": 50})):
        store.change_prefs(game, {"options": options, "is_new": False}, ann)
        assert (store.prefs(game, ann).is_new, store.prefs(game, bob).is_new) == (False, True)
    assert [store.prefs(game, bob).options for game in ("klondike", "hearts")] == [{}, options]


@pytest.mark.parametrize("name", ["x" * 24, "👨‍👩‍👧‍👦" * 24, "👵🏽" * 24, "e\u0301" * 24, "<b>&"])
def test_names_are_kept_as_typed_up_to_24_letters(name):
    assert checked_name(f" {name} ") == name
    with pytest.raises(ValueError, match="24 letters"):
        checked_name(name + "x" * 24)


def test_a_computer_never_takes_a_persons_name():
    names = names_at(("a", "easy", "", "guest", "guest2"), {"a": Person("Otter")})
    assert names == ("Otter", "Badger", "Someone", "Guest", "Guest 2")


def test_a_rescue_keeps_the_day_of_the_loss():
    saved = sit(store := opened(shelf := Watched()), moves=99)
    store.save(saved.rewound(1).given_up())
    opened(shelf, "2026-01-05").save(saved.with_help("undo"))
    [entry] = store.family_record.outcomes(saved.result()).values()
    assert (entry.result.day, entry.result.winners) == (DAY, (0,))


def test_a_game_whose_year_was_deleted_does_not_count_again():
    store = opened()
    store.save(sit(store, moves=99))
    next(use for use in storage_use.storage_report(store).uses if "2026" in str(use.what)).delete()
    store.save(store.load(*store.games.entries()))
    assert not finished_results(store)


def test_playing_on_from_a_review_marks_the_cards_as_seen():
    store, match = opened(), Match.start("hearts", seed=1)
    while not match.record.state.is_hand_over:
        match.play(match.moves()[0])
    store.save(saved := seated(match, "ann", "easy", "easy", "easy"))
    assert not store.has_seen(saved.deal, saved.seats)
    store.play_on(saved, 3)
    assert store.prior_play(saved.deal, saved.seats).help == ("undo",)


def tally_of(*results, person="ann"):
    """Each result is given by how it differs from a win of Ann's at Hearts."""
    store = opened()
    for result in results:
        usual = {"seats": ("ann", "bob", "cy"), "winners": (0,), "scores": (3, 9, 14)}
        add_result(store, "hearts", seconds=60, **usual | result)
    return totals_in(store)[person][TallyKey("hearts", "")]


def test_a_loss_ends_a_streak():
    tally = tally_of({}, {}, {"winners": (1,)}, {})
    assert (tally.streak, tally.best_streak, tally.win_percentage) == (1, 2, 75)


def test_games_are_in_the_order_played_whatever_the_date_says():
    tally = tally_of({"day": "2027-05-02", "winners": (1,)}, {"day": "2027-05-01"})
    assert tally.streak == 1


@pytest.mark.parametrize(("won", "played", "shown"), [(0, 0, 0), (1, 999, 1), (998, 999, 99)])
def test_only_all_or_nothing_shows_as_100_or_0_per_cent(won, played, shown):
    assert Tally(played, won).win_percentage == shown


@pytest.mark.parametrize(
    ("change", "bests"),
    [({}, (3, 60)), ({"help": ("hint",)}, (3, None)), ({"stopped_after": 1}, (None, None))],
)
def test_help_sets_no_best_time_and_an_early_finish_no_best_at_all(change, bests):
    tally = tally_of(change)
    assert (tally.best_score, tally.best_time) == bests


def test_those_who_share_a_win_have_not_beaten_each_other():
    assert tally_of({"winners": (0, 1)}).beaten == {"cy": 1}


def test_nobody_claims_the_seat_of_a_guest_whom_they_played():
    store = opened()
    add_result(store, "hearts", ("guest", "ann", "cy"), (0,))
    add_result(store, "hearts", ("guest", "bob", "cy"), (0,))
    add_result(store, "hearts", ("guest", "bob", "cy"), None)
    assert people_changes.claim(store, "guest", add_person(store, "Ann")) == (1, 1)
    assert [result.seats[0] for result in finished_results(store)] == ["guest", "ann"]


def test_someone_who_beat_their_own_double_has_one_win_and_one_seat():
    store = opened()
    seats = add_person(store, "Ann"), add_person(store, "Annie")
    add_result(store, "war", seats, (1,))
    store.start_game(NewGame(Match.start("war", seed=1).record.deal, seats))
    people_changes.merge_people(store, "annie", "ann")
    assert (figures(store), totals_in(store)["ann"][TallyKey("war", "")].beaten) == ((1, 1, 0), {})
    assert store.load(store.current_game("war")).seats == ("ann", "guest")


def test_removing_someone_who_only_joined_a_match_leaves_it_to_whoever_began_it():
    store, match = opened(), Match.start("hearts", seed=1)
    match.play(match.moves()[0])
    saved = seated(match, add_person(store, "Ann"), "easy", "easy", "easy")
    store.save(saved.reseated(0, "easy").reseated(1, add_person(store, "Bob")))
    people_changes.remove(store, "bob")
    assert store.load(store.current_game("hearts")).everyone == ["ann"]


def test_a_deal_set_up_before_its_player_was_merged_or_removed_makes_no_nameless_person():
    store, deal = opened(), Match.start("war", seed=1).record.deal
    seats = add_person(store, "Annie"), add_person(store, "Zed")
    (
        people_changes.merge_people(store, "annie", add_person(store, "Ann")),
        people_changes.remove(store, "zed"),
    )
    assert store.start_game(NewGame(deal, seats)).seats == (
        "ann",
        "guest",
    )


VEGAS, STANDARD = "0000002", "0000001"


def test_a_vegas_deal_is_worth_its_latest_ending_until_it_is_won():
    store, banks = opened(), []
    for winners, score in (((), -37), ((), -12), ((), -52), ((0,), 208), ((), -52)):
        add_result(store, "klondike", ("ann",), winners, scores=(score,), rules=VEGAS, seed="7")
        banks.append(store.family_record.summary.banks["ann"])
    assert (banks, figures(store)) == ([-37, -12, -52, 208, 208], (1, 1, 1))


def test_the_same_cards_under_other_scoring_are_the_same_deal_and_cancel_no_debt():
    store = opened()
    add_result(store, "klondike", ("ann",), (), scores=(-37,), rules=VEGAS, seed="7")
    add_result(store, "klondike", ("ann",), (0,), scores=(600,), rules=STANDARD, seed="7")
    assert (figures(store), store.family_record.summary.banks) == ((1, 1, 1), {"ann": -37})


def test_the_same_cards_under_other_rules_of_play_are_another_deal_but_have_been_seen():
    store = opened()
    add_result(store, "klondike", ("ann",), (), seed="7")
    classic = Match.start("klondike", rules="classic", seed=7).record.deal
    standing = store.prior_play(classic, ("ann",))
    assert (standing.outcomes, standing.help) == ({}, ("undo",))


def test_a_daily_deal_that_is_left_is_a_loss_until_it_is_won_and_then_a_clean_win():
    store = opened(shelf := Watched())
    add_result(store, "aces-up", ("ann",), (0,))
    saved = store.start_game(NewGame(WINNABLE.record.deal, ("ann",), daily=DAY))
    play(Match(saved.record), LINE[0])
    store.save(saved), store.count_abandoned()
    assert figures(store) == (1, 1, 0)
    for _ in range(2):
        (store := opened(shelf, "2026-01-02")).count_abandoned()
        assert (figures(store), len(finished_results(store))) == ((2, 1, 0), 2)
    assert totals_in(store)["ann"][TallyKey("aces-up", "")].streak == 0
    saved = store.load(*store.games.entries())
    assert saved.prior_play.warning(saved.seats) is None
    play(Match(saved.record), ",".join(LINE[1:]))
    store.save(saved)
    assert (figures(store), totals_in(store)["ann"][TallyKey("aces-up", "")].streak) == (
        (2, 2, 0),
        2,
    )


def test_starting_afresh_clears_one_game_of_one_person_and_their_score_against_others():
    store = opened()
    for game, winner in (("war", 0), ("war", 1), ("old-maid", 0)):
        add_result(store, game, ("ann", "bob"), (winner,))
    people_changes.reset_record(store, "ann", "war")
    assert list(totals_in(store)["ann"]) == [TallyKey("old-maid", "")]
    bobs = totals_in(store)["bob"][TallyKey("war", "")]
    assert (bobs.played, bobs.won, bobs.beaten) == (2, 1, {})
    add_result(store, "war", ("ann", "bob"), (0,))
    assert totals_in(store)["ann"][TallyKey("war", "")].played == 1


def test_a_new_deal_is_on_the_table_though_the_clock_has_been_put_back():
    store = opened()
    store.save(sit(store, moves=1))
    store.clock.stamp = lambda: 1000
    new = store.start_game(NewGame(Match.start("aces-up", seed=999).record.deal, ("ann",)))
    assert store.games.entries()[0].match_id == new.match_id

"""A deal counts once for a person, with all its help, and under its own rules."""

import pytest

from game import Match, solve
from game.family.deals import NewGame, next_game
from game.family.habit import Habit
from game.family.people import Person, checked_name, names_at
from game.family.results import Result, options_of, rule_set
from game.family.shelving import LOOKED_BACK
from game.family.tallies import Tally
from game.games import GAMES, solver_of
from game.search.thinking import finished
from tests.engine.tables import play, play_out, random_match
from tests.store.shelves import (
    DAY,
    Watched,
    add_person,
    finished_results,
    opened,
    seated,
    totals_in,
)
from web.store import household

MATCHES = (Match.start("aces-up", seed=seed) for seed in range(99))
WINNABLE = next(it for it in MATCHES if solve(it, work=10**5).verdict == "winnable")
LINE = solve(WINNABLE, work=10**5).moves


def sit(store, person="ann", moves=0):
    """The winnable deal, dealt and played so far along the winning line."""
    saved = store.begin(NewGame(WINNABLE.record.deal, (person,)))
    for move in LINE[:moves]:
        saved.record.play(move)
    return saved


def figures(store, person="ann"):
    """Played, won, and won with help."""
    [tally] = totals_in(store)[person].values()
    return tally[:3]


def test_undoing_a_win_and_winning_again_counts_once():
    saved = sit(store := opened(), moves=99)
    for game in (saved, saved.counted().rewound(3).helped("undo"), saved.helped("undo")):
        store.keep(game)
    assert figures(store) == (1, 1, 0)


def test_a_rescued_solitaire_is_one_game_won_with_help():
    saved = sit(store := opened(), moves=99)
    store.keep(saved.rewound(1).given_up())
    assert figures(store) == (1, 0, 0)
    store.keep(saved.helped("undo")._replace(is_counted=True))
    assert figures(store) == (1, 1, 1)


def test_a_deal_dealt_again_remembers_every_help_and_is_new_to_someone_else():
    store = opened()
    store.keep(sit(store, moves=1).helped("solver").given_up())
    store.keep(sit(store, moves=2).helped("hint").given_up())
    assert figures(store) == (1, 0, 0)
    last = sit(store, moves=99)
    assert last.help == ("undo", "hint", "solver")
    store.keep(last)
    store.keep(sit(store, "bob", moves=99))
    assert (figures(store), figures(store, "bob")) == ((1, 1, 1), (1, 1, 0))


def test_a_clean_win_stays_clean_whatever_is_done_with_the_deal_later():
    store = opened()
    store.keep(sit(store, moves=99))
    store.keep(sit(store, moves=1).helped("hint").given_up())
    assert figures(store) == (1, 1, 0)


def test_help_on_a_deal_that_was_put_away_unplayed_is_remembered():
    store = opened()
    store.keep(sit(store).helped("solver"))
    store.begin(NewGame(Match.start("aces-up", seed=999).record.deal, ("ann",)))
    assert not finished_results(store)
    store.keep(sit(store, moves=99))
    assert figures(store) == (1, 1, 1)


def test_a_deal_that_some_have_had_counts_for_the_others_alone():
    store, match = opened(), play_out(Match.start("old-maid", 2, seed=1))
    for seats in (("ann", "bob"), ("cy", "ann")):
        store.keep(seated(match, *seats))
    assert [figures(store, person)[0] for person in ("ann", "bob", "cy")] == [1, 1, 1]
    warning = store.standing(match.record.deal, ("di", "bob")).warning(("di", "bob"))
    assert warning.worded(["Di", "Bob"]).startswith("This deal has counted for Bob.")


@pytest.mark.parametrize(
    ("game", "moves", "counted"), [("klondike", 0, 0), ("klondike", 1, 1), ("war", 1, 0)]
)
def test_only_a_solitaire_given_up_after_a_move_is_a_loss(game, moves, counted):
    store, match = opened(), Match.start(game, seed=1)
    seats = ("ann", "bob")[: match.record.deal.players]
    for _ in range(moves):
        match.play(match.moves()[0])
    store.keep(seated(match, *seats))
    store.begin(NewGame(Match.start(game, seed=2).record.deal, seats))
    assert [result.winners for result in finished_results(store)] == [()] * counted


def test_a_result_counts_once_wherever_the_page_is_killed():
    store, match = opened(shelf := Watched()), play_out(Match.start("old-maid", 2, seed=1))
    saved = seated(match, "ann", "bob")
    store.keep(saved.rewound(match.record.cursor - 1))
    store.keep(saved)
    assert len(shelf.states) == 4
    for state in shelf.states:
        found = opened(state)
        resumed = found.load(found.table("old-maid"))
        found.keep(resumed.rewound(match.record.cursor))
        assert figures(found)[0] == len(found.evenings.games(found.evenings.tonight())) == 1


def test_totals_are_kept_by_rule_set_and_scores_may_be_negative():
    store = opened(shelf := Watched())
    for number, (rules, seconds, score) in enumerate([("", 90, 12), ("1", 60, -10), ("", 70, 3)]):
        result = Result("hearts", DAY, number, ("ann", "bob"), (0,), (score, 30), True, seconds)
        store.results.write(str(number), result._replace(rules=rules, seed=str(number)))
    assert totals_in(opened(shelf))["ann"] == {
        ("hearts", ""): (2, 2, 0, 2, 2, 3, 70, {"bob": 2}),
        ("hearts", "1"): (1, 1, 0, 1, 1, -10, 60, {"bob": 1}),
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_set_stands_for_its_options(game):
    for deal in (random_match(game, None, seed).record.deal for seed in range(9)):
        assert options_of(deal.game, rule_set(deal)) == deal.options


def test_a_graded_deal_is_one_that_the_person_has_not_had():
    game = WINNABLE.record.game
    *had, last = solver_of(game.id).deals(game.presets["book"])["easy"]
    finding = next_game(game, ("ann",), Habit(grade="easy"), lambda deal, seats: deal.seed in had)
    assert finished(finding).deal.seed == last


def test_each_persons_last_few_games_are_kept_and_every_result():
    store = opened()
    for person, games in (("bob", 2), ("ann", LOOKED_BACK + 4)):
        for seed in range(games):
            saved = store.begin(NewGame(Match.start("klondike", seed=seed).record.deal, (person,)))
            play(Match(saved.record), "draw")
            store.keep(saved)
    kept = [(it.seats[0], it.progress) for it in store.games.listed()]
    assert kept == [
        ("ann", "under-way"),
        *[("ann", "over")] * LOOKED_BACK,
        ("bob", "under-way"),
        ("bob", "over"),
    ]
    assert figures(store)[0] == LOOKED_BACK + 3


def test_each_person_has_their_own_solitaire_habits_and_shares_the_others():
    store = opened()
    ann, bob = add_person(store, "Ann"), add_person(store, "Bob")
    for game, options in (("klondike", {"draw": 3}), ("hearts", {"target": 50})):
        store.remember(game, ann, options=options, is_new=False)
        assert (store.habit(game, ann).is_new, store.habit(game, bob).is_new) == (False, True)
    assert [store.habit(game, bob).options for game in ("klondike", "hearts")] == [{}, options]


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
    store.keep(saved.rewound(1).given_up())
    opened(shelf, "2026-01-05").keep(saved.helped("undo"))
    assert [(it.day, it.winners) for it in finished_results(store)] == [(DAY, (0,))]


def test_a_game_put_away_in_one_month_and_won_in_the_next_is_stored_once():
    saved = sit(store := opened(shelf := Watched()))
    store.keep(saved.given_up())
    play(Match(saved.record), ",".join(LINE))
    opened(shelf, "2026-02-01").keep(saved)
    assert store.results.keys() == ["results:2026-02"]


def test_a_game_whose_year_was_deleted_does_not_count_again():
    store = opened()
    store.keep(sit(store, moves=99))
    store.storage.free(store.results.keys())
    store.keep(store.load(*store.games.listed()))
    assert not store.results.read()


def test_playing_on_from_a_review_marks_the_cards_as_seen():
    store, match = opened(), Match.start("hearts", seed=1)
    while not match.record.state.is_hand_over:
        match.play(match.moves()[0])
    store.keep(saved := seated(match, "ann", "easy", "easy", "easy"))
    assert not store.has_had(saved.deal, saved.seats)
    store.play_on(saved, 3)
    assert store.standing(saved.deal, saved.seats).help == ("undo",)


WIN = Result("hearts", DAY, 0, ("ann", "bob", "cy"), (0,), (3, 9, 14), True, 60)


def test_a_loss_ends_a_streak():
    tally = Tally()
    for winners in ((0,), (0,), (1,), (0,)):
        tally = tally.after(WIN._replace(winners=winners), "ann")
    assert (tally.streak, tally.best_streak) == (1, 2)


@pytest.mark.parametrize(
    ("change", "bests"),
    [({}, (3, 60)), ({"help": ("hint",)}, (3, None)), ({"stopped_after": 1}, (None, None))],
)
def test_help_sets_no_best_time_and_an_early_finish_no_best_at_all(change, bests):
    tally = Tally().after(WIN._replace(**change), "ann")
    assert (tally.best_score, tally.best_time) == bests


def test_those_who_share_a_win_have_not_beaten_each_other():
    assert Tally().after(WIN._replace(winners=(0, 1)), "ann").beaten == {"cy": 1}


def test_nobody_claims_the_seat_of_a_guest_whom_they_played():
    store = opened()
    store.results.write("1", WIN._replace(seats=("guest", "ann", "cy")))
    store.results.write("2", WIN._replace(seats=("guest", "bob", "cy")))
    household.claim(store, "guest", add_person(store, "Ann"))
    assert [it.seats[0] for it in finished_results(store)] == ["guest", "ann"]


def test_a_new_deal_is_on_the_table_though_the_clock_has_been_put_back():
    store = opened()
    store.keep(sit(store, moves=1))
    store.calendar.stamp = lambda: 1000
    new = store.begin(NewGame(Match.start("aces-up", seed=999).record.deal, ("ann",)))
    assert store.games.listed()[0].match_id == new.match_id

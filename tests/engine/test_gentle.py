"""The level Gentle: where it is played, that it plays no nonsense, and that a child can beat it."""

from statistics import fmean

import pytest

from game import Match, choose_move
from game.advice import deductions
from game.core import Move
from game.core.cards import rank, suit
from game.games import GAMES, find_game, setup_of
from game.search import SeededRandom
from tools.short_games import play_games

WITH_GENTLE = ["crazy-eights", "authors", "go-fish", "pairs"]


def gentle_moves(game_id, players, options, deals):
    """Yield each view of games between Gentle players, with its move. Every game must end."""
    for seed in range(deals):
        match = Match.start(game_id, players, options=options, seed=seed)
        while match.turn is not None:
            view = match.view(match.turn)
            move = choose_move(view, "gentle")
            yield view, move
            match.play(move)
            assert match.record.cursor < 600


def test_the_games_that_offer_gentle():
    assert [game_id for game_id in GAMES if "gentle" in setup_of(game_id).levels] == WITH_GENTLE


@pytest.mark.parametrize("game_id", [game_id for game_id in GAMES if game_id not in WITH_GENTLE])
def test_any_other_game_plays_gentle_as_easy(game_id):
    match = Match.start(game_id, seed=3)
    for seed in range(10):
        view = match.view(match.turn)
        move = choose_move(view, "gentle", seed, work=5)
        assert move == choose_move(view, "easy", seed, work=5)
        assert deductions(view, "gentle") == deductions(view, "easy")
        match.play(move)


def silly_asks(view):
    """Return the seat's last refused ask, its asks since, and the table's last refused ask."""
    asks = [(place, event) for place, event in enumerate(view.history) if event.kind == "ask"]
    refused, own, latest = set(), set(), set()
    for place, event in asks:
        wanted = event.cards[0] if event.cards else event.rank
        move, is_hit = f"ask {event.other} {wanted}", view.history[place + 1].kind == "give"
        latest = set() if is_hit else {move}
        if event.seat == view.seat:
            refused, own = (refused, own | {move}) if is_hit else ({move}, set())
        elif is_hit:
            handed_over = {f"ask {event.seat} {wanted}"}
            refused, own = refused - handed_over, own - handed_over
    return refused | own | latest


@pytest.mark.parametrize(
    ("game_id", "players", "options"),
    [
        ("authors", 3, {"ranks": 6, "hands": 1}),
        ("authors", 4, {"ranks": 6, "hands": 1}),
        ("go-fish", 2, {"ranks": 6}),
        ("go-fish", 3, {"ranks": 6}),
        ("go-fish", 3, {"ranks": 9, "collect_pairs": True, "turn_to_asked": True}),
    ],
)
def test_it_does_not_ask_again_for_what_was_just_refused_or_handed_over(game_id, players, options):
    chances_to_be_silly = 0
    for view, move in gentle_moves(game_id, players, options, 8):
        silly = silly_asks(view) & set(view.moves)
        if silly and silly != set(view.moves):
            chances_to_be_silly += 1
            assert move not in silly
    assert chances_to_be_silly > 20


def test_in_crazy_eights_it_never_draws_by_choice_nor_names_a_suit_that_it_lacks():
    suits_named = 0
    for view, move in gentle_moves("crazy-eights", 3, {"free_draw": True}, 15):
        assert move.startswith("play") == any(legal.startswith("play") for legal in view.moves)
        held_suits = {suit(card) for card in view.hand if rank(card) != "8"}
        if (named_suit := Move.split(move).letter) and held_suits:
            suits_named += 1
            assert named_suit in held_suits
    assert suits_named > 10


@pytest.mark.parametrize("ranks", [4, 6])
def test_in_pairs_it_never_turns_the_two_cards_that_have_just_missed(ranks):
    for view, move in gentle_moves("pairs", 2, {"ranks": ranks}, 25):
        turned = [event.number for event in view.history if event.kind == "turn"]
        if len(turned) > 2 and view.facts.turned_places:
            assert {turned[-1], Move.split(move).number} != set(turned[-3:-1])


@pytest.mark.parametrize("game_id", WITH_GENTLE)
def test_it_finishes_a_game_with_the_whole_pack(game_id):
    wanted = {"ranks": 13, "hands": 1}
    names = [option.name for option in find_game(game_id).options if option.name in wanted]
    assert list(gentle_moves(game_id, None, {name: wanted[name] for name in names}, 1))


def test_in_pairs_it_overlooks_a_pair_only_while_it_is_not_behind():
    overlooked_with_lead = set()
    for seed in range(40):
        match, rng = Match.start("pairs", options={"ranks": 4}, seed=seed), SeededRandom(seed)
        while match.turn is not None:
            view = match.view(match.turn)
            move = choose_move(view, "gentle", rng.below(100))
            turned = [event for event in view.history if event.kind == "turn"]
            match.play(move)
            if view.facts.turned_places and len(turned) > 2:
                twins = [
                    event
                    for event in turned[-3:-1]
                    if rank(event.cards[0]) == rank(turned[-1].cards[0])
                    and f"turn {event.number}" in view.moves
                ]
                own, other = (
                    len(view.pile(f"pairs.{seat}")) for seat in view.clockwise_from(view.seat)
                )
                if twins and len(match.view(None).pile(f"pairs.{view.seat}")) == own:
                    overlooked_with_lead.add(own - other)
    assert min(overlooked_with_lead) == 0


@pytest.mark.slow
@pytest.mark.parametrize("game_id", [*WITH_GENTLE, "old-maid"])
def test_a_child_wins_about_her_share_of_short_games_in_few_moves(game_id):
    """The margin is wide because the sample is small. tests/bench/bench_gentle.py measures it."""
    games = list(play_games(game_id, "gentle", range(120)))
    fair_share = 1 / setup_of(game_id).short_game.players
    assert fmean(game.win_share for game in games) == pytest.approx(fair_share, abs=0.11)
    assert fmean(game.moves <= 30 for game in games) >= 0.9

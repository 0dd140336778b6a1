"""The short games that a young player is dealt, and what the lessons show of short packs."""

import re
from statistics import median

import pytest

from game import Match
from game.core import MatchRecord
from game.core.cards import rank
from game.games import GAMES, find_game, lesson_of, setup_of
from tools.short_games import play_games

SHORT_GAMES = [
    "crazy-eights", "old-maid", "war", "beggar-my-neighbour", "authors", "go-fish", "pairs",
]  # fmt: skip
MOST_CARDS = 8
every_short_game = pytest.mark.parametrize("game_id", SHORT_GAMES)


def test_the_games_that_have_a_short_form():
    assert [game_id for game_id in GAMES if setup_of(game_id).short_game] == SHORT_GAMES


@every_short_game
def test_a_short_game_is_one_hand_for_any_small_party(game_id):
    options = setup_of(game_id).short_game.options
    for players in {2, 3, 4} & set(find_game(game_id).players):
        match = Match.start(game_id, players, options=options, seed=players)
        for place in range(2000):
            if moves := match.moves():
                match.play(moves[place % len(moves)])
        assert match.outcome
        assert match.record.state.hand_number == 1


@every_short_game
def test_a_short_game_takes_few_moves_with_few_cards_to_hold(game_id):
    games = list(play_games(game_id, "gentle", range(15)))
    assert median(game.moves for game in games) <= 30
    assert median(size for game in games for size in game.hand_sizes) <= MOST_CARDS


@every_short_game
def test_the_guided_game_opens_with_few_cards_to_hold(game_id):
    [part] = lesson_of(game_id).parts
    assert len(MatchRecord(part.deal).state.hand_of(0)) <= MOST_CARDS


@pytest.mark.parametrize("game_id", ["old-maid", "authors", "go-fish", "pairs"])
def test_a_rule_page_pictures_only_ranks_that_are_in_the_pack(game_id):
    game = find_game(game_id)
    [ranks] = (option for option in game.options if option.name == "ranks")
    switches = [option.name for option in game.options if option.values == (False, True)]
    for count in ranks.values:
        for is_on in (False, True):
            options = game.with_defaults({"ranks": count, **dict.fromkeys(switches, is_on)})
            pictures = " ".join(step.picture for step in lesson_of(game_id).rule_page(options))
            pictured = set(re.findall(r"\b([2-9ATJQK])[CDHS]\b", pictures))
            assert pictured
            assert pictured <= set(map(rank, game.pack(3, options).in_play()))

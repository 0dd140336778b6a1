"""Words that are put together from parts still read as a person would say them."""

import re

import pytest

from game import Match
from game.core import Event
from game.core.cards import BACK
from game.games import GAMES, find_game
from game.words.narration import describe_events, with_draws_joined


@pytest.mark.parametrize("game_id", GAMES)
def test_no_house_rule_says_its_label_again_in_its_choice(game_id):
    game, book = find_game(game_id), Match.start(game_id, seed=1).record.deal.options
    for option in game.options:
        for value in option.values:
            for rule in game.house_rules_in({**book, option.name: value}):
                label, _, choice = str(rule).lower().partition(": ")
                nouns = [set(re.findall(r"(\w{3,}?)s?\b", part)) for part in (label, choice)]
                assert not nouns[0] & nouns[1] - {"the"}, str(rule)


def test_cards_drawn_one_after_another_are_counted_in_one_sentence():
    draws = [Event("draw", seat, (BACK,)) for seat in (0, 0, 0, 0, 1)]
    names, lines = ("Ann", "Bob"), describe_events(find_game("crazy-eights").words, draws)
    told = [line.render(names) for line in with_draws_joined(lines, names)]
    assert told == ["Ann drew 4 cards.", "Bob drew a card."]

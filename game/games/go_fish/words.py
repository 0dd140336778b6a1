"""The text of Go Fish: its events, moves, house rules, refusals and endings."""

from game.kits import short_pack
from game.kits.asking.words import EVENTS
from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg
from game.words.common import DREW

WORDS = GameWords(
    events={
        **EVENTS,
        "ask": msg("{seat:who} asked {other:who} for {rank:ranks}."),
        "give": msg("{seat:who} handed over {cards:cards}."),
        "go-fish": msg("{seat:who} said “Go fish!”"),
        "miss": msg("{seat:who} had none."),
        "draw": DREW,
        "catch": msg("{seat:who} drew {cards:card}. A lucky catch!"),
        "pair": msg("{seat:who} laid down a pair of {cards:ranks}."),
    },
    moves={
        "ask SEAT RANK": msg("Ask {number:who} for {rank:ranks}."),
        "draw": msg("Take a card from the pond."),
    },
    house_rules={
        short_pack.OPTION.name: short_pack.WORDS,
        "collect_pairs": HouseRuleWords(msg("Collect pairs, not fours")),
        "turn_to_asked": HouseRuleWords(msg("Whoever says “Go fish!” goes next")),
    },
)

FISH_FIRST = ReasonTemplate("fish-first", "You cannot ask now. Take a card from the pond.")
ASK_FIRST = ReasonTemplate("ask-first", "Ask for a card first. You may fish if the answer is no.")
POND_EMPTY = ReasonTemplate("stock-empty", "There are no cards left to draw.")

MOST_SETS = ReasonTemplate("most-sets", "{seats:whom} had the most sets: {count}.")
MOST_PAIRS = ReasonTemplate("most-pairs", "{seats:whom} had the most pairs: {count}.")

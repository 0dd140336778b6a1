"""The text of Spades: its events, moves, house rules, refusals and score sheet."""

from game.kits import match_length
from game.kits.tricks import words as trick_words
from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg

WORDS = GameWords(
    events={
        **trick_words.EVENTS,
        "bid": msg("{seat:who} bid {number:#trick}."),
        # Translators: in Spades, "nil" is a bid of no tricks at all.
        "nil": msg("{seat:who} bid nil: no tricks at all!"),
        "spades-broken": msg("Spades may be led from now on."),
        # Translators: in Spades, a "bag" is a trick that a side takes beyond its bid.
        "bag": msg("{seat:who} took the trick. It is a bag."),
        "bid-made": msg("{seat:who} and {other:who} have made their bid."),
        "nil-lost": msg("{seat:who} has lost the nil."),
        "nil-made": msg("{seat:who} took no tricks and made the nil!"),
        "bid-missed": msg("{seat:who} and {other:who} missed their bid and lose {number:#point}."),
        "bag-penalty": msg("Too many bags cost {seat:who} and {other:who} {number:#point}."),
    },
    moves={"bid NUMBER": msg("Bid {number}."), **trick_words.MOVES},
    house_rules={
        "target": HouseRuleWords(msg("Playing to"), any_other=msg("{n:#point}")),
        match_length.HANDS.name: match_length.hands_words(
            msg("When someone has the points to win")
        ),
        "no_bag_penalty": HouseRuleWords(msg("No penalty for bags")),
        "lead_spades_any_time": HouseRuleWords(msg("Spades may be led at any time")),
    },
    goal=lambda options: msg("The first to {n:#point} wins.", n=options["target"]),
)

# These say why a move is refused. A third argument names the house rule behind the refusal.
BID_FIRST = ReasonTemplate("bid-first", "First bid how many tricks you will take.")
BIDDING_OVER = ReasonTemplate("bidding-over", "Everyone has bid. Play a card.")
BID_TOO_HIGH = ReasonTemplate(
    "bid-too-high", "Partners can bid only 13 tricks between them, so bid {most} at most."
)
SPADES_NOT_BROKEN = ReasonTemplate(
    "spades-not-broken",
    "You cannot lead a spade until one has been played.",
    "lead_spades_any_time",
)

# These label the entries of the score sheet.
# Translators: both verbs are in the past tense, and are said of two partners.
BID_AND_TOOK = ReasonTemplate("bid", "Bid {bid} and took {taken}")
NIL_MADE = ReasonTemplate("nil-made", "{seat:who} made a nil")
NIL_LOST = ReasonTemplate("nil-lost", "{seat:who} lost a nil")
BAGS = ReasonTemplate("bags", "{count:#bag}")
# Translators: {all} is the side's bags with those from earlier hands.
MORE_BAGS = ReasonTemplate("more-bags", "{count:#bag}, making {all}")
BAG_PENALTY = ReasonTemplate("bag-penalty", "Penalty for ten bags")

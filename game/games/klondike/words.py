"""Klondike's text: its events, moves and options, and its reasons for refusals and endings."""

from game.kits.tableau import words as tableau_words
from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg

WORDS = GameWords(
    events={
        "draw": msg("Turned over {cards:cards}."),
        "redeal": msg("Turned the talon over to be the stock again."),
        **tableau_words.EVENTS,
    },
    moves={
        **tableau_words.MOVES,
        "draw": msg("Draw from the stock."),
        "redeal": msg("Turn the talon over."),
    },
    house_rules={
        "draw": HouseRuleWords(msg("Cards in each draw"), {1: msg("Draw 1"), 3: msg("Draw 3")}),
        "redeals": HouseRuleWords(
            msg("When the stock runs out"),
            {
                0: msg("No redeal"),
                1: msg("One redeal"),
                2: msg("Two redeals"),
                "unlimited": msg("Unlimited redeals"),
            },
        ),
        "split_runs": HouseRuleWords(msg("Part of a run may move")),
        "take_back": tableau_words.TAKE_BACK,
        "strict_draw": HouseRuleWords(msg("Draw only when nothing else moves")),
        "any_in_gap": HouseRuleWords(msg("Any card may fill an empty column")),
        "scoring": HouseRuleWords(
            msg("Scoring"),
            {
                "none": msg("No score"),
                "standard": msg("Standard scoring"),
                "vegas": msg("Vegas scoring"),
            },
        ),
    },
)

FACE_DOWN = ReasonTemplate("face-down", "{card:card} is face down. Only face-up cards can move.")
KINGS_ONLY = ReasonTemplate("kings-only", "Only a king can go in an empty column.", "any_in_gap")
KING_HAS_OWN_COLUMN = ReasonTemplate("king-is-home", "That king already has a column of its own.")
WHOLE_RUN = ReasonTemplate(
    "whole-run",
    "The face-up cards of a column all move together, starting from {card:card}.",
    "split_runs",
)

STOCK_EMPTY = ReasonTemplate("stock-empty", "The stock is empty. Turn the talon over to go on.")
STOCK_NOT_EMPTY = ReasonTemplate(
    "stock-not-empty", "Use up the stock before you turn the talon over."
)
NOTHING_TO_TURN = ReasonTemplate(
    "nothing-to-turn", "There are no cards left in the stock or the talon."
)
# The key is the number of redeals that the rules allow.
NO_REDEAL_LEFT = {
    0: ReasonTemplate(
        "no-redeal-left", "The stock is empty, and these rules allow no redeal.", "redeals"
    ),
    1: ReasonTemplate(
        "no-redeal-left", "The stock is empty, and you have had your one redeal.", "redeals"
    ),
    2: ReasonTemplate(
        "no-redeal-left", "The stock is empty, and you have had both redeals.", "redeals"
    ),
}
MOVE_FIRST = ReasonTemplate(
    "move-first", "Turn cards only when nothing else moves. {card:card} can move.", "strict_draw"
)

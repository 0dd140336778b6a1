"""What players of Aces Up read."""

from game.words import HouseRule, Phrase, Words, msg

WORDS = Words(
    name=msg("Aces Up"),
    line=msg("Clear away the low cards until only the four aces are left."),
    events={
        "discard": msg("Discarded {cards:card}."),
        "move": msg("Moved {cards:card} to column {number}."),
        "draw": msg("Drew {cards:card} into column {number}."),
        "deal": msg("Dealt {cards:cards}."),
    },
    moves={
        "discard CARD": msg("Discard {cards:card}."),
        "move CARD COLUMN": msg("Move {cards:card} to column {number}."),
        "draw": msg("Draw from the stock."),
        "deal": msg("Deal a new card onto each column."),
    },
    house_rules={
        "no_draw": HouseRule(msg("No drawing into gaps")),
        "free_deal": HouseRule(msg("Deal at any time")),
        "whole_stock": HouseRule(msg("Use up the stock to win")),
        "aces_only": HouseRule(msg("Only aces move into gaps")),
    },
)

COVERED = Phrase("covered", "{card:card} is covered. Only the top card of a column can be played.")
NOT_IN_A_COLUMN = Phrase("not-in-a-column", "{card:card} is not in any column.")
ACES_STAY = Phrase("aces-stay", "Aces are the highest cards, so they always stay.")
NOTHING_HIGHER = Phrase(
    "nothing-higher", "{card:card} can go only when a higher {card:suit} is on top of a column."
)
NO_SUCH_COLUMN = Phrase("no-such-column", "There is no column {number}: the columns are 1 to 4.")
NOT_A_GAP = Phrase(
    "not-a-gap", "A card can move only to an empty column, and column {number} is not empty."
)
ALREADY_ALONE = Phrase("already-alone", "{card:card} already has a column to itself.")
ONLY_ACES_MOVE = Phrase("only-aces-move", "Only an ace may move to an empty column.", "aces_only")
STOCK_IS_EMPTY = Phrase("stock-is-empty", "There are no more cards in the stock.")
NO_DRAWING = Phrase("no-drawing", "In this game cards are dealt, never drawn.", "no_draw")
NO_GAP_TO_FILL = Phrase("no-gap-to-fill", "You draw only to fill an empty column.")
DISCARD_BEFORE_DRAWING = Phrase(
    "discard-before-drawing", "You cannot draw yet: {card:card} can be discarded."
)
MOVE_BEFORE_DRAWING = Phrase(
    "move-before-drawing", "You cannot draw yet: {card:card} can move to an empty column."
)
DISCARD_BEFORE_DEALING = Phrase(
    "discard-before-dealing", "You cannot deal yet: {card:card} can be discarded.", "free_deal"
)
MOVE_BEFORE_DEALING = Phrase(
    "move-before-dealing",
    "You cannot deal yet: {card:card} can move to an empty column.",
    "free_deal",
)
DRAW_BEFORE_DEALING = Phrase(
    "draw-before-dealing", "You cannot deal yet: draw a card for the empty column.", "free_deal"
)

WON = Phrase("aces-up", "Only the four aces are left, one in each column.")
LOST = Phrase("no-moves-left", "No move is left, with {count:#card} still to clear.")

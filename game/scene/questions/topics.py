"""What can be asked about. A topic has the same key and the same name in every game."""

from enum import Enum

from game.words import Message, msg


class Topic(Enum):
    """They are in the order of their buttons. No game has two topics with the same key."""

    # Translators: this and the next labels are buttons with which a blind player asks the table.
    HAND = "c", msg("My cards")
    # Translators: the cards that have been played to the current trick.
    TRICK = "t", msg("The trick")
    # Translators: what lies in the middle of the table, such as the stock and the discards.
    PILES = "t", msg("The piles")
    COLUMNS = "c", msg("The columns")
    PLAYABLE = "p", msg("What can I play?")
    # Translators: "it" is a card.
    DESTINATIONS = "w", msg("Where can it go?")
    FOUNDATIONS = "f", msg("The foundations")
    CELLS = "e", msg("The cells")
    ASKS = "g", msg("Who asked for what?")
    # Translators: the sets of cards that each player has laid down.
    SETS = "d", msg("The sets")
    MELDS = "d", msg("The melds")
    BIDS = "b", msg("The bids")
    NEWS = "l", msg("Last moves")
    SCORES = "s", msg("The scores")
    # Translators: how many cards each player holds.
    CARD_COUNTS = "o", msg("How many cards?")
    TURN = "y", msg("Whose turn?")
    LAST_TRICK = "v", msg("Last trick")
    # Translators: such as whether hearts are broken, and whether the queen has been played.
    NOTICES = "i", msg("Good to know")
    # These have a key and a button for each suit, rank or column.
    SUIT = "C D H S", msg("My cards of one suit")  # These are pressed with Shift.
    RANK = "A 2–9 0 J Q K", msg("My cards of one rank")
    COLUMN = "1–9 0", msg("One column")

    def __init__(self, key: str, label: Message) -> None:
        self.key, self.label = key, label

"""A card is a string of its rank and then its suit: "AS", "TD", "7H".

Where a game has several cards with one face, the second and later ones end in a number: "7H2".
These twins look alike, but each is a card of its own.
"""

from collections.abc import Iterable

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
BACK: Card = "??"  # A view holds this in place of each card that its seat cannot see.
MAX_TWINS = 8


def twins_of(face: Card, count: int = MAX_TWINS) -> Cards:
    """Return the names of so many cards with this face: "7H", "7H2", "7H3" and so on."""
    return (face, *(f"{face}{number}" for number in range(2, count + 1)))


ALL_CARDS: Cards = tuple(card for face in PACK for card in twins_of(face))
SORT_ORDER = {card: index for index, card in enumerate(ALL_CARDS)}
PACK_INDEX = {card: index for index, card in enumerate(PACK)}
ACE_LOW = {card: RANKS.index(card[0]) + 1 for card in ALL_CARDS}
ACE_HIGH = {card: 14 if card[0] == "A" else ACE_LOW[card] for card in ALL_CARDS}


def is_card(text: str) -> bool:
    return text in SORT_ORDER


def face_of(card: Card) -> Card:
    """Return the rank and suit, without a twin's number."""
    return card[:2]


def rank(card: Card) -> str:
    return card[0]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def of_rank(wanted: str, cards: Iterable[Card] = PACK) -> Cards:
    return tuple(card for card in cards if card[0] == wanted)


def of_suit(wanted: str, cards: Iterable[Card] = PACK) -> Cards:
    return tuple(card for card in cards if card[1] == wanted)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards by rank, aces first, and then by suit."""
    return tuple(sorted(cards, key=SORT_ORDER.__getitem__))


def parse_card(text: str) -> Card | None:
    """Return the card that the text names, in either letter case and with "10" or "T"."""
    card = text.upper().replace("10", "T") if text.isascii() else ""
    return card if is_card(card) else None


def stacked_deck(top: str, bottom: str = "") -> Cards:
    """Return a whole deck that starts and ends with the named cards, with the rest in between."""
    first, last = top.split(), bottom.split()
    return (*first, *(card for card in PACK if card not in first + last), *last)

"""The moves of the Fifteen Card Trick, and how they look, whoever is performing."""

from collections.abc import Container, Sequence

from game.core.cards import PACK, Card, Cards
from game.core.shuffle import shuffled
from game.learn.fifteen.rules import SIZE, deal
from game.learn.pictures import Pile, grid, heaps, held_up
from game.learn.script import Beat, Picture, Steps
from game.words.english import card_name, listing

SIDES = ("Left pile", "Middle pile", "Right pile")
YES_OR_NO = {"yes": "Yes", "no": "No"}


def fifteen(seed: int) -> Cards:
    return shuffled(PACK, seed, "fifteen")[:SIZE]


def names(cards: Cards) -> str:
    return f"{listing([card_name(card) for card in cards])}."


def in_hand(packet: Cards, pick: str = "") -> Pile:
    return Pile("pack", packet, "The cards", pick=pick)


def face_up(packet: Cards) -> Picture:
    return grid(Pile("pack", packet, "on the table", "up"))


def see_through(packet: Cards) -> Picture:
    return grid(Pile("pack", packet, "in the pack", "glass"))


def narrowed(cards: Cards, candidates: Cards) -> dict[Card, str]:
    return {card: "maybe" if card in candidates else "ruled-out" for card in cards}


def on_table(
    piles: Sequence[Cards],
    *,
    shown: int | None = None,
    gathered: Sequence[int] = (),
    pickable: Container[int] = (),
    yes: int | None = None,
) -> Picture:
    """The three piles. One may be held up, or some gathered into the hand below."""
    lying = [
        Pile(
            f"pile.{number}",
            () if number == shown or number in gathered else pile,
            "“Yes!”" if number == yes else SIDES[number],
            pick=str(number) * (number in pickable),
        )
        for number, pile in enumerate(piles)
    ]
    if shown is not None:
        return held_up(Pile("shown", piles[shown], "held up", "up"), *lying)
    in_order = tuple(card for number in gathered for card in piles[number])
    return held_up(Pile("pack", in_order, "gathered"), *lying)


def show_deal(packet: Cards) -> Steps[None]:
    words = "Left, middle, right. Left, middle, right…"
    whole = held_up(in_hand(packet), *(Pile(f"pile.{n}", (), side) for n, side in enumerate(SIDES)))
    yield Beat(words, whole, wait=0.5)
    yield Beat("", on_table(deal(packet)), wait=1.7, one_by_one=packet, sound="deal")


def counting(packet: Cards, down: int, *, is_turned: bool = False, pick: str = "") -> Picture:
    """Some cards dealt face down, and perhaps the next one turned up."""
    return heaps(
        in_hand(packet[down + is_turned :], pick),
        Pile("down", packet[:down][::-1], f"{down} down"),
        Pile("up", packet[down : down + is_turned], "Face up", "up"),
    )

"""What the spectator does, and how it looks, whoever is performing."""

from game.core.cards import Card, Cards
from game.learn.basics.handling import cut, without
from game.learn.pictures import Pile, heaps, spread
from game.learn.script import Beat, Picture, Steps
from game.words.english import card_name


def in_hand(pack: Cards, pick: str = "") -> Pile:
    return Pile("pack", pack, "The pack", pick=pick)


def dealing(
    pack: Cards,
    dealt: int,
    *beside: Pile,
    pick: str = "",
    turned: Card = "",
    joined: int = 0,
    is_open: bool = False,
) -> Picture:
    """Some cards face up on the table, and the rest in hand. An open table may be picked from."""
    table = Pile("table", pack[:dealt], "on the table", "up")
    rest = in_hand(pack[dealt:], pick)
    return spread(
        table, rest, *beside, pickable=range(dealt * is_open), turned=turned, joined=joined
    )


def take_a_card(pack: Cards, words: str) -> Steps[int]:
    fanned = spread(Pile("pack", pack, "in the pack"), pickable=range(len(pack)))
    place = int((yield Beat(words, fanned, sound="deal")))
    card = pack[place]
    held = Pile("held", (card,), "Your card", "up")
    yield Beat(
        "Remember your card, and keep it secret. Then put it back on top of the pack.",
        heaps(held, in_hand(without(pack, card), "back")),
        {"back": "Put it on top"},
        aside=f"Your card is the {card_name(card)}.",
        sound="card",
    )
    yield Beat("", heaps(in_hand((card, *without(pack, card)))), wait=0.8, sound="card")
    return place


def choose_a_cut(pack: Cards, words: str) -> Steps[int]:
    fanned = spread(Pile("pack", pack, "in the pack"), pickable=range(len(pack) - 1))
    lifted = int((yield Beat(words, fanned))) + 1
    yield from show_cut(pack, lifted)
    return lifted


def show_cut(pack: Cards, lifted: int) -> Steps[None]:
    top, bottom = (
        Pile("pack", pack[:lifted], "Top part"),
        Pile("rest", pack[lifted:], "Bottom part"),
    )
    yield Beat("The bottom part goes on top.", heaps(top, bottom), wait=1, sound="card")
    yield Beat("", heaps(in_hand(cut(pack, lifted))), wait=0.6, sound="card")

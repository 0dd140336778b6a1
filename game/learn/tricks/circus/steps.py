"""What the spectator does, and how it looks, whoever is performing."""

from game.core.cards import Card, Cards
from game.learn.basics.handling import cut, without
from game.learn.lesson import Cue, Picture, Steps
from game.learn.pictures import Pile, heaps, spread, the_pack
from game.words import Message, msg


def dealing(
    pack: Cards,
    dealt: int,
    *beside: Pile,
    pick: str = "",
    turned: Card = "",
    joined: int = 0,
    is_pickable: bool = False,
) -> Picture:
    """Some cards face up on the table, and the rest in hand."""
    table = Pile("table", pack[:dealt], msg("on the table"), "up")
    rest = the_pack(pack[dealt:], pick)
    return spread(
        table, rest, *beside, pickable=range(dealt * is_pickable), turned=turned, joined=joined
    )


def take_a_card(pack: Cards, words: Message) -> Steps[int]:
    fanned = spread(Pile("pack", pack, msg("in the pack")), pickable=range(len(pack)))
    place = int((yield Cue(words, fanned, sound="deal")))
    card = pack[place]
    held = Pile("held", (card,), msg("Your card"), "up")
    yield Cue(
        msg("Remember your card, and keep it secret. Then put it back on top of the pack."),
        heaps(held, the_pack(without(pack, card), "back")),
        {"back": msg("Put it on top")},
        aside=msg("Your card is {card:card}.", card=card),
        sound="card",
    )
    yield Cue(None, heaps(the_pack((card, *without(pack, card)))), wait=0.8, sound="card")
    return place


def choose_a_cut(pack: Cards, words: Message) -> Steps[int]:
    fanned = spread(Pile("pack", pack, msg("in the pack")), pickable=range(len(pack) - 1))
    lifted = int((yield Cue(words, fanned))) + 1
    yield from show_cut(pack, lifted)
    return lifted


def show_cut(pack: Cards, lifted: int) -> Steps[None]:
    top = Pile("pack", pack[:lifted], msg("Top part"))
    bottom = Pile("rest", pack[lifted:], msg("Bottom part"))
    yield Cue(msg("The bottom part goes on top."), heaps(top, bottom), wait=1, sound="card")
    yield Cue(None, heaps(the_pack(cut(pack, lifted))), wait=0.6, sound="card")

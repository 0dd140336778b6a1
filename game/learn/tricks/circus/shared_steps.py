"""What the spectator does, and how it looks, whoever is performing."""

from game.core.cards import Card, Cards
from game.learn.basics.pack_operations import cut, without
from game.learn.card_arrangements import LessonPile, piles_side_by_side, spread, the_pack
from game.learn.lesson_script import LessonStep, PictureDrawer, ScriptSection
from game.words import Message, msg


def dealing(
    pack: Cards,
    dealt: int,
    *beside: LessonPile,
    pick: str = "",
    turned: Card = "",
    joined: int = 0,
    is_pickable: bool = False,
) -> PictureDrawer:
    """Draw some cards face up on the table, and the rest in the hand."""
    table = LessonPile("table", pack[:dealt], msg("on the table"), "up")
    rest = the_pack(pack[dealt:], pick)
    return spread(
        table,
        rest,
        *beside,
        pickable=range(dealt) if is_pickable else (),
        turned=turned,
        joined=joined,
    )


def take_a_card(pack: Cards, words: Message) -> ScriptSection[int]:
    fanned = spread(LessonPile("pack", pack, msg("in the pack")), pickable=range(len(pack)))
    place = int((yield LessonStep(words, fanned, sound="deal")))
    card = pack[place]
    held = LessonPile("held", (card,), msg("Your card"), "up")
    yield LessonStep(
        msg("Remember your card, and keep it secret. Then put it back on top of the pack."),
        piles_side_by_side(held, the_pack(without(pack, card), "back")),
        {"back": msg("Put it on top")},
        screen_reader_text=msg("Your card is {card:card}.", card=card),
        sound="card",
    )
    yield LessonStep(
        None, piles_side_by_side(the_pack((card, *without(pack, card)))), seconds=0.8, sound="card"
    )
    return place


def choose_a_cut(pack: Cards, words: Message) -> ScriptSection[int]:
    fanned = spread(LessonPile("pack", pack, msg("in the pack")), pickable=range(len(pack) - 1))
    lifted = int((yield LessonStep(words, fanned))) + 1
    yield from show_cut(pack, lifted)
    return lifted


def show_cut(pack: Cards, lifted: int) -> ScriptSection[None]:
    top = LessonPile("pack", pack[:lifted], msg("Top part"))
    bottom = LessonPile("rest", pack[lifted:], msg("Bottom part"))
    yield LessonStep(
        msg("The bottom part goes on top."),
        piles_side_by_side(top, bottom),
        seconds=1,
        sound="card",
    )
    yield LessonStep(
        None, piles_side_by_side(the_pack(cut(pack, lifted))), seconds=0.6, sound="card"
    )

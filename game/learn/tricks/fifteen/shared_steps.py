"""The steps of the Fifteen Card Trick, and how they look, whoever is performing."""

from collections.abc import Container, Sequence

from game.core.cards import PACK, Card, Cards
from game.core.shuffle import shuffled
from game.learn.card_arrangements import LessonPile, grid, piles_side_by_side, piles_with_fan
from game.learn.lesson_script import LessonStep, PictureDrawer, ScriptSection
from game.learn.tricks.fifteen.rules import SIZE, deal
from game.scene import card_name
from game.words import Message, msg

SIDES = (msg("Left pile"), msg("Middle pile"), msg("Right pile"))
YES_OR_NO = {"yes": msg("Yes"), "no": msg("No")}


def packet_for(seed: int) -> Cards:
    return shuffled(PACK, seed, "fifteen")[:SIZE]


def read_out(cards: Cards) -> Message:
    return msg("{cards:and}.", cards=[card_name(card) for card in cards])


def in_hand(packet: Cards, pick: str = "") -> LessonPile:
    return LessonPile("pack", packet, msg("The cards"), pick=pick)


def face_up(packet: Cards) -> PictureDrawer:
    return grid(LessonPile("pack", packet, msg("on the table"), "up"))


def see_through(packet: Cards) -> PictureDrawer:
    return grid(LessonPile("pack", packet, msg("in the pack"), "see-through"))


def marks_for(cards: Cards, candidates: Cards) -> dict[Card, str]:
    return {card: "maybe" if card in candidates else "ruled-out" for card in cards}


def on_table(
    piles: Sequence[Cards],
    *,
    shown: int | None = None,
    gathered: Sequence[int] = (),
    pickable: Container[int] = (),
    yes: int | None = None,
) -> PictureDrawer:
    """Draw the three piles. One may be held up, or some gathered into the hand below."""
    lying = [
        LessonPile(
            f"pile.{number}",
            () if number == shown or number in gathered else pile,
            msg("“Yes!”") if number == yes else SIDES[number],
            pick=str(number) if number in pickable else "",
        )
        for number, pile in enumerate(piles)
    ]
    if shown is not None:
        return piles_with_fan(LessonPile("shown", piles[shown], msg("held up"), "up"), *lying)
    in_order = tuple(card for number in gathered for card in piles[number])
    return piles_with_fan(LessonPile("pack", in_order, msg("gathered")), *lying)


def show_deal(packet: Cards) -> ScriptSection[None]:
    words = msg("Left, middle, right. Left, middle, right…")
    whole = piles_with_fan(
        in_hand(packet),
        *(LessonPile(f"pile.{number}", (), side) for number, side in enumerate(SIDES)),
    )
    yield LessonStep(words, whole, seconds=0.5)
    yield LessonStep(None, on_table(deal(packet)), seconds=1.7, one_by_one=packet, sound="deal")


def counting(packet: Cards, down: int, *, is_turned: bool = False, pick: str = "") -> PictureDrawer:
    """Draw some cards dealt face down, and perhaps the next one turned up."""
    taken = down + 1 if is_turned else down
    return piles_side_by_side(
        in_hand(packet[taken:], pick),
        LessonPile("down", packet[:down][::-1], msg("{n} down", n=down)),
        LessonPile("up", packet[down:taken], msg("Face up"), "up"),
    )

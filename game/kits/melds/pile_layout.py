"""The stock, the discards and the melds on the felt."""

from collections.abc import Sequence

from game.core import STOCK, View
from game.core.cards import Cards
from game.kits.melds.turns import DISCARDS, F, meld_pile
from game.scene import CARD_RATIO, MIN_TARGET, Box, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import latest_event
from game.scene.layout import pile_pick, target_pick
from game.words import Message, msg

MELD_CARD_OFFSET = 0.34  # The cards of a meld lie this fraction of a card's width apart.
MIN_MELD_CARD_WIDTH = 16  # Melds stop shrinking once their cards are narrower than this.


def show_stock(view: View[F], scene: Scene, box: Box, *when_empty: Icon) -> None:
    name = msg("Stock")
    picks = (pile_pick(STOCK),)
    scene.stack(STOCK, view.pile(STOCK), box, name, picks, empty=when_empty, title=name)


def show_discards(view: View[F], scene: Scene, box: Box) -> None:
    # The pile is a source of cards before the draw, and a destination after it.
    pick = target_pick(DISCARDS) if view.facts.has_drawn else pile_pick(DISCARDS)
    scene.stack(DISCARDS, view.pile(DISCARDS), box, msg("Discards"), (pick,))
    latest = latest_event(view.history[-8:], "discard", "take")
    if latest and latest.cards == view.off_top(DISCARDS):
        scene.owner_badge(DISCARDS, latest.seat, box)


def show_meld(
    scene: Scene, number: int, meld: Cards, box: Box, picks: Picks = (), marks: tuple[str, ...] = ()
) -> None:
    label = msg("Meld {number}: {cards:commas}", number=number, cards=[*map(card_name, meld)])
    show_spread(scene, meld_pile(number), meld, box, label, picks, marks)


def show_spread(
    scene: Scene,
    pile: str,
    cards: Cards,
    box: Box,
    label: Message,
    picks: Picks = (),
    marks: tuple[str, ...] = (),
) -> None:
    """Show cards that belong together, in one of the boxes from `meld_boxes`."""
    for index, card in enumerate(cards):
        # Only the top card has a label, so that a screen reader names the cards once.
        own_label = label if index == len(cards) - 1 else ""
        scene.card(
            pile, index, card, card_box(box, index), label=own_label, picks=picks, marks=marks
        )


def card_box(meld_box: Box, index: int) -> Box:
    card_width = meld_box.h / CARD_RATIO
    return meld_box._replace(w=card_width).moved(index * card_width * MELD_CARD_OFFSET, 0)


def meld_boxes(
    sizes: Sequence[int], area: Box, max_card_width: float, least_width: float = MIN_TARGET
) -> list[Box]:
    """Return a box for a meld of each size, in centred rows, with cards as large as will fit."""
    card_width = max_card_width
    while True:
        card_height = card_width * CARD_RATIO
        gap = max(4, card_width / 7)
        rows = _wrap_into_rows(sizes, card_width, gap, area.w, least_width)
        height = len(rows) * (card_height + gap) - gap
        widest_meld = max(max(row) for row in rows)
        if card_width < MIN_MELD_CARD_WIDTH or (height <= area.h and widest_meld <= area.w):
            break
        card_width *= 0.95

    boxes = []
    y = area.centred(area.w, height).y
    for row in rows:
        x = area.centred(sum(row) + gap * (len(row) - 1), 0).x
        for meld_width in row:
            boxes.append(Box(x, y, meld_width, card_height))
            x += meld_width + gap
        y += card_height + gap
    return boxes


def _wrap_into_rows(
    sizes: Sequence[int], card_width: float, gap: float, max_row_width: float, least_width: float
) -> list[list[float]]:
    """Return the widths of the melds, row by row. A meld that does not fit starts a new row."""
    rows: list[list[float]] = [[]]
    for size in sizes:
        meld_width = max(least_width, card_width * (1 + MELD_CARD_OFFSET * (size - 1)))
        row = rows[-1]
        if row and sum(row) + gap * len(row) + meld_width > max_row_width:
            rows.append([meld_width])
        else:
            row.append(meld_width)
    return rows

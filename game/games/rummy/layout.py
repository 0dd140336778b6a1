"""Rummy on the felt: the stock and discards, and the melds beside them."""

from collections.abc import Sequence

from game.core import STOCK, Move, View, number_of
from game.games.rummy.rules import DISCARDS, Facts, meld_pile, melds_of
from game.scene import FINGER, TALL, Box, Picks, Scene, named
from game.scene.layout import Layout, all_picked, card_pick, never, one_picked, pile_pick, to
from game.scene.seating import held, points, seat_round, show_seats
from game.words import Message, msg

NEW = "new-meld"
STEP = 0.3  # of a card's width, between the cards of a meld


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = seat_round(view, stage, with_sides=False)
    show_seats(view, scene, seating, lambda seat: [held(view, seat), points(view, seat)])
    middle, width = seating.middle.centred(860, seating.middle.h), seating.card_width
    if middle.w > middle.h * 1.25:
        width = min(width, middle.h / TALL, middle.w / 8)
        piles, table = middle.cut_right(width * 2 + 10, stage.gap * 2)
    else:
        width = min(width, middle.h * 0.33 / TALL)
        piles, table = middle.cut_bottom(width * TALL, stage.gap * 2)
        piles = piles.centred(width * 2 + 24, piles.h)
    discards, stock = (stage.handed(cell.card(width)) for cell in piles.columns(2, 10))
    name = msg("Stock")
    scene.stack(STOCK, view.pile(STOCK), stock, name, (pile_pick(STOCK),), empty="↻", title=name)
    picks = (to(DISCARDS) if view.facts.has_drawn else pile_pick(DISCARDS),)
    name, empty = msg("Discards"), msg("Discard")
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, name, picks, empty=empty)
    _show_melds(view, scene, stage.handed(table), seating.card_width * 0.85)


def _show_melds(view: View[Facts], scene: Scene, table: Box, widest: float) -> None:
    melds = melds_of(view)
    # Room for a new meld is always kept, so that the old ones stay still.
    *boxes, spare = _flow([*map(len, melds.values()), 3], table, widest)
    for (number, cards), box in zip(melds.items(), boxes, strict=True):
        pile, w = meld_pile(number), box.h / TALL
        whole = msg("Meld {number}: {cards:commas}", number=number, cards=[*map(named, cards)])
        for place, card in enumerate(cards):
            label = whole if place == len(cards) - 1 else ""
            at = box._replace(w=w).moved(place * w * STEP, 0)
            scene.card(pile, place, card, at, label=label, picks=(to(pile),))
    if view.moves and view.facts.has_drawn and not view.is_hand_over:
        scene.spot(NEW, spare, msg("New meld"), (to(NEW),), msg("New meld"))
    elif not melds:
        scene.spot(NEW, spare, "", text=msg("Melds go here"))


def _flow(sizes: Sequence[int], table: Box, widest: float) -> list[Box]:
    """A box for each meld, in rows like words on a page, with cards as large as will fit."""
    w = widest
    while True:
        gap, rows = max(4, w / 7), [list[float]()]
        for size in sizes:
            length = max(FINGER, w * (1 + STEP * (size - 1)))
            if rows[-1] and sum(rows[-1]) + gap * len(rows[-1]) + length > table.w:
                rows.append([])
            rows[-1].append(length)
        height = len(rows) * (w * TALL + gap) - gap
        if w < 16 or (height <= table.h and max(map(max, rows)) <= table.w):
            break
        w *= 0.95
    boxes, y = [], table.centred(table.w, height).y
    for row in rows:
        x = table.centred(sum(row) + gap * (len(row) - 1), 0).x
        for length in row:
            boxes.append(Box(x, y, length, w * TALL))
            x += length + gap
        y += w * TALL + gap
    return boxes


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if not move.cards:
        return (pile_pick(STOCK if move.verb == "draw" else DISCARDS),)
    place = {"meld": NEW, "discard": DISCARDS}.get(move.verb) or meld_pile(move.number)
    return (*map(card_pick, move.cards), to(place))


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards, place = all_picked(picked, "card"), one_picked(picked, "to")
    if pile_pick(STOCK) in picked:
        return "draw"
    if cards and not view.facts.has_drawn:
        return f"discard {cards[0]}"
    if cards and place == NEW:
        return f"meld {' '.join(cards)}"
    if not cards or not place:
        return None
    if place == DISCARDS:
        return f"discard {cards[0]}" if len(cards) == 1 else None
    layoffs = [f"layoff {card} {number_of(place)}" for card in cards]
    return next((move for move in layoffs if move in view.moves), layoffs[0])


def prompt(view: View[Facts], picked: Picks) -> Message:
    if not view.facts.has_drawn:
        return msg("Draw from the stock, or take the top discard.")
    if len(picked) > 1:
        cards = set(all_picked(picked, "card"))
        if any(set(Move.split(move).cards) == cards for move in view.moves):
            return msg("Tap New meld to lay these down.")
        if len(cards) == 2:
            return msg("Pick one more for a meld. To discard, pick just one card.")
        return msg("These do not make a meld. To discard, pick just one card.")
    if picked:
        return msg("Tap the discards or a meld, or pick more cards for a new meld.")
    return msg("Pick cards to meld, or one to discard.")


LAYOUT = Layout(
    picture="5D 6D 7D",
    emblem="puzzle",
    colour="mint",
    arrange=arrange,
    picks=picks,
    obvious=never,
    meant=meant,
    has_levels=True,
    prompt=prompt,
    most=lambda view, kind: 13 if kind == "card" else 1,
)

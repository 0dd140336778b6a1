"""Crazy Eights on the felt: the stock, the discards and the suit that must follow."""

from game.core import STOCK, Move, View
from game.core.cards import SUITS
from game.games.crazy_eights.rules import DISCARDS, Facts
from game.scene import FINGER, TALL, Box, Picks, Scene
from game.scene.layout import Layout, card_pick, one_picked, pile_pick, to
from game.scene.seating import held, points, seat_round, show_seats
from game.words import Message, msg
from game.words.common import SUIT_SIGNS

DRAW, PASS = pile_pick(STOCK), "do:pass"
SUIT_LABELS = {"C": msg("Clubs"), "D": msg("Diamonds"), "H": msg("Hearts"), "S": msg("Spades")}


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = seat_round(view, stage, with_sides=False)
    show_seats(view, scene, seating, lambda seat: [held(view, seat), points(view, seat)])
    middle, width = seating.middle, seating.card_width * 1.2
    if stage.is_narrow:
        width = min(width, max(FINGER, (middle.h - 131) / TALL))
    if middle.h > width * TALL + 130 and middle.w < width * 2 + 400:
        aside, piles = middle.centred(middle.w, width * TALL + 130).cut_bottom(116, 10)
        piles, aside = piles.centred(width * 2 + 24, piles.h), aside.centred(280, aside.h)
    else:
        width = min(width, middle.h / TALL, (middle.w - 220) / 2)
        aside, piles = middle.centred(width * 2 + 420, middle.h).cut_right(190, 8)
        piles, aside = piles.cut_right(width * 2 + 20)[0], aside.centred(aside.w, 130)
    stock, discards = (stage.handed(cell.card(width)) for cell in piles.columns(2, 10))
    scene.stack(STOCK, view.pile(STOCK), stock, msg("Stock"), (DRAW,), title=msg("Stock"))
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, msg("Discards"), (to(DISCARDS),))
    _show_beside(view, scene, stage.handed(aside))


def _show_beside(view: View[Facts], scene: Scene, box: Box) -> None:
    if _is_naming(view, scene.stage.picked):
        cells = [cell for row in box.rows(2, 12) for cell in row.columns(2, 12)]
        for suit, cell in zip(SUITS, cells, strict=True):
            emblem, name = SUIT_SIGNS[suit], SUIT_LABELS[suit]
            scene.button(f"suit:{suit}", cell, emblem, "sign", f"suit-{suit}", caption=name)
        return
    sign, rest = box.cut_top(box.h - FINGER - 4, 4)
    if named := view.facts.named:
        text = msg("{sign} {suit}", sign=SUIT_SIGNS[named], suit=SUIT_LABELS[named])
        scene.note("named", sign.centred(190, 60), text, "sign", f"suit-{named}")
    if "pass" in view.moves:
        scene.button(PASS, rest.centred(190, FINGER), msg("Pass"))
    elif view.options["action_cards"] and view.players > 2:
        way = msg("↻ Clockwise") if view.facts.direction == 1 else msg("↺ Anticlockwise")
        scene.note("direction", rest, way)


def _is_naming(view: View[Facts], picked: Picks) -> bool:
    return f"play {one_picked(picked, 'card')} S" in view.moves


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb != "play":
        return (PASS if move.verb == "pass" else DRAW,)
    return card_pick(move.card), f"suit:{move.letter}" if move.letter else to(DISCARDS)


def meant(view: View[Facts], picked: Picks) -> str | None:
    if DRAW in picked:
        return "draw"
    card = one_picked(picked, "card")
    return f"play {card}" if card and not _is_naming(view, picked) else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if _is_naming(view, picked):
        return msg("Name the suit that must follow.")
    if view.moves == ("draw",):
        return msg("Nothing fits. Tap the stock to draw.")
    if view.moves == ("pass",):
        return msg("Nothing fits and you cannot draw. Tap Pass.")
    if view.facts.named:
        return msg("Play a {suit:suit} or an 8.", suit=view.facts.named)
    return msg("Match the suit or the rank, or play an 8.")


LAYOUT = Layout(
    picture="8C 8D 8S",
    emblem="rainbow",
    colour="violet",
    arrange=arrange,
    picks=picks,
    meant=meant,
    prompt=prompt,
    dims=True,
    has_levels=True,
)

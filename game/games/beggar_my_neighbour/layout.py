"""Beggar My Neighbour on the felt: piles round a pot, and a count of the cards owed."""

from game.core import Move, View
from game.games.beggar_my_neighbour.rules import POT, Facts, pile
from game.scene import FINGER, TALL, Box, Picks, Scene
from game.scene.layout import Layout, pile_pick
from game.scene.scene import pile_label
from game.words import Message, msg

FANNED = 6  # the most that one debt and its court card can put on the pot, and one more


def arrange(view: View[Facts], scene: Scene) -> None:
    stage, felt = scene.stage, scene.stage.felt
    top, rest = felt.cut_top(min(felt.h * 0.3, 270), stage.gap)
    bottom, middle = rest.cut_bottom(top.h, stage.gap)
    # Clockwise: along the bottom from right to left, then along the top.
    seats, below = view.clockwise_from(stage.near), view.players // 2
    above = view.players - below
    cells = [*bottom.columns(below, stage.gap)[::-1], *top.columns(above, stage.gap)]
    for seat, cell in zip(seats, cells, strict=True):
        _show_seat(view, scene, seat, cell, is_above=cell.y == top.y)
    _show_pot(view, scene, middle)


def _show_seat(view: View[Facts], scene: Scene, seat: int, cell: Box, *, is_above: bool) -> None:
    stage, cards = scene.stage, view.pile(pile(seat))
    if stage.is_short:
        w = min(cell.h / TALL - 4, cell.w * 0.33)
        home, plate = cell.centred(w + 190, cell.h).cut_left(w, 6)
        plate = plate.centred(plate.w, 60)
    else:
        cell = cell.centred(200, cell.h)
        plate, home = (cell.cut_top if is_above else cell.cut_bottom)(FINGER + 14, 10)
    detail = msg("out") if seat in view.facts.out else msg("{n:#card}", n=len(cards))
    scene.plate(seat, plate, detail, in_turn=seat == view.turn)
    name, picks = msg("{seat:who}’s pile", seat=seat), (pile_pick(pile(seat)),)
    scene.stack(pile(seat), cards, home.card(130), name, picks if seat in stage.people else ())


def _show_pot(view: View[Facts], scene: Scene, middle: Box) -> None:
    cards, facts = view.pile(POT), view.facts
    sign, room = middle.centred(560, 260).cut_bottom(32 if scene.stage.is_short else 48, 6)
    w = min(130, room.h / TALL, room.w / 3.2)
    first = room.centred(w * (1 + 0.4 * (FANNED - 1)), room.h).cut_left(w)[0].card(w)
    scene.spot(POT, first, "" if cards else msg("Pot, empty"), text=msg("Pot"))
    for place, card in enumerate(cards):
        step = place - max(0, len(cards) - FANNED)
        label = pile_label(msg("Pot"), cards) if place == len(cards) - 1 else ""
        at = first.moved(max(0, step) * w * 0.4, 0)
        scene.card(POT, place, card, at, label=label, marks=("buried",) if step < 0 else ())
    if facts.owed and not view.outcome:
        debt = msg("{seat:who} owes {n:#card}", seat=view.mover, n=facts.owed)
        scene.note("owed", sign.centred(380, sign.h), debt, "sign")
    elif pots := view.options.number("short_game"):
        scene.note("pots", sign, msg("Pot {n} of {all}", n=min(pots, facts.pots + 1), all=pots))


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (pile_pick(pile(view.mover)),)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if owed := view.facts.owed:
        return msg("Tap your pile to pay. You owe {n:#card}.", n=owed)
    return msg("Tap your pile.")


LAYOUT = Layout(
    picture="JS 4H 9C", emblem="purse", colour="lime", arrange=arrange, picks=picks, prompt=prompt
)

"""Seats for the games in which each player has a face-down pile, and wants all the cards."""

from collections.abc import Callable, Container
from typing import Any

from game.core import View
from game.core.cards import Cards
from game.scene import flat
from game.scene.geometry import Box
from game.scene.layout import pile_pick
from game.scene.places import facing
from game.scene.scene import Scene
from game.scene.scoreboard import Scoreboard, count_of
from game.words import msg


def most_cards(pile: Callable[[int], str], cards: Callable[[View[Any], int], Cards]) -> Scoreboard:
    return Scoreboard(
        lambda view, seat: [count_of(view.pile(pile(seat)))],
        lambda view, seat: (len(view.pile(pile(seat))),),
        cards,
    )


def show_piles(
    view: View[Any],
    scene: Scene,
    board: Scoreboard,
    pile: Callable[[int], str],
    awaited: Container[int | None],
) -> Box:
    """Every seat, and for two a bar of their shares. Returns the room that is left."""
    stage, leaders = scene.stage, board.leaders(view)
    seats = view.clockwise_from(stage.near)
    is_flat = stage.edges and (flat.is_roomy(stage) or view.players < 4)
    places, middle = flat.homes(seats, stage) if is_flat else facing(view.players, stage)
    for seat, (plate, home, speaks, room) in zip(seats, places, strict=True):
        assert home and room
        in_turn, is_ahead = seat in awaited, seat in leaders
        board.show(view, scene, seat, plate, speaks, in_turn=in_turn, is_ahead=is_ahead)
        own = (pile_pick(pile(seat)),) if seat in stage.people else ()
        if own and len(stage.people) > 1:
            marks = ("zone", f"tint-{stage.look(seat).colour}", *["awaited"] * in_turn)
            scene.add(f"zone.{seat}", "spot", room, "", own, marks=marks)
        name = msg("{seat:who}’s pile", seat=seat)
        scene.stack(pile(seat), view.pile(pile(seat)), home, name, own)
    if is_flat:
        flat.face_the_edges(scene)
    if middle.h < 150 or view.players > 2:
        return middle
    band, middle = middle.cut_top(min(64, middle.h * 0.13), 4)
    bar, sizes = band.centred(520, min(44, band.h)), [len(view.pile(pile(it))) for it in seats]
    for seat, size in list(zip(seats, sizes, strict=True))[::-1]:
        if size:
            part = bar._replace(w=min(520, band.w) * size / sum(sizes))
            scene.add(f"share.{seat}", "share", stage.handed(part), rebus=(stage.look(seat),))
            bar = bar.moved(part.w, 0)
    scene.add("halfway", "spot", band.centred(14, bar.h * 0.8), marks=("halfway",), layer=1)
    return middle

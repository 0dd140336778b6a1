"""Seats for the games in which each player has a face-down pile, and wants all the cards."""

from collections.abc import Callable, Container
from typing import Any

from game.core import View
from game.core.cards import Cards
from game.scene.geometry import Box
from game.scene.layout import pile_pick
from game.scene.scene import Scene
from game.scene.scoreboard import Scoreboard, card_count_figure
from game.scene.seats import flat_device
from game.scene.seats.seat_places import places_for_piles
from game.words import msg


def most_cards_scoreboard(
    pile: Callable[[int], str], cards: Callable[[View[Any], int], Cards]
) -> Scoreboard:
    return Scoreboard(
        lambda view, seat: [card_count_figure(view.pile(pile(seat)))],
        lambda view, seat: (len(view.pile(pile(seat))),),
        cards,
    )


def show_piles(
    view: View[Any],
    scene: Scene,
    scoreboard: Scoreboard,
    pile: Callable[[int], str],
    awaited: Container[int | None],
) -> Box:
    """Show every seat and, for two players, a bar of their shares. Return the room left."""
    stage, leaders = scene.stage, scoreboard.leaders(view)
    seats = view.clockwise_from(stage.near_seat)
    is_flat = stage.edges and (flat_device.uses_four_edges(stage) or view.players < 4)
    places, middle = (
        flat_device.places_for_piles(seats, stage)
        if is_flat
        else places_for_piles(view.players, stage)
    )
    for seat, (plate, home, bubble_side, room) in zip(seats, places, strict=True):
        assert home and room
        in_turn, is_ahead = seat in awaited, seat in leaders
        scoreboard.show_plate(
            view, scene, seat, plate, bubble_side, in_turn=in_turn, is_ahead=is_ahead
        )
        own = (pile_pick(pile(seat)),) if seat in stage.people else ()
        if own and len(stage.people) > 1:
            marks: tuple[str, ...] = ("zone", f"tint-{stage.avatar(seat).colour}")
            if in_turn:
                marks += ("awaited",)
            scene.add(f"zone.{seat}", "spot", room, "", own, marks=marks)
        name = msg("{seat:who}’s pile", seat=seat)
        scene.stack(pile(seat), view.pile(pile(seat)), home, name, own)
    if is_flat:
        flat_device.face_the_edges(scene)
    if middle.h < 150 or view.players > 2:
        return middle
    band, middle = middle.cut_top(min(64, middle.h * 0.13), 4)
    bar, sizes = band.centred(520, min(44, band.h)), [len(view.pile(pile(seat))) for seat in seats]
    for seat, size in list(zip(seats, sizes, strict=True))[::-1]:
        if size:
            part = bar._replace(w=min(520, band.w) * size / sum(sizes))
            scene.add(
                f"share.{seat}", "share", stage.mirrored_for_hand(part), icons=(stage.avatar(seat),)
            )
            bar = bar.moved(part.w, 0)
    scene.add("halfway", "spot", band.centred(14, bar.h * 0.8), marks=("halfway",), layer=1)
    return middle

"""Old Maid on the felt: a fan held out to pick from, and pairs to find."""

from game.core import Move, View, hand, shown
from game.games.old_maid.rules import Facts, laid_pairs
from game.scene import Picks, Scene
from game.scene.layout import Layout, all_picked, card_pick
from game.scene.scene import fan_rows
from game.scene.seating import held, seat_round, show_packets, show_seats
from game.words import Message, msg


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = seat_round(view, stage)
    maid = next((seat for seat in view.seats if view.pile(shown(seat))), None)
    offering = view.facts.giver if view.facts.giver != stage.near else None

    def detail(seat: int) -> list[Message]:
        if seat == maid:
            return [msg("Old Maid")]
        return [held(view, seat) if view.hand_of(seat) else msg("safe")]

    show_seats(view, scene, seating, detail, held_out=offering if maid is None else maid)
    for seat, place in seating.places.items():
        show_packets(scene, [(laid_pairs(seat), view.pile(laid_pairs(seat)))], place.side, 2)

    width = seating.card_width
    caption, room = seating.middle.centred(seating.middle.w, width * 2.4 + 30).cut_top(26, 4)
    if maid is not None:
        scene.fan(shown(maid), view.pile(shown(maid)), room, width * 1.4, name=msg("the Old Maid"))
    elif offering is not None:
        cards = view.hand_of(offering)
        rows = fan_rows(len(cards), room.w, min(width, room.h / 1.4))
        scene.fan(
            hand(offering),
            cards,
            room,
            width,
            name=msg("held out by {seat:who}", seat=offering),
            picks=lambda place, card: (f"place:{place + 1}",),
            rows=rows,
            curved=True,
        )
        scene.note("offer", caption, msg("{seat:who} holds out the cards", seat=offering))


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return tuple(map(card_pick, move.cards)) or (f"place:{move.number}",)


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards = all_picked(picked, "card")
    return f"pair {' '.join(cards)}" if len(cards) == 2 else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if view.facts.giver is not None:
        return msg("Take one of the cards held out to you.")
    if picked:
        return msg("Now tap its twin.")
    return msg("You have a pair. Tap two cards of the same rank.")


LAYOUT = Layout(
    picture="?? QS ??",
    emblem="bonnet",
    colour="pink",
    arrange=arrange,
    picks=picks,
    meant=meant,
    prompt=prompt,
    most=lambda view, kind: 2 if kind == "card" else 1,
    order="rank",
)

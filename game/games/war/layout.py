"""War on the felt: a lane for each player, with a war laid out along it card by card."""

from game.core import Move, View
from game.core.cards import rank
from game.games.war.rules import ASIDE, Facts, face_down, face_up, pile, still_in
from game.scene import FINGER, TALL, Box, Picks, Scene
from game.scene.layout import Layout, pile_pick
from game.words import Message, msg

RECENT = 64  # events: a whole pack may be gathered after the last card is turned up
WARS = {1: msg("War!"), 2: msg("Double war!"), 3: msg("Triple war!")}


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    banner, table = stage.felt.centred(980, stage.felt.h).cut_top(44, 2)
    if view.facts.wars and not view.outcome:
        words = WARS.get(view.facts.wars, msg("War number {n}!", n=view.facts.wars))
        scene.note("war", banner.centred(220, banner.h), words, "sign")
    elif rounds := view.options.number("short_game"):
        words = msg("Round {n} of {all}", n=min(rounds, view.facts.rounds + 1), all=rounds)
        scene.note("round", banner.centred(220, banner.h), words)
    aside = stage.handed(banner.cut_right(32)[0].card(30))
    scene.stack(ASIDE, view.pile(ASIDE), aside, msg("Set aside"), empty=None)
    lanes = table.centred(table.w, 300 * view.players).rows(view.players, stage.gap)
    for seat, lane in zip(view.clockwise_from(stage.near), lanes[::-1], strict=True):
        _show_lane(view, scene, seat, lane)


def _show_lane(view: View[Facts], scene: Scene, seat: int, lane: Box) -> None:
    stage, cards = scene.stage, view.pile(pile(seat))
    if stage.is_narrow:
        strip, lane = lane.cut_top(FINGER, 6)
        plate = strip.cut_right(200)[0]
    else:
        plate, lane = lane.cut_right(min(200, lane.w / 4), stage.gap)
        plate = plate.centred(plate.w, 56)
    w = min(160, lane.h / TALL - 4, lane.w / 3.3)
    home, field = lane.cut_right(w, w / 3)
    pick = pile_pick(pile(seat))
    is_awaited = seat in _tapping(view, stage.people) and pick not in stage.picked
    detail = msg("{n:#card}", n=len(cards)) if cards or view.pile(face_up(seat)) else msg("out")
    scene.plate(seat, stage.handed(plate), detail, in_turn=is_awaited and not view.outcome)
    own = (pick,) if seat in stage.people else ()
    name = msg("{seat:who}’s pile", seat=seat)
    scene.stack(pile(seat), cards, stage.handed(home.card(w)), name, own)

    laid = view.facts.laid[seat] if view.facts.laid else ""
    if not laid:
        front, behind = field.cut_right(w, w / 8)
        scene.spot(f"front.{seat}", stage.handed(front.card(w)), "")
        _show_last_round(view, scene, seat, stage.handed(behind.centred(96, 150)))
    step = min(w * 0.8, (field.w - w) / max(1, len(laid) - 1))
    row = stage.handed(field.cut_right(w + step * max(0, len(laid) - 1))[0])
    first = row.cut_left(w)[0].card(w)
    for order, way_up in enumerate(laid):
        source = face_up(seat) if way_up == "U" else face_down(seat)
        place = laid[:order].count(way_up)
        card = view.pile(source)[place]
        label = msg("{card:name}, laid by {seat:who}", card=card, seat=seat)
        at = first.moved(order * step, 0)
        scene.card(source, place, card, at, label=label, layer=order)


def _show_last_round(view: View[Facts], scene: Scene, seat: int, box: Box) -> None:
    """The card that this seat last turned up, for anyone who blinked."""
    if any(view.facts.laid) or not view.pile(pile(seat)):
        return
    own = [event for event in view.history[-RECENT:] if event.seat == seat]
    if not (turned := [place for place, event in enumerate(own) if event.kind == "turn-up"]):
        return
    card = own[turned[-1]].cards[0]
    has_won = any(event.kind in ("win", "last-in") for event in own[turned[-1] :])
    is_low_ace = rank(card) == "A" and view.options["aces"] == "low"
    caption, room = box.cut_bottom(24, 4)
    label = msg("{seat:who} last turned up {card:card}", seat=seat, card=card)
    scene.picture(f"last/{seat}", card, room.card(72), label)
    verdict = msg("Won") if has_won else msg("Ace is low") if is_low_ace else msg("Lost")
    scene.note(f"verdict.{seat}", caption, verdict)


def _tapping(view: View[Facts], people: frozenset[int]) -> list[int]:
    return [seat for seat in still_in(view) if seat in people]


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return tuple(pile_pick(pile(seat)) for seat in _tapping(view, people))


def prompt(view: View[Facts], picked: Picks) -> Message:
    if picked:
        return msg("Now the others: tap your piles.")
    if view.facts.wars:
        return msg("Tap your pile to fight the war!")
    return msg("Tap your pile to turn a card.")


LAYOUT = Layout(
    picture="KC ?? KD",
    emblem="swords",
    colour="orange",
    arrange=arrange,
    picks=picks,
    prompt=prompt,
    most=lambda view, kind: view.players,
    waits=lambda view, people: bool(_tapping(view, people)),
    is_together=True,
)

"""The layout of Old Maid. The middle shows the fan to take from, or else the latest pair."""

from collections.abc import Sequence

from game.core import Event, Move, View, hand, shown
from game.core.cards import BACK
from game.games.old_maid.rules import Facts, pairs_pile
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, all_picked, card_pick
from game.scene.scene import fan_size
from game.scene.scoreboard import PlateFigure, Scoreboard, card_count_figure, cards_held
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_packets, show_seats
from game.words import ContextMessage, Message, msg

RECENT_EVENTS = 12  # The middle shows a pair only if it is among this many of the latest events.


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    if _is_old_maid(view, seat):
        words = ContextMessage("Old Maid", "whoever is left with the queen")
        return [PlateFigure("bonnet", None, words)]
    if cards := view.hand_of(seat):
        return [card_count_figure(cards)]
    return [PlateFigure("yes", None, msg("safe"))]


def rank_key(view: View[Facts], seat: int) -> tuple[int, ...]:
    """Return a key that puts the seat with the fewest cards ahead."""
    return (-len(cards_held(view, seat)),)


SCOREBOARD = Scoreboard(figures, rank_key, are_cards_penalties=True)


def _is_old_maid(view: View[Facts], seat: int) -> bool:
    """Return whether this seat has lost. The odd queen is the only card that is ever shown."""
    return bool(view.pile(shown(seat)))


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = arrange_seats(view, scene.stage)
    loser = next((seat for seat in view.seats if _is_old_maid(view, seat)), None)
    # The near seat's cards stay in its hand even while they are held out.
    far_giver = view.facts.giver if view.facts.giver != scene.stage.near_seat else None
    show_seats(view, scene, seating, SCOREBOARD, held_out=far_giver if loser is None else loser)
    for seat, place in seating.places.items():
        piles = [(pairs_pile(seat), view.pile(pairs_pile(seat)))]
        show_packets(scene, piles, place, 2, "pairs")

    middle = seating.middle
    max_card_width = seating.card_width
    if loser is not None:
        pile = shown(loser)
        scene.fan(pile, view.pile(pile), middle, max_card_width, name=msg("the Old Maid"))
    elif far_giver is not None:
        _show_held_out_fan(view, scene, far_giver, middle, max_card_width)
    else:
        _show_latest_pair(view, scene, middle, max_card_width)


def _show_held_out_fan(
    view: View[Facts], scene: Scene, giver: int, middle: Box, max_card_width: float
) -> None:
    """Show the giver's cards to pick from, under a notice of who takes from whom."""
    stage = scene.stage
    cards = view.hand_of(giver)
    if stage.has_open_hands:  # Even an open hand is held out face down.
        cards = (BACK,) * len(cards)
    area = middle.centred(middle.w, max_card_width * 2.3)
    notice_box, fan_box = area.cut_top(max(22, min(64, area.h * 0.2)), area.h * 0.05)
    rows, card_width = fan_size(len(cards), fan_box, max_card_width, stage)
    if rows == 1 and not stage.is_large:
        card_width *= 0.92  # Smaller cards leave the height that the fan needs to lean.
    scene.fan(
        hand(giver),
        cards,
        fan_box,
        card_width,
        name=msg("held out by {seat:who}", seat=giver),
        picks=lambda place, card: (f"place:{place + 1}",),
        rows=rows,
        lean=5,
    )
    label = msg("{seat:who} holds out the cards", seat=giver)
    icons = stage.avatar(giver), Icon("onward"), stage.avatar(view.mover)
    scene.notice("offer", notice_box, label, icons)


def _show_latest_pair(view: View[Facts], scene: Scene, middle: Box, max_card_width: float) -> None:
    """Show the latest pair or, if there is none, two empty spots that stand for a pair to find."""
    pair = latest_event(view.history[-RECENT_EVENTS:], "pair")
    centre_box = middle.card(min(max_card_width, middle.h * 0.56, middle.w / 3))
    card_width = centre_box.w
    if view.players > 2:
        show_direction(scene, centre_box.inset(-card_width * 0.55, 0), middle)
    for index, direction in enumerate((-1, 1)):  # The first card goes left, and the second right.
        key = f"pair/{index}"
        box = centre_box.moved(direction * card_width * 0.33, 0)
        if pair:
            card = pair.cards[index]
            scene.add(key, "picture", box, face=card, angle=direction * 6, layer=2 + index)
        else:
            scene.add(key, "spot", box.moved(direction * card_width * 0.2, 0), icons=("?",))
    if pair:
        scene.owner_badge("pair", pair.seat, centre_box.moved(-card_width * 0.33, 0))


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if pair := latest_event(events, "pair"):
        # While no fan is held out, the middle of the table already shows the pair.
        return None if view.facts.giver is None else SpeechBubble((CardFan(pair.cards),))
    if latest_event(events, "take"):
        return SpeechBubble((Icon("cards"), "+1"))
    return None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if loss := latest_event(events, "old-maid"):
        icons = CardFan(loss.cards), Icon("bonnet")
        return Banner(msg("The Old Maid!"), icons, loss.seat, is_good=False, seconds=1.8)
    if safe_event := latest_event(events, "safe"):
        return Banner(msg("Safe!"), (Icon("party"),), safe_event.seat, seconds=0.9)
    return None


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb == "pair":
        return tuple(card_pick(card) for card in move.cards)
    return (f"place:{move.number}",)


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    """Treat any two picked cards as a pair, so that the rules can say why they are not one."""
    cards = all_picked(picked, "card")
    return f"pair {' '.join(cards)}" if len(cards) == 2 else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if view.facts.giver is not None:
        return msg("Take one of the cards held out to you.")
    if picked:
        return msg("Now tap its twin.")
    return msg("You have a pair. Tap two cards of the same rank.")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    intended_move=intended_move,
    prompt=prompt,
    max_picks=lambda view, kind: 2 if kind == "card" else 1,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    dims_unplayable=True,
    hand_order="rank",
)

"""The layout of Spades: bids and bags on the plates, and a notice of how each side is doing."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.sides import Side
from game.games.spades import rules
from game.games.spades.bid_buttons import bid_picks, fits_buttons, show_bid_buttons
from game.games.spades.rules import TRICKS, TRUMPS, Facts
from game.games.spades.scoring import NIL, NIL_POINTS
from game.kits.tricks.layout import (
    BROKEN,
    GAP,
    TRICK_PICK,
    UNBROKEN,
    Notice,
    intended_play,
    play_prompt,
    show_middle,
    show_players,
)
from game.kits.tricks.rules import tricks_taken
from game.scene import Box, Icon, IconRow, Picks, Scene, Stage
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, card_pick
from game.scene.scoreboard import PlateFigure, Scoreboard, side_mark
from game.scene.seats.hand_seating import Seating
from game.words import Message, commas, msg, plural

NOTICE_BOXES = 2
MIN_HEIGHT_FOR_SIDES = 60


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    found = [_bid_figure(view, seat)]
    if bags := _bags(view, seat):
        found.append(PlateFigure("bag", bags, msg("{n:#bag}", n=bags)))
    total = view.scores[seat]
    return [*found, PlateFigure("total", total, msg("total {n}", n=total))]


def _bid_figure(view: View[Facts], seat: int) -> PlateFigure:
    bid, taken = view.facts.bids[seat], tricks_taken(view, seat)
    if bid is None:
        return PlateFigure("bid", "?", msg("no bid yet"))
    if bid == NIL:
        words = msg("bid nil, has taken {n}", n=taken)
        return PlateFigure("sigh" if taken else "nil", f"{taken}/{bid}", words)
    words = msg("bid {bid}, has taken {n}", bid=bid, n=taken)
    return PlateFigure("bid", bid if rules.is_bidding(view) else f"{taken}/{bid}", words)


def _bags(view: View[Facts], seat: int) -> int:
    """Return the bags that count towards a side's next penalty, with those of this hand."""
    if view.is_hand_over or not rules.has_bag_penalty(view):
        return view.facts.bags[seat]
    return view.facts.bags[seat] + max(0, -rules.tricks_needed(view, seat))


SCOREBOARD = Scoreboard(figures)


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = show_players(view, scene, SCOREBOARD)
    side_boxes, rest = _divide_middle(seating, scene.stage)
    if not rules.is_bidding(view):
        _show_sides(view, scene, side_boxes)
        show_middle(
            view,
            scene,
            Seating(seating.places, rest, seating.card_width),
            _notices(view),
            NOTICE_BOXES,
            TRUMPS,
        )
    elif not view.moves:
        _show_sides(view, scene, side_boxes)
    elif fits_buttons(rest, scene.stage.min_target):
        _show_sides(view, scene, side_boxes)
        show_bid_buttons(view, scene, rest)
    else:
        show_bid_buttons(view, scene, seating.middle)


def _divide_middle(seating: Seating, stage: Stage) -> tuple[Sequence[Box], Box]:
    """Return a box for each side's notice, and what is left of the middle.

    Where height is scarce they are left out, since the plates have the bids and the tricks.
    """
    middle = seating.middle
    if seating.corners:
        return seating.corners, middle
    if middle.h < MIN_HEIGHT_FOR_SIDES + stage.min_text * 5:
        return [], middle
    strip, rest = middle.cut_top(max(stage.min_text + 16, min(90, middle.h * 0.17)), GAP)
    return strip.columns(2, GAP), rest


def _show_sides(view: View[Facts], scene: Scene, boxes: Sequence[Box]) -> None:
    """Show each side's two faces with its tricks and its bid. The near seat's side comes first."""
    near_seat = scene.stage.near_seat
    for seat, box in zip((near_seat, view.left_of(near_seat)), boxes, strict=False):
        side = view.side_of(seat)
        number, caption = _side_progress(view, side)
        label = commas(msg("{seats:whom}", seats=side), caption)
        icons: IconRow = *(scene.stage.avatar(member) for member in side), number
        # Small plates have no room for the bags.
        if (scene.stage.is_narrow or scene.stage.is_short) and (bags := _bags(view, seat)):
            icons += Icon("bag"), str(bags)
        scene.notice(f"side.{side[0]}", box, label, icons, side_mark(view, seat), caption=caption)


def _side_progress(view: View[Facts], side: Side) -> tuple[str, Message]:
    """Return a side's tricks and bid in figures, and a few words on what they come to."""
    bid, needed = rules.side_bid(view, side[0]), rules.tricks_needed(view, side[0])
    if rules.is_bidding(view):
        waiting = [seat for seat in side if view.facts.bids[seat] is None]
        if len(waiting) == len(side):
            return "?", msg("No bid yet")
        return f"{bid}+?" if waiting else str(bid), msg("{n:#trick} bid", n=bid)
    number = f"{bid - needed}/{bid}"
    if needed > TRICKS - len(view.facts.tricks):
        return number, msg("Bid missed")
    if needed > 0:
        return number, plural("{n} trick to go", "{n} tricks to go", needed)
    if needed < 0:
        return number, msg("{n:#bag}", n=-needed)
    return number, msg("Bid made") if bid else msg("Nil")


def _notices(view: View[Facts]) -> list[Notice]:
    if view.options["lead_spades_any_time"]:
        return []
    if view.facts.are_spades_broken:
        return [Notice("broken", msg("Spades are broken"), (Icon(TRUMPS), Icon("yes")), BROKEN)]
    icons = Icon(TRUMPS), Icon("lock")
    return [Notice("broken", msg("Spades are not broken yet"), icons, UNBROKEN)]


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """Return a bubble for a bid, or for the trick that has just been taken."""
    match latest_event(events, "bid", "nil", "trick", "bag", "lead", "play"):
        case Event(kind="bid" | "nil" as kind, number=number):
            return SpeechBubble((Icon(kind), str(number)))
        case Event(kind="trick" | "bag" as kind):
            return SpeechBubble((Icon("cards" if kind == "trick" else "bag"), "+1"), is_won=True)
    return None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if made := latest_event(events, "nil-made"):
        return Banner(msg("Nil made!"), (Icon("nil"), f"+{NIL_POINTS}"), made.seat, seconds=1.8)
    if lost := latest_event(events, "nil-lost"):
        return Banner(msg("Nil lost!"), (Icon("nil"), f"−{NIL_POINTS}"), lost.seat, is_good=False)
    if missed := latest_event(events, "bid-missed"):
        icons = Icon("bid"), f"−{missed.number}"
        return Banner(msg("Bid missed!"), icons, missed.seat, is_good=False)
    if penalty := latest_event(events, "bag-penalty"):
        icons = Icon("bag"), f"−{penalty.number}"
        return Banner(msg("Ten bags!"), icons, penalty.seat, is_good=False)
    if nil := latest_event(events, "nil"):
        return Banner(msg("Nil!"), (Icon("nil"), "0"), nil.seat, seconds=1)
    if latest_event(events, "spades-broken"):
        return Banner(msg("Spades are broken!"), (Icon("spade"),), seconds=0.9)
    return None


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return bid_picks(move.number) if move.verb == "bid" else (card_pick(move.card), TRICK_PICK)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if not rules.is_bidding(view):
        return play_prompt(view)
    partner = rules.partner_of(view.mover)
    bid = view.facts.bids[partner]
    if bid is None:
        return msg("How many tricks will you take?")
    if bid == NIL:
        return msg("Your partner bid nil. How many tricks will you take?")
    return msg("Your partner bid {n}. How many tricks will you take?", n=bid)


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    intended_move=intended_play,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    dims_unplayable=True,
    plays_from_hand=lambda view: not rules.is_bidding(view),
)

"""Gin Rummy on the felt: the hand in melds with its deadwood, the two piles, and the knock."""

from collections.abc import Sequence
from functools import partial

from game.core import STOCK, Event, Move, View
from game.core.cards import BACK, Card
from game.games.gin_rummy import showdown_layout
from game.games.gin_rummy.rules import (
    HAND_SIZE,
    Facts,
    deadwood_without,
    is_last_turn,
    is_upcard_on_offer,
)
from game.games.gin_rummy.showdown_layout import SCOREBOARD, is_laid_out, show_deadwood
from game.kits.melds.card_bits import BITS
from game.kits.melds.deadwood import least_deadwood
from game.kits.melds.hand_layout import show_grouped_hand
from game.kits.melds.pile_layout import show_discards, show_stock
from game.kits.melds.turns import DISCARDS
from game.kits.melds.words import DRAW_OR_TAKE
from game.scene import CARD_RATIO, MIN_TARGET, Box, CardFan, Icon, IconRow, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import (
    Layout,
    MovePicks,
    card_pick,
    no_move,
    one_picked,
    pile_pick,
    target_pick,
)
from game.scene.seats.hand_seating import arrange_seats, show_seats
from game.words import Message, msg

PASS_PICK = "do:pass"
KNOCK_PICK = "do:knock"  # It is not a place to drop a card, so that no stray drag can knock.
READY_PICK = "do:ready"  # This is in no move.
HAND_ROOM = HAND_SIZE + 4  # There is always room for a drawn card and for three gaps.
SIGN_HEIGHTS = (54, 100)  # A sign that is any lower has no room for its caption.
SECONDS_TO_SEE_HANDS = 12  # A button goes on to the scores sooner.


def arrange(view: View[Facts], scene: Scene) -> None:
    if is_laid_out(view):
        showdown_layout.arrange(view, scene)
        return
    stage = scene.stage
    seating = arrange_seats(view, stage, with_sides=False, room_for=HAND_ROOM)
    show_hand = partial(show_grouped_hand, view, scene, seating)
    show_seats(view, scene, seating, SCOREBOARD, show_face_up=show_hand)
    mirrored = partial(stage.mirrored_for_hand, within=seating.middle)

    # The stock lies between the discards and the knock, so that a finger cannot slip onto it.
    middle, gap = seating.middle.inset(4, 4), stage.gap + 12
    least_panel = stage.min_text * 3 + 56
    for_cards = middle.w - 2 * gap
    by_width = min(for_cards / 3.1, (for_cards - least_panel) / 2)
    width = min(seating.card_width * 1.1, middle.h / CARD_RATIO, by_width)
    panel_width = max(least_panel, width * 1.1)
    piles = middle.centred(2 * width + gap, width * CARD_RATIO)
    piles = piles.moved(min(0, middle.right - (piles.right + gap + panel_width)), 0)
    discards, stock = piles.columns(2, gap)
    panel = Box(piles.right + gap, middle.y, panel_width, middle.h)
    panel_height = max(stage.min_target + 12, min(panel.w * 0.8, 130))
    side = seating.places[stage.near_seat].side
    if side and side.h >= MIN_TARGET:
        _show_own_deadwood(
            view, scene, side.at_least(0, SIGN_HEIGHTS[0]) if stage.is_narrow else side
        )
    else:
        panel, above = panel.cut_bottom(min(panel_height, panel.h - stage.min_text - 16), 4)
        _show_own_deadwood(view, scene, mirrored(above))
    show_stock(view, scene, mirrored(stock))
    show_discards(view, scene, mirrored(discards))
    _show_panel(view, scene, mirrored(panel.centred(panel.w, panel_height)))


def _show_own_deadwood(view: View[Facts], scene: Scene, box: Box) -> None:
    """Show what the near hand's deadwood counts, and what the picked discard would leave."""
    stage = scene.stage
    cards = view.hand_of(stage.near_seat)
    if BACK in cards:
        return
    picked = one_picked(stage.picked, "card")
    after = deadwood_without(picked, cards) if picked in cards and view.facts.has_drawn else None
    points = least_deadwood(BITS.mask(cards))
    show_deadwood(scene, stage.near_seat, box.centred(box.w, SIGN_HEIGHTS[1]), points, after)


def _show_panel(view: View[Facts], scene: Scene, box: Box) -> None:
    """Show the button for a pass or a knock, or else what a knock needs."""
    limit = view.facts.knock_limit
    if "pass" in view.moves:
        scene.button(PASS_PICK, box, msg("Pass"), (Icon("skip"),), msg("Pass"))
    elif card := _best_knock(view):
        _show_knock_button(view, scene, box, card)
    else:
        _show_limit(scene, box.centred(box.w, SIGN_HEIGHTS[1]), limit)


def _show_limit(scene: Scene, box: Box, limit: int) -> None:
    label = msg("Knock at {n} or less", n=limit) if limit else msg("Only with gin")
    icons = Icon("door"), f"≤{limit}" if limit else "0"
    scene.add("limit", "sign", box, label, text=msg("To knock"), icons=icons, layer=65)


def _show_knock_button(view: View[Facts], scene: Scene, box: Box, best_card: Card) -> None:
    """Until a card is picked for it, a tap picks the best one, so one tap alone never knocks."""
    picked = _picked_knock(view, scene.stage.picked)
    is_gin = deadwood_without(picked or best_card, view.hand) == 0
    # Translators: a button that ends a hand of Gin Rummy, as by knocking on the table.
    text = msg("Gin!") if is_gin else msg("Knock")
    icons: IconRow = (Icon("door"), Icon("sparkles")) if is_gin else (Icon("door"),)
    # A hint marks an item by its first and last picks, and must not mark this one for a discard.
    picks: Picks = READY_PICK, card_pick(best_card), READY_PICK
    if picked:
        icons, picks = (Icon("door"), CardFan((picked,))), (KNOCK_PICK,)
    key = f"buttons/{KNOCK_PICK}"
    scene.add(key, "button", box, text, picks, text, icons=icons, marks=("knock",), layer=80)


def _best_knock(view: View[Facts]) -> Card | None:
    cards = [Move.split(move).card for move in view.moves if move.startswith("knock")]
    return min(cards, key=lambda card: deadwood_without(card, view.hand), default=None)


def _picked_knock(view: View[Facts], picked: Picks) -> Card | None:
    card = one_picked(picked, "card")
    return card if f"knock {card}" in view.moves else None


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if is_laid_out(view):
        return None
    if take := latest_event(events, "take"):
        return SpeechBubble(("+", CardFan(take.cards)))
    return SpeechBubble((Icon("skip"),)) if latest_event(events[-1:], "pass") else None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if knock := latest_event(events, "knock"):
        return Banner(msg("Knock, knock!"), (Icon("door"),), knock.seat, seconds=1)
    if gin := latest_event(events, "gin-scores"):
        return Banner(msg("Gin!"), (Icon("party"), f"+{gin.number}"), gin.seat, seconds=1.8)
    if undercut := latest_event(events, "undercut-scores"):
        icons = Icon("axe"), f"+{undercut.number}"
        return Banner(msg("Undercut!"), icons, undercut.seat, seconds=1.8)
    return None


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.cards:
        return card_pick(move.card), KNOCK_PICK if move.verb == "knock" else target_pick(DISCARDS)
    if move.verb == "pass":
        return (PASS_PICK,)
    return (pile_pick(STOCK if move.verb == "draw" else DISCARDS),)


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    if pile_pick(STOCK) in picked:
        return "draw"
    if pile_pick(DISCARDS) in picked:
        return "take"
    card = one_picked(picked, "card")
    return f"discard {card}" if card else None


def second_tap_move(view: View[Facts], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """A second tap discards, unless that could throw away the chance to knock."""
    is_card = bool(one_picked(picked, "card"))
    return moves[0].move if is_card and moves and not _best_knock(view) else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if is_upcard_on_offer(view):
        return msg("Take {card:card}, or pass.", card=view.pile(DISCARDS)[-1])
    if not view.facts.has_drawn:
        return msg("Draw from the stock.") if view.facts.passes else DRAW_OR_TAKE
    if card := _picked_knock(view, picked):
        if deadwood_without(card, view.hand) == 0:
            return msg("Tap Gin to end the hand.")
        return msg("Tap Knock to end the hand, or discard.")
    if best_card := _best_knock(view):
        if picked:
            return msg("Tap where it goes.")
        if deadwood_without(best_card, view.hand) == 0:
            return msg("You have gin! Tap Gin.")
        if is_last_turn(view):
            return msg("This is the last turn. Knock now, or nobody scores.")
        return msg("You can knock! Or discard, and play on.")
    if picked:
        return msg("Tap it again to discard it.")
    if not view.hand:  # The voice reads an onlooker's prompt to the whole room.
        return msg("Pick a card to discard.")
    return msg("Your deadwood is {n}. Pick a discard.", n=least_deadwood(BITS.mask(view.hand)))


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    seconds_before_result=SECONDS_TO_SEE_HANDS,
    hand_order="melds",
    intended_move=intended_move,
    obvious_move=no_move,
    second_tap_move=second_tap_move,
)

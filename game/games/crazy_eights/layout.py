"""Crazy Eights on the felt: the stock, the discards and the suit that must follow.

Next to the two piles is a panel. It holds the buttons for naming a suit, or the Pass button, or
else a reminder of what may be played.
"""

from collections.abc import Sequence
from functools import partial

from game.core import STOCK, Event, Move, View
from game.core.cards import BACK, SUITS, Cards, rank
from game.games.crazy_eights.rules import (
    DISCARDS,
    DRAW_TWO,
    WILD,
    Facts,
    has_stock,
    suit_to_follow,
    top_card,
)
from game.scene import CARD_RATIO, Box, CardFan, Icon, Picks, Scene, Stage
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.icons import IconRowPart
from game.scene.layout import Layout, card_pick, one_picked, pile_pick, target_pick
from game.scene.scoreboard import Scoreboard, cards_held
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_seats
from game.words import Message, msg

DRAW_PICK = pile_pick(STOCK)
PASS_PICK = "do:pass"
SUIT_LABELS = {"C": msg("Clubs"), "D": msg("Diamonds"), "H": msg("Hearts"), "S": msg("Spades")}


def rank_key(view: View[Facts], seat: int) -> tuple[int, ...]:
    """Return a key that ranks the seats by score, and then by the fewest cards left."""
    return view.scores[seat], -len(cards_held(view, seat))


def deciding_cards(view: View[Facts], seat: int) -> Cards:
    """Return the cards that the seat was left with, or else the card that it went out with."""
    return cards_held(view, seat) or view.off_top(DISCARDS)


SCOREBOARD = Scoreboard(rank_key=rank_key, deciding_cards=deciding_cards)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = arrange_seats(view, stage, with_sides=False)
    show_seats(view, scene, seating, SCOREBOARD)
    mirrored = partial(stage.mirrored_for_hand, within=seating.middle)
    middle = seating.middle
    card_width = seating.card_width * 1.1
    panel, pile_area = _split_middle(middle, card_width, stage)
    card_width = min(card_width, pile_area.h / CARD_RATIO - 3, pile_area.w / 2.6)
    both_piles = pile_area.centred(card_width * 2.2, card_width * CARD_RATIO)
    if view.players > 2:
        is_panel_below = panel.y > both_piles.y + 60
        room_for_arrows = middle if is_panel_below else pile_area
        show_direction(
            scene,
            mirrored(both_piles),
            mirrored(room_for_arrows),
            is_clockwise=view.facts.direction == 1,
        )
    cells = both_piles.columns(2, card_width * 0.2)
    stock, discards = (mirrored(cell.card(card_width)) for cell in cells)
    _show_piles(view, scene, stock, discards)
    _show_panel(view, scene, mirrored(panel))


def _split_middle(middle: Box, card_width: float, stage: Stage) -> tuple[Box, Box]:
    """Return the panel's box, and the area for the piles.

    The panel goes below the piles, unless the middle is low and wide enough to have it beside them.
    """
    buttons_width = len(SUITS) * (stage.min_target + 6)
    if middle.w < buttons_width + 130 or middle.w < middle.h * 2:
        panel_height = max(stage.min_target, min(90, middle.h * 0.24))
        area = middle.centred(520, card_width * CARD_RATIO + panel_height + 16)
        return area.cut_bottom(panel_height, stage.gap)
    panel_width = max(buttons_width, min(340, middle.w * 0.4))
    panel, pile_area = middle.centred(card_width * 2.9 + panel_width, middle.h).cut_right(
        panel_width, 8
    )
    return panel.centred(panel.w, max(stage.min_target, panel.w * 0.3)), pile_area


def _show_piles(view: View[Facts], scene: Scene, stock: Box, discards: Box) -> None:
    """Show the two piles, with badges for the last player, the named suit and the debt."""
    scene.stack(STOCK, view.pile(STOCK), stock, msg("Stock"), (DRAW_PICK,), title=msg("Stock"))
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, msg("Discards"), (target_pick(DISCARDS),))
    if last_play := latest_event(view.history[-8:], "play"):
        scene.owner_badge(DISCARDS, last_play.seat, discards)
    if suit := view.facts.named_suit:
        badge = discards.centred(discards.w * 0.72, discards.w * 0.72)
        scene.notice("named", badge, SUIT_LABELS[suit], (Icon(suit),), "over", "named", "rule")
    if debt := view.facts.debt:
        size = max(stock.w * 0.72, scene.stage.min_text * 2 + 12)
        badge = stock.centred(size, size).at_least(size, size)
        label = msg("{seat:who} owes {n:#card}", seat=view.mover, n=debt)
        scene.notice("debt", badge, label, (f"+{debt}",), "over", "named")


def _show_panel(view: View[Facts], scene: Scene, box: Box) -> None:
    if _is_naming_suit(view, scene.stage.picked):
        for suit, cell in zip(SUITS, box.columns(4, 14 if box.w > 300 else 6), strict=True):
            scene.button(f"suit:{suit}", cell, SUIT_LABELS[suit], (Icon(suit),))
    elif "pass" in view.moves:
        scene.button(PASS_PICK, box.centred(150, box.h), msg("Pass"), (Icon("skip"),), msg("Pass"))
    elif view.pile(DISCARDS) and not view.is_hand_over:
        _show_reminder(view, scene, box)


def _show_reminder(view: View[Facts], scene: Scene, box: Box) -> None:
    """Show what may be played next and, if an ace can change it, the direction of play."""
    suit = suit_to_follow(view)
    top_rank = rank(top_card(view))
    icons: tuple[IconRowPart, ...]
    if top_rank != WILD:
        icons = Icon(suit), "/", top_rank.replace("T", "10"), "/", WILD
        label = msg("Next: a {suit:suit}, {top:a_rank} or an 8", suit=suit, top=top_rank)
    else:
        icons = Icon(suit), "/", WILD
        label = msg("Next: a {suit:suit} or an 8", suit=suit)
    caption = msg("Play one of these")
    if debt := view.facts.debt:
        icons = DRAW_TWO, "/", CardFan((BACK,) * debt)
        label = msg("Next: a 2, or take {n:#card}", n=debt)
        caption = msg("Play a 2 or draw")
    if view.options["action_cards"] and view.players > 2:
        direction_box, box = box.centred(max(260, box.h * 4), box.h).cut_right(box.h, 4)
        if view.facts.direction == -1:
            scene.notice("way", direction_box, msg("Anticlockwise"), (Icon("again", "mirrored"),))
        else:
            scene.notice("way", direction_box, msg("Clockwise"), (Icon("again"),))
    scene.notice("fits", box, label, icons, "rule", caption=caption)


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """Return a bubble for the cards that a seat drew, and for a lost turn or a reverse."""
    icons: list[IconRowPart] = []
    if draws := [event for event in events if event.kind in ("draw", "penalty")]:
        icons += [Icon("card"), f"+{len(draws)}", Icon("sigh")]
    if last_event := latest_event(events[-1:], "skip", "paid", "pass", "reverse"):
        icons.append(Icon("reverse" if last_event.kind == "reverse" else "stop"))
    return SpeechBubble(tuple(icons)) if icons else None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    """Return a banner for going out, for stacking a two on another, or for naming a suit."""
    top = CardFan(view.off_top(DISCARDS))
    if out := latest_event(events, "out"):
        return Banner(msg("Last card!"), (top, Icon("party")), out.seat)
    if (debt := latest_event(events, "debt")) and debt.number > 2:
        return Banner(msg("Another 2!"), (top, f"+{debt.number}"), debt.seat, seconds=1.1)
    if named := latest_event(events, "name"):
        return Banner(msg("Wild eight!"), (top, Icon(named.suit)), named.seat, seconds=1.1)
    return None


def _is_naming_suit(view: View[Facts], picked: Picks) -> bool:
    """Return whether the picked card is an eight for which a suit must be named."""
    # If one suit can be named then all can, so it is enough to look for spades.
    return f"play {one_picked(picked, 'card')} S" in view.moves


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb == "pass":
        return (PASS_PICK,)
    if move.verb != "play":
        return (DRAW_PICK,)
    if move.letter:
        return card_pick(move.card), f"suit:{move.letter}"
    return card_pick(move.card), target_pick(DISCARDS)


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    if DRAW_PICK in picked:
        return "draw"
    card = one_picked(picked, "card")
    return f"play {card}" if card and not _is_naming_suit(view, picked) else None


def can_repeat(view: View[Facts], move: str) -> bool:
    """Return whether quick taps on the stock each draw a card, as they do until one is playable."""
    return view.moves == ("draw",)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if _is_naming_suit(view, picked):
        return msg("Name the suit that must follow.")
    if view.facts.debt:
        return _prompt_for_debt(view)
    if view.moves == ("draw",):
        return msg("Nothing fits. Tap the stock to draw.")
    if view.moves == ("pass",):
        return msg("Nothing fits and you cannot draw. Tap Pass.")
    if view.facts.named_suit:
        return msg("Play a {suit:suit} or an 8.", suit=view.facts.named_suit)
    return msg("Match the suit or the rank, or play an 8.")


def _prompt_for_debt(view: View[Facts]) -> Message:
    must_draw = view.moves == ("draw",)
    if not has_stock(view):
        if must_draw:
            return msg("You have no 2. Tap the empty stock to miss your turn.")
        return msg("Play a 2, or tap the empty stock to miss your turn.")
    if must_draw:
        return msg("You have no 2. Tap the stock to take {n:#card}.", n=view.facts.debt)
    return msg("Play a 2, or tap the stock to take {n:#card}.", n=view.facts.debt)


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    dims_unplayable=True,
    can_repeat=can_repeat,
)

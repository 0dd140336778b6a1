"""Klondike on the felt: seven columns, with the stock and foundations round them."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View
from game.core.cards import SUITS, Cards, rank
from game.games.klondike.rules import COLUMNS, TALON, Facts, redeals_left
from game.kits.tableau.column_layout import last_turn_up_banner, show_columns
from game.kits.tableau.column_spacing import Roles
from game.kits.tableau.felt_areas import divide_felt
from game.kits.tableau.foundation_layout import (
    all_up_banner,
    intended_card_move,
    is_foundation_picked,
    move_up,
    picks_of_card_move,
    prompt_for_card,
    show_foundation,
)
from game.kits.tableau.foundations import foundation_tops
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import Layout, MovePicks, card_pick, one_picked, pile_pick
from game.scene.scoreboard import Scoreboard
from game.words import Message, commas, msg, plural, sentences

LONG_COLUMN = 12  # A run from king to 2.
FAN_STEP = 0.4  # In card widths. It shows the whole index of a large-print face.


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    lanes, foundations, reserve = divide_felt(scene, len(COLUMNS), LONG_COLUMN)
    width = min(reserve.w, reserve.h / CARD_RATIO)
    stock = Box(reserve.right - width, reserve.y, width, width * CARD_RATIO)
    _show_stock(view, scene, stage.mirrored_for_hand(stock))
    _show_talon(view, scene, stock, reserve)
    for suit, box in zip(SUITS, foundations, strict=True):
        show_foundation(view, scene, suit, stage.mirrored_for_hand(box))
    show_columns(view, scene, lanes, _roles_in_run, ("K",))


def _roles_in_run(cards: Cards) -> Roles:
    return tuple("inside-movable" if index else "movable" for index in range(len(cards) - 1))


def _show_stock(view: View[Facts], scene: Scene, box: Box) -> None:
    redeals = redeals_left(view)
    empty_icon = Icon("close" if redeals == 0 else "redeal")
    redeals_text = None
    if redeals is not None:
        redeals_text = plural("{n} redeal left", "{n} redeals left", redeals)
    title = msg("Stock")
    label = commas(title, redeals_text)
    picks = (pile_pick(STOCK),)
    scene.stack(STOCK, view.pile(STOCK), box, label, picks, empty=(empty_icon,), title=title)
    # On a narrow card the sign has only its number, which needs the empty stock's picture.
    min_text = scene.stage.min_text
    if redeals is not None and (box.w >= min_text * 3 or not view.pile(STOCK)):
        # The badge needs no label, because the stock's label gives the number of redeals.
        badge = Box(box.x, box.y + 3, box.w, max(20, min_text + 8, box.w * 0.26))
        scene.notice("redeals", badge, "", (Icon("redeal"), str(redeals)), "over")


def _show_talon(view: View[Facts], scene: Scene, stock: Box, reserve: Box) -> None:
    """The talon is fanned below the stock in an upright strip, and beside it in a row."""
    stage, cards = scene.stage, view.pile(TALON)
    fanned_count = max(1, view.facts.fanned_count)
    marks: tuple[str, ...] = ()
    if reserve.w < reserve.h:
        first_box = stock.moved(0, stock.h + stage.gap + 8)
        dx, dy = 0.0, min(stock.h * 0.4, (reserve.bottom - first_box.bottom) / 2)
    else:
        top_box = stock.moved(-stock.w * 1.08, 0)
        dx, dy = min(stock.w * FAN_STEP, (top_box.x - reserve.x) / 2), 0.0
        # For either hand, the fan opens away from the stock and has its top card on the right.
        first_box = top_box.moved(0 if stage.is_left_handed else -dx * (fanned_count - 1), 0)
        # A column's face has its suit on the right, where the next card would cover it.
        marks = ("in-fan",) if view.options.number("draw") > 1 else ()
    first_box = stage.mirrored_for_hand(first_box)
    for index, card in enumerate(cards):
        fan_index = index - (len(cards) - fanned_count)  # It is negative for cards under the fan.
        box = first_box.moved(dx * max(0, fan_index), dy * max(0, fan_index))
        if fan_index < 0:
            scene.card(TALON, index, card, box, marks=("buried",) if fan_index < -1 else marks)
        else:
            label = commas(
                card_name(card), msg("talon"), None if card == cards[-1] else msg("covered")
            )
            scene.card(TALON, index, card, box, label=label, picks=(card_pick(card),), marks=marks)


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return picks_of_card_move(move) if move.verb == "move" else (pile_pick(STOCK),)


def obvious_move(view: View[Facts], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the move to make as soon as a card is picked, if the player has no real choice."""
    card = one_picked(picked, "card")
    if not card or is_foundation_picked(view, picked):
        return None
    to_foundation = move_up(view, picked, moves)
    if to_foundation and rank(card) in "A2K":
        return to_foundation
    # A king's other moves are all to empty columns, and one is as good as another.
    return moves[0].move if len(moves) == 1 or rank(card) == "K" else None


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    """Return the illegal move that the picks stand for, so that the rules can say what is wrong."""
    if pile_pick(STOCK) in picked:
        return "draw" if view.pile(STOCK) else "redeal"
    return intended_card_move(view, picked)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if card := one_picked(picked, "card"):
        return prompt_for_card(view, card)
    if "redeal" in view.moves:
        warning = msg("This is your one redeal.") if view.options["redeals"] == 1 else None
        return sentences(msg("Tap the empty stock to turn the cards over."), warning)
    return msg("Move a card, or tap the stock.") if "draw" in view.moves else msg("Move a card.")


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    """Return the banner for a win, or for turning up the last face-down card."""
    return last_turn_up_banner(view, events, "pick") or all_up_banner(view)


def can_repeat(view: View[Facts], move: str) -> bool:
    """Return whether quick taps may make this move. They must not use up a limited redeal."""
    return move != "redeal" or redeals_left(view) is None


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    obvious_move=obvious_move,
    second_tap_move=move_up,
    intended_move=intended_move,
    prompt=prompt,
    can_repeat=can_repeat,
    scoreboard=Scoreboard(deciding_cards=foundation_tops),
    banner=banner,
    overlap="column",
)

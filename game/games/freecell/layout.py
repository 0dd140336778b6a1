"""FreeCell on the felt: eight columns, with the cells and foundations round them."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View, kind_of, number_of
from game.core.cards import ACE_LOW, RANKS, SUITS, Card
from game.games.freecell.auto_moves import winning_moves
from game.games.freecell.rules import CELL, COLUMNS, TABLEAU, cells, empty_cells, longest_run
from game.kits.tableau.column_layout import show_columns
from game.kits.tableau.columns import MovingCards, column
from game.kits.tableau.felt_areas import divide_felt, four_places
from game.kits.tableau.foundation_layout import (
    all_up_banner,
    intended_card_move,
    is_foundation_picked,
    move_up,
    picks_of_card_move,
    picks_of_place,
    prompt_for_card,
    show_foundation,
)
from game.kits.tableau.foundations import foundation_tops
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene, Stage, card_name
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import Layout, MovePicks, card_pick, one_picked, only_move, target_pick
from game.scene.scoreboard import Scoreboard
from game.words import Message, commas, msg

LONG_COLUMN = 12


def arrange(view: View[None], scene: Scene) -> None:
    stage = scene.stage
    lanes, foundations, reserve = divide_felt(scene, len(COLUMNS), LONG_COLUMN)
    cell_boxes = four_places(reserve)
    # By custom the cells are on the left and the foundations on the right.
    for cell, box in zip(cells(view.options), cell_boxes, strict=False):
        _show_cell(view, scene, cell, _on_other_side(stage, box, cell_boxes))
    for suit, box in zip(SUITS, foundations, strict=True):
        show_foundation(view, scene, suit, _on_other_side(stage, box, foundations))
    show_columns(view, scene, lanes)
    # The pack shows only while it is dealt.
    pack_box = stage.felt.cut_bottom(lanes[0].w * CARD_RATIO)[0].card(lanes[0].w)
    scene.stack(STOCK, view.pile(STOCK), pack_box, msg("The pack"), empty=None)


def _on_other_side(stage: Stage, box: Box, group: Sequence[Box]) -> Box:
    """Move one of a group of boxes across the felt with the others, so that they stay in order."""
    return stage.mirrored_for_hand(box.moved(stage.width - group[-1].right - group[0].x, 0))


def _show_cell(view: View[None], scene: Scene, cell: str, box: Box) -> None:
    """The outline takes a drop even under a card, which then goes to the first empty cell."""
    card, number = view.top(cell), number_of(cell)
    empty_label = "" if card else msg("Cell {number}, empty", number=number)
    scene.spot(cell, box, empty_label, picks_of_place(cell, cells(view.options)), Icon("key"))
    if card:
        label = commas(card_name(card), msg("cell {number}", number=number))
        scene.card(cell, 0, card, box, label=label, picks=(card_pick(card),))


def picks_for(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    if CELL in move.parts:
        return card_pick(move.card), target_pick(empty_cells(view)[0])
    return picks_of_card_move(move)


def obvious_move(view: View[None], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return a card's only move, unless a stray tap would take it back from its foundation."""
    return None if is_foundation_picked(view, picked) else only_move(view, picked, moves)


def best_move(view: View[None], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the move to a card's best place: its foundation, a card, a gap, or else a cell."""
    if not (moves and one_picked(picked, "card")) or is_foundation_picked(view, picked):
        return None

    def merit(move: Move) -> int:
        if CELL in move.parts:
            return -1
        # Of two cards to go on, the better is in the column whose cards are needed last.
        return min((ACE_LOW[card] for card in view.pile(column(move.number))), default=0)

    return move_up(view, picked, moves) or str(
        max((Move.split(move) for move, _ in moves), key=merit)
    )


def intended_move(view: View[None], picked: Picks) -> str | None:
    """Return the illegal move that the picks stand for, so that the rules can say what is wrong."""
    card = one_picked(picked, "card")
    if card and kind_of(one_picked(picked, "to")) == CELL:
        return f"move {card} {CELL}"
    if card and len(picked) == 1:
        return _move_of_stuck_card(view, card)
    return intended_card_move(view, picked)


def _move_of_stuck_card(view: View[None], card: Card) -> str | None:
    """Return the move whose refusal best says why a tapped card stays where it is."""
    moving = MovingCards.starting_at(view, card)
    if not (moving and moving.is_from_column):
        return None
    if len(moving.cards) == 1 or not TABLEAU.accept.is_run(moving.cards):
        return f"move {card} {CELL}"
    gaps = TABLEAU.gaps(view)
    places = sorted(TABLEAU.places_for(view, card), key=lambda number: number in gaps)
    return f"move {card} {places[0]}" if places else None


def prompt(view: View[None], picked: Picks) -> Message:
    if card := one_picked(picked, "card"):
        return prompt_for_card(view, card)
    most = longest_run(view.options, len(empty_cells(view)), len(TABLEAU.gaps(view)))
    if 1 < most < len(RANKS):
        return msg("Move a card, or a run of up to {n:#card}.", n=most)
    return msg("Move a card.")


def banner(view: View[None], events: Sequence[Event]) -> Banner | None:
    """Return the banner for a win, or for the move after which every card can go straight up."""
    has_rearranged = any(
        event.kind != "dealt" and kind_of(event.target) in ("column", CELL) for event in events
    )
    if has_rearranged and winning_moves(view):
        return Banner(msg("Every card is free!"), (Icon("key"), Icon("sparkles")), seconds=1)
    return all_up_banner(view)


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    obvious_move=obvious_move,
    second_tap_move=best_move,
    skips_second_tap=True,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=Scoreboard(deciding_cards=foundation_tops),
    banner=banner,
    overlap="column",
)

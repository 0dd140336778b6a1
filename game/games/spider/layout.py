"""Spider on the felt: ten columns, with the stock and the finished runs above or beside them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core import STOCK, Event, Move, View, number_of
from game.core.cards import Cards, suit
from game.core.game import DEAL
from game.games.spider.rules import (
    COLUMNS,
    RUNS,
    TABLEAU,
    deals_left,
    finished,
    finished_kings,
    is_next_in_suit,
    moving_cards,
    top_run,
)
from game.kits.tableau.column_layout import last_turn_up_banner, show_columns
from game.kits.tableau.column_spacing import Role, Roles
from game.kits.tableau.columns import MovingCards, column
from game.kits.tableau.felt_areas import column_height, lanes_in, playing_area, show_rim
from game.scene import CARD_RATIO, Box, CardFan, Icon, Picks, Scene, Stage
from game.scene.bubbles_and_banners import Banner, latest_event
from game.scene.layout import Layout, MovePicks, card_pick, one_picked, pile_pick, target_pick
from game.scene.scoreboard import Scoreboard
from game.words import Message, commas, msg

LONG_COLUMN = 14


class _PileBoxes(NamedTuple):
    """Where the piles lie for a right-handed player."""

    deals: list[Box]  # The stock lies in five packets, and the last box is dealt first.
    runs: list[Box]
    lanes: list[Box]  # Each holds a column, and is as wide as its cards may be.


def _pile_boxes(stage: Stage) -> _PileBoxes:
    return _boxes_beside_columns(stage) if stage.width > stage.height else _boxes_above(stage)


def _boxes_beside_columns(stage: Stage) -> _PileBoxes:
    """Put the other piles at one side, so that the columns get the whole height of the felt."""
    area, gap = playing_area(stage)
    width = min((area.w - gap * 7) / 11, area.h / column_height(stage, LONG_COLUMN))
    pile_width = max(width, stage.min_target)
    side, rest = area.centred(width * 14, area.h).cut_right(pile_width, gap * 2.5)
    card = side._replace(h=pile_width * CARD_RATIO)
    first_run = card.moved(0, card.h * 1.4 + gap * 3)
    run_step = min(card.h * 0.5, (side.bottom - first_run.bottom) / (len(RUNS) - 1))
    return _PileBoxes(
        deals=[card.moved(0, index * card.h * 0.1) for index in range(5)],
        runs=[first_run.moved(0, index * run_step) for index in range(len(RUNS))],
        lanes=lanes_in(rest, len(COLUMNS), min(width, (rest.w - gap * 4.5) / len(COLUMNS))),
    )


def _boxes_above(stage: Stage) -> _PileBoxes:
    """Put the other piles in a row above the columns."""
    area, gap = playing_area(stage)
    width = (area.w - 9 * max(2, gap / 2)) / len(COLUMNS)
    pile_width = max(width, stage.min_target)
    row, below = area.cut_top(pile_width * CARD_RATIO, stage.gap + 10)
    last_deal, first_run = row.cut_right(pile_width)[0], row.cut_left(pile_width)[0]
    run_step = min(pile_width * 0.8, (row.w - pile_width * 3.4) / (len(RUNS) - 1))
    return _PileBoxes(
        deals=[last_deal.moved(-index * pile_width * 0.3, 0) for index in range(5)],
        runs=[first_run.moved(index * run_step, 0) for index in range(len(RUNS))],
        lanes=lanes_in(below, len(COLUMNS), width),
    )


def arrange(view: View[None], scene: Scene) -> None:
    stage = scene.stage
    boxes = _pile_boxes(stage)
    if stage.width > stage.height:
        left = (boxes.lanes[-1].right + boxes.deals[0].x) / 2
        rim = Box(left, 0, stage.width - left, stage.height)
        show_rim(scene, "side", stage.mirrored_for_hand(rim))
    _show_stock(view, scene, list(map(stage.mirrored_for_hand, boxes.deals)))
    _show_finished_runs(view, scene, list(map(stage.mirrored_for_hand, boxes.runs)))
    lanes = boxes.lanes
    if stage.is_left_handed:
        lanes = list(map(stage.mirrored_for_hand, reversed(lanes)))
    show_columns(view, scene, lanes, roles_in)


def roles_in(cards: Cards) -> Roles:
    """Return the role of each face-up card of a column but the top one."""
    roles: list[Role] = []
    buried_count = len(cards) - len(top_run(cards))
    is_linked = [False, *map(is_next_in_suit, cards[1:], cards)]
    for index, links in enumerate(pairwise(is_linked)):
        if index < buried_count:
            roles.append("inside-buried" if all(links) else "buried")
        else:
            roles.append("inside-movable" if all(links) else "movable")
    return tuple(roles)


def _show_stock(view: View[None], scene: Scene, boxes: Sequence[Box]) -> None:
    cards, picks = view.pile(STOCK), (pile_pick(STOCK),)
    if not cards:
        scene.spot(STOCK, boxes[0], commas(msg("Stock"), msg("empty")), picks, Icon("close"))
    for index, card in enumerate(cards):
        packet, depth = divmod(index, len(COLUMNS))
        box = boxes[min(packet, len(boxes) - 1)]  # Before the first deal it has the whole pack.
        if index == len(cards) - 1:
            label = commas(msg("Stock"), msg("deals left: {n}", n=deals_left(view)))
            scene.card(STOCK, index, card, box, label=label, picks=picks)
            tag = Box(box.x, box.bottom - 16, box.w, 20).centred(22, 20)
            scene.tag(STOCK, tag, str(deals_left(view)))
        else:
            marks = () if depth == len(COLUMNS) - 1 else ("buried",)
            scene.card(STOCK, index, card, box, marks=marks)


def _show_finished_runs(view: View[None], scene: Scene, boxes: Sequence[Box]) -> None:
    """Each run shows its king. One faint tray is as long as all eight will be."""
    first, last = sorted((boxes[0], boxes[-1]))
    tray = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
    count = len(finished_kings(view))
    label = msg("Finished runs: {n} of {all}", n=count, all=len(RUNS))
    scene.add("finished", "spot", tray, label, icons=(Icon("spider"),), marks=("place",))
    for number, box in zip(RUNS, boxes, strict=True):
        cards = view.pile(finished(number))
        for index, card in enumerate(cards):
            marks = () if card == cards[-1] else ("buried",)
            scene.card(finished(number), index, card, box, layer=number + index, marks=marks)


def picks_for(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    if move == DEAL:
        return (pile_pick(STOCK),)
    return card_pick(moving_cards(view, move).card), target_pick(column(move.numbers[1]))


def best_place(view: View[None], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the picked card's move to the longest run of its suit, another suit, or a gap.

    Of places that are as good, it takes the next to the right, so that taps go round them.
    """
    if not (card := one_picked(picked, "card")):
        return None

    def merit(move: str) -> tuple[int, int]:
        source, target, _ = Move.split(move).numbers
        run = top_run(view.pile(column(target)))
        distance = (target - source) % len(COLUMNS)
        if not run:
            return -1, -distance
        return len(run) if suit(run[0]) == suit(card) else 0, -distance

    return max((option.move for option in moves), key=merit, default=None)


def intended_move(view: View[None], picked: Picks) -> str | None:
    """Return the illegal move that the picks stand for, so that the rules can say what is wrong."""
    if pile_pick(STOCK) in picked:
        return str(DEAL)
    moving = MovingCards.starting_at(view, one_picked(picked, "card"))
    if moving is None:
        return None
    target = one_picked(picked, "to") or moving.source
    # A card that cannot move at all is refused as soon as it is tapped.
    if target == moving.source and top_run(moving.cards) == moving.cards:
        return None
    return f"move {number_of(moving.source)} {number_of(target)} {len(moving.cards)}"


def prompt(view: View[None], picked: Picks) -> Message:
    if moving := MovingCards.starting_at(view, one_picked(picked, "card")):
        card = moving.card
        places = TABLEAU.places_for(view, card)
        if all(TABLEAU.why_not_move(view, moving, number) for number in places):
            return msg("{card:card} has nowhere to go.", card=card)
        return msg("Where shall {card:card} go? Tap it again for the best place.", card=card)
    if view.moves == (str(DEAL),):
        return msg("Tap the stock to deal.")
    if str(DEAL) in view.moves:
        return msg("Move a card, or tap the stock.")
    return msg("Move a card.")


def banner(view: View[None], events: Sequence[Event]) -> Banner | None:
    """Return the banner for a win, a finished run, or turning up the last face-down card."""
    kings = CardFan(finished_kings(view))
    if view.outcome and view.outcome.winners:
        return Banner(msg("All eight runs are home!"), (kings, Icon("crown")))
    if latest_event(events, "finish-run"):
        count = len(kings.cards)
        words = msg("King to ace! That is {n} of {all}.", n=count, all=len(RUNS))
        return Banner(words, (Icon("spider"), kings, Icon("sparkles")), seconds=1)
    return last_turn_up_banner(view, events, "spider")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    second_tap_move=best_place,
    skips_second_tap=True,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=Scoreboard(deciding_cards=finished_kings),
    banner=banner,
    overlap="column",
    points_to_stock=True,
)

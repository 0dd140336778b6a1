"""Rummy's computer players. Easy and Normal go by rules of thumb; Expert has a file of its own."""

from game.core.moves import Move
from game.core.view import View
from game.games.rummy.ai import expert, explain, reasons
from game.games.rummy.ai.memory import points_needed, recall
from game.games.rummy.ai.shapes import ALL, BIT, CARD, Mask, cards_of, mask_of, points_of
from game.games.rummy.ai.thumb import CLOSE, best_laying, is_worth_taking, keep_values, kin_of
from game.games.rummy.ai.turn import Turn
from game.games.rummy.rules import DISCARDS, Facts
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking, at_once
from game.words.reason import Reason

WORK = expert.SHORTLIST * expert.WORLDS  # a step is one hand played out
MATTERS = 4.0

MISSES_DISCARD, MISSES_LAYOFF, FORGETS_PAIRS = 0.2, 0.3, 0.2  # how often Easy slips
HAZE = 8  # points by which Easy may misjudge a card
RECENT = 5  # discards that Normal remembers
WANTED_NEXT_DOOR = 4  # points that Normal will hold to keep a card from the next player


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    if level == "expert":
        return expert.advise(view, dice, budget)
    turn = Turn.of(view)
    return at_once(_easy(view, turn, dice) if level == "easy" else _normal(view, turn))


def _easy(view: View[Facts], turn: Turn, dice: Dice) -> Advice:
    """It overlooks things, but never a meld or a way out, and keeps what could go down."""
    if not view.facts.has_drawn:
        top = BIT[view.pile(DISCARDS)[-1]]
        notices = dice.random() > MISSES_DISCARD or turn.taking(top).way_out()
        move = Move("take" if notices and is_worth_taking(turn, top) else "draw")
        return Advice(str(move), explain.move(view, turn, move))
    laying = best_laying(turn)
    could_miss = not (laying.melds or turn.taken & turn.hand or turn.way_out())
    lay = None if could_miss and dice.random() < MISSES_LAYOFF else turn.first_move(laying)
    if lay:
        return Advice(str(lay), explain.move(view, turn, lay))
    values = keep_values(turn, laying.loose, 0 if dice.random() < FORGETS_PAIRS else ALL)
    card = min(values, key=lambda card: values[card] + HAZE * dice.random())
    move = Move.of("discard", CARD[card])
    return Advice(str(move), explain.move(view, turn, move))


def _normal(view: View[Facts], turn: Turn) -> Advice:
    if not view.facts.has_drawn:
        move = Move("take" if is_worth_taking(turn, BIT[view.pile(DISCARDS)[-1]]) else "draw")
        return Advice(str(move), explain.move(view, turn, move))
    laying = best_laying(turn)
    if lay := turn.first_move(laying):
        return Advice(str(lay), explain.move(view, turn, lay))
    gone = sum(turn.board.melds) + mask_of(view.off_top(DISCARDS, RECENT))
    took = recall(view).took[view.left_of(view.mover)]
    live = 0 if _must_shed_points(view, turn, laying.loose) else ALL - gone - turn.hand
    values = keep_values(turn, laying.loose, live)
    for card in values:
        values[card] += WANTED_NEXT_DOOR if kin_of(card, turn.board.high) & took else 0
    move = Move.of("discard", CARD[min(values, key=values.__getitem__)])
    return Advice(str(move), explain.move(view, turn, move, gone, took))


def _must_shed_points(view: View[Facts], turn: Turn, loose: Mask) -> bool:
    """Whether a high discard may decide if someone about to go out wins the match by it."""
    held = points_of(loose, turn.board.high)
    return any(
        len(view.hand_of(seat)) <= CLOSE and held - 10 < points_needed(view, seat) < held
        for seat in view.clockwise_from(view.mover)[1:]
    )


def knows(view: View[Facts], level: Level) -> list[Reason]:
    if level == "easy" or view.is_hand_over:
        return [reasons.KNOWS_NOTHING()]
    memory, known = recall(view), []
    others = [seat for seat in view.seats if seat != view.seat]
    if level == "normal":
        if count := len(view.off_top(DISCARDS, RECENT)):
            known.append(reasons.KNOWS_DISCARDS(count=count))
        seat = view.left_of(view.mover if view.seat is None else view.seat)
        return known + _holdings(view, seat, memory.took[seat])
    if memory.stock:
        known.append(reasons.KNOWS_STOCK(card=CARD[memory.stock[-1]]))
    elif memory.gone:
        known.append(reasons.KNOWS_GONE(count=memory.gone.bit_count()))
    for seat in others:
        known += _holdings(view, seat, memory.held[seat])
    return known + [reasons.KNOWS_HOARDER(seat=seat) for seat in others if seat in memory.hoarders]


def _holdings(view: View[Facts], seat: int, cards: Mask) -> list[Reason]:
    count = cards.bit_count()
    if count <= 4:  # few enough to name
        return [reasons.KNOWS_HOLDS(seat=seat, cards=cards_of(cards))] if cards else []
    if count == len(view.hand_of(seat)):
        return [reasons.KNOWS_HAND(seat=seat)]
    return [reasons.KNOWS_MANY(seat=seat, count=count)]


PLAYER = Player(think, knows, WORK, MATTERS)

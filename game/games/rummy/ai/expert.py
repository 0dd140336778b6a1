"""Expert: weighs every move, and plays the hand out once the order of the stock is known."""

from collections.abc import Iterator

from game.core import Move, View
from game.games.rummy.ai import explain_move, hint_reasons
from game.games.rummy.ai.card_bits import BIT, BITS, CARD, points_of
from game.games.rummy.ai.card_memory import Memory, is_order_known, next_card, recall
from game.games.rummy.ai.deal_sampler import sample_deals
from game.games.rummy.ai.evaluation import Evaluation
from game.games.rummy.ai.fast_rules import Laying, Turn
from game.games.rummy.ai.rollout import Rollout
from game.games.rummy.ai.weights import Weights
from game.games.rummy.rules import DISCARDS, Facts, is_last_draw
from game.search import Advice, Job, SeededRandom, WorkBudget
from game.search.card_bits import Mask, single_bits
from game.search.move_race import race

Worth = dict[str, float]

WASTE = 12.0  # the cost of leaving loose, or throwing away, a card that could go down
MISSED_OUT = 10.0  # the least that missing a way out costs
PATIENCE = 3  # rounds without a draw, after which Expert draws to keep the hand moving
SHORTLIST = 4  # moves that are played out


def advise(
    view: View[Facts], dice: SeededRandom, budget: WorkBudget, weights: Weights
) -> Job[Advice]:
    turn, memory = Turn.of(view), recall(view)
    yield
    expert = _Expert(view, turn, memory, weights)
    yield
    worth = yield from expert.ways_out()
    first_choice = None
    if not worth:
        worth = yield from expert.weigh_plays() if view.facts.has_drawn else expert.weigh_draws()
        first_choice = expert.best(worth)
        if is_order_known(view):
            worth = yield from expert.look_ahead(worth, dice, budget)
    move = expert.best(worth)
    took = memory.took[view.left_of(view.mover)]
    # The planned discard is known only for the first choice, not for one that the race found.
    keeps = turn.hand & ~expert.parts_with if first_choice == move else 0
    reason = explain_move.move(view, turn, Move.split(move), memory.gone, took, keeps)
    if move == "draw" and (card := next_card(view, memory)):
        reason = hint_reasons.DRAW_KNOWN(card=CARD[card])
        if turn.drawing(card).way_out():
            reason += hint_reasons.DRAW_OUT()
    elif first_choice and (waiting := explain_move.waiting(turn, Move.split(move))):
        reason = (
            hint_reasons.WAIT_FOR_RUMMY() if expert.evaluation.seeks_rummy else waiting
        ) + reason
    if first_choice not in (None, move):
        reason += hint_reasons.PLAYED_OUT()
    return Advice(move, reason, worth)


class _Expert:
    def __init__(self, view: View[Facts], turn: Turn, memory: Memory, weights: Weights) -> None:
        self.view, self.turn, self.memory = view, turn, memory
        self.evaluation = Evaluation(view, turn, memory, weights)
        self.parts_with: Mask = 0  # the discard that ends the turn last weighed

    def best(self, worth: Worth) -> str:
        """Between equals, the move that puts down the most points."""
        most, high = max(worth.values()), self.turn.board.high
        equals = [move for move in worth if worth[move] > most - 1e-9]
        return max(equals, key=lambda move: points_of(BITS.mask(Move.split(move).cards), high))

    def ways_out(self) -> Job[Worth]:
        """If going out is in reach, all that matters is whether a move keeps it so."""
        view, turn = self.view, self.turn
        missed = -max(MISSED_OUT, self.evaluation.odds.stake)
        if not view.facts.has_drawn:
            card = next_card(view, self.memory)
            takes = turn.taking(BIT[view.pile(DISCARDS)[-1]]).way_out()
            yield
            draws = card and turn.drawing(card).way_out()
            worth = {"take": 0 if takes else missed, "draw": 0 if draws else missed}
            return worth if takes or draws else {}
        worth = {}
        for text in view.moves if turn.way_out() else ():
            yield
            move = Move.split(text)
            is_out = len(view.hand) == 1 if move.verb == "discard" else turn.after(move).way_out()
            worth[text] = 0 if is_out else missed
        return worth

    def weigh_draws(self) -> Job[Worth]:
        view, turn, evaluation = self.view, self.turn, self.evaluation
        if card := next_card(view, self.memory):
            draw = yield from self._finishing(turn.drawing(card))
        else:
            ways = turn.board.layings(turn.hand)
            draw = max(
                evaluation.worth(turn.board, way, may_lay=True, is_clean=True) for way in ways
            )
            draw += 0 if is_last_draw(view) else evaluation.prices.fresh_card
        if self.memory.takes >= PATIENCE * view.players:
            return {"draw": draw}
        take = yield from self._finishing(turn.taking(BIT[view.pile(DISCARDS)[-1]]))
        return {"draw": draw, "take": take}

    def weigh_plays(self) -> Job[Worth]:
        turn, evaluation, worth = self.turn, self.evaluation, {}
        board = turn.board
        ways = board.layings(turn.hand)
        tidy = {way.loose for way in ways}
        for text in self.view.moves:
            yield
            move = Move.split(text)
            if move.verb != "discard":
                worth[text] = yield from self._finishing(turn.after(move), tidy)
                continue
            card = BIT[move.card]
            kept = [way._replace(loose=way.loose ^ card) for way in ways if way.loose & card]
            worth[text] = max(
                evaluation.worth(board, way, may_lay=False, is_clean=True)
                for way in kept or board.layings(turn.hand ^ card)
            )
            worth[text] -= evaluation.feeding(board, card) + (0 if kept else WASTE)
        return worth

    def _finishing(self, turn: Turn, tidy: set[Mask] | None = None) -> Job[float]:
        """The worth of the best end to a turn.

        If cards have just been laid, `tidy` is the loose cards that the hand could have left.
        """
        best, board = float("-inf"), turn.board
        for card, way in _endings(turn):
            worth = self.evaluation.worth(board, way, may_lay=True, is_clean=tidy is None)
            waste = WASTE if tidy and way.loose | card not in tidy else 0
            if (worth := worth - waste - self.evaluation.feeding(board, card)) > best:
                best, self.parts_with = worth, card
            yield
        return best

    def look_ahead(self, worth: Worth, dice: SeededRandom, budget: WorkBudget) -> Job[Worth]:
        """Correct the worth of the best draws or discards by how they fare when played out."""
        view, first = self.view, self.best(worth)
        shortlist = [
            move
            for move in sorted(worth, key=lambda move: -worth[move])
            if not move.startswith(("meld", "layoff"))
            and (not view.facts.has_drawn or worth[move] > worth[first] - WASTE)
        ][:SHORTLIST]
        if first not in shortlist:
            return worth

        def result(move: str, hands: list[Mask]) -> Job[float]:
            rollout = Rollout(view, self.turn.board, hands, self.memory.stock or [])
            return rollout.play_out(Move.split(move))

        deals = sample_deals(view, self.memory, dice)
        tallies = yield from race([first, *shortlist], deals, result, budget)
        return worth | {move: worth[move] + tally.mean for move, tally in tallies.items()}


def _endings(turn: Turn) -> Iterator[tuple[Mask, Laying]]:
    """Each loose card that may be discarded, with what would be kept. Failing that, any card."""
    ways = [way for way in turn.board.layings(turn.hand) if way.loose & ~turn.taken]
    for way in ways:
        for card in single_bits(way.loose & ~turn.taken):
            yield card, Laying(way.loose ^ card, way.melds, way.layoffs)
    for card in () if ways else single_bits(turn.hand & ~turn.taken):
        yield card, turn.board.layings(turn.hand ^ card)[0]

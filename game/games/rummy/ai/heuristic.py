"""The levels below Expert: keep cards that go together, and shed the highest other."""

from game.core import Move, View
from game.games.rummy.ai.card_bits import (
    ALL,
    BIT,
    CARD,
    POINTS,
    completing,
    fitting,
    is_set,
    partners,
    points_of,
)
from game.games.rummy.ai.card_memory import points_needed
from game.games.rummy.ai.fast_rules import NO_LIMIT, Laying, Turn
from game.games.rummy.melds import SMALLEST
from game.games.rummy.rules import DISCARDS, Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

WANTED_CARD = 6  # points that it is worth holding for each card that would make a meld
CLOSE = 3  # a hand of this many cards or fewer may well go out on its next turn
SAFE = 100  # outweighs any points: such a card can go down on a later turn
WANTED_BY_NEXT = 4  # points that Normal will hold to keep a card from the next player
MISSES_DISCARD, MISSES_LAYOFF, FORGETS_PAIRS = 0.2, 0.3, 0.2  # how often Easy slips
WAITS, WARY_OF = 14, 2  # Strong lays down after so many rounds, or once a hand is this small
ERROR = 8  # points by which Easy may misjudge a card


def easy(view: View[Facts], turn: Turn, dice: SeededRandom) -> Move:
    """It overlooks things, but never a meld or a way out, and keeps what could go down."""
    if not view.facts.has_drawn:
        top = BIT[view.pile(DISCARDS)[-1]]
        notices = dice.random() > MISSES_DISCARD or turn.taking(top).way_out()
        return Move("take" if notices and is_worth_taking(turn, top) else "draw")
    laying = best_laying(turn)
    could_miss = not (laying.melds or turn.taken & turn.hand or turn.way_out())
    if not (could_miss and dice.random() < MISSES_LAYOFF) and (lay := turn.first_move(laying)):
        return lay
    values = keep_values(turn, laying.loose, 0 if dice.random() < FORGETS_PAIRS else ALL)
    return Move.of("discard", CARD[min(values, key=lambda it: values[it] + ERROR * dice.random())])


def normal(view: View[Facts], turn: Turn, gone: Mask, took: Mask, *, waits: bool = False) -> Move:
    """`gone` is the cards that will not come, and `took` what the next player has taken."""
    if not view.facts.has_drawn:
        return Move("take" if is_worth_taking(turn, BIT[view.pile(DISCARDS)[-1]]) else "draw")
    laying = best_laying(turn)
    live = 0 if _must_shed_points(view, turn, laying.loose) else ALL - gone - turn.hand
    lay = None if waits else turn.first_move(laying)
    if lay and not _needs_a_spare(turn, laying.loose, live):
        return lay
    if is_cramped(turn, turn.hand):
        live = 0
    values = keep_values(turn, laying.loose, live)
    for card in values:
        values[card] += WANTED_BY_NEXT if kin_of(card, turn.board.high) & took else 0
    return Move.of("discard", CARD[min(values, key=values.__getitem__)])


def can_wait(view: View[Facts], turn: Turn, rounds: int) -> bool:
    """Strong's one trick: it keeps its melds back to go rummy, while that seems safe."""
    others, facts = view.clockwise_from(view.mover)[1:], view.facts
    if facts.has_laid or view.mover in facts.laid_before or view.options["one_meld"]:
        return False
    is_safe = rounds < WAITS and all(len(view.hand_of(seat)) > WARY_OF for seat in others)
    return is_safe and facts.has_drawn and not turn.way_out()


def is_cramped(turn: Turn, held: Mask) -> bool:
    """Whether a discard leaves too few of these cards ever to meld and still have a discard."""
    return turn.must_discard and held.bit_count() <= SMALLEST


def _needs_a_spare(turn: Turn, loose: Mask, live: Mask) -> bool:
    """A last pair can go out only if the one card that could be laid off stays as its discard."""
    if not turn.must_discard or (turn.hand.bit_count(), loose.bit_count()) != (4, 3):
        return False
    values = keep_values(turn, loose, live)
    return bool(completing(loose ^ min(values, key=values.__getitem__), turn.board.high) & live)


def _must_shed_points(view: View[Facts], turn: Turn, loose: Mask) -> bool:
    """Whether a high discard may decide if someone about to go out wins the match by it."""
    held = points_of(loose, turn.board.high)
    return any(
        len(view.hand_of(seat)) <= CLOSE and held - 10 < points_needed(view, seat) < held
        for seat in view.clockwise_from(view.mover)[1:]
    )


def kin_of(card: Mask, high: bool) -> Mask:
    """The cards that would leave this one a single card short of a meld."""
    return sum({other for pair in partners(card, high) for other in pair})


def is_worth_taking(turn: Turn, card: Mask) -> bool:
    """Only a card that can go down, so that no two players can swap cards for ever."""
    board = turn.board
    # A card that fits nothing yet may still follow a lay-off from the hand.
    if not (card & (completing(turn.hand, board.high) | board.fits) or turn.hand & board.fits):
        return False
    turn = turn._replace(most_melds=NO_LIMIT)  # a meld that must wait its turn is still a meld
    loose = turn.layings()[0].loose.bit_count() or turn.must_discard
    return turn.taking(card).allowed()[0].loose.bit_count() <= loose


def best_laying(turn: Turn) -> Laying:
    """The laying that leaves the fewest cards, then the fewest points, and a card to discard."""
    layings = [way for way in turn.allowed() if not way.loose or way.loose != turn.taken]
    if not layings:
        # All would go down but the card just taken, so another must stay to be discarded.
        layings = turn.sparing_one()
    if len(layings) == 1:
        return layings[0]
    high = turn.board.high
    return min(layings, key=lambda way: (way.loose.bit_count(), points_of(way.loose, high)))


def keep_values(turn: Turn, loose: Mask, live: Mask) -> dict[Mask, int]:
    """How much each card that may be discarded is worth keeping, while the live cards may come."""
    high = turn.board.high
    wanted = completing(loose, high)
    safe = wanted & loose | turn.board.fits
    wanted &= live
    one_short = 0  # cards that could be laid off on a run, after one more that may come
    for place, fits in turn.board.ends if live else ():
        if fits & live and not is_set(turn.board.melds[place]):
            one_short |= fitting(turn.board.melds[place] | fits & live, high)
    values = {}
    for card in single_bits(loose & ~turn.taken):
        lost = wanted and (wanted & ~completing(loose ^ card, high)).bit_count()
        lost += bool(card & one_short)
        values[card] = WANTED_CARD * lost - POINTS[high][card] + (SAFE if card & safe else 0)
    return values

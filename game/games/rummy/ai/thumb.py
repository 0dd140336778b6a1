"""Rules of thumb: lay down all you can, keep cards that go together, shed the highest other."""

from game.games.rummy.ai.shapes import POINTS, Mask, completing, each, partners, points_of
from game.games.rummy.ai.turn import Laying, Turn

WANTED_CARD = 6  # points that it is worth holding for each card that would make a meld
CLOSE = 3  # a hand of this many cards or fewer may well go out on its next turn
SAFE = 100  # outweighs any points: such a card can go down on a later turn


def kin_of(card: Mask, high: bool) -> Mask:
    """The cards that would leave this one a single card short of a meld."""
    return sum({other for pair in partners(card, high) for other in pair})


def is_worth_taking(turn: Turn, card: Mask) -> bool:
    """Only a card that goes down at once, so that no two players can swap cards for ever."""
    board = turn.board
    # A card that fits nothing yet may still follow a lay-off from the hand.
    if not (card & (completing(turn.hand, board.high) | board.fits) or turn.hand & board.fits):
        return False
    return turn.taking(card).layings()[0].loose.bit_count() <= turn.layings()[0].loose.bit_count()


def best_laying(turn: Turn) -> Laying:
    """The laying that leaves the fewest cards, then the fewest points, and a card to discard."""
    layings = [way for way in turn.layings() if not way.loose or way.loose != turn.taken]
    if not layings:
        # All would go down but the card just taken, so another must stay to be discarded.
        layings = [
            way._replace(loose=way.loose | card)
            for card in each(turn.hand ^ turn.taken)
            for way in turn.layings(without=card)
        ]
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
    values = {}
    for card in each(loose & ~turn.taken):
        lost = wanted and (wanted & ~completing(loose ^ card, high)).bit_count()
        values[card] = WANTED_CARD * lost - POINTS[high][card] + (SAFE if card & safe else 0)
    return values

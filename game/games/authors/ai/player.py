"""The computer player. The levels differ in how much they remember and in how they choose."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf

from game.core.cards import SUITS, of_rank, suit
from game.core.view import View
from game.games.authors.ai import reasons
from game.games.authors.ai.judgement import weigh
from game.games.authors.ai.memory import EVERYTHING, Ask, Hunt, Span, hunts_of
from game.games.authors.rules import sets_of
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking, think_through
from game.words.reason import Reason

WORK = 400  # asks weighed; no hand has this many
MATTERS = 0.25  # sets
MOST_KNOWN = 6  # sentences

SPANS: dict[Level, Span] = {
    "easy": Span(any_rank=1, own_rank=20),
    "normal": Span(any_rank=20, own_rank=80),
    "expert": EVERYTHING,
}


def think(view: View[None], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    assert view.seat is not None
    hunts = yield from hunts_of(view, SPANS[level])
    # Given the same seed at every move, a player should still vary its guesses.
    dice = Dice(dice.below(2**32) + len(view.history))
    asks = [(ask, hunt) for hunt in hunts for ask in hunt.odds]
    dice.shuffle(asks)
    worth = (yield from weigh(view, asks, budget)) if level == "expert" else {}
    standing = [points + sets_of(view, seat) for seat, points in enumerate(view.scores)]

    def merit(choice: tuple[Ask, Hunt]) -> tuple[float, ...]:
        ask, hunt = choice
        if level == "easy":  # takes what it is sure of, and otherwise guesses without the odds
            return hunt.is_safe, hunt.odds[ask] == 1, len(hunt.held)
        # Other things being equal, a miss should give the turn to whoever is furthest behind.
        behind = -standing[ask.asked]
        return hunt.is_safe, worth.get(ask.move, -inf), hunt.odds[ask], len(hunt.held), behind

    ask, hunt = max(asks, key=merit)
    reason = _secret_kept(view.seat, ask, hunt, hunts) or _reason(view, ask, hunt)
    return Advice(ask.move, reason, worth)


def _secret_kept(me: int, ask: Ask, chosen: Hunt, hunts: Sequence[Hunt]) -> Reason | None:
    """Guessing while a sure card is there to be had looks odd, so it is what needs explaining."""
    if chosen.odds[ask] < 1:
        for hunt in hunts:
            for sure, odds in hunt.odds.items():
                if odds == 1 and hunt is not chosen and not hunt.clues.gives_away(me):
                    return reasons.KEEPS_A_SECRET(
                        seat=sure.asked, card=sure.card, other=ask.asked, wanted=ask.card
                    )
    return None


def _reason(view: View[None], ask: Ask, hunt: Hunt) -> Reason:
    seat, card = ask
    if hunt.is_safe:
        phrase = reasons.MAKES_THE_SET if len(hunt.held) == 3 else reasons.ALL_PLACED
        return phrase(seat=seat, card=card)
    if SUITS.index(suit(card)) in hunt.clues.moved:
        return reasons.WAS_HANDED(seat=seat, card=card)
    if hunt.odds[ask] == 1:
        return reasons.NOBODY_ELSE(seat=seat, card=card)
    if seat in hunt.clues.hiding:
        return reasons.ASKED_FOR_ONE(seat=seat, card=card)
    if len(hunt.places(card)) < len(_rivals(view)):
        return reasons.FEW_PLACES(seats=hunt.places(card), card=card)
    if len(hunt.held) > 1:
        return reasons.CLOSE_TO_A_SET(seat=seat, card=card, held=len(hunt.held))
    return reasons.A_GUESS(seat=seat, count=len(view.hand_of(seat)))


def knows(view: View[None], level: Level) -> Sequence[Reason]:
    """About the ranks in hand, the surest knowledge first."""
    if view.seat is None:
        return ()
    hunts = think_through(hunts_of(view, SPANS[level]), Budget(0))
    return list(islice(_known(view, hunts), MOST_KNOWN))


def _known(view: View[None], hunts: Sequence[Hunt]) -> Iterator[Reason]:
    rivals, placed = _rivals(view), set()
    for hunt in hunts:
        for seat in rivals:
            if cards := tuple(card for card in of_rank(hunt.rank) if hunt.places(card) == (seat,)):
                placed.add((seat, hunt.rank))
                yield reasons.HAS(seat=seat, cards=cards)
    for hunt in hunts:
        for seat in rivals:
            if seat in hunt.clues.hiding and (seat, hunt.rank) not in placed:
                yield reasons.HOLDS_ONE(seat=seat, rank=hunt.rank)
    for hunt in hunts:
        for card in of_rank(hunt.rank):
            if 1 < len(places := hunt.places(card)) < len(rivals):
                yield reasons.LACKS(seats=tuple(it for it in rivals if it not in places), card=card)


def _rivals(view: View[None]) -> list[int]:
    return [seat for seat in view.seats if seat != view.seat and view.hand_of(seat)]


PLAYER = Player(think, knows, WORK, MATTERS)

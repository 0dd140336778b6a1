"""The computer player for Hearts. No level ever revokes."""

from game.core.cards import SUITS, Cards, of_suit
from game.core.moves import Move
from game.core.view import View
from game.games.hearts import rules
from game.games.hearts.ai import reasons, thumb
from game.games.hearts.ai.explain import why_pass, why_play
from game.games.hearts.ai.memory import Memory, is_queen_out, moon_threat, recall
from game.games.hearts.ai.search import FEWEST_DEALS, search
from game.games.hearts.ai.sketch import CARD, each_card
from game.games.hearts.rules import Facts
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking
from game.words.reason import Reason

WORK = 1500  # a step plays out one imagined deal
MATTERS = 0.5  # points


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    memory = recall(view)
    if level == "easy":
        return thumb.easy(view, memory, dice)
    if level == "normal":
        return thumb.normal(view, memory)
    best, gains, has_led = yield from search(view, memory, dice, budget)
    verb = "pass" if rules.is_passing(view) else "play"
    move = Move.of(verb, *_named(best.cards))
    worth = {str(Move.of(verb, *_named(cards))): gain for cards, gain in gains.items()}
    deals = best.deals if best.deals >= FEWEST_DEALS else 0
    if verb == "pass":
        return Advice(str(move), why_pass(view, move.cards, deals * has_led), worth)
    worth |= _revokes(view, worth.get(str(move), 0), move)
    if best.is_shooting:
        return Advice(str(move), reasons.SHOOT(card=move.card), worth)
    return Advice(str(move), why_play(view, memory, move.card, deals, has_led), worth)


def _named(cards: int) -> Cards:
    return tuple(CARD[card] for card in each_card(cards))


def _revokes(view: View[Facts], best: float, chosen: Move) -> dict[str, float]:
    """Revokes are never tried, but a review should point one out: it counts as its fine."""
    led = rules.suit_led(view)
    if not of_suit(led, view.hand):
        return {}
    revokes = [move for move in view.moves if not of_suit(led, Move.split(move).cards)]
    return {str(chosen): best, **dict.fromkeys(revokes, best - rules.FINE)}


def knows(view: View[Facts], level: Level) -> list[Reason]:
    memory = recall(view)
    known = [reasons.KNOWS_QUEEN_OUT()] if is_queen_out(view, memory) else []
    if (threat := moon_threat(view)) is not None:
        known.append(reasons.KNOWS_MOON(seat=threat))
    if level == "easy":
        return [*known, reasons.KNOWS_LITTLE()] if len(view.facts.tricks) > 1 else known
    gone = thumb.suits_gone(memory)
    if "H" not in gone:
        known.append(reasons.KNOWS_HEARTS(count=len(of_suit("H", memory.out))))
    known += [reasons.KNOWS_SUIT_GONE(suit=name) for name in gone]
    return known + _inferences(view, memory) if level == "expert" else known


def _inferences(view: View[Facts], memory: Memory) -> list[Reason]:
    is_sure = view.options["revoke"] == "refused"
    phrase = reasons.KNOWS_LACKS if is_sure else reasons.KNOWS_SEEMS_TO_LACK
    known = []
    for name in SUITS:
        seats = tuple(s for s in view.seats if s != view.seat and name in memory.lacks[s])
        if seats and of_suit(name, memory.out):
            known.append(phrase(seats=seats, suit=name))
    given = enumerate(memory.given)
    return known + [reasons.KNOWS_GIVEN(seat=seat, cards=cards) for seat, cards in given if cards]


PLAYER = Player(think, knows, WORK, MATTERS)

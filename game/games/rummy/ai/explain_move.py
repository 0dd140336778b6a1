"""Finding something true and useful to say for a move that has been chosen."""

from game.core import STOCK, Move, View
from game.games.rummy.ai import hint_reasons
from game.games.rummy.ai.card_bits import BIT, BITS, CARD, POINTS, completing, partners, points_of
from game.games.rummy.ai.fast_rules import Turn
from game.games.rummy.ai.heuristic import CLOSE, is_worth_taking, kin_of
from game.games.rummy.rules import DISCARDS, Facts, is_last_draw
from game.search.card_bits import Mask, single_bits
from game.words import Reason


def move(
    view: View[Facts], turn: Turn, chosen: Move, gone: Mask = 0, took: Mask = 0, keeps: Mask = 0
) -> Reason:
    """The reason for a move.

    `gone` is the cards known not to be in the stock, `took` those that the next player took from
    the discards, and `keeps` those that the mover means to hold on to.
    """
    if chosen.verb == "draw":
        return _draw(view, turn, BIT[view.pile(DISCARDS)[-1]])
    if chosen.verb == "take":
        return _take(view, turn, BIT[view.pile(DISCARDS)[-1]], keeps)
    if len(view.hand) == 1 or (chosen.verb != "discard" and turn.after(chosen).way_out()):
        return (
            hint_reasons.GO_OUT()
            if view.mover in view.facts.laid_before
            else hint_reasons.GO_RUMMY()
        )
    if chosen.verb == "discard":
        reason = _discard(view, turn, BIT[chosen.card], gone, took)
        spare = _kept_as_discard(turn, BIT[chosen.card])
        return hint_reasons.KEEP_DISCARD(spare=CARD[spare]) + reason if spare else reason
    return _lay(view, turn, chosen)


def _draw(view: View[Facts], turn: Turn, top: Mask) -> Reason:
    if is_last_draw(view):
        return hint_reasons.DRAW_LAST()
    taking = turn.taking(top)
    if any(not way.loose & top for way in taking.allowed()):
        return hint_reasons.DRAW_ANYWAY(card=CARD[top])
    is_barred = any(not way.loose & top for way in taking.layings())
    return (hint_reasons.DRAW_NO_DISCARD if is_barred else hint_reasons.DRAW)(card=CARD[top])


def _take(view: View[Facts], turn: Turn, top: Mask, keeps: Mask) -> Reason:
    card, high = CARD[top], turn.board.high
    if turn.taking(top).way_out():
        return hint_reasons.TAKE_OUT(card=card)
    loose = turn.layings()[0].loose
    pairs = [one | other for one, other in partners(top, high)]
    held = [pair for pair in pairs if pair & turn.hand == pair]
    if held:
        best = max(held, key=lambda pair: (pair & loose).bit_count())
        return hint_reasons.TAKE_MELD(card=card, cards=BITS.cards(best))
    for place, fits in turn.board.ends:
        if top & fits:
            return hint_reasons.TAKE_FITS(card=card, number=place + 1)
    if is_worth_taking(turn, top):
        return hint_reasons.TAKE_FOLLOWS(card=card)
    if friends := [pair & loose & keeps for pair in pairs if pair & loose & keeps]:
        return hint_reasons.TAKE_PAIR(card=card, other=CARD[friends[0]])
    return (hint_reasons.TAKE_LAST if is_last_draw(view) else hint_reasons.TAKE_SWAP)(card=card)


def _lay(view: View[Facts], turn: Turn, chosen: Move) -> Reason:
    points = points_of(BITS.mask(chosen.cards), turn.board.high)
    if chosen.verb == "meld":
        reason = hint_reasons.MELD(points=points)
    else:
        reason = hint_reasons.LAY_OFF(card=chosen.card, number=chosen.number, points=points)
    others = view.clockwise_from(view.mover)[1:]
    count, seat = min((len(view.hand_of(seat)), seat) for seat in others)
    return hint_reasons.HURRY(seat=seat, count=count) + reason if count <= CLOSE else reason


def waiting(turn: Turn, chosen: Move) -> Reason | None:
    """Why cards that could go down are kept back, if this move ends the turn without them."""
    if chosen.verb != "discard":
        return None
    discard = BIT[chosen.card]
    laying, board = turn.layings(without=discard)[0], turn.board
    if not (spare := turn.hand ^ discard ^ laying.loose) or _kept_as_discard(turn, discard):
        return None
    if board.after(laying).fits & ~board.fits & ~turn.hand:
        return hint_reasons.WAIT()
    hopeful = [card for card in single_bits(spare) if kin_of(card, board.high) & laying.loose]
    phrase = hint_reasons.WAIT_TO_MELD if hopeful else hint_reasons.WAIT_ANYWAY
    return phrase(spare=CARD[(hopeful or single_bits(spare))[0]])


def _kept_as_discard(turn: Turn, discard: Mask) -> Mask:
    """The card that could be laid off, if it stays with a last pair that needs it to go out."""
    kept = turn.hand ^ discard
    if not turn.must_discard or kept.bit_count() != 3:
        return 0
    pair = turn.layings(without=discard)[0].loose
    return kept ^ pair if pair.bit_count() == 2 and completing(pair, turn.board.high) else 0


def _discard(view: View[Facts], turn: Turn, card: Mask, gone: Mask, took: Mask) -> Reason:
    name, high, points = CARD[card], turn.board.high, POINTS[turn.board.high]
    loose = next((way.loose for way in turn.board.layings(turn.hand) if way.loose & card), 0)
    if not loose:
        is_forced = turn.must_discard and not turn.layings()[0].loose
        return (hint_reasons.DISCARD_NEEDED if is_forced else hint_reasons.DISCARD_ANYWAY)(
            card=name
        )
    lone = [it for it in single_bits(loose) if not kin_of(it, high) & loose]
    if card in lone:
        dearer = [it for it in lone if points[it] > points[card]]
        is_dearest = len(lone) > 1 and not dearer
        reason = (hint_reasons.DISCARD_HIGHEST if is_dearest else hint_reasons.DISCARD_LONE)(
            card=name
        )
        for kept in dearer:
            if kept != turn.taken and (clues := took & kin_of(kept, high)):
                seat, taken = view.left_of(view.mover), BITS.cards(clues)[0]
                return reason + hint_reasons.WITHHOLD(seat=seat, taken=taken, kept=CARD[kept])
        return reason
    begun = [one | other for one, other in partners(card, high) if (one | other) & loose]
    if view.pile(STOCK) and all(pair & gone for pair in begun):  # or the discards come round again
        return hint_reasons.DISCARD_DEAD(card=name)
    is_dearest = points[card] == max(map(points.__getitem__, single_bits(loose)))
    return (hint_reasons.DISCARD_COSTLY if is_dearest else hint_reasons.DISCARD_SPARE)(card=name)

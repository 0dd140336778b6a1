"""Simple rules: how Normal always plays, and Easy when it is paying attention."""

from collections.abc import Iterable

from game.core import Move, View
from game.core.cards import ACE_HIGH, SUITS, Card, Cards, of_suit, suit
from game.games.hearts import rules
from game.games.hearts.ai import hint_reasons
from game.games.hearts.ai.card_memory import (
    Memory,
    cost_of_trick,
    honest_cards,
    is_jack_out,
    is_last_to_play,
    is_queen_out,
    moon_threat,
)
from game.games.hearts.rules import JACK, JACK_SAVES, QUEEN, Facts
from game.search import Advice, SeededRandom
from game.words import Reason

ABOVE_QUEEN = ("KS", "AS")
ABOVE_JACK = ("QD", "KD", "AD")
TOP_HEARTS = ("JH", "QH", "KH", "AH")
ATTENTION = 0.3  # the share of its moves that Easy thinks about
# The choices that Easy may make by habit. Nobody overlooks the queen, the jack or a moon.
_CALM = {
    it.code
    for it in (
        hint_reasons.LEAD_FOR_QUEEN,
        hint_reasons.DUCK_HIGH,
        hint_reasons.FREE_TRICK,
        hint_reasons.NO_ESCAPE,
        hint_reasons.THROW_HEART,
        hint_reasons.THROW_HIGH,
        hint_reasons.THROW_SPADE,
    )
}

Choice = tuple[Card, Reason]


def highest(cards: Iterable[Card]) -> Card:
    return max(cards, key=ACE_HIGH.__getitem__)


def lowest(cards: Iterable[Card]) -> Card:
    return min(cards, key=ACE_HIGH.__getitem__)


def without(cards: Cards, unwanted: Iterable[Card]) -> Cards:
    """The cards less those unwanted, unless that would leave none."""
    avoided = set(unwanted)
    return tuple(card for card in cards if card not in avoided) or cards


def suits_gone(memory: Memory) -> list[str]:
    return [each for each in SUITS if not of_suit(each, memory.out)]


def normal(view: View[Facts], memory: Memory) -> Advice:
    if rules.is_passing(view):
        return _pass(view)
    card, reason = choose_card(view, memory, suits_gone(memory))
    return Advice(f"play {card}", reason)


def easy(view: View[Facts], memory: Memory, dice: SeededRandom) -> Advice:
    """Forgets what has gone, and often just plays low, but never into plain harm."""
    is_attentive = dice.random() < ATTENTION
    if rules.is_passing(view):
        if is_attentive:
            return _pass(view)
        high = sorted(without(view.hand, _prize(view)), key=ACE_HIGH.__getitem__)[-3:]
        move = Move.of_cards("pass", high)
        return Advice(str(move), hint_reasons.PASS_HIGH(cards=move.cards))
    last = [suit(card) for _, card in view.facts.last_trick]
    gone = last[:1] if last and last.count(last[0]) == 1 else []
    card, reason = choose_card(view, memory, gone, counts=False)
    habit = lowest(_harmless(view, gone) or [card])
    if not is_attentive and reason.code in _CALM and habit != card:
        card, reason = habit, hint_reasons.WHIM(cards=(habit,))
    return Advice(f"play {card}", reason)


def _prize(view: View[Facts]) -> Cards:
    return (JACK,) if view.options["jack_of_diamonds"] else ()


def _harmless(view: View[Facts], gone: list[str]) -> Cards:
    """The cards that do not walk into points, or give the jack away, for all to see."""
    cards, led = without(honest_cards(view), _prize(view)), rules.suit_led(view)
    if not led:
        costly = TOP_HEARTS + ((QUEEN, *ABOVE_QUEEN) if view.options["queen_of_spades"] else ())
        return tuple(card for card in cards if suit(card) not in gone and card not in costly)
    _, best = rules.winning(rules.on_the_table(view))
    over = [card for card in of_suit(led, cards) if ACE_HIGH[card] > ACE_HIGH[best]]
    return tuple(card for card in cards if not (card in over and cost_of_trick(view, card)))


def _pass(view: View[Facts]) -> Advice:
    spades = of_suit("S", view.hand) if view.options["queen_of_spades"] else ()
    guards = [card for card in spades if ACE_HIGH[card] < ACE_HIGH[QUEEN]]
    diamonds = {JACK, *ABOVE_JACK}.intersection(view.hand if _prize(view) else ())

    def danger(card: Card) -> tuple[int, ...]:
        is_spare = card not in diamonds, card not in guards
        return *is_spare, card in spades, ACE_HIGH[card], suit(card) == "H"

    move = Move.of_cards("pass", sorted(view.hand, key=danger)[-3:])
    keeps_guards = guards and set(guards).isdisjoint(move.cards)
    phrase = hint_reasons.PASS_BUT_GUARDS if keeps_guards else hint_reasons.PASS_HIGH
    if diamonds:
        phrase = hint_reasons.PASS_BUT_DIAMONDS
    return Advice(str(move), queen_passed(view, move.cards) or phrase(cards=move.cards))


def queen_passed(view: View[Facts], cards: Cards) -> Reason | None:
    if view.options["queen_of_spades"] and QUEEN in cards:
        return hint_reasons.PASS_QUEEN(cards=without(cards, [QUEEN]))
    return None


def choose_card(
    view: View[Facts], memory: Memory, gone: list[str], *, counts: bool = True
) -> Choice:
    """The card to play, given the suits that nobody else is thought to hold."""
    cards, led = honest_cards(view), rules.suit_led(view)
    if counts and not led:
        if card := _moon_in_hand(view, memory, cards):
            return card, hint_reasons.SHOOT(card=card)
        cards = _safest_leads(view, memory, cards)
    if choice := _going_for_jack(view, memory, cards):
        return choice
    card, reason = _dodge(view, memory, cards, gone)
    kept = ABOVE_JACK if is_jack_out(view, memory) else _prize(view)
    if card not in kept or reason.code == hint_reasons.STOP_MOON.code:
        return card, reason
    other, _ = _dodge(view, memory, without(cards, kept), gone)
    is_dear = led in ("", suit(other)) and cost_of_trick(view, other) > JACK_SAVES
    if other in kept or is_dear:
        return card, reason
    if card == JACK:
        return other, hint_reasons.KEEP_JACK(card=other)
    return other, hint_reasons.KEEP_FOR_JACK(kept=card, card=other)


def _moon_in_hand(view: View[Facts], memory: Memory, cards: Cards) -> Card | None:
    """The card to lead, if it has every point so far and can take every trick that is left."""
    takers = {seat for seat in view.seats if rules.points_taken(view, seat)}
    if not view.options["shoot_the_moon"] or takers != {view.mover}:
        return None
    for name in SUITS:
        mine = of_suit(name, view.hand)
        winners = [card for card in mine if not higher_out(memory, card)]
        # Each winner that is led draws at least one card of the suit.
        if len(winners) < min(len(mine), len(of_suit(name, memory.out))):
            return None
    return highest(cards)


def _safest_leads(view: View[Facts], memory: Memory, cards: Cards) -> Cards:
    """The cards less those that must win their trick, while some other may lose it."""
    catchers = [QUEEN] if view.options["queen_of_spades"] else []
    catchers += ABOVE_QUEEN if is_queen_out(view, memory) else ()
    losers = [it for it in cards if it not in catchers and higher_out(memory, it)]
    return (*losers, *(it for it in _prize(view) if it in cards)) if losers else cards


def higher_out(memory: Memory, card: Card) -> Cards:
    return tuple(it for it in of_suit(suit(card), memory.out) if ACE_HIGH[it] > ACE_HIGH[card])


def _going_for_jack(view: View[Facts], memory: Memory, cards: Cards) -> Choice | None:
    """The jack is played only when sure to win. Once he is in the trick, any chance is taken."""
    if not _prize(view):
        return None
    card = JACK if JACK in cards else highest(of_suit(rules.suit_led(view), cards) or cards)
    reason = jack_sought(view, memory, card)
    if reason is None or (card == JACK and reason.code != hint_reasons.WIN_JACK.code):
        return None
    return card, reason


def jack_sought(view: View[Facts], memory: Memory, card: Card) -> Reason | None:
    """A reason for this card, if it heads a trick that the jack makes worth taking."""
    plays = (*rules.on_the_table(view), (view.mover, card))
    saved = rules.saved_by([it for _, it in plays], view.options)
    if saved <= cost_of_trick(view, card) or rules.winning(plays)[1] != card:
        return None
    rivals = () if is_last_to_play(view) else of_suit(suit(card), memory.out)
    is_sure = highest((card, *rivals)) == card
    return (hint_reasons.WIN_JACK if is_sure else hint_reasons.CHASE_JACK)(card=card)


def _dodge(view: View[Facts], memory: Memory, cards: Cards, gone: list[str]) -> Choice:
    led = rules.suit_led(view)
    if not led:
        return _lead(view, memory, cards, gone)
    if suit(cards[0]) != led:
        return _throw_away(view, memory, cards)
    if len(cards) == 1:
        return cards[0], hint_reasons.MUST_FOLLOW(card=cards[0])
    return _follow(view, memory, cards)


def _lead(view: View[Facts], memory: Memory, cards: Cards, gone: list[str]) -> Choice:
    cards = without(cards, (card for card in cards if suit(card) in gone))
    spades = of_suit("S", cards)
    if is_queen_out(view, memory) and spades and highest(spades) not in ABOVE_QUEEN:
        return highest(spades), hint_reasons.LEAD_FOR_QUEEN(card=highest(spades))
    if is_queen_out(view, memory) or (view.options["queen_of_spades"] and QUEEN in view.hand):
        cards = without(cards, spades)
    return lowest(cards), hint_reasons.LEAD_LOW(card=lowest(cards))


def _follow(view: View[Facts], memory: Memory, cards: Cards) -> Choice:
    winner, best = rules.winning(rules.on_the_table(view))
    under = [card for card in cards if ACE_HIGH[card] < ACE_HIGH[best]]
    if view.options["queen_of_spades"]:
        if QUEEN in under:
            return _sparing(view, QUEEN, under) or (QUEEN, hint_reasons.QUEEN_UNDER(best=best))
        cards = without(cards, [QUEEN])
    top, is_last = highest(cards), is_last_to_play(view)
    if top not in under:
        cost = cost_of_trick(view, top)
        if is_last and not cost:
            return top, hint_reasons.FREE_TRICK(card=top)
        if 0 < cost < rules.QUEEN_COSTS and winner == moon_threat(view):
            return top, hint_reasons.STOP_MOON(seat=winner, card=top)
    if under:
        return highest(under), hint_reasons.DUCK_HIGH(card=highest(under), best=best)
    low = lowest(cards)
    if not is_last and any(ACE_HIGH[it] > ACE_HIGH[low] for it in of_suit(suit(low), memory.out)):
        return low, hint_reasons.HOPE(card=low, best=best)
    return top, hint_reasons.NO_ESCAPE(card=top, best=best)


def _throw_away(view: View[Facts], memory: Memory, cards: Cards) -> Choice:
    if view.options["queen_of_spades"] and QUEEN in cards:
        card = QUEEN
    elif is_queen_out(view, memory) and set(cards) & set(ABOVE_QUEEN):
        card = highest(of_suit("S", cards))
    else:
        card = highest(of_suit("H", cards) or cards)
    winner, _ = rules.winning(rules.on_the_table(view))
    points = rules.points_in([card], view.options)
    free = [each for each in cards if not rules.points_in([each], view.options)]
    if points and winner == moon_threat(view):
        if free:
            return highest(free), hint_reasons.STARVE_MOON(seat=winner, card=highest(free))
        if (low := lowest(cards)) != (stopper := highest(of_suit("H", cards) or cards)):
            return low, hint_reasons.KEEP_STOPPER(seat=winner, kept=stopper, card=low)
    if spared := _sparing(view, card, cards):
        return spared
    return card, thrown_away(view, memory, card)


def _sparing(view: View[Facts], card: Card, others: Iterable[Card]) -> Choice | None:
    """A cheaper card, if this one would end the match for somebody else to win."""
    winner, _ = rules.winning(rules.on_the_table(view))

    def loses(each: Card) -> bool:
        return _would_lose_the_match(view, winner, rules.points_in([each], view.options))

    if not (loses(card) and (cheaper := [each for each in others if not loses(each)])):
        return None
    other, points = highest(cheaper), rules.points_in([card], view.options)
    target = view.options.number("target")
    return other, hint_reasons.SPARE(points=points, seat=winner, target=target, card=other)


def thrown_away(view: View[Facts], memory: Memory, card: Card) -> Reason:
    """Why this card goes: it is a heart, the queen, or else the highest of its suit."""
    led = rules.suit_led(view)
    if card == QUEEN and view.options["queen_of_spades"]:
        return hint_reasons.THROW_QUEEN(suit=led)
    if card in ABOVE_QUEEN and is_queen_out(view, memory):
        return hint_reasons.THROW_SPADE(card=card)
    phrase = hint_reasons.THROW_HEART if suit(card) == "H" else hint_reasons.THROW_HIGH
    return phrase(suit=led, card=card)


def _would_lose_the_match(view: View[Facts], taker: int, points: int) -> bool:
    if view.options["hands"]:
        return False
    totals = [score + rules.net_points(view, seat) for seat, score in enumerate(view.scores)]
    on_table = [card for _, card in rules.on_the_table(view)]
    totals[taker] += cost_of_trick(view) - rules.saved_by(on_table, view.options)
    ends_it = max(totals) < view.options.number("target") <= totals[taker] + points
    return ends_it and totals[view.mover] > min(totals)

"""Playing a sampled deal out. The same quick choice of card gives Expert its first choice.

Each choice rests on the player's own hand and the cards still out, never on who holds them.
"""

from collections.abc import Sequence

from game.games.hearts.ai.card_bits import BITS, HEARTS, QUEEN, SPADES, SUIT
from game.games.hearts.ai.fast_rules import NOBODY, Model
from game.games.hearts.ai.fitted_weights import TACTICS
from game.games.hearts.ai.weights import Danger, Leading, Tactics, Taking
from game.search.card_bits import Mask, single_bits

SUITS = tuple(SUIT.values())
ABOVE_QUEEN = BITS.mask(["KS", "AS"])
ABOVE_JACK = BITS.mask(["QD", "KD", "AD"])
SLIPS = 0.15  # the share of their cards that opponents in a play-out pick at random
NEVER = 9.0  # a risk that outweighs any sum of weights
FULL_SUPPLY = 10  # a suit with a smaller supply is scarce


def play_out(model: Model, me: int, luck: Sequence[float], is_shooting: bool) -> None:
    """Play on until no points are left. The same luck makes the same slips, so plans compare."""
    counting = model.costly | model.prize
    for chance in luck:
        if not (model.unplayed | model.trick) & counting:
            return
        cards, seat = model.choices(), model.seat
        if not cards & cards - 1:
            model.play(cards)
        elif seat != me and chance < SLIPS:
            for _ in range(int(chance / SLIPS * cards.bit_count())):
                cards &= cards - 1
            model.play(cards & -cards)
        elif (is_shooting and model.can_shoot(me)) if seat == me else seat == model.threat:
            model.play(grab(model, cards))
        else:
            model.play(dodge(model, cards))


def dodge(model: Model, cards: Mask, tactics: Tactics = TACTICS) -> Mask:
    """The card most likely to keep points away."""
    if model.prize and model.prize_taker == NOBODY:
        cards = _minding_the_jack(model, cards)
    out = model.unplayed ^ model.hands[model.seat]
    if model.threat != NOBODY and (card := _spoiler(model, cards)):
        return card
    queen, crowd = model.unplayed & model.costly & QUEEN, 3 / (model.players - 1)
    if cards & model.led:
        return _follow(model, cards, out, queen, tactics.taking)
    if model.led:
        return most_dangerous(cards, out, queen, crowd, tactics.throwing)
    return _lead(cards, out, queen, model.shown_out, crowd, tactics.leading)


def _minding_the_jack(model: Model, cards: Mask) -> Mask:
    """The card that goes after the jack, or else those that give up no hope of him."""
    jack, hand, following = model.prize, model.hands[model.seat], cards & model.led
    if following and model.trick & model.costly & QUEEN:
        return cards  # she costs more than he saves
    if model.trick & jack:
        top = following and 1 << following.bit_length() - 1
        return top if top > model.best else cards
    if not hand & jack:
        return cards & ~ABOVE_JACK or cards
    is_ahead = following & jack and jack > model.best if model.led else cards & jack
    if is_ahead and (model.to_play == 1 or not model.unplayed & ~hand & ABOVE_JACK):
        return jack
    return cards & ~jack or cards


def _lead(
    cards: Mask, out: Mask, queen: Mask, shown_out: Mask, crowd: float, weights: Leading
) -> Mask:
    least, choice = 99.0, 0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, top, theirs = mine & -mine, 1 << mine.bit_length() - 1, out & suit
        if not (count := theirs.bit_count()):
            risk = NEVER
        elif suit & queen and not mine & QUEEN - 1:
            risk = NEVER - 1
        else:
            low = (theirs & card - 1).bit_count() / count
            high = (theirs & top - 1).bit_count() / count
            length, supply = mine.bit_count(), count * crowd
            risk = weights.top_height * high + weights.length * length + weights.supply * supply
            if low:
                risk += weights.height * low * low + (weights.sure_winner if low == 1 else 0)
                risk += weights.shown_out * low if suit & shown_out else 0
                risk += weights.queen_out * low if out & queen & ~suit else 0
            else:
                risk += weights.sure_loser
            if suit == HEARTS:
                risk += weights.hearts + weights.heart_height * low
            elif suit & queen:
                held = weights.over_queen if top > queen else weights.hunting
                risk += weights.own_queen if mine & queen else held
                card = top if top < queen else card
            elif not suit & shown_out:
                scarce = weights.top_scarce + (weights.top_scarce_queen if out & queen else 0)
                other = weights.top + weights.top_length * length + weights.top_rid * high
                other += weights.top_low * low + scarce * max(FULL_SUPPLY - supply, 0)
                if other < risk:
                    card, risk = top, other
        if risk < least:
            least, choice = risk, card
    return choice


def _follow(model: Model, cards: Mask, out: Mask, queen: Mask, weights: Taking) -> Mask:
    theirs, waiting = out & model.led, model.to_play - 1
    if cards & queen:
        if model.best > queen:
            return queen
        cards = cards ^ queen or cards
    elif theirs & queen and waiting:
        cards = cards & ~(ABOVE_QUEEN & -model.best) or cards
    top, low, under = 1 << cards.bit_length() - 1, cards & -cards, cards & model.best - 1
    if top == low or top & under or not (under or (waiting and theirs > low)):
        return top
    duck = 1 << under.bit_length() - 1 if under else low
    if model.trick & model.costly & QUEEN or (under and model.led == HEARTS):
        return duck
    count = theirs.bit_count() or 1
    low_height = (theirs & low - 1).bit_count() / count
    gain = (
        weights.always
        + weights.hearts * (model.trick & HEARTS).bit_count()
        + weights.top_height * (theirs & top - 1).bit_count() / count
        + weights.low_height * low_height
        + weights.few_cards / model.hands[model.seat].bit_count()
    )
    if not waiting:
        gain += weights.last
    else:
        each_one = weights.waiting + (weights.queen_out if out & queen & ~model.led else 0)
        gain += each_one * waiting * (model.players - 1) / 3 / count
        gain += weights.shown_out if model.led & model.shown_out else 0
    if not under:
        gain += weights.cannot_duck + weights.hope * (1 - low_height)
    return top if gain > 0 else duck


def most_dangerous(cards: Mask, out: Mask, queen: Mask, crowd: float, weights: Danger) -> Mask:
    """The card to throw away or pass: the top of a suit that is high, short and unguarded."""
    most, choice = -99.0, 0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        top, theirs = 1 << mine.bit_length() - 1, out & suit
        if count := theirs.bit_count():
            low = mine & -mine
            beaten = (theirs & top - 1).bit_count()
            danger = (beaten + weights.low_height * (theirs & low - 1).bit_count()) / count
            danger += weights.length * mine.bit_count() + weights.supply * count * crowd
            danger += weights.last_card if low == top else 0
        else:
            danger = weights.nobody_has
        if suit == HEARTS:
            danger += weights.hearts
        elif suit == SPADES and queen:
            if top < queen:
                danger += weights.under_queen
            else:
                danger += weights.queen if mine & queen else weights.over_queen
                danger += weights.guards * (mine & queen - 1).bit_count()
                top = mine & queen or top
        if danger > most:
            most, choice = danger, top
    return choice


def worst_cards(model: Model, hand: Mask, count: int, tactics: Tactics = TACTICS) -> list[Mask]:
    """The cards to pass, the most dangerous first."""
    out, crowd, cards = model.unplayed ^ hand, 3 / (model.players - 1), []
    kept, queen = model.prize and model.prize | ABOVE_JACK, model.costly & QUEEN
    for _ in range(count):
        cards.append(most_dangerous(hand & ~kept or hand, out, queen, crowd, tactics.passing))
        hand ^= cards[-1]
    return cards


def grab(model: Model, cards: Mask) -> Mask:
    """The card most likely to bring every point in."""
    if cards & model.led:
        top = 1 << cards.bit_length() - 1
        return top if top > model.best else cards & -cards
    out = model.unplayed ^ model.hands[model.seat]
    if model.led:
        return min(single_bits(cards & ~model.costly or cards), key=_rank)
    # Hearts are led last: they raise the alarm.
    tops = [(1 << mine.bit_length() - 1, suit) for suit in SUITS if (mine := cards & suit)]
    return min(tops, key=lambda it: ((out & it[1] & -it[0]).bit_count(), it[1] == HEARTS))[0]


def _spoiler(model: Model, cards: Mask) -> Mask:
    """A card that hinders another seat's shot at the moon, or 0."""
    if not model.led or model.winner != model.threat:
        return 0
    if not cards & model.led:
        # High cards stay, as only they can take a trick from the shooter.
        return min(single_bits(cards & ~model.costly or cards), key=_rank)
    top = 1 << cards.bit_length() - 1
    is_cheap = model.trick & HEARTS and not (model.trick | top) & model.costly & QUEEN
    return top if is_cheap and top > model.best else 0


def _rank(card: Mask) -> int:
    return (card.bit_length() - 1) % 13

"""Playing a sampled deal out. The same quick choice of card gives Expert its first choice.

Each choice rests on the player's own hand and the cards still out, never on who holds them.
The weights were tuned by self-play at four seats, under book and classic rules together.
"""

from collections.abc import Sequence

from game.games.hearts.ai.bits import BITS, HEARTS, QUEEN, SPADES, SUIT
from game.games.hearts.ai.model import NOBODY, Model
from game.search.bits import Mask, each

SUITS = tuple(SUIT.values())
ABOVE_QUEEN = BITS.mask(["KS", "AS"])
ABOVE_JACK = BITS.mask(["QD", "KD", "AD"])
SLIPS = 0.35  # the share of their cards that opponents in a play-out pick at random

# With this many cards of a suit out for every three opponents, all will probably follow.
SAFE_TO_FOLLOW = 4
SAFE_TO_LEAD = 5
SAFE_FROM_QUEEN = 8.5
FEW_CARDS = 5  # a hand this short may have no way to lose the lead again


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
        elif is_shooting and model.can_shoot(me) if seat == me else seat == model.threat:
            model.play(grab(model, cards))
        else:
            model.play(dodge(model, cards))


def dodge(model: Model, cards: Mask) -> Mask:
    """The card most likely to keep points away."""
    if model.prize and model.prize_taker == NOBODY:
        cards = _minding_the_jack(model, cards)
    if model.threat != NOBODY and (card := _spoiler(model, cards)):
        return card
    out = model.unplayed ^ model.hands[model.seat]
    queen = model.unplayed & model.costly & QUEEN
    if cards & model.led:
        return _follow(model, cards, out & model.led, queen)
    choose = most_dangerous if model.led else _lead
    return choose(cards, out, queen, 3 / (model.players - 1))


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


def _lead(cards: Mask, out: Mask, queen: Mask, crowd: float) -> Mask:
    least, choice = 99.0, 0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, top = mine & -mine, 1 << mine.bit_length() - 1
        theirs, length = out & suit, mine.bit_count()
        if not (count := theirs.bit_count()):
            risk = 9.0
        else:
            # The shares of their cards that my lowest and my highest would beat.
            low = (theirs & card - 1).bit_count() / count
            high = (theirs & top - 1).bit_count() / count
            risk = low * low + 0.57 * (low == 1) + 0.77 * high + 0.18 * length
            risk -= 0.07 * count * crowd
            if suit == HEARTS:
                risk -= 0.61 * low
            elif suit & queen:
                risk += _spade_risk(mine)
            elif count * crowd >= (SAFE_FROM_QUEEN if out & queen else SAFE_TO_LEAD):
                card, risk = top, 0.15 * length - 0.32 * high - 0.61
        if risk < least:
            least, choice = risk, card
    return choice


def _spade_risk(spades: Mask) -> float:
    """Low spades hunt the queen, unless they are needed to shield a high one."""
    if not spades & QUEEN - 1:
        return 5
    if spades & QUEEN:
        return 1.5
    return 0.66 if spades & ABOVE_QUEEN else -0.83


def _follow(model: Model, cards: Mask, theirs: Mask, queen: Mask) -> Mask:
    is_last = model.to_play == 1
    if cards & queen:
        if model.best > queen:
            return queen
        cards = cards ^ queen or cards
    elif theirs & queen and not is_last:
        cards = cards & ~ABOVE_QUEEN or cards
    top, under = 1 << cards.bit_length() - 1, cards & model.best - 1
    if not model.trick & model.costly:
        if is_last:
            if model.hands[model.seat].bit_count() > FEW_CARDS:
                return top
        elif 3 * theirs.bit_count() >= SAFE_TO_FOLLOW * (model.players - 1):
            return top
    if under:
        return 1 << under.bit_length() - 1
    low = cards & -cards
    return low if theirs > low and not is_last else top


def most_dangerous(cards: Mask, out: Mask, queen: Mask, crowd: float) -> Mask:
    """The card to throw away or pass: the top of a suit that is high, short and unguarded."""
    if cards & queen:
        return queen
    most, choice = -99.0, 0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        top, theirs = 1 << mine.bit_length() - 1, out & suit
        if count := theirs.bit_count():
            low = mine & -mine
            beaten = (theirs & top - 1).bit_count() + 0.6 * (theirs & low - 1).bit_count()
            danger = beaten / count - 0.18 * mine.bit_count() + 0.06 * count * crowd
        else:
            danger = -0.22
        if suit == HEARTS:
            danger += 0.28
        elif suit == SPADES and queen:
            danger += 0.83 if top > queen else -0.74
        if danger > most:
            most, choice = danger, top
    return choice


def worst_cards(model: Model, hand: Mask, count: int) -> list[Mask]:
    """The cards to pass, the most dangerous first."""
    out, crowd, cards = model.unplayed ^ hand, 3 / (model.players - 1), []
    kept = model.prize and model.prize | ABOVE_JACK
    for _ in range(count):
        cards.append(most_dangerous(hand & ~kept or hand, out, model.costly & QUEEN, crowd))
        hand ^= cards[-1]
    return cards


def grab(model: Model, cards: Mask) -> Mask:
    """The card most likely to bring every point in."""
    if cards & model.led:
        top = 1 << cards.bit_length() - 1
        return top if top > model.best else cards & -cards
    out = model.unplayed ^ model.hands[model.seat]
    if model.led:
        return min(each(cards & ~model.costly or cards), key=_rank)
    # Hearts are led last: they raise the alarm.
    tops = [(1 << mine.bit_length() - 1, suit) for suit in SUITS if (mine := cards & suit)]
    return min(tops, key=lambda it: ((out & it[1] & -it[0]).bit_count(), it[1] == HEARTS))[0]


def _spoiler(model: Model, cards: Mask) -> Mask:
    """A card that hinders another seat's shot at the moon, or 0."""
    if not model.led or model.winner != model.threat:
        return 0
    if not cards & model.led:
        return min(each(cards & ~model.costly), key=_rank, default=0)
    top = 1 << cards.bit_length() - 1
    is_cheap = model.trick & HEARTS and not (model.trick | top) & model.costly & QUEEN
    return top if is_cheap and top > model.best else 0


def _rank(card: Mask) -> int:
    return (card.bit_length() - 1) % 13

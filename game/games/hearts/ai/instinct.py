"""How a strong player picks a card at a glance: Expert's first thought, and its play-outs.

Each choice rests on the player's own hand and the cards still out, never on who holds them.
The weights were tuned by self-play at four seats, under book and classic rules together.
"""

from collections.abc import Sequence

from game.games.hearts.ai.sketch import HEARTS, NOBODY, QUEEN, SPADES, SUIT, Sketch, bits, each_card

SUITS = tuple(SUIT.values())
ABOVE_QUEEN = bits(["KS", "AS"])
SLIPS = 0.35  # the share of their cards that imagined opponents pick at random

# With this many cards of a suit out for every three opponents, all will probably follow.
SAFE_TO_FOLLOW = 4
SAFE_TO_LEAD = 5
SAFE_FROM_QUEEN = 8.5
FEW_CARDS = 5  # a hand this short may have no way to lose the lead again


def play_out(sketch: Sketch, me: int, luck: Sequence[float], is_shooting: bool) -> None:
    """Play on until no points are left. The same luck makes the same slips, for fair trials."""
    for chance in luck:
        if not (sketch.unplayed | sketch.trick) & sketch.costly:
            return
        cards, seat = sketch.choices(), sketch.seat
        if not cards & cards - 1:
            sketch.play(cards)
        elif seat != me and chance < SLIPS:
            for _ in range(int(chance / SLIPS * cards.bit_count())):
                cards &= cards - 1
            sketch.play(cards & -cards)
        elif is_shooting and sketch.can_shoot(me) if seat == me else seat == sketch.threat:
            sketch.play(grab(sketch, cards))
        else:
            sketch.play(dodge(sketch, cards))


def dodge(sketch: Sketch, cards: int) -> int:
    """The card most likely to keep points away."""
    if sketch.threat != NOBODY and (card := _spoiler(sketch, cards)):
        return card
    out = sketch.unplayed ^ sketch.hands[sketch.seat]
    queen = sketch.unplayed & sketch.costly & QUEEN
    if cards & sketch.led:
        return _follow(sketch, cards, out & sketch.led, queen)
    choose = most_dangerous if sketch.led else _lead
    return choose(cards, out, queen, 3 / (sketch.players - 1))


def _lead(cards: int, out: int, queen: int, crowd: float) -> int:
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


def _spade_risk(spades: int) -> float:
    """Low spades hunt the queen, unless they are needed to shield a high one."""
    if not spades & QUEEN - 1:
        return 5
    if spades & QUEEN:
        return 1.5
    return 0.66 if spades & ABOVE_QUEEN else -0.83


def _follow(sketch: Sketch, cards: int, theirs: int, queen: int) -> int:
    is_last = sketch.to_play == 1
    if cards & queen:
        if sketch.best > queen:
            return queen
        cards = cards ^ queen or cards
    elif theirs & queen and not is_last:
        cards = cards & ~ABOVE_QUEEN or cards
    top, under = 1 << cards.bit_length() - 1, cards & sketch.best - 1
    if not sketch.trick & sketch.costly:
        if is_last:
            if sketch.hands[sketch.seat].bit_count() > FEW_CARDS:
                return top
        elif 3 * theirs.bit_count() >= SAFE_TO_FOLLOW * (sketch.players - 1):
            return top
    if under:
        return 1 << under.bit_length() - 1
    low = cards & -cards
    return low if theirs > low and not is_last else top


def most_dangerous(cards: int, out: int, queen: int, crowd: float) -> int:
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


def worst_cards(sketch: Sketch, hand: int, count: int) -> list[int]:
    """The cards to pass, the most dangerous first."""
    out, crowd, cards = sketch.unplayed ^ hand, 3 / (sketch.players - 1), []
    for _ in range(count):
        cards.append(most_dangerous(hand, out, sketch.costly & QUEEN, crowd))
        hand ^= cards[-1]
    return cards


def grab(sketch: Sketch, cards: int) -> int:
    """The card most likely to bring every point in."""
    if cards & sketch.led:
        top = 1 << cards.bit_length() - 1
        return top if top > sketch.best else cards & -cards
    out = sketch.unplayed ^ sketch.hands[sketch.seat]
    if sketch.led:
        return min(each_card(cards & ~sketch.costly or cards), key=_rank)
    # Hearts are led last: they raise the alarm.
    tops = [(1 << mine.bit_length() - 1, suit) for suit in SUITS if (mine := cards & suit)]
    return min(tops, key=lambda it: ((out & it[1] & -it[0]).bit_count(), it[1] == HEARTS))[0]


def _spoiler(sketch: Sketch, cards: int) -> int:
    """A card that hinders another seat's shot at the moon, or 0."""
    if not sketch.led or sketch.winner != sketch.threat:
        return 0
    if not cards & sketch.led:
        return min(each_card(cards & ~sketch.costly), key=_rank, default=0)
    top = 1 << cards.bit_length() - 1
    is_cheap = sketch.trick & HEARTS and not (sketch.trick | top) & sketch.costly & QUEEN
    return top if is_cheap and top > sketch.best else 0


def _rank(card: int) -> int:
    return (card.bit_length() - 1) % 13

"""The rules of Hearts: follow suit, and take as few hearts as you can."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.core import Game, Move, Option, Options, Score, State, Table, hand
from game.core.cards import Card, in_order, of_suit, suit
from game.core.pack import Pack
from game.games.hearts import INFO, words
from game.kits import match_length
from game.kits.tricks.rules import (
    SEEN_BY,
    Trick,
    card_plays,
    cards_in,
    is_revoke,
    is_trick_full,
    last_trick,
    leads_barred_suit,
    play_to_trick,
    suit_led,
    take_trick,
    won_pile,
)
from game.words import Reason, common

QUEEN = "QS"
QUEEN_POINTS = 13
JACK = "JD"
JACK_BONUS = 10  # Taking the jack takes this many points off.
REVOKE_FINE = 10
PASS_SIZE = 3
# For each number of players, these cards are left out of the pack so that the hands are even.
LEFT_OUT = {3: ("2C",), 5: ("2C", "2D"), 6: ("2C", "2D", "2S", "3C"), 7: ("2C", "2D", "2S")}


class Takings(NamedTuple):
    """All that a finished hand is scored by."""

    hearts: Sequence[int]  # By seat.
    # These are the seats that took the queen and the jack, or None if that card does not count.
    queen: int | None
    jack: int | None


class Facts(NamedTuple):
    leader: int = 0  # The seat that leads to the current trick.
    tricks: tuple[Trick, ...] = ()  # Every trick that has been taken in this hand.
    is_passing: bool = False  # Whether the players are still choosing their cards to pass.
    are_hearts_broken: bool = False  # Whether a heart or the queen of spades has been played.


def passed_pile(seat: int) -> str:
    """Return the pile in which a seat's three cards wait until everyone has chosen theirs."""
    return f"passed.{seat}"


def is_passing(state: State[Facts]) -> bool:
    return state.facts.is_passing


def pass_recipient(state: State[Facts], seat: int) -> int:
    """Return the seat that this one passes to, which is itself in a hand with no passing.

    From hand to hand the cards go left, right, across if a seat is opposite, and then nowhere.
    """
    if not state.options["passing"]:
        return seat
    across = [] if state.players % 2 else [state.players // 2]
    offsets = [1, -1, *across, 0]
    offset = offsets[(state.hand_number - 1) % len(offsets)]
    return (seat + offset) % state.players


def points_in(cards: Iterable[Card], options: Options) -> int:
    """Return the penalty points in these cards. The jack's bonus is counted separately."""
    queen_points = QUEEN_POINTS if options["queen_of_spades"] else 0
    points = 0
    for card in cards:
        if card == QUEEN:
            points += queen_points
        elif suit(card) == "H":
            points += 1
    return points


def points_taken(state: State[Facts], seat: int) -> int:
    """Return the points that a seat has taken in this hand, before any moon, jack or fine."""
    return points_in(state.pile(won_pile(seat)), state.options)


def jack_bonus_in(cards: Iterable[Card], options: Options) -> int:
    """Return the points that the jack takes off, if he counts and is among these cards."""
    return JACK_BONUS if options["jack_of_diamonds"] and JACK in cards else 0


def net_points(state: State[Facts], seat: int) -> int:
    """Return the points that a seat has taken in this hand, less any bonus for the jack."""
    return points_taken(state, seat) - jack_bonus_in(state.pile(won_pile(seat)), state.options)


def seats_with_points(state: State[Facts]) -> list[int]:
    """Return the seats that have taken a penalty card in this hand."""
    return [seat for seat in state.seats if points_taken(state, seat)]


def ends_match(state: State[Facts], totals: Iterable[int]) -> bool:
    """Return whether the match is over if this hand leaves these totals."""
    return match_length.is_last_hand(state, totals, state.options.number("target"))


def are_hearts_barred(state: State[Facts]) -> bool:
    """Return whether hearts must still be broken before one may be led."""
    return bool(state.options["break_hearts"]) and not state.facts.are_hearts_broken


def lowest_club(players: int) -> Card:
    return next(card for card in ("2C", "3C", "4C") if card not in LEFT_OUT.get(players, ()))


def start(table: Table[Facts]) -> None:
    table.deal_round()
    first_seat = table.state.mover
    if pass_recipient(table.state, first_seat) == first_seat:
        _start_first_trick(table)
    else:
        table.set_facts(Facts(leader=first_seat, is_passing=True))


def candidates(state: State[Facts]) -> Iterator[Move]:
    if is_passing(state):
        held = in_order(state.hand_of(state.mover))
        return (Move("pass", cards) for cards in combinations(held, PASS_SIZE))
    return card_plays(state)


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if is_passing(state) and move.verb != "pass":
        return words.PASS_FIRST(seat=pass_recipient(state, state.mover))
    if move.verb == "pass" and not is_passing(state):
        return words.NOT_PASSING_NOW() if state.options["passing"] else words.NO_PASSING()
    held = state.hand_of(state.mover)
    for card in move.parts:
        if card not in held:
            return common.NOT_IN_HAND(card=card)
    if move.verb == "pass":
        return None if len(set(move.parts)) == PASS_SIZE else words.THREE_DIFFERENT()

    card = move.card
    led = suit_led(state)
    options = state.options
    is_first_trick = not state.facts.tricks
    if led:
        if options["revoke"] == "refused" and is_revoke(state, card):
            return words.FOLLOW_SUIT(suit=led)
    elif is_first_trick and options["lowest_club_leads"]:
        club = lowest_club(state.players)
        return None if card == club else words.LOWEST_CLUB(card=club)
    elif are_hearts_barred(state) and leads_barred_suit(state, card, "H"):
        return words.HEARTS_NOT_BROKEN()
    if is_first_trick and options["safe_first_trick"] and points_in([card], options):
        # Following suit comes first, so a player whose only spade is the queen must play her.
        alternatives = of_suit(led, held) if suit(card) == led else held
        if not all(points_in([other], options) for other in alternatives):
            return words.SAFE_FIRST_TRICK(card=card)
    return None


def play(table: Table[Facts], move: Move) -> None:
    if move.verb == "pass":
        _pass_cards(table, table.state.mover, move)
    else:
        _play_card(table, table.state.mover, move.card)


def _pass_cards(table: Table[Facts], seat: int, move: Move) -> None:
    table.give_turn(table.state.left_of(seat))
    recipient = pass_recipient(table.state, seat)
    table.shift("pass", seat, move.cards, hand(seat), passed_pile(seat), other=recipient)
    # The dealer is the last to choose.
    if seat == table.state.dealer:
        _deliver_passes(table)
        _start_first_trick(table)


def _deliver_passes(table: Table[Facts]) -> None:
    table.pause()
    for giver in table.state.clockwise_from(table.state.mover):
        recipient = pass_recipient(table.state, giver)
        cards = table.state.pile(passed_pile(giver))
        table.shift("receive", recipient, cards, passed_pile(giver), hand(recipient), other=giver)


def _start_first_trick(table: Table[Facts]) -> None:
    state = table.state
    if state.options["lowest_club_leads"]:
        club = lowest_club(state.players)
        table.give_turn(next(seat for seat in state.seats if club in state.hand_of(seat)))
    table.set_facts(Facts(leader=table.state.mover))


def _play_card(table: Table[Facts], seat: int, card: Card) -> None:
    play_to_trick(table, card)
    state = table.state
    if not state.facts.are_hearts_broken and (suit(card) == "H" or card == QUEEN):
        table.set_facts(state.facts._replace(are_hearts_broken=True))
        if state.options["break_hearts"]:
            table.announce("hearts-broken", seat)
    if is_trick_full(state):
        _take_trick(table)


def _take_trick(table: Table[Facts]) -> None:
    winner = take_trick(table)
    cards = cards_in(last_trick(table.state))
    points = points_in(cards, table.state.options)
    table.announce("costly-trick" if points else "trick", winner, number=points)
    if bonus := jack_bonus_in(cards, table.state.options):
        # The event's number is the net score of the whole trick.
        table.announce("jack", winner, number=points - bonus)
    if not table.state.hand_of(winner):
        end_hand(table, _takings(table.state), _score_revokes(table))


def _takings(state: State[Facts]) -> Takings:
    def taker(card: Card) -> int:
        return next(seat for seat in state.seats if card in state.pile(won_pile(seat)))

    return Takings(
        [len(of_suit("H", state.pile(won_pile(seat)))) for seat in state.seats],
        taker(QUEEN) if state.options["queen_of_spades"] else None,
        taker(JACK) if state.options["jack_of_diamonds"] else None,
    )


def end_hand(table: Table[Facts], takings: Takings, fines: Iterable[Score]) -> None:
    """The fines are drawn last, so that any revokes are announced after a moon."""
    jack = [] if takings.jack is None else [Score(takings.jack, -JACK_BONUS, words.JACK())]
    table.end_hand([*_score_penalties(table, takings), *jack, *fines])
    if ends_match(table.state, table.state.scores):
        table.end_on_points()


def _score_penalties(table: Table[Facts], takings: Takings) -> list[Score]:
    """Return the scores for the hearts and the queen, and announce a moon if one was shot."""
    state, scores = table.state, []
    for seat, hearts in enumerate(takings.hearts):
        if hearts:
            scores.append(Score(seat, hearts, words.HEARTS(count=hearts)))
        if seat == takings.queen:
            scores.append(Score(seat, QUEEN_POINTS, words.QUEEN()))
    shooter, *other_takers = {score.seat for score in scores}
    if other_takers or not state.options["shoot_the_moon"]:
        return scores
    table.announce("moon", shooter)
    points, reason = sum(score.points for score in scores), words.MOON(seat=shooter)
    if state.options["moon_subtracts"]:
        return [Score(shooter, -points, reason)]
    return [Score(seat, points, reason) for seat in state.seats if seat != shooter]


def _score_revokes(table: Table[Facts]) -> Iterator[Score]:
    """Yield a fine for each revoke in the finished hand, and announce each one.

    A seat revoked if it failed to follow a suit and then played that suit to a later trick.
    """
    tricks = table.state.facts.tricks
    for number, trick in enumerate(tricks, 1):
        _, first_card = trick[0]
        led = suit(first_card)
        holders = {seat for later in tricks[number:] for seat, card in later if suit(card) == led}
        for seat, card in trick:
            if suit(card) != led and seat in holders:
                table.announce("revoke", seat, [card], number=number, suit=led)
                yield Score(seat, REVOKE_FINE, words.REVOKE(trick=number))


# These options are off in the book rules and on in the "classic" preset.
_CLASSIC_OPTIONS = (
    "passing",
    "lowest_club_leads",
    "safe_first_trick",
    "break_hearts",
    "queen_of_spades",
    "shoot_the_moon",
)

GAME = Game(
    info=INFO,
    words=words.WORDS,
    usual_players=4,
    move_forms=("play CARD", "pass CARD CARD CARD", "deal"),
    seen_by={**SEEN_BY, "passed": "owner"},
    facts=Facts(),
    options=(
        Option("target", (30, 100, 50)),
        Option("revoke", ("refused", "fined")),
        *map(Option, _CLASSIC_OPTIONS),
        Option("jack_of_diamonds"),
        Option("moon_subtracts"),
        match_length.HANDS,
    ),
    classic={"target": 100, **dict.fromkeys(_CLASSIC_OPTIONS, True)},
    pack=lambda players, options: Pack(left_out=LEFT_OUT.get(players, ())),
    fewest_wins=True,
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)

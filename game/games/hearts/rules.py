"""Hearts: follow suit, and take as few hearts as you can."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from game.core import Game, Move, Option, Options, Score, State, Table, hand
from game.core.cards import ACE_HIGH, Card, in_order, of_suit, suit
from game.core.pack import Pack
from game.games.hearts import words
from game.kits import match_length
from game.words import Reason, common

QUEEN = "QS"
QUEEN_COSTS = 13
JACK = "JD"
JACK_SAVES = 10
FINE = 10
LEFT_OUT = {3: ("2C",), 5: ("2C", "2D"), 6: ("2C", "2D", "2S", "3C"), 7: ("2C", "2D", "2S")}

Trick = tuple[tuple[int, Card], ...]  # seat and card, in the order played


class Facts(NamedTuple):
    leader: int = 0
    last_trick: Trick = ()
    last_winner: int = 0
    tricks: tuple[Trick, ...] = ()  # all that have been taken in this hand
    is_passing: bool = False
    is_broken: bool = False  # a heart or the queen of spades has been played


def passed(seat: int) -> str:
    return f"passed.{seat}"


def trick(seat: int) -> str:
    return f"trick.{seat}"


def won(seat: int) -> str:
    return f"won.{seat}"


def is_passing(state: State[Facts]) -> bool:
    return state.facts.is_passing


def passes_to(state: State[Facts], seat: int) -> int:
    """Left, right, across if a seat is there, then a hand in which each keeps their own."""
    across = [] if state.players % 2 else [state.players // 2]
    steps = [1, -1, *across, 0] if state.options["passing"] else [0]
    return (seat + steps[(state.hand_number - 1) % len(steps)]) % state.players


def points_in(cards: Iterable[Card], options: Options) -> int:
    """The penalty points. The jack is no penalty card, and is counted apart."""
    queen = QUEEN_COSTS if options["queen_of_spades"] else 0
    return sum(queen if card == QUEEN else suit(card) == "H" for card in cards)


def points_taken(state: State[Facts], seat: int) -> int:
    """In this hand so far, before any moon shot, jack or fine."""
    return points_in(state.pile(won(seat)), state.options)


def saved_by(cards: Iterable[Card], options: Options) -> int:
    """The points that the jack takes off, if he counts and is among these cards."""
    return JACK_SAVES if options["jack_of_diamonds"] and JACK in cards else 0


def net_points(state: State[Facts], seat: int) -> int:
    """The points taken, less the jack's."""
    return points_taken(state, seat) - saved_by(state.pile(won(seat)), state.options)


def ends_match(state: State[Facts], totals: Iterable[int]) -> bool:
    """Whether the match is over if this hand leaves these totals."""
    return match_length.is_last_hand(state, totals, state.options.number("target"))


def on_the_table(state: State[Facts]) -> Trick:
    seats = state.clockwise_from(state.facts.leader)
    return tuple((seat, card) for seat in seats for card in state.pile(trick(seat)))


def suit_led(state: State[Facts]) -> str:
    """Nothing, until the leader has played."""
    first = state.top(trick(state.facts.leader))
    return suit(first) if first else ""


def winning(plays: Trick) -> tuple[int, Card]:
    """The highest card of the suit led, and whose it is."""
    following = (each for each in plays if suit(each[1]) == suit(plays[0][1]))
    return max(following, key=lambda each: ACE_HIGH[each[1]])


def are_hearts_barred(state: State[Facts]) -> bool:
    return bool(state.options["break_hearts"]) and not state.facts.is_broken


def lowest_club(players: int) -> Card:
    return next(card for card in ("2C", "3C", "4C") if card not in LEFT_OUT.get(players, ()))


def start(table: Table[Facts]) -> None:
    table.deal_round()
    first = table.state.mover
    if passes_to(table.state, first) == first:
        _open_play(table)
    else:
        table.set_facts(Facts(leader=first, is_passing=True))


def candidates(state: State[Facts]) -> Iterator[Move]:
    verb, count = ("pass", 3) if is_passing(state) else ("play", 1)
    held = in_order(state.hand_of(state.mover))
    return (Move(verb, cards) for cards in combinations(held, count))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if is_passing(state) and move.verb != "pass":
        return words.PASS_FIRST(seat=passes_to(state, state.mover))
    if move.verb == "pass" and not is_passing(state):
        return words.NOT_PASSING_NOW() if state.options["passing"] else words.NO_PASSING()
    held = state.hand_of(state.mover)
    for card in move.parts:
        if card not in held:
            return common.NOT_IN_HAND(card=card)
    if move.verb == "pass":
        return None if len(set(move.parts)) == 3 else words.THREE_DIFFERENT()

    card, led, options = move.card, suit_led(state), state.options
    is_first_trick = not state.facts.tricks
    if led:
        if suit(card) != led and options["revoke"] == "refused" and of_suit(led, held):
            return words.FOLLOW_SUIT(suit=led)
    elif is_first_trick and options["lowest_club_leads"]:
        club = lowest_club(state.players)
        return None if card == club else words.LOWEST_CLUB(card=club)
    elif suit(card) == "H" and are_hearts_barred(state) and of_suit("H", held) != held:
        return words.HEARTS_NOT_BROKEN()
    if is_first_trick and options["safe_first_trick"] and points_in([card], options):
        # Following suit comes first: a lone queen must still go on a spade.
        others = of_suit(led, held) if suit(card) == led else held
        if not all(points_in([other], options) for other in others):
            return words.SAFE_FIRST_TRICK(card=card)
    return None


def play(table: Table[Facts], move: Move) -> None:
    now, seat = table.state, table.state.mover
    table.give_turn(now.left_of(seat))
    if move.verb == "pass":
        table.shift("pass", seat, move.cards, hand(seat), passed(seat), other=passes_to(now, seat))
        if seat == now.dealer:
            _exchange(table)
        return
    table.shift("play" if suit_led(now) else "lead", seat, move.cards, hand(seat), trick(seat))
    if not now.facts.is_broken and (suit(move.card) == "H" or move.card == QUEEN):
        table.set_facts(now.facts._replace(is_broken=True))
        if now.options["break_hearts"]:
            table.announce("hearts-broken", seat)
    if now.left_of(seat) == now.facts.leader:
        _take_trick(table)


def _exchange(table: Table[Facts]) -> None:
    table.pause()
    for giver in table.state.clockwise_from(table.state.mover):
        taker, cards = passes_to(table.state, giver), table.state.pile(passed(giver))
        table.shift("receive", taker, cards, passed(giver), hand(taker), other=giver)
    _open_play(table)


def _open_play(table: Table[Facts]) -> None:
    now = table.state
    if now.options["lowest_club_leads"]:
        club = lowest_club(now.players)
        table.give_turn(next(seat for seat in now.seats if club in now.hand_of(seat)))
    table.set_facts(Facts(leader=table.state.mover))


def _take_trick(table: Table[Facts]) -> None:
    plays, facts = on_the_table(table.state), table.state.facts
    winner, _ = winning(plays)
    table.give_turn(winner)
    table.pause()
    for seat, card in plays:
        table.shift("gather", winner, [card], trick(seat), won(winner))
    cards = [card for _, card in plays]
    points = points_in(cards, table.state.options)
    table.announce("costly-trick" if points else "trick", winner, number=points)
    if saved := saved_by(cards, table.state.options):
        table.announce("jack", winner, number=points - saved)  # what the whole trick comes to
    tricks = (*facts.tricks, plays)
    table.set_facts(
        facts._replace(leader=winner, last_trick=plays, last_winner=winner, tricks=tricks)
    )
    if not table.state.hand_of(winner):
        table.end_hand([*_penalties(table), *_jack(table.state), *_fines(table)])
        if ends_match(table.state, table.state.scores):
            table.end_on_points()


def _penalties(table: Table[Facts]) -> list[Score]:
    now = table.state
    takers = [seat for seat in now.seats if points_taken(now, seat)]
    if now.options["shoot_the_moon"] and len(takers) == 1:
        table.announce("moon", shooter := takers[0])
        points, reason = points_taken(now, shooter), words.MOON(seat=shooter)
        if now.options["moon_subtracts"]:
            return [Score(shooter, -points, reason)]
        return [Score(seat, points, reason) for seat in now.seats if seat != shooter]
    scores = []
    for seat in takers:
        if hearts := len(of_suit("H", now.pile(won(seat)))):
            scores.append(Score(seat, hearts, words.HEARTS(count=hearts)))
        if now.options["queen_of_spades"] and QUEEN in now.pile(won(seat)):
            scores.append(Score(seat, QUEEN_COSTS, words.QUEEN()))
    return scores


def _jack(state: State[Facts]) -> list[Score]:
    takers = (seat for seat in state.seats if saved_by(state.pile(won(seat)), state.options))
    return [Score(seat, -JACK_SAVES, words.JACK()) for seat in takers]


def _fines(table: Table[Facts]) -> list[Score]:
    """Every card has been played by now, so a revoke shows: the suit turned up later."""
    tricks, fines = table.state.facts.tricks, []
    for number, plays in enumerate(tricks, 1):
        led = suit(plays[0][1])
        held = {seat for later in tricks[number:] for seat, card in later if suit(card) == led}
        for seat, card in plays:
            if suit(card) != led and seat in held:
                table.announce("revoke", seat, [card], number=number, suit=led)
                fines.append(Score(seat, FINE, words.REVOKE(trick=number)))
    return fines


_CLASSIC = (
    "passing",
    "lowest_club_leads",
    "safe_first_trick",
    "break_hearts",
    "queen_of_spades",
    "shoot_the_moon",
)

GAME = Game(
    id="hearts",
    words=words.WORDS,
    players=range(3, 8),
    usual_players=4,
    move_forms=("play CARD", "pass CARD CARD CARD", "deal"),
    seen_by={"hand": "owner", "passed": "owner", "trick": "all", "won": "all"},
    facts=Facts(),
    options=(
        Option("target", (30, 100, 50)),
        Option("revoke", ("refused", "fined")),
        *map(Option, _CLASSIC),
        Option("jack_of_diamonds"),
        Option("moon_subtracts"),
        match_length.HANDS,
    ),
    classic={"target": 100, **dict.fromkeys(_CLASSIC, True)},
    pack=lambda players, options: Pack(left_out=LEFT_OUT.get(players, ())),
    fewest_wins=True,
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)

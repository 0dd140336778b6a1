"""Klondike: build down in seven columns, and up by suit on four foundations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, State, Table, View, kind_of, number_of
from game.core.cards import ACE_LOW, RANKS, SUITS, Card, Cards, is_red, rank, suit
from game.games.klondike import words
from game.games.klondike.scoring import score, score_redeal
from game.words import Reason

COLUMNS = range(1, 8)
TALON = "talon"
DRAW, REDEAL = Move("draw"), Move("redeal")


class Facts(NamedTuple):
    redeals: int = 0  # used so far
    showing: int = 0  # talon cards that lie fanned: what is left of the last packet


def column(number: int) -> str:
    """The face-up part of a column."""
    return f"column.{number}"


def down(number: int) -> str:
    """The face-down part of a column."""
    return f"down.{number}"


def foundation(of_suit: str) -> str:
    return f"foundation.{of_suit}"


OPEN_PILES = (TALON, *map(column, COLUMNS), *map(foundation, SUITS))


def redeals_left(state: State[Facts]) -> int | None:
    """None if there is no limit."""
    allowed = state.options["redeals"]
    return None if allowed == "unlimited" else int(allowed) - state.facts.redeals


def pile_of(state: State[Facts], card: Card) -> str | None:
    """Where a card lies, if it is face up."""
    return next((pile for pile in OPEN_PILES if card in state.pile(pile)), None)


def fits_on(card: Card, below: Card) -> bool:
    return ACE_LOW[card] + 1 == ACE_LOW[below] and is_red(card) != is_red(below)


def face_down(state: State[Facts]) -> int:
    """How many cards of the columns have yet to turn up."""
    return sum(len(state.pile(down(number))) for number in COLUMNS)


def is_safe(value: int, of_suit: str, heights: Sequence[int], take_back: bool) -> bool:
    """Whether no column can need a card, since all that could be built on it can go up instead.

    The heights are the foundations', in the order of `SUITS`.
    """
    clubs, diamonds, hearts, spades = heights
    twin = heights["SHDC".index(of_suit)]  # the other suit of its colour
    opposite = min(diamonds, hearts) if of_suit in "CS" else min(clubs, spades)
    if opposite >= value - 1 and not take_back:
        return True
    return opposite >= value - 2 and twin >= value - 3


def safe_cards(view: View[Facts]) -> Iterator[Card]:
    """Cards that can go up without losing a game that could be won."""
    if view.options["strict_draw"] and (view.pile(STOCK) or view.pile(TALON)):
        return  # the card that it uncovers might force a bad move before the next draw
    # In threes, taking a card from the talon changes which cards the next lap shows.
    kept = view.top(TALON) if view.options["draw"] != 1 else None
    heights = [len(view.pile(foundation(each))) for each in SUITS]
    take_back = bool(view.options["take_back"])
    for card in (move.split()[1] for move in view.moves if move.endswith(" F")):
        if card != kept and is_safe(ACE_LOW[card], suit(card), heights, take_back):
            yield card


def start(table: Table[Facts]) -> None:
    for row in COLUMNS:
        table.deal([column(row), *map(down, COLUMNS[row:])])
    score(table, "deal")


def candidates(state: State[Facts]) -> Iterator[Move]:
    yield from _card_moves(state)
    yield from (DRAW, REDEAL)


def _card_moves(state: State[Facts]) -> Iterator[Move]:
    tops = [(str(number), state.top(column(number))) for number in COLUMNS]
    any_in_gap = state.options["any_in_gap"]
    for pile in OPEN_PILES:
        for card in state.pile(pile) if kind_of(pile) == "column" else state.off_top(pile):
            if _is_next_up(state, card):
                yield Move("move", (card, "F"))
            for number, top in tops:
                if fits_on(card, top) if top else any_in_gap or rank(card) == "K":
                    yield Move("move", (card, number))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb != "move":
        return _why_not_turn(state, move)
    card = move.card
    source = pile_of(state, card)
    if source is None:
        return words.FACE_DOWN(card=card)
    if kind_of(source) != "column" and card != state.top(source):
        return words.COVERED(card=card)
    if move.letter:
        return _why_not_up(state, card, source)
    return _why_not_across(state, card, source, move.number)


def _why_not_turn(state: State[Facts], move: Move) -> Reason | None:
    if move == REDEAL and state.pile(STOCK):
        return words.STOCK_NOT_EMPTY()
    if not state.pile(STOCK):
        if not state.pile(TALON):
            return words.NOTHING_TO_TURN()
        if redeals_left(state) == 0:
            return words.NO_REDEAL_LEFT[state.options.number("redeals")]()
        if move == DRAW:
            return words.STOCK_EMPTY()
    if state.options["strict_draw"] and (owed := next(owed_moves(state), None)):
        return words.MOVE_FIRST(card=owed.card)
    return None


def owed_moves(state: State[Facts]) -> Iterator[Move]:
    """The moves that come before a draw under the strict rule.

    Splitting a run and taking a card back do not count: they can go to and fro for ever.
    """
    free = {state.top(TALON), *(run[0] for n in COLUMNS if (run := state.pile(column(n))))}
    for move in _card_moves(state):
        if (move.letter or move.card in free) and refusal(state, move) is None:
            yield move


def _is_next_up(state: State[Facts], card: Card) -> bool:
    return ACE_LOW[card] == len(state.pile(foundation(suit(card)))) + 1


def _why_not_up(state: State[Facts], card: Card, source: str) -> Reason | None:
    if kind_of(source) == "foundation":
        return words.ALREADY_THERE(card=card)
    if card != state.top(source):
        return words.COVERED(card=card)
    if not _is_next_up(state, card):
        height = len(state.pile(foundation(suit(card))))
        return words.NOT_NEXT(card=RANKS[height] + suit(card)) if height else words.ACE_FIRST()
    return None


def _why_not_across(state: State[Facts], card: Card, source: str, number: int) -> Reason | None:
    if number not in COLUMNS:
        return words.NO_SUCH_COLUMN(number=number)
    if source == column(number):
        return words.ALREADY_THERE(card=card)
    top = state.top(column(number))
    if top is None:
        return _why_not_into_gap(state, card, source)
    if rank(top) == "A":
        return words.NOTHING_ON_ACE()
    if not fits_on(card, top):
        needs = words.NEEDS_BLACK if is_red(top) else words.NEEDS_RED
        return needs(top=top, rank=RANKS[ACE_LOW[top] - 2])
    return _why_not_lift(state, card, source)


def _why_not_into_gap(state: State[Facts], card: Card, source: str) -> Reason | None:
    is_deepest = kind_of(source) == "column" and card == state.pile(source)[0]
    if is_deepest and not state.pile(down(number_of(source))):
        reason: Reason | None = (
            words.KING_IS_HOME() if rank(card) == "K" else words.IS_HOME(card=card)
        )
    else:
        reason = _why_not_lift(state, card, source)
    if rank(card) == "K" or state.options["any_in_gap"]:
        return reason
    return words.KINGS_ONLY() if reason else words.KINGS_ONLY_BY_RULE()


def _why_not_lift(state: State[Facts], card: Card, source: str) -> Reason | None:
    """Asked last, so that a house rule is named only if it would allow this very move."""
    if kind_of(source) == "foundation" and not state.options["take_back"]:
        return words.STAYS_UP()
    deepest = state.pile(source)[0]
    if kind_of(source) == "column" and card != deepest and not state.options["split_runs"]:
        return words.WHOLE_RUN(card=deepest)
    return None


def play(table: Table[Facts], move: Move) -> None:
    now = table.state
    if move == DRAW:
        packet = now.off_top(STOCK, now.options.number("draw"))
        table.shift("draw", 0, packet, STOCK, TALON)
        table.set_facts(now.facts._replace(showing=len(packet)))
    elif move == REDEAL:
        table.shift("redeal", 0, reversed(now.pile(TALON)), TALON, STOCK)
        table.set_facts(Facts(redeals=now.facts.redeals + 1))
        score_redeal(table, table.state.facts.redeals)
    else:
        _move_cards(table, move)
    if all(len(table.state.pile(foundation(each))) == len(RANKS) for each in SUITS):
        table.end([0], words.WON())
    elif all(refusal(table.state, each) for each in candidates(table.state)):
        table.end([], words.NO_MOVE_LEFT())


def _move_cards(table: Table[Facts], move: Move) -> None:
    source = pile_of(table.state, move.card)
    assert source
    pile = table.state.pile(source)
    cards: Cards = pile[pile.index(move.card) :]
    if move.letter:
        table.shift("up", 0, cards, source, foundation(suit(move.card)))
        score(table, "up")
    else:
        kind = "move" if len(cards) == 1 else "move-run"
        table.shift(kind, 0, cards, source, column(move.number), number=move.number)
        if kind_of(source) != "column":
            score(table, "from-talon" if source == TALON else "back")
    if source == TALON:
        facts = table.state.facts
        table.set_facts(facts._replace(showing=max(facts.showing - 1, 1) if len(pile) > 1 else 0))
    elif kind_of(source) == "column" and cards == pile:
        number = number_of(source)
        if uncovered := table.state.off_top(down(number)):
            table.pause()
            table.shift("turn-up", 0, uncovered, down(number), source, number=number)
            score(table, "turn-up")


GAME = Game(
    id="klondike",
    words=words.WORDS,
    players=range(1, 2),
    usual_players=1,
    move_forms=("move CARD COLUMN", "move CARD F", "draw", "redeal"),
    seen_by={"talon": "all", "column": "all", "foundation": "all"},
    facts=Facts(),
    options=(
        Option("draw", (1, 3), is_variant=True),
        Option("redeals", (1, "unlimited", 0, 2)),
        Option("split_runs"),
        Option("take_back"),
        Option("strict_draw"),
        Option("any_in_gap"),
        Option("scoring", ("none", "standard", "vegas"), is_variant=True, changes_play=False),
    ),
    classic={"redeals": "unlimited", "split_runs": True, "take_back": True},
    has_running_score=lambda options: options["scoring"] != "none",
    is_for_money=lambda options: options["scoring"] == "vegas",
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)

"""Klondike positions for tests, and a search by the real rules that leaves nothing out."""

from dataclasses import replace
from itertools import product

from game import Match
from game.core.cards import PACK, SUITS, of_suit
from game.core.table import Substep, Table
from game.games.klondike.rules import GAME, Facts, column, down, fits_on, foundation, redeals_left
from game.search.jobs import SeededRandom

_RULES = [option for option in GAME.options if option.changes_play]
MIXES = [
    dict(zip((option.name for option in _RULES), values, strict=True))
    for values in product(*(option.values for option in _RULES))
]
CLASSIC = GAME.classic


def position(*columns, stock="", talon="", up="", used=0, rest=None, **options):
    """A match set out as told. A column is "DOWN DOWN / UP UP", from its foot.

    The stock is top first, the talon top last, and `up` names the foundations' top cards.
    Cards not named go under the column numbered `rest`, or else up.
    """
    piles = {"stock": stock.split()[::-1], "talon": talon.split()}
    for number, text in enumerate(columns, 1):
        hidden, _, shown = text.rpartition("/")
        piles[down(number)], piles[column(number)] = hidden.split(), shown.split()
    for top in up.split():
        whole = of_suit(top[1])
        piles[foundation(top[1])] = whole[: whole.index(top) + 1]
    others = [card for card in PACK if not any(card in pile for pile in piles.values())]
    if rest:
        piles[down(rest)] = others + piles[down(rest)]
    else:
        piles |= {foundation(each): of_suit(each, others) for each in SUITS}
        assert all(
            of_suit(each)[: len(it)] == it for each in SUITS if (it := of_suit(each, others))
        )
    match = Match.start("klondike", options=options, seed=0)
    state = replace(
        match.record.state,
        piles={name: tuple(cards) for name, cards in piles.items()},
        facts=Facts(used, min(1, len(piles["talon"]))),
    )
    match.record.steps[0] = match.record.steps[0]._replace(substeps=(Substep(state, ()),))
    return match


def late_position(seed, options, cards=14):
    """So many cards left, heaped in few columns, so that the game is often lost."""
    dice = SeededRandom(seed)
    suits, left = [list(of_suit(each)) for each in SUITS], []
    while len(left) < cards:
        if ladder := dice.choice(suits):
            left.append(ladder.pop())
    dice.shuffle(left)
    row = [left.pop() for _ in range(dice.below(cards // 2 + 1))]
    runs = [[left.pop()] for _ in range(2 + dice.below(cards // 4))]
    downs = [[] for _ in runs]
    for card in left:
        run = next((run for run in runs if fits_on(card, run[-1])), None)
        (dice.choice(downs) if run is None else run).append(card)
    turned, redeals = dice.below(len(row) + 1), options.get("redeals", 1)
    return position(
        *(" ".join([*hidden, "/", *run]) for hidden, run in zip(downs, runs, strict=True)),
        talon=" ".join(row[:turned]),
        stock=" ".join(row[turned:]),
        used=dice.below(1 + (1 if redeals == "unlimited" else redeals)),
        **options,
    )


def after(state, move):
    table = Table(state, None)
    GAME.play(table, move)
    return table.state


def can_be_won(state, most):
    """By trying every legal move. None if that takes more than so many positions."""
    waiting, seen = [state], set()
    while waiting:
        state = waiting.pop()
        if state.outcome and state.outcome.winners:
            return True
        key = (
            tuple(sorted((state.pile(down(n)), state.pile(column(n))) for n in range(1, 8))),
            state.pile("stock"),
            state.pile("talon"),
            redeals_left(state),
        )
        if key not in seen:
            seen.add(key)
            if len(seen) > most:
                return None
            moves = sorted(GAME.legal_moves(state), key=lambda move: move.letter)
            waiting += [after(state, move) for move in moves]
    return False

"""Ways to set a table for a test."""

from game import Match, choose_move, hint
from game.core.cards import PACK
from game.games import find_game
from game.search.jobs import SeededRandom
from game.words import msg


def dealing(*hands, then="", without=""):
    """A deck that deals these hands in turn, the first at the dealer's left, and then the stock.

    Hands are padded to the longest with unnamed cards; "." also stands for any such card.
    """
    rows = [hand.split() for hand in hands]
    longest = max(map(len, rows))
    order = [row[place] if place < len(row) else "." for place in range(longest) for row in rows]
    order += then.split()
    spare = (card for card in PACK if card not in order and card not in without.split())
    return [next(spare) if card == "." else card for card in order] + [*spare, *without.split()]


def play(match, moves):
    """Play moves given as one string with commas between them."""
    for move in moves.split(","):
        match.play(move)
    return match


def flip(match, times=1):
    for _ in range(times):
        match.play("flip")
    return match.record.state


def random_options(game_id, dice):
    return {option.name: dice.choice(option.values) for option in find_game(game_id).options}


def random_match(game_id, players, seed):
    """A match under book rules for every third seed, and a random mix of options otherwise."""
    options = random_options(game_id, SeededRandom(seed)) if seed % 3 else None
    return Match.start(game_id, players, options=options, seed=seed)


def wander(match, seed, most):
    """Play random moves, yielding before each and at the end."""
    dice = SeededRandom(seed)
    for _ in range(most):
        if match.outcome:
            break
        yield match
        match.play(dice.choice(match.moves()))
    yield match


def play_out(match, levels=("normal",), work=3, most=30_000):
    """Computer players finish a match. A solitaire stops when the hint has nothing to offer."""
    for number in range(most):
        if match.outcome:
            return match
        view = match.view(match.turn)
        if view.players > 1:
            move = choose_move(view, levels[match.turn % len(levels)], number, work=work)
        elif (move := hint(view, work=work).move) is None:
            return match
        match.play(move)
    raise AssertionError(f"no end after {most} moves")


def card_name(card):
    return str(msg("{card:name}", card=card))

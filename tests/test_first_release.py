"""A program written against the first release's API must find the same today.

This file is that program, and uses only what that release's docs/api.md and game pages name. The
test at its foot runs it on both sources. It prints nothing that may change: no wording, and of a
computer player's move only that it is legal. Nor does it try what that release got wrong: a move
or an option that is huge or deeply nested, and a match of over 100,000 moves.
"""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from game import IllegalMove, Match, choose_move, hint, solve

pytestmark = pytest.mark.slow

PACK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
SWITCH = (False, True)
HANDS = (0, 1, 2, 3, 4, 5, 10)
TRIES = 70  # in each match, at moves that may be refused

# Each game's numbers of players, forms of move, and options.
GAMES = {
    "klondike": (
        range(1, 2),
        ["move CARD N", "move CARD F", "draw", "redeal"],
        {"draw": (1, 3), "redeals": (1, "unlimited")}
        | dict.fromkeys(["split_runs", "take_back", "strict_draw"], SWITCH),
    ),
    "aces-up": (
        range(1, 2),
        ["discard CARD", "move CARD N", "draw", "deal"],
        dict.fromkeys(["no_draw", "free_deal", "whole_stock", "aces_only"], SWITCH),
    ),
    "crazy-eights": (
        range(2, 9),
        ["play CARD", "play CARD SUIT", "draw", "pass", "deal"],
        {"draw_limit": (0, 1, 2, 3, 5), "target": (0, 50, 100, 200, 300, 500)}
        | dict.fromkeys(["free_draw", "reshuffle", "seven_cards", "action_cards"], SWITCH),
    ),
    "old-maid": (range(2, 9), ["pair CARD CARD", "take N"], {}),
    "war": (
        range(2, 4),
        ["flip"],
        {
            "aces": ("low", "high"),
            "cards_down": (1, 3),
            "short_game": (0, 10, 25, 50, 100),
            "pick_up": ("shuffled", "in-order"),
        },
    ),
    "beggar-my-neighbour": (range(2, 9), ["flip"], {"short_game": (0, 5, 10, 20, 50)}),
    "authors": (range(3, 10), ["ask N CARD", "deal"], {"hands": HANDS}),
    "rummy": (
        range(2, 7),
        ["draw", "take", "meld CARD CARD CARD", "layoff CARD N", "discard CARD", "deal"],
        {"target": (50, 100, 150, 200, 250, 300, 500), "hands": HANDS, "aces": ("low", "either")}
        | dict.fromkeys(["one_meld", "meld_first", "reshuffle"], SWITCH),
    ),
    "hearts": (
        range(3, 8),
        ["play CARD", "pass CARD CARD CARD", "deal"],
        {"target": (30, 100, 50), "revoke": ("refused", "fined")}
        | dict.fromkeys(["passing", "lowest_club_leads", "safe_first_trick"], SWITCH)
        | dict.fromkeys(["break_hearts", "queen_of_spades", "shoot_the_moon"], SWITCH),
    ),
}
SOLITAIRES = ("klondike", "aces-up")
WITH_CLASSIC = (*SOLITAIRES, "hearts")
# Options under which even random play soon ends a match.
SHORT = {
    "crazy-eights": {"target": 50},
    "war": {"short_game": 10},
    "authors": {"hands": 1},
    "rummy": {"hands": 1},
}


def report(what, *found):
    print(json.dumps([what, *found]))


def attempt(call, *args, **named):
    """What a call gives, or how it is refused."""
    try:
        return call(*args, **named)
    except IllegalMove as refusal:
        reason = refusal.reason
        return [isinstance(refusal, ValueError), str(refusal) == str(reason), *facts_of(reason)]
    except ValueError:
        return "ValueError"


def facts_of(reason):
    return [reason.code, repr(sorted(reason.args.items())), bool(str(reason))]


def position(match):
    outcome, seats = match.outcome, [None, *range(len(match.scores))]
    ending = outcome and [repr(outcome.winners), *facts_of(outcome.reason)]
    hands = [repr(match.view(seat).hand) for seat in seats]
    return [match.turn, repr(match.scores), ending, hands, crc32(repr(match.moves()).encode())]


def any_move(game, moves, hand, dice):
    """A move in one of the game's forms, legal or not, often of cards that are in play."""
    named = [word for move in moves[:20] for word in move.split() if word in PACK]
    cards = dice.choice([PACK, [*hand, *named] or PACK])
    blanks = {"CARD": cards, "N": "0123456789", "SUIT": "CDHS"}
    return " ".join(dice.choice(blanks.get(it, [it])) for it in dice.choice(GAMES[game][1]).split())


def play(game, most, **arguments):
    """Random legal moves, the first of them each after a try at one that may be refused."""
    match, dice = Match.start(game, **arguments), Random(arguments["seed"])
    report("start", game, repr(arguments), position(match), match.moves())
    for number in range(most):
        if match.turn is None:
            break
        moves = match.moves()
        hand = match.view(match.turn).hand if number < TRIES else None
        if hand is not None and (tried := any_move(game, moves, hand, dice)) not in moves:
            refusal = attempt(match.play, tried)
            report("try", game, tried, refusal)
            if refusal is None:  # a legal move, with its cards in another order
                continue
        # Players who lay down and take what they can get to the end sooner.
        useful = [it for it in moves if it.startswith(("meld", "layoff")) or it.endswith(" F")]
        move = dice.choice(useful or moves)
        match.play(move if number % 2 else f" {move.swapcase().replace(' t', '  10')} ")
        report("play", game, len(moves), move, match.turn)
    report("end", game, position(match), attempt(match.play, any_move(game, [], (), dice)))
    report("save", match.save(), position(match))
    return match


def play_every_table(game):
    players, _, options = GAMES[game]
    play(game, 400, seed=1, options=SHORT.get(game))
    play(game, 10, seed=2**64 - 1, rules="book", dealer=0, decks=[PACK, PACK[::-1]])
    if game in WITH_CLASSIC:
        play(game, 70, seed=0, rules="classic")
        play(game, 10, seed=3, rules="classic", options={it: options[it][0] for it in options})
    # Every number of players, and every value of every option.
    for seed in range(max(2, len(players), *map(len, options.values()))):
        chosen = {name: values[(seed + 1) % len(values)] for name, values in options.items()}
        play(game, 20, seed=seed, players=players[seed % len(players)], options=chosen)


def undo_and_save(game):
    match = Match.start(game, seed=4)
    report("nothing to undo", game, attempt(match.undo), attempt(match.redo))
    views = [match.view(0)]
    for automatic in (False, False, True):
        match.play(match.moves()[0], automatic=automatic)
        views.append(match.view(0))
    match = Match.load(match.save())
    for step in (match.undo, match.undo, match.redo, match.redo, match.redo):
        report("undo", game, attempt(step), [match.view(0) == it for it in views])
        report("load", game, Match.load(match.save()).view(None) == match.view(None))
    report("random seed", game, Match.start(game).save() != Match.start(game).save())


def give_bad_input(game):
    players, match = GAMES[game][0], Match.start(game, seed=5)
    before = match.view(0)
    for arguments in (
        {"players": players[0] - 1}, {"players": players[-1] + 1}, {"rules": "modern"},
        {"options": {"jokers": True}}, {"seed": -1}, {"seed": 2**64}, {"dealer": 9},
        {"decks": [PACK[1:]]}, *({"options": {name: "odd"}} for name in GAMES[game][2]),
    ):  # fmt: skip
        report("bad start", game, repr(arguments), attempt(Match.start, game, **arguments))
    for move in ("", "fly", "play 1X", None):
        report("bad move", game, move, attempt(match.play, move), match.view(0) == before)
    report("bad load", game, attempt(Match.load, match.save()[:-1]), attempt(Match.load, "[]"))
    report("bad seat", game, attempt(match.view, 9), attempt(choose_move, match.view(None)))
    view = match.view(match.turn)
    report("bad advice", game, attempt(choose_move, view, "best"), attempt(hint, view, work=-1))


def ask_advice(game):
    match = Match.start(game, seed=5)
    view, legal = match.view(match.turn), match.moves()
    moves = [choose_move(view), choose_move(view, "easy", 1), choose_move(view, seconds=0)]
    for level in ("easy", "normal", "expert"):
        one, other = (choose_move(view, level=level, seed=1, work=5) for _ in range(2))
        report("same move", game, level, one == other)
        moves.append(one)
    advice = [hint(view, work=5), hint(view, seconds=0)]
    report("legal", game, [it in legal for it in (*moves, *(it.move for it in advice))])
    report("reason", game, [bool(it.reason.code and facts_of(it.reason)[-1]) for it in advice])
    if game not in SOLITAIRES:
        report("no solver", game, attempt(solve, match))
        return
    report("no work", game, solve(match, work=0).verdict, solve(match, seconds=0).verdict)
    solution = solve(match, seconds=60.0, work=10_000)
    for move in solution.moves:
        match.play(move)
    report("solved", game, solution.verdict, position(match), solve(match).verdict)


def follow_the_examples():
    report("unknown game", attempt(Match.start, "bridge"))
    report("ask", attempt(Match.start("authors", dealer=0, seed=7).play, "ask 1 QS"))
    match = Match.start("hearts", 4, "book", {"target": 30}, 7, None, None)
    while match.turn is not None:
        match.play(choose_move(match.view(match.turn), level="easy"))
    report("hearts", match.outcome.reason.code)
    lost = play("aces-up", 200, seed=6)
    lost.undo()
    report("lost", solve(lost, 60.0).verdict, list(solve(lost, work=1000).moves))
    stuck = Match.start("klondike", rules="classic", seed=2)  # its stock can go round for ever
    for _ in range(300):
        if (move := hint(stuck.view(0), work=5).move) is None:
            break
        stuck.play(move)
    report("no further", move)


def main():
    report("source", str(Path(sys.modules["game"].__file__).resolve().parents[1]))
    for game in GAMES:
        for use in (play_every_table, undo_and_save, give_bad_input, ask_advice):
            use(game)
    follow_the_examples()


def test_a_program_for_the_first_release_finds_the_same_today(first_release, tmp_path):
    program = Path(__file__).read_text(encoding="utf-8")
    sources = {"then": first_release.resolve(), "now": Path(__file__).resolve().parents[1]}
    running = []
    for name, source in sources.items():
        with (tmp_path / name).open("w") as out:
            running.append(
                subprocess.Popen([sys.executable, "-c", program], cwd=source, stdout=out)
            )
    assert [it.wait() for it in running] == [0, 0]
    then, now = (
        [json.loads(line) for line in (tmp_path / name).read_text().splitlines()]
        for name in sources
    )
    assert [then[0], now[0]] == [["source", str(it)] for it in sources.values()]
    for old, new in zip(then[1:], now[1:], strict=True):
        if old[0] == "save":  # today's text may differ, but the old text must still load
            assert position(Match.load(old[1])) == old[2] == new[2]
        else:
            assert new == old


if __name__ == "__main__":
    main()

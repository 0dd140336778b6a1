"""Pairs: the ladder with each size of pack, and the levels against other kinds of player."""

from itertools import pairwise
from statistics import fmean
from time import process_time

from game import Match, choose_move
from game.advice import advice_job, usual_budget
from game.games.pairs.ai.card_memory import PERFECT_MEMORY, remembered_cards
from game.games.pairs.ai.player import give_hint
from game.games.pairs.rules import GAME, TURNED
from game.kits.default_player import default_player
from game.search.jobs import SeededRandom, WorkBudget, run_to_end
from tests.bench.figures import Row, share

FIRST_SEED = 4_000_000  # No level was adjusted on these deals.
DEALS = {4: 250, 6: 250, 9: 150, 13: 100}  # By the ranks in the pack.


def level(name):
    return lambda view, seed: choose_move(view, name, seed)


def never_forgets(view, seed):
    """It has a perfect memory, and never misses on purpose."""
    return run_to_end(give_hint(view, "normal", SeededRandom(seed), WorkBudget(0))).move


def last_miss_only(view, seed):
    """It turns any card, and then its twin if that was one of the last two cards seen."""
    recent = [event.number for event in view.history if event.kind == "turn"][-3:]
    for place, card in remembered_cards(view, PERFECT_MEMORY).items():
        if place in recent and view.top(TURNED) and card[0] == view.top(TURNED)[0]:
            return f"turn {place}"
    return SeededRandom(seed).choice(view.moves)


def default(view, seed):
    player = default_player(GAME)
    job = player.think(view, "easy", SeededRandom(seed), WorkBudget(player.usual_work))
    return run_to_end(job).move


def finishes_ahead(player, other, ranks, deals):
    """Each deal is played both ways round, and a tie counts as a half."""
    for seed in range(FIRST_SEED, FIRST_SEED + max(2, round(deals))):
        results = []
        for seat in (0, 1):
            match = Match.start("pairs", options={"ranks": ranks}, seed=seed)
            while (turn := match.turn) is not None:
                choose = player if turn == seat else other
                match.play(choose(match.view(turn), seed * 10_000 + match.record.cursor))
            winners = match.outcome.winners
            results.append(winners.count(seat) / len(winners))
        yield fmean(results)


def thinking_time():
    match, times = Match.start("pairs", options={"ranks": 13}, seed=FIRST_SEED), []
    while not match.outcome:
        view, start = match.view(match.turn), process_time()
        advice = run_to_end(advice_job(view, "expert", 0, usual_budget("pairs")))
        times.append(1000 * (process_time() - start))
        match.play(advice.move)
    return f"{fmean(times):.2f} ms, worst {max(times):.2f} ms (n={len(times)})"


def run(scale):
    def row(name, player, other, ranks, deals):
        results = finishes_ahead(player, other, ranks, deals * scale)
        return Row(f"Pairs, {4 * ranks} cards: {name}", share(results), "level: 50%")

    for ranks, deals in DEALS.items():
        for lower, upper in pairwise(("easy", "normal", "expert")):
            yield row(f"{upper} ahead of {lower}", level(upper), level(lower), ranks, deals)
        name = "a perfect memory ahead of expert"
        yield row(name, never_forgets, level("expert"), ranks, deals / 2)
    name = "normal ahead of one who remembers only the last miss"
    yield row(name, level("normal"), last_miss_only, 6, 50)
    yield row("expert ahead of the default player's easy", level("expert"), default, 6, 10)
    yield Row("Pairs, 52 cards: Expert's CPU time a move", thinking_time(), "")

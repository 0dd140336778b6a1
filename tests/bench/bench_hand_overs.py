"""How often the device changes hands in a first hand among four people, who play as Normal would.

The baseline is the same moves, with the device passed for every turn and a second gesture
to hide a card that a turn has shown.
"""

from game import Match, choose_move
from game.family.game_prefs import GamePrefs
from game.family.saved_game import SavedGame
from game.scene import Stage
from game.session.effects import StartTimer
from game.session.handlers import moves
from game.session.intents import Command
from game.session.session_state import Mode, SessionConfig
from game.session.step import begin, step
from game.session.update import SessionUpdate
from tests.bench.figures import Row, mean

TABLES = {
    "Hearts, classic": ("hearts", "classic"),
    "Hearts, book": ("hearts", "book"),
    "Authors": ("authors", "book"),
    "Crazy Eights": ("crazy-eights", "book"),
    "Old Maid": ("old-maid", "book"),
    "Rummy": ("rummy", "book"),
}


def in_a_hand(match, *, plays_forced=False):
    """The gestures that the real session asks for, and the record at the end of the hand."""
    seats = tuple(f"p{seat}" for seat in match.record.state.seats)
    policy, gestures = SessionConfig(is_saved=False, plays_only_moves=plays_forced), 0
    now, effects = begin(
        SavedGame(match.record, seats, "m"), policy, GamePrefs(), 0, Stage(0, 0), 0
    )
    while not now.record.state.is_hand_over:
        if now.mode is Mode.COVERED:
            now, effects = step(now, Command.LIFT_COVER, 0)
            gestures += 1
        elif now.mode is Mode.CHOOSING:
            moves.play(update := SessionUpdate(now), choose_move(now.view, seed=now.record.cursor))
            now, effects = update.session, update.effects
        else:
            timers = [effect for effect in effects if isinstance(effect, StartTimer)]
            now, effects = step(now, timers[-1].intent, 0)
    return gestures, now.record


def at_every_turn(record):
    """Hand-overs, and gestures."""
    steps, passes, hidings = record.steps, 1, 0
    for number in range(1, len(steps) - 1):
        if steps[number].seat != steps[number + 1].seat:
            passes += 1
            hidings += record.has_revealed(number, steps[number].seat)
    return passes, passes + hidings


def run(scale):
    seeds = range(max(4, round(400 * scale)))
    for name, (game, rules) in TABLES.items():
        matches = [Match.start(game, 4, rules, seed=seed) for seed in seeds]
        usual = [in_a_hand(it) for it in matches]
        before = [at_every_turn(record) for _, record in usual]
        baseline = (
            f"{mean((it[0] for it in before), 1)}, in {mean((it[1] for it in before), 1)} gestures"
        )
        yield Row(f"{name}: hand-overs a hand", mean((it[0] for it in usual), 1), baseline)
        forced = (in_a_hand(it, plays_forced=True)[0] for it in matches)
        yield Row(f"{name}: with only legal cards played", mean(forced, 1), "")

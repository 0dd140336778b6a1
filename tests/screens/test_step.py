"""The session's step by itself, with no screen, store or timer."""

from copy import deepcopy

import pytest

from game import Match
from game.family.game_prefs import GamePrefs
from game.family.saved_game import SavedGame
from game.games import GAMES, find_game
from game.scene import Stage
from game.search import SeededRandom
from game.search.jobs import run_to_end
from game.session.clock import seconds_played, seconds_until_tick
from game.session.effects import (
    Announce,
    PageRequest,
    RunJob,
    SaveGame,
    SavePrefs,
    StartTimer,
    TopUpWinnablePool,
)
from game.session.intents import (
    Command,
    DealProved,
    OpenDialog,
    PageEvent,
    Resize,
    SetAutoplay,
    Tap,
    Timeout,
)
from game.session.session_state import Autoplay, DialogKind, Mode, SessionConfig
from game.session.step import RULES, begin, is_allowed, step

SIZE = Resize(1180, 756)


def opened(game, seats, *, seed=5, speed=1.0, prefs=None, **options):
    match = Match.start(game, len(seats), options=options, seed=seed, dealer=len(seats) - 1)
    saved, stage = SavedGame(match.record, seats, "m"), Stage(0, 0, seats)
    session, effects = begin(saved, SessionConfig(), prefs or GamePrefs(), speed, stage, 0)
    return step(session, SIZE, 0)[0], effects


def of_type(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def item_with(session, pick):
    return [item for item in session.frame.scene.items if pick in item.picks][-1]


def test_every_intent_without_arguments_has_a_rule():
    assert set(RULES) == {*PageEvent, *Command, *Timeout}


def test_a_move_is_saved_before_it_is_shown():
    session, _ = opened("klondike", ("ann",))
    after, effects = step(session, Tap(item_with(session, "pile:stock")), 1)
    [saved], [timer] = of_type(SaveGame, effects), of_type(StartTimer, effects)
    assert saved.game.record.cursor == 1
    assert effects.index(saved) < effects.index(timer)
    assert (after.mode, timer.intent) == (Mode.SHOWING, Timeout.NEXT_KEYFRAME)
    assert [effect.changes for effect in of_type(SavePrefs, effects)] == [{"is_new": False}]


@pytest.mark.parametrize(
    "intent",
    [
        Command.UNDO,
        Command.GIVE_UP,
        Command.LIFT_COVER,
        Timeout.SHOW_RESULT,
        PageEvent.RESUME,
        Command.REDO,
    ],
)
def test_an_intent_that_is_not_allowed_changes_nothing(intent):
    session, _ = opened("klondike", ("ann",))
    after, effects = step(session, intent, 99)
    assert after is session
    assert effects == []


def test_giving_up_needs_its_dialog():
    session, _ = opened("klondike", ("ann",))
    asked, _ = step(session, OpenDialog(DialogKind.CONFIRM_GIVE_UP), 1)
    assert asked.mode is Mode.PAUSED
    over, _ = step(asked, Command.GIVE_UP, 2)
    assert over.game.is_over
    assert over.has_dialog(DialogKind.RESULT)


def test_a_computers_move_is_a_job_whose_answer_is_an_intent():
    session, effects = opened("hearts", ("easy", "ann", "easy"))
    [job] = of_type(RunJob, effects)
    answer = run_to_end(job.start())
    after, _ = step(session, answer, 1)
    assert after.record.steps[1].move == answer.advice.move
    assert not is_allowed(step(session, PageEvent.HIDE, 1)[0], answer)


def test_what_is_said_of_a_hand_is_private_and_taken_back_when_it_is_covered():
    session, _ = opened("hearts", ("ann", "bob", "cy"))
    assert (session.mode, session.view.hand) == (Mode.COVERED, ())
    holding, _ = step(session, Command.LIFT_COVER, 1)
    _, effects = step(holding, PageEvent.READ_TABLE, 2)
    assert [effect.is_private for effect in of_type(Announce, effects)] == [True]
    hidden, effects = step(holding, PageEvent.HIDE, 3)
    assert hidden.view.hand == ()
    assert PageRequest.CLEAR_PRIVATE_WORDS in effects


def test_the_clock_counts_two_idle_minutes_whatever_goes_on_in_the_background():
    session, effects = opened("aces-up", ("ann",), prefs=GamePrefs(grade="easy"))
    assert of_type(TopUpWinnablePool, effects)
    session, _ = step(
        session, Tap(item_with(session, session.picker.picks_of(session.view.moves[0])[0])), 10
    )
    session, effects = step(session, DealProved(), 100)
    assert of_type(TopUpWinnablePool, effects)
    assert seconds_played(session, 1000) == 120
    assert seconds_until_tick(session, 1000) is None


def fingerprint(session):
    """A deep copy of all in a session that could be changed in place."""
    record, frame = session.record, session.frame
    plain = session._replace(picker=None, frame=None, game=session.game._replace(record=None))
    return (
        repr(plain),
        deepcopy((frame.scene.items, dict(frame.motions), session.picker.legal)),
        Match(record).save(),
        [id(each) for each in record.steps],
        [len(record.view(seat).history) for seat in record.state.seats],
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_step_changes_nothing_that_it_was_given_and_can_be_repeated(game):
    rng, players = SeededRandom(1), find_game(game).players[0]
    session, effects = opened(game, ("ann", "easy", "bob", "easy")[:players])
    commands = [*Command, *PageEvent, OpenDialog(DialogKind.MENU), SetAutoplay(Autoplay.QUICK)]
    commands.remove(Command.ASK_SOLVER)  # It takes seconds, by the real clock.
    due, furthest = [], 0
    for at in range(250):
        due = of_type(StartTimer, effects) + of_type(RunJob, effects) or due
        if due and rng.below(4):
            timer = due.pop()
            intent = timer.intent if isinstance(timer, StartTimer) else run_to_end(timer.start())
        elif session.can_act and session.mode is Mode.CHOOSING and rng.below(4):
            move = rng.choice(
                session.picker.moves_fitting(session.picked) or session.picker.legal
            ).move
            wanted = [pick for pick in session.picker.picks_of(move) if pick not in session.picked]
            items = [
                item for item in session.frame.scene.items if set(wanted[:1]) & set(item.picks)
            ]
            intent = Tap(items[-1] if items else None)
        elif session.mode in (Mode.PAUSED, Mode.COVERED) and rng.below(4):
            intent = PageEvent.RESUME if session.mode is Mode.PAUSED else Command.LIFT_COVER
        else:
            intent = rng.choice([each for each in commands if is_allowed(session, each)])
        before = fingerprint(session)
        after, effects = step(session, intent, at)
        assert fingerprint(session) == before
        assert fingerprint(step(session, intent, at)[0])[1:3] == fingerprint(after)[1:3]
        session, furthest = after, max(furthest, after.record.cursor)
    assert furthest > 3

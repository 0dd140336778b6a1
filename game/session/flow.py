"""Moves, and what the table does by itself between them."""

from functools import partial
from typing import Any, cast
from zlib import crc32

from game.advice import advice_job, usual_budget
from game.core import DEAL, IllegalMove, MatchRecord
from game.family.saved_game import SavedGame
from game.family.saved_game_index import original_match_id
from game.games import auto_moves_of, forced_moves_of
from game.scene import EMPTY_FRAME
from game.search import Advice, Job, Level
from game.session import pass_and_play, recap
from game.session.effects import HUSH, Request, Sound, Think, Wake
from game.session.keyframes import keyframes_of
from game.session.prompt import NO_POINTS, cover_words, prompt
from game.session.showing import TableChange
from game.session.state import AUTO_PLAY, Mode, OpenDialog, Session
from game.words import msg
from game.words.narration import explain_refusal

# Seconds, at normal speed.
PONDER = 0.55  # before a computer player moves, so that people can follow
LINGER = 0.9  # to see the result of your own move, or of the hand
STEADY = 0.45  # for the cover to fall, at any speed
LOOK = 2.5  # at a card that has just come into the hand, at the least


def play(change: TableChange, move: str, *, automatic: bool = False) -> None:
    record = change.now.record.copy()
    try:
        record.play(move, automatic=automatic)
    except IllegalMove as refusal:
        change.note(explain_refusal(record.game.words, refusal.reason), "refusal", refusal.reason)
        if not pass_and_play.has_covers(
            change.now.game
        ):  # or it would tell the room about the hand
            change.emit(Sound("no"))
    else:
        show_last_move(change, record)


def show_last_move(change: TableChange, record: MatchRecord[Any]) -> None:
    """A sure win is played out and saved at once, so leaving while it is shown still wins."""
    now, number = change.now, record.cursor
    change.catch_up()
    game = now.game._replace(record=record)
    moments = keyframes_of(game, pass_and_play.viewer(game, now.holder), number)
    chores = None if now.policy.guide else auto_moves_of(record.game.id)
    if ending := chores.winning_moves(moments[-1].view) if chores else ():
        change.set(autopilot="chores")
    for move in ending:
        record.play(move, automatic=True)
    arranged = {} if record.state.is_hand_over else now.game.arranged
    change.keep(game._replace(arranged=arranged))
    change.look(None if ending else moments[-1].view)
    change.set(line=now.line[1:] if now.autopilot == "solver" else ())
    _next_cue(change)
    change.show(number, moments)


def show_next(change: TableChange) -> None:
    if change.now.coming:
        change.next_moment()
    elif change.now.is_caught_up:
        settle(change)
    else:
        change.show(change.now.shown + 1)


def settle(change: TableChange) -> None:
    """The felt is still: find the mode that the table calls for."""
    now, view = change.now, change.now.view
    needs_a_person = now.layout.needs_person(view, now.game.people)
    if now.policy.guide:
        _follow_guide(change)
    elif now.autopilot == "skip" and (view.is_hand_over or needs_a_person):
        change.set(autopilot="")
        recap.in_words(change)
        settle(change)
    elif pass_and_play.plays_itself_out(now):
        change.enter(Mode.THINKING, Wake(2 * LINGER * now.pace, "end-hand"))
    elif pass_and_play.must_hand_over(now):
        if pass_and_play.has_new_card(now) and not (view.is_hand_over or now.game.is_open):
            change.enter(Mode.HOLDING, Wake(LOOK * max(1, now.speed), "hide-cards"))
        else:
            change.enter(Mode.LINGERING, Wake(LINGER * now.pace, "hide-cards"))
    elif view.is_hand_over or now.game.is_over:
        change.set(autopilot="", line=())
        change.enter(Mode.ENDING, Wake(0.7 * now.speed, "result"))
    elif pass_and_play.spared_move(now):
        change.enter(Mode.THINKING, Wake(PONDER * now.pace, "spared-move"))
    elif pass_and_play.next_up(now) is not None:
        _call_next(change)
    elif now.autopilot == "solver":
        play(change, now.line[0], automatic=True)
    elif now.record.game.is_all_luck and (now.autopilot or not needs_a_person):
        change.enter(Mode.THINKING, Wake(PONDER * now.pace / 2, "only-move"))
    elif not needs_a_person:
        search = partial(computer_move, now.game, now.record.cursor + 1)
        change.enter(Mode.THINKING, Think(search, "computer-move", PONDER * now.pace))
    elif move := next_chore(change):
        play(change, move, automatic=True)
    else:
        change.set(autopilot="")
        change.enter(Mode.CHOOSING)
        change.say(prompt(change.now) if view.players > 1 and now.record.cursor else None)
        if now.aid == "lots" and not (now.record.game.is_all_luck or now.picked):
            change.keep(change.now.game.with_help("hint"))
            change.emit(Think(partial(hinting, now, "normal"), "hinted"))


def hinting(now: Session, level: Level) -> Job[Advice]:
    """From the seat's own view, even when the hands are open."""
    return advice_job(now.record.view(now.view.seat), level, 0, usual_budget(now.view.game))


def next_chore(change: TableChange) -> str | None:
    """After an undo chores wait to be asked for, or they would redo what was just undone."""
    now, chores = change.now, auto_moves_of(change.now.game.game_id)
    is_wanted = now.autopilot == "chores" or (now.habit.chores and not now.record.can_redo)
    return chores.safe_move(now.view) if chores and is_wanted else None


def do_chores(change: TableChange) -> None:
    chores = auto_moves_of(change.now.game.game_id)
    change.set(autopilot="chores")
    if chores and (ending := chores.winning_moves(change.now.view)):
        play(change, ending[0], automatic=True)
    else:
        settle(change)


def computer_move(game: SavedGame, number: int) -> Job[Advice]:
    """Seeded by the match and the move's number, so that a review gets the same answer."""
    seat = game.record.steps[number - 1].state.mover
    view, level = game.record.view(seat, number - 1), cast(Level, game.seats_at(number)[seat])
    seed = crc32(f"{original_match_id(game.match_id)}/{number}".encode(errors="replace"))
    return advice_job(view, level, seed, usual_budget(view.game))


def play_advice(change: TableChange, advice: Advice) -> None:
    assert advice.move, "only a solitaire can be without a useful move"
    play(change, advice.move, automatic=True)


def play_only_move(change: TableChange) -> None:
    play(change, change.now.view.moves[0], automatic=True)


def play_spared_move(change: TableChange) -> None:
    play(change, pass_and_play.spared_move(change.now) or "", automatic=True)


def end_hand(change: TableChange) -> None:
    """All at once, since nothing is left to play for."""
    now, record, foregone = (
        change.now,
        change.now.record.copy(),
        forced_moves_of(change.now.view.game),
    )
    assert foregone
    while not record.state.is_hand_over:
        record.play(foregone.move(record.view(record.state.mover)) or "", automatic=True)
    change.catch_up()
    change.keep(now.game._replace(record=record, arranged={}))
    change.cut(change.now.seen(now.record.cursor + 1, record.cursor))
    change.emit(Sound("deal"))
    change.announce(NO_POINTS)
    settle(change)


def deal_next_hand(change: TableChange) -> None:
    play(change, str(DEAL), automatic=change.now.view.mover not in change.now.game.people)


def skip_to_person(change: TableChange) -> None:
    change.cut()
    change.set(autopilot="skip")
    settle(change)


def set_auto_play(change: TableChange, pace: str) -> None:
    change.set(autopilot=pace if pace in AUTO_PLAY else "", note=None)
    if change.now.mode is not Mode.SHOWING:
        settle(change)


def skip_to_end(change: TableChange) -> None:
    change.cut()
    change.note(msg("Playing to the end…"))
    change.enter(Mode.THINKING, Think(partial(_played_out, change.now.record), "played-out"))


def _played_out(record: MatchRecord[Any]) -> Job[MatchRecord[Any]]:
    record = record.copy()
    while not record.state.outcome:
        record.play(str(record.game.legal_moves(record.state)[0]), automatic=True)
        yield
    return record


# The cover.


def lower_cover(change: TableChange) -> None:
    if change.now.holder is not None:
        change.set(holder=None, dialog=None)
        change.emit(HUSH)
        change.cut()


def pause_for_all(change: TableChange, dialog: OpenDialog | None) -> None:
    """For a dialog that others may read, and so must have no hand behind it."""
    lower_cover(change)
    change.pause(dialog)


def hide_cards(change: TableChange) -> None:
    lower_cover(change)
    settle(change)


def _call_next(change: TableChange) -> None:
    now, seat = change.now, change.now.view.mover
    if now.game.is_open:
        _take_seat(change)
        settle(change)
        return
    if now.stage.edges and now.stage.near_seat != seat:  # so that the cover faces them
        change.set(stage=now.stage._replace(near_seat=seat), frame=EMPTY_FRAME)
    change.enter(Mode.COVERING, Wake(STEADY, "steady"))
    change.announce(cover_words(now))
    change.emit(Sound("turn"))


def _take_seat(change: TableChange) -> None:
    seat = change.now.view.mover
    # The seats change places, so nothing flies.
    change.set(holder=seat, stage=change.now.stage._replace(near_seat=seat), frame=EMPTY_FRAME)
    change.cut()


def lift_cover(change: TableChange) -> None:
    _take_seat(change)
    change.emit(Request("focus", f"hand.{change.now.holder}/0"))
    recap.in_words(change)
    if not recap.replay(change):
        settle(change)


# A guided game.


def _follow_guide(change: TableChange) -> None:
    now, guide = change.now, change.now.policy.guide
    assert guide
    say, move = guide.step.words, guide.step.move
    if say is None:
        change.enter(Mode.THINKING, Wake(0.4 * now.pace, "next"))
    elif guide.is_over:
        change.pause(OpenDialog("closing", [say]))
        change.emit(Sound("win"))
    else:
        change.enter(Mode.CHOOSING if move and now.can_act else Mode.LISTENING)
        change.announce(say)


def follow_cue(change: TableChange) -> None:
    guide = change.now.policy.guide
    assert guide
    if guide.step.move:
        play(change, guide.step.move)
    else:
        change.catch_up()
        change.set(note=None)
        _next_cue(change)
        settle(change)


def _next_cue(change: TableChange) -> None:
    if guide := change.now.policy.guide:
        change.set(policy=change.now.policy._replace(guide=guide.after()))

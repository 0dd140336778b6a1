"""The way in: opening a session, and the one table of what may be done in which mode."""

from collections.abc import Callable
from typing import NamedTuple

from game.family.game_prefs import GamePrefs
from game.family.saved_game import SavedGame
from game.games import auto_moves_of, layout_of, solver_of
from game.scene import EMPTY_FRAME, Stage
from game.scene.move_picker import MovePicker
from game.session import (
    flow,
    forced_moves,
    help,
    inquest,
    menu,
    pass_and_play,
    seat_names,
    touch,
    undo_rules,
)
from game.session.effects import Effect, Intent, Request
from game.session.keyframes import Keyframe
from game.session.showing import TableChange
from game.session.state import Mode, Policy, Session

LONGEST_THINK = 120  # seconds without a touch that still count towards a game's time


class Rule(NamedTuple):
    modes: set[Mode]
    handle: Callable[..., object]
    allows: Callable[[Session], object] = lambda now: True


def _in_dialog(*names: str) -> Callable[[Session], bool]:
    return lambda now: now.dialog is not None and now.dialog.name in names


def _has_chores(now: Session) -> bool:
    chores = auto_moves_of(now.game.game_id)
    if not chores or not now.can_act:
        return False
    # Unless a move was undone, a sure win has been played out already.
    can_finish = now.record.can_redo and chores.winning_moves(now.view)
    return bool(can_finish or (now.view.players > 1 and chores.safe_move(now.view)))


def _can_take_back(now: Session) -> bool:
    is_lost = now.view.outcome and not now.view.outcome.winners
    is_stuck = _in_dialog("stuck")(now) or (_in_dialog("result")(now) and is_lost)
    return bool(is_stuck and now.record.cursor and solver_of(now.game.game_id))


def _can_rematch(now: Session) -> bool:
    return _in_dialog("menu", "result", "stuck")(now) or (
        now.game.is_over and now.record.game.is_solitaire
    )


def seconds_played(now: Session, at: float) -> float:
    """A solitaire's clock starts at the first move."""
    is_waiting = now.record.game.is_solitaire and not now.game.has_begun
    is_running = now.mode is not Mode.PAUSED and not (now.game.is_over or is_waiting)
    return now.game.seconds + is_running * min(at - now.clock, LONGEST_THINK)


def _is_luck(now: Session) -> bool:
    return now.record.game.is_all_luck and not now.game.is_over


def _is_guided(now: Session) -> bool:
    return now.policy.guide is not None and not now.policy.guide.is_over


def _resize(change: TableChange, width: float, height: float) -> None:
    change.set(stage=change.now.stage._replace(width=width, height=height))


ANY, PAUSED = set(Mode), {Mode.PAUSED}
AT_TABLE = ANY - PAUSED
THINKING, PLAYING = {Mode.THINKING}, {Mode.SHOWING, Mode.CHOOSING, Mode.THINKING}

# What a guided game and real play have in common.
COMMON = {
    "tap": Rule(AT_TABLE, touch.tap),
    "lift": Rule(AT_TABLE, touch.lift, lambda now: not now.drag),
    "drop": Rule(AT_TABLE, touch.drop),
    "let-go": Rule(ANY, lambda change: change.set(drag=None)),
    "read": Rule(AT_TABLE, menu.read_table),
    "resize": Rule(ANY, _resize),
    "pause": Rule(ANY, lambda change: flow.pause_for_all(change, None)),
    "resume": Rule(PAUSED, menu.resume),
    "hide": Rule(ANY, menu.hide),
    "show": Rule(PAUSED, menu.resume, lambda now: not now.dialog),
    "show-next": Rule({Mode.SHOWING}, flow.show_next),
}
GUIDED = COMMON | {"next": Rule(PLAYING | {Mode.LISTENING}, flow.follow_cue, _is_guided)}
REAL = COMMON | {
    # From timers and searches.
    "computer-move": Rule(THINKING, flow.play_advice),
    "only-move": Rule(THINKING, flow.play_only_move, _is_luck),
    "spared-move": Rule(THINKING, flow.play_spared_move, pass_and_play.spared_move),
    "played-out": Rule(THINKING, flow.show_last_move),
    "steady": Rule({Mode.COVERING}, lambda change: change.enter(Mode.COVERED)),
    "result": Rule({Mode.ENDING}, lambda change: menu.open_dialog(change, "result")),
    "hinted": Rule({Mode.CHOOSING}, help.show_hint),
    "solved": Rule(PAUSED, help.hear_solver, _in_dialog("solver")),
    "chance-found": Rule(PAUSED, help.go_to_chance, _in_dialog("solver")),
    "inquest-over": Rule(PAUSED, inquest.end, _in_dialog("result")),
    "last-inquest": Rule(PLAYING, inquest.tell_of_last),
    # From the table.
    "lift-cover": Rule({Mode.COVERED}, flow.lift_cover),
    "hide-cards": Rule({Mode.LINGERING, Mode.HOLDING}, flow.hide_cards),
    "undo": Rule(ANY, help.ask_to_undo, undo_rules.can_undo),
    "redo": Rule(ANY, help.redo, undo_rules.can_redo),
    "hint": Rule(PLAYING, help.ask_for_hint, lambda now: now.can_act and not _is_luck(now)),
    "sort": Rule(AT_TABLE, menu.sort_hand, lambda now: now.view.hand),
    "chores": Rule({Mode.CHOOSING}, flow.do_chores, _has_chores),
    "skip": Rule(PLAYING, flow.skip_to_person, pass_and_play.is_long_wait),
    "end-hand": Rule(PLAYING, flow.end_hand, forced_moves.is_settled),
    "auto": Rule(PLAYING, flow.set_auto_play, _is_luck),
    "remember": Rule(ANY, lambda change, habit: menu.remember(change, **habit)),
    "open": Rule(ANY, menu.open_dialog),
    # From its dialogs.
    "deal": Rule(
        PAUSED, flow.deal_next_hand, lambda now: _in_dialog("result")(now) and not now.game.is_over
    ),
    "rematch": Rule(
        ANY, lambda change, level="": change.emit(Request("rematch", level)), _can_rematch
    ),
    "restart": Rule(PAUSED, menu.restart, _in_dialog("restart")),
    "give-up": Rule(PAUSED, menu.give_up, _in_dialog("give-up")),
    "finish": Rule(PAUSED, menu.finish_early, _in_dialog("finish")),
    "agree": Rule(PAUSED, help.undo, _in_dialog("agree")),
    "to-end": Rule(PAUSED, flow.skip_to_end, _in_dialog("to-end")),
    "solve": Rule(ANY, help.ask_solver, lambda now: now.can_act and solver_of(now.game.game_id)),
    "stop-solver": Rule(PAUSED, help.stop_solver, help.is_solving_on),
    "take-back": Rule(PAUSED, help.take_back, _can_take_back),
    "show-me": Rule(PAUSED, help.demonstrate, lambda now: _in_dialog("solver")(now) and now.line),
}


def rule_for(now: Session, kind: str) -> Rule | None:
    """The rule for an intent, if it may be acted on now."""
    rule = (GUIDED if now.policy.guide else REAL).get(kind)
    return rule if rule and now.mode in rule.modes and rule.allows(now) else None


def step(session: Session, intent: Intent) -> tuple[Session, list[Effect]]:
    """An intent that the mode does not allow changes nothing."""
    if not (rule := rule_for(session, intent.kind)):
        return session, []
    change = TableChange(session)
    game = session.game._replace(seconds=seconds_played(session, intent.at))
    change.set(game=game, clock=intent.at)
    rule.handle(change, *intent.args)
    change.lay_out()
    return change.now, change.effects


def begin(
    game: SavedGame, policy: Policy, habit: GamePrefs, speed: float, stage: Stage, at: float
) -> tuple[Session, list[Effect]]:
    view = pass_and_play.on_show(game, None)
    picking, moment = MovePicker(layout_of(game.game_id), view, game.people), Keyframe(view)
    stage = stage._replace(people=game.people, near_seat=pass_and_play.first_near(game))
    now = Session(game, policy, habit, speed, stage, at, Mode.PAUSED, picking, moment, EMPTY_FRAME)
    stage = seat_names.stage_with_sitters(now)
    change = TableChange(now._replace(shown=game.record.cursor, stage=stage))
    if policy.shows_deal:
        change.show(0)
    else:
        flow.settle(change)
    if change.now.mode is Mode.COVERING:  # no hand was up, so no tap is a stray one
        change.enter(Mode.COVERED)
    if not game.is_over and (warning := game.prior_play.warning(game.seats)):
        change.note(warning)
    return change.now, change.effects

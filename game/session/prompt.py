"""The two lines over the table: what has just happened, and what to do next."""

from collections.abc import Sequence

from game.core import hand
from game.scene import Stage, deal_phases
from game.scene.geometry import font_size_for_line
from game.session import pass_and_play
from game.session.seat_names import describe_step
from game.session.session_state import Autoplay, Mode, Session
from game.words import Message, msg, sentences

NEWS_SIZE = 12  # In pixels. The type is a little larger, but lighter than is reckoned with.
WORDS_SHARE_OF_WIDTH = 0.65  # On a wide screen the game's name is beside them.
NO_POINTS = msg("No points are left to take, so the hand is over.")


def cover_words(session: Session) -> Message:
    """Say who is next. A device that lies flat is not passed."""
    if session.stage.edges:
        return msg("Over to {seat:who}. The others look away.", seat=session.view.mover)
    return msg("Pass the device to {seat:who}.", seat=session.view.mover)


def prompt(session: Session) -> Message | None:
    view, layout, seat = session.view, session.layout, session.view.mover
    if session.keyframe.phase:
        return deal_phases.caption(
            session.keyframe.phase, view, lowest=session.record.game.lowest_deals
        )
    if session.record.is_given_up:
        return msg("This game was given up.")
    if session.is_held:
        return layout.prompt(session.keyframe.view, ())
    if session.autoplay is Autoplay.SOLUTION:
        return msg("Watch, or tap the table to take over.")
    if session.mode is Mode.HOLDING:
        return msg("Have a look before your cards are hidden.")
    if session.autoplay.is_recap:
        return msg("Since your last turn… Tap to skip.")
    if pass_and_play.hand_plays_itself_out(session):
        return NO_POINTS
    if pass_and_play.must_hand_over(session) or (
        session.mode is Mode.SHOWING and view.is_hand_over
    ):
        return None
    if view.is_hand_over:
        return msg("The game is over.") if view.outcome else msg("The hand is over.")
    if session.autoplay.is_luck:
        return msg("The cards are playing themselves.")
    if session.mode is not Mode.SHOWING and pass_and_play.cover_seat(session) is not None:
        return cover_words(session)
    if pass_and_play.forced_move(session):
        return msg("{seat:who} has no choice to make.", seat=seat)
    if not session.picker.legal:
        return None if layout.is_simultaneous else msg("{seat:who}’s turn.", seat=seat)
    words = layout.prompt(view, session.picked)
    is_whose = len(session.game.people) > 1 and not layout.is_simultaneous
    return msg("{seat:who}: {words}", seat=seat, words=words) if is_whose else words


def news(session: Session) -> list[Message]:
    """Say what has happened, as far as it has been shown. The last line matters most."""
    record, game = session.record, session.record.game
    if session.keyframe.phase:
        return [msg("Tap to skip.")]
    events = (
        list(session.keyframe.events)
        if session.queued_keyframes
        else session.seen_events(session.shown_step, session.shown_step)
    )
    # Cards that came to the viewer matter more than what others got at the same time.
    own = hand(session.view.seat or 0)
    if len({event.target for event in events if event.kind == events[-1].kind}) > 2:
        events.sort(key=lambda event: event.target == own and event.kind != "dealt")
    events = [event for event in events if event.kind != "draw-for-deal"]
    lines = describe_step(session, session.shown_step, events)[-2:]
    # The solver's moves are automatic too, but nobody's own move led to them.
    has_no_cause = game.is_all_luck or "solver" in session.game.help
    cause = 0 if has_no_cause else record.last_chosen_move()
    movers = (
        {step.seat for step in record.steps[cause : session.shown_step + 1]} if cause else set()
    )
    if cause < session.shown_step and len(movers) == 1 and movers <= session.game.people:
        # The table has played auto moves for a person, whose own move is still the news.
        return [
            sentences(
                *describe_step(session, cause, session.seen_events(cause, cause))[:1], *lines[:1]
            )
        ]
    return lines


def latest_that_fit(lines: Sequence[Message], stage: Stage) -> Message:
    """Join as many of the last sentences as fit on one line over the felt, and one at least."""
    room = stage.width if stage.is_narrow else stage.width * WORDS_SHARE_OF_WIDTH
    size = max(NEWS_SIZE, stage.min_text)
    for first in range(len(lines) - 1):
        joined = sentences(*lines[first:])
        if font_size_for_line(joined.render(stage.names), room) >= size:
            return joined
    return lines[-1]

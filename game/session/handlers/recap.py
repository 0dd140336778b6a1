"""What someone has missed since their last turn, in words and as a quick replay."""

from game.scene import Frame
from game.session.keyframes import Keyframe
from game.session.prompt import latest_that_fit
from game.session.seat_names import describe_step
from game.session.session_state import Autoplay, PromptNote, Session
from game.session.update import SessionUpdate, current_stage
from game.words import sentences
from game.words.narration import with_draws_joined

MAX_LINES_ON_SHOW = 6
SHORT_RECAP_MOVES = 6  # A longer replay goes faster.
MAX_RECAP_MOVES = 30  # Earlier moves are left to the log.


def _first_missed_step(session: Session) -> int:
    """Return the step after the viewer's last choice in this hand, or else the deal."""
    steps, first = session.record.steps, session.record.cursor
    while not any(event.kind == "shuffle" for event in steps[first].events):
        if steps[first].seat == session.view.seat and not steps[first].is_automatic:
            return first + 1
        first -= 1
    return first


def describe_missed_moves(update: SessionUpdate) -> None:
    """A screen reader gets them all, and the line over the table gets the last few."""
    session, stage = update.session, update.session.stage
    if not session.can_act:
        return
    missed = []
    for number in range(_first_missed_step(session), session.record.cursor + 1):
        events = session.seen_events(number, number)
        events = [event for event in events if event.kind != "draw-for-deal"]
        missed += describe_step(session, number, events)
    if news := with_draws_joined(missed, stage.names):
        update.tell_viewer(sentences(*news))
        latest = latest_that_fit(news[-MAX_LINES_ON_SHOW:], current_stage(session))
        update.session = update.session._replace(note=PromptNote(latest, "recap"))


def replay_missed_moves(update: SessionUpdate) -> bool:
    """Put the table back as it was, and start showing the moves. Return False if there are none."""
    session, last = update.session, update.session.record.cursor
    first = max(_first_missed_step(session), last - MAX_RECAP_MOVES + 1)
    if any(event.kind == "shuffle" for event in session.seen_events(first, first)):
        first += 1  # The deal is not shown again.
    if first > last or not session.pace:
        return False
    before = Keyframe(session.record.view(session.view.seat, first - 1))
    autoplay = Autoplay.RECAP if last - first < SHORT_RECAP_MOVES else Autoplay.LONG_RECAP
    update.session = update.session._replace(
        frame=Frame(before.scene(current_stage(session))), autoplay=autoplay
    )
    update.show_step(first)
    return True

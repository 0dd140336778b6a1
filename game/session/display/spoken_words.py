"""What the table says aloud. The whole room hears it, so it never depends on a secret hand."""

from game.session import pass_and_play
from game.session.prompt import cover_words
from game.session.session_state import Autoplay, DialogKind, Mode, Session
from game.words import Message, msg, sentences
from game.words.narration import describe_events

NO_GOOD = msg("That will not work. Try something else.")


def spoken(before: Session | None, session: Session) -> Message | None:
    """Return what the voice says for the step from one session to the other."""
    if (
        session.note
        and session.note.kind == "refusal"
        and (not before or session.note is not before.note)
    ):
        # Even the fact that a card is refused says something about the rest of the hand.
        return None if pass_and_play.has_covers(session.game) else session.note.reason or NO_GOOD
    has_moved_on = not before or (session.mode, session.config) != (before.mode, before.config)
    if guide := session.config.guide:
        is_up = session.mode in (Mode.CHOOSING, Mode.LISTENING) or session.dialog
        return guide.step.words if has_moved_on and is_up else None
    lines = []
    if (
        before
        and before.shown_step < session.shown_step
        and session.autoplay is Autoplay.OFF
        and session.view.players > 1
    ):
        events = session.seen_events(session.shown_step, session.shown_step)
        lines = describe_events(
            session.record.game.words,
            [event for event in events if event.shown or not event.source],
        )
    if has_moved_on and (line := _whose_turn(before, session)):
        lines.append(line)
    return sentences(*lines) if lines else None


def _whose_turn(before: Session | None, session: Session) -> Message | None:
    game, seat = session.record.game, session.view.mover
    if session.has_dialog(DialogKind.RESULT) and session.view.outcome:
        return session.view.outcome.reason
    if pass_and_play.cover_seat(session) is not None and session.mode in (
        Mode.COVERING,
        Mode.COVERED,
    ):
        is_said = before and before.mode is Mode.COVERING
        return None if is_said else cover_words(session)
    if session.mode is not Mode.CHOOSING or game.is_solitaire:
        return None
    words = session.layout.prompt(session.record.view(None), ())
    if session.layout.is_simultaneous:
        return None if session.record.cursor else words
    return sentences(msg("{seat:who}, your turn.", seat=seat), words)

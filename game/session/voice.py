"""What the table says aloud. The whole room hears it, so it never depends on a secret hand."""

from game.session import pass_and_play
from game.session.prompt import cover_words
from game.session.state import Mode, Session
from game.words import Message, msg, sentences
from game.words.narration import describe_events

NO_GOOD = msg("That will not work. Try something else.")


def spoken(before: Session | None, now: Session) -> Message | None:
    """For the step from one to the other."""
    if now.note and now.note.mood == "refusal" and (not before or now.note is not before.note):
        # Even the fact that a card is refused says something about the rest of the hand.
        return None if pass_and_play.has_covers(now.game) else now.note.reason or NO_GOOD
    has_moved_on = not before or (now.mode, now.policy) != (before.mode, before.policy)
    if guide := now.policy.guide:
        is_up = now.mode in (Mode.CHOOSING, Mode.LISTENING) or now.dialog
        return guide.step.words if has_moved_on and is_up else None
    lines = []
    if before and before.shown < now.shown and not now.autopilot and now.view.players > 1:
        events = now.seen(now.shown, now.shown)
        lines = describe_events(
            now.record.game.words, [it for it in events if it.shown or not it.source]
        )
    if has_moved_on and (line := _turn(before, now)):
        lines.append(line)
    return sentences(*lines) if lines else None


def _turn(before: Session | None, now: Session) -> Message | None:
    game, seat = now.record.game, now.view.mover
    if now.dialog and now.dialog.name == "result" and now.view.outcome:
        return now.view.outcome.reason
    if pass_and_play.awaited(now) is not None and now.mode in (Mode.COVERING, Mode.COVERED):
        is_said = before and before.mode is Mode.COVERING
        return None if is_said else cover_words(now)
    if now.mode is not Mode.CHOOSING or game.is_solitaire:
        return None
    words = now.layout.prompt(now.record.view(None), ())
    if now.layout.is_simultaneous:
        return None if now.record.cursor else words
    return sentences(msg("{seat:who}, your turn.", seat=seat), words)

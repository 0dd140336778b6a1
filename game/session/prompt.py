"""The two lines over the table: what has just happened, and what to do now."""

from game.core import hand
from game.scene import deal_phases
from game.session import pass_and_play
from game.session.seat_names import tell_step
from game.session.state import AUTO_PLAY, REPLAY, Mode, Session
from game.words import Message, msg, sentences

NO_POINTS = msg("No points are left to take, so the hand is over.")


def cover_words(now: Session) -> Message:
    """A device that lies flat stays where it is."""
    if now.stage.edges:
        return msg("Over to {seat:who}. The others look away.", seat=now.view.mover)
    return msg("Pass the device to {seat:who}.", seat=now.view.mover)


def prompt(now: Session) -> Message | None:
    view, layout, seat = now.view, now.layout, now.view.mover
    if now.moment.phase:
        return deal_phases.caption(now.moment.phase, view, lowest=now.record.game.lowest_deals)
    if now.record.is_given_up:
        return msg("This game was given up.")
    if now.autopilot == "solver":
        return msg("Watch, or tap the table to take over.")
    if now.mode is Mode.HOLDING:
        return msg("Have a look before your cards are hidden.")
    if now.autopilot in REPLAY:
        return msg("Since your last turn… Tap to skip.")
    if pass_and_play.plays_itself_out(now):
        return NO_POINTS
    if pass_and_play.must_hand_over(now) or (now.mode is Mode.SHOWING and view.is_hand_over):
        return None
    if view.is_hand_over:
        return msg("The game is over.") if view.outcome else msg("The hand is over.")
    if now.autopilot in AUTO_PLAY:
        return msg("The cards are playing themselves.")
    if now.mode is not Mode.SHOWING and pass_and_play.awaited(now) is not None:
        return cover_words(now)
    if pass_and_play.spared_move(now):
        return msg("{seat:who} has no choice to make.", seat=seat)
    if not now.picking.legal:
        return None if layout.is_simultaneous else msg("{seat:who}’s turn.", seat=seat)
    words = layout.prompt(view, now.picked)
    is_whose = len(now.game.people) > 1 and not layout.is_simultaneous
    return msg("{seat:who}: {words}", seat=seat, words=words) if is_whose else words


def news(now: Session) -> list[Message]:
    """As far as it has been shown. Where only one line fits, it is the last."""
    record, game = now.record, now.record.game
    if now.moment.phase:
        return [msg("Tap to skip.")]
    events = list(now.moment.events) if now.coming else now.seen(now.shown, now.shown)
    # Cards that came to the viewer matter more than what others got at the same time.
    own = hand(now.view.seat or 0)
    if len({event.target for event in events if event.kind == events[-1].kind}) > 2:
        events.sort(key=lambda event: event.target == own and event.kind != "dealt")
    events = [event for event in events if event.kind != "draw-for-deal"]
    lines = tell_step(now, now.shown, events)[-2:]
    cause = 0 if game.is_all_luck or now.autopilot == "solver" else record.last_chosen_move()
    movers = {step.seat for step in record.steps[cause : now.shown + 1]} if cause else set()
    if cause < now.shown and len(movers) == 1 and movers <= now.game.people:
        # The table has done chores for a person, whose own move is still the news.
        return [sentences(*tell_step(now, cause, now.seen(cause, cause))[:1], *lines[:1])]
    return lines

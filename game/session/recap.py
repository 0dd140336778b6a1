"""What someone has missed since their last turn: as a quick replay, and in words."""

from game.scene import Frame
from game.scene.geometry import text_length
from game.session.keyframes import Keyframe
from game.session.seat_names import tell_step
from game.session.showing import TableChange, stage_of
from game.session.state import Note, Session
from game.words import sentences
from game.words.narration import without_repeats

BRIEF, ON_A_PHONE = 150, 70  # letters of news that fit beside the table
ROUND = 6  # moves. A longer replay goes faster
LONGEST = 30  # moves. What came before is left to the log


def first_missed(now: Session) -> int:
    """The step after the viewer's last choice of this hand, or else the deal."""
    steps, first = now.record.steps, now.record.cursor
    while not any(event.kind == "shuffle" for event in steps[first].events):
        if steps[first].seat == now.view.seat and not steps[first].is_automatic:
            return first + 1
        first -= 1
    return first


def in_words(change: TableChange) -> None:
    """A screen reader gets them all, and the line over the table the last few."""
    now, names = change.now, change.now.stage.names
    missed = []
    for number in range(first_missed(now), now.record.cursor + 1) if now.can_act else ():
        events = [event for event in now.seen(number, number) if event.kind != "draw-for-deal"]
        missed += tell_step(now, number, events)
    if news := without_repeats(missed, names):
        change.say(sentences(*news))
        most = ON_A_PHONE if now.stage.is_narrow or now.stage.is_short else BRIEF
        while news[1:] and text_length(sentences(*news).render(names)) > most:
            news = news[1:]
        change.set(note=Note(sentences(*news), "recap"))


def replay(change: TableChange) -> bool:
    """Put the table back as it was, and start showing the moves. False if there are none."""
    now, last = change.now, change.now.record.cursor
    first = max(first_missed(now), last - LONGEST + 1)
    first += any(event.kind == "shuffle" for event in now.seen(first, first))
    if first > last or not now.pace:
        return False
    before = Keyframe(now.record.view(now.view.seat, first - 1))
    change.set(frame=Frame(before.scene(stage_of(now))))
    change.set(autopilot="replay" if last - first < ROUND else "long-replay")
    change.show(first)
    return True

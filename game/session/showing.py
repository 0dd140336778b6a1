"""`TableChange`: what the handler of an intent uses to change the session and the felt."""

from collections.abc import Sequence
from typing import Any

from game.core import Event, View
from game.core.view import as_seen
from game.family.saved_game import SavedGame
from game.scene import Stage
from game.scene.move_picker import MovePicker
from game.session import pass_and_play, seat_names
from game.session.effects import STOP, Change, Effect, Save, Say, Sound, Wake
from game.session.keyframes import DEALING_SECONDS, Keyframe, keyframes_of
from game.session.state import REPLAY, Mode, Note, OpenDialog, Session
from game.words import Message, Reason


class TableChange(Change[Session]):
    def __init__(self, now: Session) -> None:
        super().__init__(now)
        self.laid_out: Keyframe | None = now.moment  # None forces a new layout
        self.flown: list[Event] = []  # since the last frame
        self.touched = ""  # the key of the item tapped

    def enter(self, mode: Mode, timer: Effect = STOP) -> None:
        """Entering a mode replaces the timer, so none set for an earlier mode can fire."""
        self.set(mode=mode, dialog=None)
        self.emit(timer)

    def pause(self, dialog: OpenDialog | None) -> None:
        if self.now.mode is not Mode.PAUSED and not self.now.game.is_over:
            self.keep(self.now.game)  # for the time played since the last move
        self.catch_up()
        self.enter(Mode.PAUSED)
        self.set(dialog=dialog, drag=None)

    def say(self, words: Message | None) -> None:
        """Something meant for the viewer, and so private wherever there are secrets."""
        if words:
            self.emit(Say(words, self.now.record.game.has_secrets))

    def note(self, words: Message, mood: str = "", reason: Reason | None = None) -> None:
        self.set(note=Note(words, mood, reason))
        self.say(words)

    def keep(self, game: SavedGame) -> None:
        if self.now.policy.is_kept:
            self.emit(Save(game))
            game = game.counted()
        self.set(game=game)
        self.set(stage=seat_names.stage_with_sitters(self.now))

    def look(self, view: View[Any] | None = None) -> None:
        """Take a fresh view of the table, and drop the picks and the note of the old one."""
        game = self.now.game
        view = view or pass_and_play.on_show(game, self.now.holder)
        self.set(picking=MovePicker(self.now.layout, view, game.people), picked=(), note=None)

    def cut(self, events: Sequence[Event] = ()) -> None:
        """Show the table as it stands, at once: after an undo, or to a new pair of eyes."""
        self.look()
        self.set(moment=Keyframe(self.now.view), coming=(), shown=self.now.record.cursor)
        self.set(line=(), autopilot="", drag=None)
        self.flown += events

    def show(self, number: int, moments: tuple[Keyframe, ...] = ()) -> None:
        """Start showing a step. Any that have been played after it will follow."""
        game, seat = self.now.game, self.now.view.seat
        self.set(shown=number, coming=moments or keyframes_of(game, seat, number))
        if self.now.autopilot not in REPLAY:  # a replay has been told already, as a recap
            self.tell(number, number)
        if not self.now.pace:
            self.catch_up()
        self.next_moment()

    def tell(self, first: int, last: int) -> None:
        game = self.now.record.game
        for number in range(first, last + 1):
            for event in self.now.seen(number, number):
                is_private = game.has_secrets and as_seen(game, None, event) != event
                lines = seat_names.tell_step(self.now, number, [event])
                self.emit(*(Say(line, is_private) for line in lines))

    def next_moment(self) -> None:
        moment, *coming = self.now.coming or (self.now.moment._replace(events=()),)
        self.set(moment=moment, coming=tuple(coming))
        self.flown += moment.events
        if moment.banner:
            self.emit(Sound("cheer" if moment.banner.is_good else "groan"))
        elif any(event.source for event in self.flown):
            self.emit(Sound("deal" if moment.is_deal else "card"))
        self.enter(Mode.SHOWING, Wake(moment.seconds * self.now.pace, "show-next"))

    def catch_up(self) -> None:
        """Skip what is left to show, since input acts on the table as it really stands."""
        now = self.now
        if not now.is_caught_up:
            self.flown += [event for moment in now.coming for event in moment.events]
            self.flown += now.seen(now.shown + 1, now.record.cursor)
            self.set(moment=Keyframe(now.view), coming=(), shown=now.record.cursor)
        if now.autopilot in REPLAY:
            self.set(autopilot="")
        if now.mode is Mode.SHOWING:
            self.emit(Wake(0, "show-next"))

    def lay_out(self) -> None:
        """Last in every step: make the frame, if anything on the felt has changed."""
        now, stage = self.now, stage_of(self.now)
        if now.moment is not self.laid_out or stage != now.frame.scene.stage:
            spread, scene = DEALING_SECONDS if now.moment.is_deal else 0.25, now.moment.scene(stage)
            self.set(frame=now.frame.followed_by(scene, self.flown, now.pace, spread, self.touched))


def stage_of(now: Session) -> Stage:
    picked, drag = now.picked, now.drag
    if drag and now.picking.legal and drag.pick.startswith("card:") and drag.pick not in picked:
        picked = (drag.pick,)
    order = now.game.arranged.get(now.stage.near_seat) or now.order
    return now.stage._replace(
        picked=picked,
        hand_order=order,
        shows_turn=not pass_and_play.must_hand_over(now),
        has_open_hands=now.game.is_open,
    )

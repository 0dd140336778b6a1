"""The record of a match: every step from the deal on, and a cursor for undo."""

from collections.abc import Sequence
from copy import copy
from typing import Generic, NamedTuple

from game.core.cards import BACK, Cards
from game.core.deal import Deal, deal_hand, open_match
from game.core.moves import IllegalMove, parse_move
from game.core.shuffle import shuffled
from game.core.state import Event, F, State
from game.core.table import Beat, Table
from game.core.view import View, as_seen, can_see, view_of
from game.words import common, msg

MOST_MOVES = 100_000  # a match ends there, so that its save can always be loaded


class Step(NamedTuple, Generic[F]):
    """One move and all that came of it. The first step is the deal, and has no move."""

    move: str
    seat: int
    is_automatic: bool
    beats: tuple[Beat[F], ...]
    shuffles: tuple[Cards, ...]

    @property
    def state(self) -> State[F]:
        return self.beats[-1].state

    @property
    def events(self) -> list[Event]:
        return [event for beat in self.beats for event in beat.events]


class _Shuffles:
    """The shuffles of one step: from the seed, or as a save spells them out."""

    def __init__(self, seed: int, spelled: Sequence[Cards] | None) -> None:
        self._seed = seed
        self._spelled = spelled
        self._made: list[Cards] = []

    def __call__(self, cards: Cards, purpose: str, hand_number: int, count: int) -> Cards:
        if self._spelled is None:
            order = shuffled(cards, self._seed, purpose, hand_number, count)
        elif len(self._made) == len(self._spelled):
            raise ValueError(msg("A shuffle is missing."))
        elif sorted(order := self._spelled[len(self._made)]) != sorted(cards):
            raise ValueError(msg("A shuffle has the wrong cards in it."))
        self._made.append(order)
        return order

    def made(self) -> tuple[Cards, ...]:
        if self._spelled is not None and len(self._spelled) > len(self._made):
            raise ValueError(msg("There is a shuffle too many."))
        return tuple(self._made)


class Record(Generic[F]):
    def __init__(self, deal: Deal[F], shuffles: Sequence[Cards] | None = None) -> None:
        self.deal = deal
        self.game = deal.game
        shuffler = _Shuffles(deal.seed, shuffles)
        table = open_match(deal, shuffler)
        self.steps = [Step("", table.now.dealer, False, table.beats(), shuffler.made())]
        self.cursor = 0  # the number of moves in force; any after it can be redone
        self.is_given_up = False  # if so, the cards may be looked at, as after a finished hand
        self.is_cut_short = False  # the players finished the match early, at its last step
        # For each seat that has looked: the events as it saw them, and where each step ends.
        self._seen: dict[int | None, tuple[list[Event], list[int]]] = {}

    @property
    def state(self) -> State[F]:
        return self.steps[self.cursor].state

    def copy(self) -> "Record[F]":
        """One to play on, leaving this one as it is. The steps themselves are shared."""
        twin = copy(self)
        twin.steps = self.steps[:]
        self._seen = {}  # the twin takes the cache over: it is large, and can be rebuilt
        return twin

    def play(
        self, text: str, *, automatic: bool = False, shuffles: Sequence[Cards] | None = None
    ) -> None:
        state, move = self.state, parse_move(text, self.game.forms)
        if reason := self.game.why_not(state, move):
            raise IllegalMove(reason)
        shuffler = _Shuffles(self.deal.seed, shuffles)
        table = Table(state, shuffler)
        if state.is_hand_over:
            deal_hand(self.deal, table, shuffler)
        else:
            self.game.play(table, move)
        if self.cursor + 1 == MOST_MOVES and not table.now.outcome:
            table.end((), common.TOO_LONG(moves=MOST_MOVES))
        step = Step(str(move), state.mover, automatic, table.beats(), shuffler.made())
        self.cursor += 1
        self.steps[self.cursor :], self.is_cut_short = [step], False
        for events, ends in self._seen.values():
            del ends[self.cursor :]
            del events[ends[-1] :]

    def cut_short(self) -> None:
        """End the match on the scores of its last whole hand. Any later play is dropped."""
        if self.state.outcome or not self.state.sheet:
            raise ValueError(msg("Only a match with a hand behind it can be finished early."))
        while not self.state.is_hand_over:
            self.cursor -= 1
        step, table = self.steps[self.cursor], Table(self.state, _Shuffles(0, ()))
        table.end_on_points(fewest=self.game.fewest_win)
        beats = *step.beats[:-1], step.beats[-1]._replace(state=table.now)
        self.steps[self.cursor :] = [step._replace(beats=beats)]
        self.is_cut_short, self._seen = True, {}

    def drop_undone(self) -> None:
        if self.can_redo:
            del self.steps[self.cursor + 1 :]
            self.is_cut_short, self._seen = False, {}

    def last_chosen(self) -> int:
        """The number of the latest move in force that was not automatic, or 0."""
        number = self.cursor
        while self.steps[number].is_automatic:
            number -= 1
        return number

    def undo(self) -> None:
        if not (number := self.last_chosen()):
            raise IllegalMove(common.NOTHING_TO_UNDO())
        self.cursor = number - 1

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.steps)

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMove(common.NOTHING_TO_REDO())
        self.cursor += 1
        while self.can_redo and self.steps[self.cursor + 1].is_automatic:
            self.cursor += 1

    @property
    def is_going_nowhere(self) -> bool:
        """Whether the cards of a solitaire have come to lie in the same way a third time."""
        if self.state.outcome or self.is_given_up or not self.game.is_solitaire:
            return False
        lie = [(pile, cards) for pile, cards in self.state.piles.items() if cards]
        earlier = (step.state.piles for step in self.steps[: self.cursor])
        return sum(all(it.get(pile) == cards for pile, cards in lie) for it in earlier) >= 2

    def has_revealed(self, number: int, seat: int) -> bool:
        """Whether a step showed this seat a card that it could not see before."""
        return any(
            event.source
            and not can_see(self.game, seat, event.source)
            and BACK not in as_seen(self.game, seat, event).cards
            for event in self.steps[number].events
        )

    def view(self, seat: int | None, at: int | None = None) -> View[F]:
        """What a seat knows now, or knew after so many moves."""
        at = self.cursor if at is None else at
        return view_of(self.game, self.steps[at].state, seat, self._history(seat, at))

    def beats(self, seat: int | None, at: int) -> list[tuple[View[F], tuple[Event, ...]]]:
        """A step moment by moment, as a seat saw it."""
        history = self._history(seat, at - 1) if at else ()
        beats, seen = self.steps[at].beats, []
        for beat in beats:
            events = tuple(as_seen(self.game, seat, event) for event in beat.events)
            history += events
            view = view_of(self.game, beat.state, seat, history, can_move=beat is beats[-1])
            seen.append((view, events))
        return seen

    def face_up(self, seat: int, at: int) -> View[F]:
        """A view with nothing hidden, which exists only for hands that are finished."""
        state = self.steps[at].state
        is_finished = self.is_given_up or self.state.is_hand_over
        if state.hand_number >= self.state.hand_number and not is_finished:
            raise ValueError("The cards stay hidden until the hand is over.")
        history = self._history(seat, at)
        return view_of(self.game, state, seat, history, can_move=False, face_up=True)

    def _history(self, seat: int | None, at: int) -> tuple[Event, ...]:
        events, ends = self._seen.setdefault(seat, ([], []))
        for step in self.steps[len(ends) : at + 1]:
            events.extend(as_seen(self.game, seat, event) for event in step.events)
            ends.append(len(events))
        return tuple(events if ends[at] == len(events) else events[: ends[at]])

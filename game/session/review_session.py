"""Looking back: stepping through a finished hand with every card face up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

from game.advice import deductions
from game.core import STOCK, Event, kind_of, number_of
from game.core.cards import BACK, Cards
from game.deal_codes import deal_code
from game.family.people import is_person
from game.family.saved_game import SavedGame
from game.games import layout_of, player_of, solver_of
from game.mistakes import (
    SECONDS_PER_POSITION,
    LastWinnablePosition,
    Mistake,
    describe_move,
    last_winnable_position,
    mistake_at,
    worst_mistakes,
)
from game.scene import EMPTY_FRAME, Frame, SceneItem, Stage
from game.scene.animation import reversed_events
from game.scene.seats.hand_seating import sorted_hand
from game.search import Advice, Job, Level, Solution
from game.session.effects import Announce, Effect, PageRequest, RunJob, as_intent
from game.session.handlers.moves import computer_move
from game.session.intents import (
    ComputerChose,
    FeltIntent,
    PageEvent,
    Resize,
    Tap,
    WinnablePositionFound,
)
from game.session.keyframes import Keyframe
from game.session.session_state import DescribeSeats
from game.words import Message, msg, sentences
from game.words.message import MessageWithNames
from game.words.narration import describe_events

MAX_SENTENCES = 12  # This many about one move are enough for nine people drawing for dealer.


@dataclass(frozen=True)
class GoToMove:
    number: int


@dataclass(frozen=True)
class StepBy:
    moves: int


@dataclass(frozen=True)
class MovesJudged:
    """The moves up to this one have been judged, and it may be a mistake."""

    number: int
    mistake: Mistake | None


ReviewIntent = FeltIntent | GoToMove | StepBy | ComputerChose | WinnablePositionFound | MovesJudged
Effects = list[Effect[ReviewIntent]]


class ComputerReasoning(NamedTuple):
    """Why a computer player made the move on show, and what it knew."""

    seat: int
    level: Level
    why: Message
    knew: Sequence[Message]


class ReviewSession(NamedTuple):
    game: SavedGame
    speed: float
    stage: Stage
    at: int  # The number of the move on show.
    last: int
    judged: int  # The moves up to this one have been searched for mistakes.
    frame: Frame = EMPTY_FRAME
    mistakes: tuple[Mistake, ...] = ()
    last_winnable: LastWinnablePosition | Solution | None = None
    why: Advice | None = None  # What the computer player says when it is asked again.
    describe_seats: DescribeSeats | None = None

    def names_at(self, number: int) -> Sequence[str]:
        """Return the names of whoever sat in each seat when that move was made."""
        return (
            self.describe_seats(self.game.seats_at(number))[0]
            if self.describe_seats
            else self.stage.names
        )

    def describe_move_on_show(self) -> Message:
        record = self.game.record
        lines = describe_events(record.game.words, record.steps[self.at].events)[-MAX_SENTENCES:]
        return sentences(*lines) if lines else msg("The cards as they were dealt.")

    @property
    def has_face_down_cards(self) -> bool:
        """Whether the game hides any card at the deal."""
        return any(BACK in cards for cards in self.game.record.view(None, 0).piles.values())

    @property
    def is_computers_choice(self) -> bool:
        record = self.game.record
        before = record.steps[self.at - 1].state
        is_choice = self.at and not before.is_hand_over and not record.game.is_all_luck
        return bool(is_choice) and not is_person(self.game.seats_at(self.at)[before.mover])

    def computer_reasoning(self) -> ComputerReasoning | None:
        if not self.is_computers_choice:
            return None
        step = self.game.record.steps[self.at]
        level = cast(Level, self.game.seats_at(self.at)[step.seat])
        known = deductions(self.game.record.view(step.seat, self.at - 1), level)
        why = msg("Thinking it through again…")
        if self.why:
            is_same = self.why.move == step.move
            why = self.why.reason if is_same else msg("It now thinks that another move was better.")
        return ComputerReasoning(step.seat, level, why, known)

    def findings(self) -> dict[int, Message]:
        """Return what there is to say of each move that mattered, by its number."""
        record, winnable = self.game.record, self.last_winnable
        found: dict[int, list[Message]] = {}
        if isinstance(winnable, LastWinnablePosition) and winnable.moves < self.last:
            verdict = msg("Up to there it could be won; after it the solver could not tell.")
            if winnable.is_certain:
                verdict = msg("That lost a deal that could be won.")
            way = describe_move(record.game, winnable.line[0])
            found[winnable.moves + 1] = [
                verdict,
                msg("Seeing every card, the solver says: {way}", way=way),
            ]
        player = player_of(record.game.id)
        for number, better, _ in self.mistakes:
            advice: Message = better.reason
            if player and not player.begins_with_move:
                advice = sentences(describe_move(record.game, better.move or ""), advice)
            found.setdefault(number, []).append(msg("Better: {way}", way=advice))
        return {number: sentences(self._chosen(number), *found[number]) for number in sorted(found)}

    def _chosen(self, number: int) -> Message:
        record = self.game.record
        words = (
            msg("Move {n}: {way}")
            if record.game.is_solitaire
            else msg("Move {n}, {seat:who}: {way}")
        )
        step = record.steps[number]
        words = words.with_args(n=number, seat=step.seat, way=describe_move(record.game, step.move))
        return MessageWithNames(words, self.names_at(number))

    def verdict(self) -> Message | None:
        """Return whatever there is to say besides the findings."""
        winnable = self.last_winnable
        if self.judged < self.last:
            return msg("Going over the moves…")
        if isinstance(winnable, LastWinnablePosition):
            is_open = winnable.moves >= self.last
            return (
                msg("The game could still have been won from where it stopped.")
                if is_open
                else None
            )
        if winnable and winnable.verdict == "lost":
            return msg("This deal could never be won.")
        if winnable:
            return msg("The solver found no win.")
        return None if self.mistakes else msg("No move stands out as a mistake.")

    def hidden_cards(self) -> list[tuple[Message, Cards]]:
        """List the hidden cards, since a stack shows only its top and a phone crowds the hands."""
        state, order = self.game.record.steps[self.at].state, self.stage.hand_order
        found = [
            (msg("{seat:who}’s hand", seat=seat), sorted_hand(state.hand_of(seat), order))
            for seat in state.seats
            if seat != self.stage.near_seat
        ]
        found.append((msg("The stock, top card first"), state.pile(STOCK)[::-1]))
        for pile, cards in state.piles.items():
            if kind_of(pile) == "pile":
                name = msg("{seat:who}’s pile, top card first", seat=number_of(pile))
                found.append((name, cards[::-1]))
        return [(name, cards) for name, cards in found if cards]

    def play_on_warning(self) -> Message | None:
        """Say what playing on from here would count as, or return None if it cannot be done."""
        record = self.game.record
        if record.steps[self.at].state.is_hand_over or record.game.is_all_luck:
            return None
        kept = msg("The game as it was played is kept too.")
        return sentences(self.game.play_on_warning(), kept)

    def code(self) -> str:
        return deal_code(self.game.record.deal) if self.game.is_over else ""


def can_look_back(game: SavedGame) -> bool:
    return game.is_over or bool(game.record.state.sheet)


def begin(
    game: SavedGame, speed: float, stage: Stage, describe_seats: DescribeSeats | None = None
) -> tuple[ReviewSession, Effects]:
    steps = game.record.steps[: game.record.cursor + 1]
    ends = [number for number, step in enumerate(steps) if step.state.is_hand_over]
    last = game.record.cursor if game.is_over else ends[-1]
    first = max((end + 1 for end in ends if end < last), default=0)
    stage = stage._replace(
        people=game.people,
        near_seat=min(game.people, default=0),
        hand_order=layout_of(game.game_id).hand_order,
        is_review=True,
    )
    review = ReviewSession(game, speed, stage, first, last, first, describe_seats=describe_seats)
    outcome = game.record.state.outcome
    if solver_of(game.game_id) and not (outcome and outcome.winners):
        search = partial(last_winnable_position, game.record, SECONDS_PER_POSITION)
        return review._replace(judged=-1), [RunJob(as_intent(search, WinnablePositionFound))]
    return review, [_next_job(review)]


def step(review: ReviewSession, intent: ReviewIntent) -> tuple[ReviewSession, Effects]:
    match intent:
        case StepBy(moves):
            return step(review, GoToMove(review.at + moves))
        case GoToMove(number) if 0 <= number <= review.last:
            return _go_to(review, number)
        case Tap(SceneItem(kind="plate", key=key)):  # This is to watch from that seat.
            return _laid_out(
                review._replace(stage=review.stage._replace(near_seat=number_of(key)))
            ), []
        case Resize(width, height, text_scale):
            stage = review.stage._replace(width=width, height=height, text_scale=text_scale)
            return _laid_out(review._replace(stage=stage)), []
        case PageEvent.READ_TABLE:
            return review, [Announce(review.frame.scene.read_out())]
        case ComputerChose(advice):
            review = review._replace(why=advice)
            return review, [Announce(advice.reason), _next_job(review)]
        case WinnablePositionFound(found):
            review = review._replace(last_winnable=found, judged=0)
            return review, [_next_job(review)]
        case MovesJudged(number, mistake):
            mistakes = [*review.mistakes, mistake] if mistake else [*review.mistakes]
            review = review._replace(judged=number, mistakes=tuple(worst_mistakes(mistakes)))
            return review, [_next_job(review)]
    return review, []


def _go_to(before: ReviewSession, number: int) -> tuple[ReviewSession, Effects]:
    steps, events = before.game.record.steps, []
    if number == before.at + 1:
        events = steps[number].events
    elif number == before.at - 1:
        events = reversed_events(steps[before.at].events)
    review = _laid_out(before._replace(at=number, why=None), events)
    effects: Effects = [Announce(review.describe_move_on_show())]
    if before.is_computers_choice or review.is_computers_choice:
        effects.append(_next_job(review))
    return review, effects


def _next_job(review: ReviewSession) -> Effect[ReviewIntent]:
    """Explain the move on show first, and then go on judging the others."""
    if review.is_computers_choice and not review.why:
        return RunJob(as_intent(partial(computer_move, review.game, review.at), ComputerChose))
    if review.judged < review.last:
        return RunJob(partial(_find_next_mistake, review))
    return PageRequest.STOP_TIMER


def _find_next_mistake(review: ReviewSession) -> Job[ReviewIntent]:
    for number in range(review.judged + 1, review.last + 1):
        step = review.game.record.steps[number]
        is_chosen = is_person(review.game.seats_at(number)[step.seat]) and not step.is_automatic
        if is_chosen and (mistake := (yield from mistake_at(review.game.record, number))):
            return MovesJudged(number, mistake)
        yield
    return MovesJudged(review.last, None)


def _laid_out(review: ReviewSession, events: Sequence[Event] = ()) -> ReviewSession:
    stage, record = review.stage, review.game.record
    if review.describe_seats:
        names, avatars = review.describe_seats(review.game.seats_at(review.at))
        stage = stage._replace(names=names, avatars=avatars)
    scene = Keyframe(record.face_up_view(stage.near_seat, review.at)).scene(stage)
    for index, item in enumerate(scene.items):
        was_hidden = item.kind == "card" and kind_of(item.group) not in record.game.seen_by
        scene.items[index] = item._replace(
            picks=("seat",) if item.kind == "plate" else (),
            marks=(*item.marks, "see-through") if was_hidden else item.marks,
        )
    return review._replace(stage=stage, frame=review.frame.followed_by(scene, events, review.speed))

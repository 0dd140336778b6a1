"""Looking back: stepping through a finished hand with every card face up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from game.core import STOCK, Event, kind_of, number_of
from game.core.cards import Cards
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
from game.session.effects import STOP, Change, Effect, Intent, Think
from game.session.flow import computer_move
from game.session.keyframes import Keyframe
from game.session.state import Portray
from game.words import Message, msg, sentences
from game.words.message import MessageWithNames
from game.words.narration import describe_events

TOLD = 12  # sentences about one move: enough for nine to draw for dealer


class Mind(NamedTuple):
    """A computer player at the move just made."""

    seat: int
    level: Level
    why: Message
    knew: Sequence[Message]


class Review(NamedTuple):
    game: SavedGame
    speed: float
    stage: Stage
    at: int
    last: int
    judged: int  # the moves up to this one have been gone over
    frame: Frame = EMPTY_FRAME
    slips: tuple[Mistake, ...] = ()
    chance: LastWinnablePosition | Solution | None = None
    why: Advice | None = None  # of the computer player, asked again
    portray: Portray | None = None

    def names_at(self, number: int) -> Sequence[str]:
        """Of whoever sat at each seat when that move was made."""
        return self.portray(self.game.seats_at(number))[0] if self.portray else self.stage.names

    def told(self) -> Message:
        record = self.game.record
        lines = describe_events(record.game.words, record.steps[self.at].events)[-TOLD:]
        return sentences(*lines) if lines else msg("The cards as they were dealt.")

    @property
    def is_computers(self) -> bool:
        record = self.game.record
        before = record.steps[self.at - 1].state
        is_choice = self.at and not before.is_hand_over and not record.game.is_all_luck
        return bool(is_choice) and not is_person(self.game.seats_at(self.at)[before.mover])

    def mind(self) -> Mind | None:
        if not self.is_computers:
            return None
        step, player = self.game.record.steps[self.at], player_of(self.game.game_id)
        level = cast(Level, self.game.seats_at(self.at)[step.seat])
        known = (
            player.deductions(self.game.record.view(step.seat, self.at - 1), level)
            if player
            else ()
        )
        why = msg("Thinking it through again…")
        if self.why:
            is_same = self.why.move == step.move
            why = self.why.reason if is_same else msg("It now thinks that another move was better.")
        return Mind(step.seat, level, why, known)

    def findings(self) -> dict[int, Message]:
        """By the number of each move that mattered."""
        record, chance = self.game.record, self.chance
        found: dict[int, list[Message]] = {}
        if isinstance(chance, LastWinnablePosition) and chance.moves < self.last:
            verdict = msg("Up to there it could be won; after it the solver could not tell.")
            if chance.is_certain:
                verdict = msg("That lost a deal that could be won.")
            way = describe_move(record.game, chance.line[0])
            found[chance.moves + 1] = [
                verdict,
                msg("Seeing every card, the solver says: {way}", way=way),
            ]
        for number, better, _ in self.slips:
            way = describe_move(record.game, better.move or "")
            found.setdefault(number, []).extend([msg("Better: {way}", way=way), better.reason])
        return {n: sentences(self._chosen(n), *found[n]) for n in sorted(found)}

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
        """Whatever there is to say besides the findings."""
        chance = self.chance
        if self.judged < self.last:
            return msg("Going over the moves…")
        if isinstance(chance, LastWinnablePosition):
            is_open = chance.moves >= self.last
            return (
                msg("The game could still have been won from where it stopped.")
                if is_open
                else None
            )
        if chance and chance.verdict == "lost":
            return msg("This deal could never be won.")
        if chance:
            return msg("The solver found no win.")
        return None if self.slips else msg("No move stands out as a mistake.")

    def hidden_cards(self) -> list[tuple[Message, Cards]]:
        """In full, since a stack shows only its top and a small screen crowds the hands."""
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

    def cost_of_playing_on(self) -> Message | None:
        """None where there is no playing on."""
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
    game: SavedGame, speed: float, stage: Stage, portray: Portray | None = None
) -> tuple[Review, list[Effect]]:
    steps = game.record.steps[: game.record.cursor + 1]
    ends = [number for number, step in enumerate(steps) if step.state.is_hand_over]
    last = game.record.cursor if game.is_over else ends[-1]
    first = max((end + 1 for end in ends if end < last), default=0)
    near, order = min(game.people, default=0), layout_of(game.game_id).hand_order
    stage = stage._replace(people=game.people, near_seat=near, hand_order=order, is_review=True)
    now = Review(game, speed, stage, first, last, judged=first, portray=portray)
    outcome = game.record.state.outcome
    if solver_of(game.game_id) and not (outcome and outcome.winners):
        search = partial(last_winnable_position, game.record, SECONDS_PER_POSITION)
        return now._replace(judged=-1), [Think(search, "chance-found")]
    return now, [_next_search(now)]


def step(now: Review, intent: Intent) -> tuple[Review, list[Effect]]:
    change, steps = Change(now), now.game.record.steps
    match intent.parts:
        case "step", by:
            return step(now, Intent("go-to", (now.at + by,)))
        case "go-to", at if 0 <= at <= now.last:
            change.set(at=at, why=None)
            events = {1: steps[at].events, -1: reversed_events(steps[now.at].events)}
            _lay_out(change, events.get(at - now.at, ()))
            change.announce(change.now.told())
            if now.is_computers or change.now.is_computers:
                change.emit(_next_search(change.now))
        case "tap", SceneItem(kind="plate", key=key):  # to watch from that seat
            change.set(stage=now.stage._replace(near_seat=number_of(key)))
            _lay_out(change)
        case "resize", width, height:
            change.set(stage=now.stage._replace(width=width, height=height))
            _lay_out(change)
        case ("read",):
            change.announce(now.frame.scene.read_out())
        case "explained", advice:
            change.set(why=advice)
            change.announce(advice.reason)
        case "chance-found", chance:
            change.set(chance=chance, judged=0)
        case "judged", (number, slip):
            change.set(
                judged=number, slips=tuple(worst_mistakes([*now.slips, *filter(None, [slip])]))
            )
    if intent.kind in ("explained", "chance-found", "judged"):
        change.emit(_next_search(change.now))
    return change.now, change.effects


def _next_search(now: Review) -> Effect:
    """Explain the move on show first, and then go on judging the others."""
    if now.is_computers and not now.why:
        return Think(partial(computer_move, now.game, now.at), "explained")
    return Think(partial(_next_slip, now), "judged") if now.judged < now.last else STOP


def _next_slip(now: Review) -> Job[tuple[int, Mistake | None]]:
    for number in range(now.judged + 1, now.last + 1):
        step = now.game.record.steps[number]
        is_chosen = is_person(now.game.seats_at(number)[step.seat]) and not step.is_automatic
        if is_chosen and (slip := (yield from mistake_at(now.game.record, number))):
            return number, slip
        yield
    return now.last, None


def _lay_out(change: Change[Review], events: Sequence[Event] = ()) -> None:
    if portray := change.now.portray:
        names, looks = portray(change.now.game.seats_at(change.now.at))
        change.set(stage=change.now.stage._replace(names=names, avatars=looks))
    now, record = change.now, change.now.game.record
    scene = Keyframe(record.face_up_view(now.stage.near_seat, now.at)).scene(now.stage)
    for place, item in enumerate(scene.items):
        was_hidden = item.kind == "card" and kind_of(item.group) not in record.game.seen_by
        picks, marks = ("seat",) * (item.kind == "plate"), item.marks + ("glass",) * was_hidden
        scene.items[place] = item._replace(picks=picks, marks=marks)
    change.set(frame=now.frame.followed_by(scene, events, now.speed))

"""The felt of a review: every card face up, with marks on the move made and on a better one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core import Event, Move, View, kind_of
from game.core.view import can_see
from game.games import layout_of
from game.scene import Box, Picks, Scene, SceneItem
from game.scene.layout import pick_kind
from game.session.keyframes import Keyframe, moved_cards
from game.session.review.review_state import Review

Marks = dict[str, tuple[str, ...]]
SIGN_SIZES = (20, 34)  # The least and the most, in pixels.


def laid_out(review: Review, events: Sequence[Event] = ()) -> Review:
    """Return the review with the frame and the marks of its stop."""
    names, avatars = review.describe_seats(review.game.seats_at(review.stop.move))
    review = review._replace(stage=review.stage._replace(names=names, avatars=avatars))
    scene = Keyframe(view := _view(review)).scene(review.stage)
    if mistake := review.mistake_on_show():
        scene, marks = _with_both_moves(review, view, scene, mistake.better_move)
        _add_signs(scene, marks)
    elif review.is_before_move:
        move = review.record.steps[review.stop.move].move
        marks = dict.fromkeys(_keys(review, scene, move, _picks(review, move)), ("played",))
    else:
        marks = _marks_after_move(review, scene)
    if mistake or review.part.is_trick:  # A bubble would be about an earlier move.
        scene.items = [item for item in scene.items if item.kind != "bubble"]
    scene.items = [_for_looking_at(review, item) for item in scene.items]
    return review._replace(frame=review.frame.followed_by(scene, events, review.speed), marks=marks)


def _marks_after_move(review: Review, scene: Scene) -> Marks:
    """Mark the cards that have just moved or, in a trick, the near seat's and the winner's."""
    steps, part, last = review.record.steps, review.part, review.stop.move

    def marked(events: Sequence[Event], mark: str) -> Marks:
        moved = moved_cards(events)
        return {item.key: (mark,) for item in scene.items if item.card in moved}

    if not part.is_trick:
        return marked(steps[last].events, "last")
    plays = {
        steps[move].seat: steps[move].substeps[0].events
        for move in range(part.moves.start, last + 1)
    }
    marks = marked(plays.get(review.stage.near_seat, ()), "played")
    if len(steps[last].substeps) > 1:  # The trick is taken after a pause.
        winner = steps[last].substeps[1].events[0].seat
        for key in marked(plays[winner], "won"):
            marks[key] = (*marks.get(key, ()), "won")
    return marks


def _view(review: Review) -> View[Any]:
    record, seat, number = review.record, review.stage.near_seat, review.moves_made
    view, substeps = record.face_up_view(seat, number), record.steps[number].substeps
    if review.is_before_move or not review.part.moves or len(substeps) == 1:
        return view
    hides_cards = any(
        can_see(record.game, None, event.source) and not can_see(record.game, None, event.target)
        for event in substeps[-1].events
    )
    if hides_cards or review.part.is_trick:
        # The cards that decided the turn are put away at its end, so show the moment before.
        paused, _ = record.substep_views(seat, number)[-2]
        return replace(paused, piles=substeps[-2].state.piles)
    return view


def _with_both_moves(
    review: Review, view: View[Any], scene: Scene, better: str
) -> tuple[Scene, Marks]:
    """Give each of the two moves its sign, on whatever tells it from the other."""
    played = review.record.steps[review.stop.move].move
    played_picks, better_picks = _picks(review, played), _picks(review, better)
    shared = tuple(pick for pick in played_picks if pick in better_picks)

    differing = [pick for pick in (*played_picks, *better_picks) if pick not in shared]
    only_places_differ = all(pick_kind(pick) == "to" for pick in differing)

    def keys_of(scene: Scene, move: str, picks: Picks) -> list[str]:
        own = tuple(pick for pick in picks if pick not in shared)
        # A sign on a pile could be taken for one on its top card, so a card has it if one can.
        tells_apart = only_places_differ or any(pick_kind(pick) != "to" for pick in own)
        return _keys(review, scene, move, own if own and tells_apart else picks)

    def signed(scene: Scene) -> tuple[list[str], list[str]]:
        return keys_of(scene, played, played_picks), keys_of(scene, better, better_picks)

    if not all(signed(scene)):
        # Some choices, such as a bid or a suit, lie on the felt only while they are being made.
        moves = review.record.view(view.seat, review.moves_made).moves
        picked = tuple(pick for pick in shared if pick_kind(pick) != "to")
        scene = Keyframe(replace(view, moves=moves)).scene(review.stage._replace(picked=picked))
    played_keys, better_keys = signed(scene)
    shared_cards = tuple(pick for pick in shared if pick_kind(pick) == "card")
    return scene, {
        **dict.fromkeys(_keys(review, scene, played, shared_cards), ("played",)),
        **dict.fromkeys(better_keys, ("better",)),
        **dict.fromkeys(played_keys, ("played", "mistake")),
    }


def _add_signs(scene: Scene, marks: Marks) -> None:
    """A sign is an item of its own, so that neither a plate nor the next card covers it."""
    least, most = SIGN_SIZES
    for item in [item for item in scene.items if item.key in marks]:
        if (sign := marks[item.key][-1]) == "played":
            continue
        size = max(least, scene.stage.min_text * 1.4, min(most, item.box.w * 0.34))
        x, y = item.box.right - size * 0.7, item.box.y - size * 0.25
        if kind_of(item.group) == "hand":  # Only the left edge of a card in a fan shows.
            x, y = item.box.x - size * 0.1, item.box.y - size
        box = Box(max(2, min(x, scene.stage.width - size - 2)), max(2, y), size, size)
        scene.add(f"signs/{item.key}", "art", box, layer=90, marks=(f"sign-of-{sign}",))


def _picks(review: Review, move: str) -> Picks:
    seat = review.stage.near_seat
    view, layout = review.record.view(seat, review.moves_made), layout_of(review.game.game_id)
    return layout.picks_for(view, Move.split(move), frozenset({seat}))


def _keys(review: Review, scene: Scene, move: str, picks: Picks) -> list[str]:
    """Return the keys of what was picked or, if that is only a place, of where the card went."""
    meanings = scene.picks_by_key()
    if chosen := {pick for pick in picks if pick_kind(pick) != "to"}:
        keys = [key for key, own in meanings.items() if own[0] in chosen]
        keys = keys or [key for key, own in meanings.items() if chosen.intersection(own)]
        return [*keys, *(item.key for item in scene.items if _seat_pick(item) in chosen)]
    keys = [key for key, own in meanings.items() if set(picks).intersection(own)]
    if len(keys) < 2:
        return keys
    # One pick may stand for a row of places, such as the foundations.
    record = review.game.rewound(review.moves_made).record
    record.play(move)
    targets = {event.target for event in record.steps[-1].events}
    return [key for key in keys if key.partition("/")[0] in targets] or keys


def _seat_pick(item: SceneItem) -> str:
    return item.key.replace(".", ":") if item.kind == "plate" else ""


def _for_looking_at(review: Review, item: SceneItem) -> SceneItem:
    """Only a plate can be tapped, and a card that lay face down says so."""
    was_hidden = item.kind == "card" and kind_of(item.group) not in review.record.game.seen_by
    return item._replace(
        picks=(_seat_pick(item),) if item.kind == "plate" else (),
        marks=(*item.marks, "see-through") if was_hidden else item.marks,
    )

"""Taps and drags on the felt become moves."""

from game.core import hand
from game.core.cards import BACK
from game.core.moves import parse_move
from game.scene import Box, Frame, Scene, SceneItem
from game.scene.layout import pick_kind
from game.scene.move_picker import PickResult
from game.session.flow import play
from game.session.prompt import prompt
from game.session.showing import TableChange
from game.session.state import REPLAY, Drag, Mode, Session
from game.words import msg


def repeats(now: Session, item: SceneItem) -> str:
    """What a tap on this does, if quick taps are to do it again and again; see echo.py."""
    is_free = item.picks and not now.policy.guide and not now.moment.phase
    is_free = is_free and now.autopilot not in REPLAY
    return item.picks[0] if is_free and now.picking.can_repeat(item.picks[0]) else ""


def tap(change: TableChange, item: SceneItem | None) -> None:
    """With no item, a tap on the bare felt."""
    now = change.now
    if item and _is_out_of_turn(now, item):
        return
    change.catch_up()
    if now.autopilot == "solver":
        change.set(autopilot="", line=())
    elif (item and item.kind == "splash") or now.autopilot in REPLAY:
        return
    elif item is None or now.moment.phase:
        # Where everyone taps at once, one person's stray touch must not undo the others' taps.
        change.set(picked=now.picked if now.layout.is_simultaneous else (), note=None)
    elif now.can_act:
        change.touched = item.key
        _take(change, now.picking.tap(now.picked, item.picks))
    elif now.mode is not Mode.SHOWING:
        change.say(prompt(now))


def _is_out_of_turn(now: Session, item: SceneItem) -> bool:
    """Where everyone taps their own pile at once, an early tap must not hurry or hinder anyone."""
    is_shared = now.record.game.is_all_luck and len(now.game.people) > 1
    is_pile = item.picks and pick_kind(item.picks[0]) == "pile"
    return bool(is_shared and is_pile and not now.picking.moves_fitting(item.picks[:1]))


def is_in_hand(now: Session, item: SceneItem) -> bool:
    return item.group == hand(now.stage.near_seat) and item.card != BACK


def lift(change: TableChange, item: SceneItem) -> None:
    now = change.now
    is_loose = item.kind == "card" and item.picks and pick_kind(item.picks[0]) not in ("to", "seat")
    if is_loose and (now.can_act or is_in_hand(now, item)) and now.autopilot != "solver":
        change.catch_up()
        change.set(drag=Drag(item.group, item.card, item.picks[0]))


def carried(now: Session) -> list[SceneItem]:
    """The cards that the drag holds, wherever they now lie: first the one under the finger."""
    if not now.drag:
        return []
    pile = [it for it in now.frame.scene.items if it.group == now.drag.pile and it.picks]
    held = [it for it in pile if (it.group, it.card, it.picks[0]) == now.drag][-1:]
    along = now.picked if now.drag.pick in now.picked else ()
    return held + [
        it
        for it in (pile if held else ())
        if it is not held[0]
        and (it.picks[0] in along or (now.layout.overlap == "column" and it.layer > held[0].layer))
        and pick_kind(it.picks[0]) == "card"
    ]


def drop(change: TableChange, dx: float, dy: float) -> None:
    """Let go, this far from where the cards lie."""
    now, cards = change.now, carried(change.now)
    change.set(drag=None)
    if not cards:  # a computer player has taken it meanwhile
        return
    scene, item, at = now.frame.scene, cards[0], cards[0].box.moved(dx, dy)
    let_go = Scene(scene.stage)  # the cards fly on from where they were dropped
    let_go.items = [
        it._replace(box=it.box.moved(dx, dy)) if it in cards else it for it in scene.items
    ]
    change.set(frame=Frame(let_go))
    change.laid_out = None
    if (
        scene.hand_box
        and is_in_hand(now, item)
        and scene.hand_box.distance_to(*at.centre) < at.w / 5
    ):
        _rearrange(change, [it for it in scene.items if it.group == item.group], item, at)
    elif now.can_act and item.box.distance_to(*at.centre):
        change.touched = item.key
        _take(
            change, now.picking.drop(scene, now.picking.dragged_picks(now.picked, item), item, at)
        )


def _rearrange(change: TableChange, cards: list[SceneItem], item: SceneItem, at: Box) -> None:
    beside = min(cards, key=lambda it: abs(complex(it.box.x - at.x, 2 * (it.box.y - at.y))))
    if beside is not item:
        order = [it.card for it in cards if it is not item]
        order.insert(order.index(beside.card) + (at.x > beside.box.x), item.card)
        game = change.now.game
        change.keep(
            game._replace(arranged={**game.arranged, change.now.stage.near_seat: tuple(order)})
        )


def _take(change: TableChange, choice: PickResult) -> None:
    before, tried = change.now.record, change.now.picked
    change.set(picked=choice.picked, note=None)
    if choice.move:
        _choose(change, choice.move)
        if choice.follow_up and change.now.record is not before and change.now.can_act:
            _take(change, change.now.picking.intended_move(choice.follow_up))
    elif choice.is_refused and (words := prompt(change.now)):
        change.note(words, "refusal")
    else:
        change.say(prompt(change.now))
    if (note := change.now.note) and note.mood == "refusal":
        keys = {it.key for it in change.now.frame.scene.items if it.picks and it.picks[0] in tried}
        change.set(note=note._replace(refused=frozenset({*keys, change.touched})))


def _choose(change: TableChange, move: str) -> None:
    now, guide = change.now, change.now.policy.guide
    move = str(parse_move(move, now.record.game.move_forms))
    # An illegal move is tried too, for the rules to say why not.
    if not guide or move == guide.step.move or move not in now.view.moves:
        play(change, move)
    elif guide.step.words and guide.step.move:
        change.set(picked=())
        other = msg("That move is allowed too. For this lesson, play the one that glows.")
        change.note(other, "hint")
    elif guide.step.words:
        change.note(msg("Tap Next to go on."), "hint")

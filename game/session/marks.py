"""What stands out on the felt: what may be touched, what has just moved, and why a move failed."""

from collections.abc import Mapping

from game.core.cards import PACK
from game.scene import Picks, SceneItem
from game.scene.layout import pick_kind
from game.session import touch
from game.session.keyframes import moved_cards, new_in_hand
from game.session.state import Note, Session

Marks = Mapping[str, tuple[str, ...]]  # by the key of an item


def marks(now: Session) -> Marks:
    scene, picked = now.frame.scene, now.frame.scene.stage.picked
    is_choosing = now.is_caught_up and now.can_act
    playable = _playable(now) if is_choosing else set()
    targets = now.picking.next_picks(picked) if is_choosing and picked else set()
    targets = {pick for pick in targets if pick_kind(pick) != "card"}
    # One step at a time: what to ask for, and then whom.
    targets = {pick for pick in targets if pick_kind(pick) != "seat"} or targets
    taps = now.picking.taps_for(move) if is_choosing and (move := _suggested(now)) else ()
    to_do = [pick for pick in taps if pick not in picked]
    fresh = moved_cards(now.seen(now.shown, now.shown)) | new_in_hand(now.view)
    meanings, carried = scene.picks_by_key(), {item.key for item in touch.carried(now)}
    refusal = now.note if now.note and now.note.mood == "refusal" else None
    spoken_of = _spoken_of(now.note)
    is_inviting = not (picked or to_do or now.autopilot or now.policy.guide)
    free_choice = _free_choice(now, playable)

    def of_pickable(item: SceneItem, own: Picks) -> list[str]:
        found = ["picked"] if own[0] in picked else ["target"] * bool(targets & {*own})
        if {*to_do} & {*own}:
            found += ["hint"] if to_do[0] in own else ["hint", "later"]
        if item.key in free_choice:
            found += ["any"] * (is_inviting and item.key == free_choice[-1])
        elif is_inviting and item.kind == "card" and own[0] in playable:
            kind = pick_kind(own[0])
            found += ["may"] * (kind != "seat") + ["beckons"] * (kind == "pile")
        elif now.layout.dims_unplayable and playable and own[0] not in playable:
            found += ["dim"] * touch.is_in_hand(now, item)
        return found + ["carried"] * (item.key in carried)

    marked = {}
    for item in scene.items:
        found = ["last"] if item.card in fresh and item.face and not now.coming else []
        if own := meanings.get(item.key):
            found += of_pickable(item, own)
        if refusal:
            found += _blamed(refusal, item, is_playable="may" in found)
        elif item.face in spoken_of and "hint" not in found:
            found.append("because")
        if found:
            marked[item.key] = tuple(found)
    return marked


def _playable(now: Session) -> set[str]:
    """Finding the moves is the fun of a solitaire, so there only the stock is ever pointed out."""
    wanted = now.picking.next_picks(())
    if now.view.players > 1:
        return set() if now.aid == "none" and now.record.game.has_secrets else wanted
    stock = {it for it in wanted if pick_kind(it) == "pile"}
    is_due = now.layout.points_to_stock and wanted == stock
    return stock if is_due or not now.record.cursor else set()


def _free_choice(now: Session, playable: set[str]) -> list[str]:
    """The hand, if any card of three or more will do. It gets one mark, not one on each card."""
    hand = [it for it in now.frame.scene.items if it.picks and touch.is_in_hand(now, it)]
    is_free = hand[2:] and all(it.picks[0] in playable for it in hand)
    return [it.key for it in hand] if is_free else []


def _suggested(now: Session) -> str:
    if guide := now.policy.guide:
        return guide.step.move if guide.step.words else ""
    return now.line[0] if now.line and now.autopilot != "solver" and not now.dialog else ""


def _spoken_of(note: Note | None) -> set[object]:
    """The cards that a hint's reason names, so that it can be followed without reading."""
    if not (note and note.mood == "hint" and note.reason):
        return set()
    named = [it if isinstance(it, tuple) else (it,) for it in note.reason.args.values()]
    return {card for cards in named for card in cards if card in PACK}


def _blamed(refusal: Note, item: SceneItem, *, is_playable: bool) -> list[str]:
    """What was tried is crossed. Whatever is the reason, or would do instead, is ringed."""
    if item.key in refusal.refused:
        return ["refused"]
    is_named = refusal.reason and item.face and item.face in refusal.reason.args.values()
    return ["because"] if is_named or is_playable or "rule" in item.marks else []

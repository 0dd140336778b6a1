"""The marks on the felt: what may be touched, what has just moved, and why a move failed."""

from collections.abc import Mapping

from game.core.cards import is_card
from game.family.needs import Need
from game.scene import Picks, SceneItem
from game.scene.layout import pick_kind
from game.session.handlers import finger, taps
from game.session.handlers.hint_focus import keys_to_tap
from game.session.keyframes import moved_cards, new_in_hand
from game.session.session_state import Autoplay, PromptNote, Session

Marks = Mapping[str, tuple[str, ...]]  # By the key of an item. Each mark is a CSS class.


def marks(session: Session) -> Marks:
    scene, picked = session.frame.scene, session.frame.scene.stage.picked
    is_choosing = session.is_caught_up and session.can_act
    playable = _playable(session) if is_choosing else set()
    targets = session.picker.next_picks(picked) if is_choosing and picked else set()
    twins = _cards_that_complete(session, picked) if targets and playable else set()
    targets = twins | {pick for pick in targets if pick_kind(pick) != "card"}
    playable = {*picked, *twins} if twins else playable
    # Point out one step at a time: what to ask for, and then whom to ask.
    targets = {pick for pick in targets if pick_kind(pick) != "seat"} or targets
    hinted = session.picker.taps_for(move) if is_choosing and (move := session.glowing_move) else ()
    to_do = [pick for pick in hinted if pick not in picked]
    fresh = moved_cards(session.seen_events(session.shown_step, session.shown_step)) | new_in_hand(
        session.view
    )
    meanings, carried = scene.picks_by_key(), {item.key for item in taps.dragged_items(session)}
    refusal = session.note if session.note and session.note.kind == "refusal" else None
    spoken_of = _cards_named_by_hint(session.note)
    is_autoplaying = session.autoplay is not Autoplay.OFF
    is_inviting = not (picked or to_do or is_autoplaying or session.config.guide)
    free_choice = _free_choice(session, playable)
    # Someone who follows the finger must see only one.
    has_own_finger = finger.is_wanted(session)
    pointed = (
        keys_to_tap(meanings, finger.next_pick(session)) if has_own_finger and is_choosing else []
    )
    layout = session.layout
    dims = layout.dims_unplayable and bool(playable) and layout.plays_from_hand(session.view)

    def of_pickable(item: SceneItem, own: Picks) -> list[str]:
        found = []
        if own[0] in picked:
            found.append("picked")
        elif targets.intersection(own):
            found.append("target")
        if set(to_do).intersection(own):
            found += ["hint"] if to_do[0] in own else ["hint", "later"]
        if item.key in free_choice:
            if is_inviting:
                found.append("any")
        elif is_inviting and item.kind == "card" and own[0] in playable:
            if pick_kind(own[0]) != "seat":
                found.append("may")
            if pick_kind(own[0]) == "pile" and not has_own_finger:
                found.append("pointed-at")
        elif dims and own[0] not in playable and taps.is_in_hand(session, item):
            found.append("dim")
        if item.key in pointed:
            found.append("next-tap")
        if item.key in carried:
            found.append("carried")
        return found

    marked = {}
    for item in scene.items:
        found = (
            ["last"] if item.card in fresh and item.face and not session.queued_keyframes else []
        )
        if own := meanings.get(item.key):
            found += of_pickable(item, own)
        if refusal:
            found += _refusal_marks(refusal, item, is_playable="may" in found)
        elif _card_shown(item) in spoken_of and "hint" not in found:
            found.append("because")
        if found:
            marked[item.key] = tuple(found)
    return marked


def _cards_that_complete(session: Session, picked: Picks) -> set[str]:
    """Return the cards that would each finish a move, as a card's twin finishes a pair."""
    missing = [option.picks.difference(picked) for option in session.picker.moves_fitting(picked)]
    return {
        pick for picks in missing if len(picks) == 1 for pick in picks if pick_kind(pick) == "card"
    }


def _playable(session: Session) -> set[str]:
    """Finding the moves is the fun of a solitaire, so there only the stock is ever pointed out."""
    wanted = session.picker.next_picks(())
    if session.view.players > 1:
        is_unmarked = Need.NO_MARKS in session.needs_of(session.view.mover)
        return set() if is_unmarked and session.record.game.has_secrets else wanted
    stock = {pick for pick in wanted if pick_kind(pick) == "pile"}
    is_due = wanted == stock if session.layout.points_to_stock else not session.record.cursor
    return stock if is_due else set()


def _free_choice(session: Session, playable: set[str]) -> list[str]:
    """Return the hand's keys if any of its three or more cards will do. None is then raised."""
    items = session.frame.scene.items
    cards = [item for item in items if item.picks and taps.is_in_hand(session, item)]
    is_free = len(cards) > 2 and all(card.picks[0] in playable for card in cards)
    return [card.key for card in cards] if is_free else []


def _cards_named_by_hint(note: PromptNote | None) -> set[str]:
    """Return the cards that a hint's reason names, so that it can be followed without reading."""
    if not (note and note.kind == "hint" and note.reason):
        return set()
    named = [value if isinstance(value, tuple) else (value,) for value in note.reason.args.values()]
    return {card for cards in named for card in cards if isinstance(card, str) and is_card(card)}


def _card_shown(item: SceneItem) -> str:
    """Return the card whose face an item shows, told apart from its twins, or an empty string."""
    return item.face and (item.card or item.face)


def _refusal_marks(refusal: PromptNote, item: SceneItem, *, is_playable: bool) -> list[str]:
    """What was tried is crossed. Whatever is the reason, or would do instead, is ringed."""
    if item.key in refusal.refused_keys:
        return ["refused"]
    is_named = refusal.reason and item.face and _card_shown(item) in refusal.reason.args.values()
    return ["because"] if is_named or is_playable or "rule" in item.marks else []

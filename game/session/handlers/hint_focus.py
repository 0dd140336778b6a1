"""Taking the focus to what a hint points at, for someone who cannot see it glow."""

from collections.abc import Mapping

from game.scene import Picks
from game.session.effects import FocusItem
from game.session.update import SessionUpdate, current_stage


def focus_on_hint(update: SessionUpdate) -> None:
    """Go to the hinted move's next tap, unless something else has been picked."""
    session = update.session
    if not session.glowing_move:
        return
    taps = session.picker.taps_for(session.glowing_move)
    to_do = [pick for pick in taps if pick not in session.picked]
    if not to_do or not set(taps).issuperset(session.picked):
        return
    # What is picked may bring new items onto the felt, so the frame on show will not do.
    meanings = session.keyframe.scene(current_stage(session)).picks_by_key()
    for key in keys_to_tap(meanings, to_do[0]):
        update.emit(FocusItem(key))


def keys_to_tap(meanings: Mapping[str, Picks], pick: str) -> list[str]:
    """Return the key of the topmost item that would make this pick, if there is one."""
    keys = [key for key, picks in meanings.items() if picks[0] == pick]
    return (keys or [key for key, picks in meanings.items() if pick in picks])[-1:]

"""Turning picks into moves. Taps, drags and keys all narrow the list of legal moves."""

from typing import Any, NamedTuple

from game.core import Move, View
from game.scene.geometry import Box
from game.scene.layout import Layout, MovePicks, pick_kind
from game.scene.scene import Scene, SceneItem
from game.scene.stage import Picks

DROP_REACH = 0.9  # A dropped card goes to a place within this many card widths.


class PickResult(NamedTuple):
    """What stays picked, and any move to try. The rules may yet refuse the move."""

    picked: Picks = ()
    move: str | None = None
    follow_up: Picks = ()  # More cards for the same place, to try after the move.
    is_refused: bool = False  # Whether the place takes cards, but not this many.


class MovePicker:
    def __init__(self, layout: Layout[Any], view: View[Any], people: frozenset[int]) -> None:
        self._layout, self.view, self._people = layout, view, people
        is_waiting = not view.is_hand_over and layout.needs_person(view, people)
        self.legal = [
            MovePicks(move, frozenset(layout.picks_for(view, Move.split(move), people)))
            for move in (view.moves if is_waiting else ())
        ]

    def moves_fitting(self, picked: Picks) -> list[MovePicks]:
        return [option for option in self.legal if option.picks.issuperset(picked)]

    def next_picks(self, picked: Picks) -> set[str]:
        """Return the picks that would bring a legal move nearer.

        A destination is among them only if it would complete a move.
        """
        wanted: set[str] = set()
        for option in self.moves_fitting(picked):
            missing = option.picks.difference(picked)
            lacks_cards = any(pick_kind(pick) == "card" for pick in missing)
            wanted.update(pick for pick in missing if pick_kind(pick) != "to" or not lacks_cards)
        return wanted

    def picks_of(self, move: str) -> Picks:
        """Return a move's picks, in the order that a person would make them."""
        return self._layout.picks_for(self.view, Move.split(move), self._people)

    def taps_for(self, move: str) -> Picks:
        """Return a move's picks, without a destination that goes without saying."""
        picks = self.picks_of(move)
        is_usual = all(option.picks.issuperset(picks[1:]) for option in self.legal)
        return picks[:1] if is_usual and self.tap((), picks[:1]).move == move else picks

    def can_repeat(self, pick: str) -> bool:
        """Whether quick taps on this each count, as they do through the stock."""
        moves = [option.move for option in self.moves_fitting((pick,))]
        is_harmless = not self.legal or any(
            self._layout.can_repeat(self.view, move) for move in moves
        )
        return (pick_kind(pick) == "pile" and is_harmless) or bool(self._second_tap_move(pick))

    def _second_tap_move(self, pick: str) -> str | None:
        return self._layout.second_tap_move(self.view, (pick,), self.moves_fitting((pick,)))

    def picks_before_hint(self, move: str, scene: Scene) -> Picks:
        """Return the picks to make for the player, so that the move's last pick is in sight."""
        picks = self.picks_of(move)
        on_felt = {pick for item in scene.items for pick in item.picks}
        return () if on_felt.issuperset(picks) and len(picks) < 3 else picks[:-1]

    def tap(self, picked: Picks, meanings: Picks) -> PickResult:
        """Handle a tap on an item that may mean several picks, such as a card or its pile."""
        if not self.legal or not meanings:
            return PickResult(picked)
        if meanings[0] in picked:
            if move := self._second_tap_move(meanings[0]):
                return PickResult(move=move)
            # With everyone tapping at once, a second tap is impatience and not a change of mind.
            is_kept = self._layout.is_simultaneous
            return PickResult(tuple(pick for pick in picked if is_kept or pick != meanings[0]))
        added = [self._with_pick(picked, pick) for pick in meanings]
        for picks in added:
            if move := self._completed_move(picks):
                return PickResult(move=move)
        places = [picks for picks in added if pick_kind(picks[-1]) == "to"]
        things = [picks for picks in added if picks not in places]
        # Starting afresh drops what was picked, which is wrong while cards are being gathered.
        fresh = [picks[-1:] for picks in things if not self._can_hold_several(picks[-1])]
        usable = next((picks for picks in (*things, *fresh) if self.moves_fitting(picks)), ())
        # Someone trying cards in turn means the new one, if the old one had nowhere to go.
        has_moved_on = usable and not self.moves_fitting(picked)
        if picked and places and not has_moved_on and (tried := self.intended_move(places[0])).move:
            return tried._replace(picked=usable or tried.picked)
        if not usable:
            return self.intended_move((things or places)[0])
        obvious = self._layout.obvious_move(self.view, usable, self.moves_fitting(usable))
        move = self._completed_move(usable) or obvious
        return PickResult(move=move) if move else PickResult(usable)

    def dragged_picks(self, picked: Picks, item: SceneItem) -> Picks:
        """Return what a drag of this item picks up: itself, and any cards picked with it."""
        own = item.picks[0]
        return picked if own in picked else (own,)

    def drop(self, scene: Scene, carried: Picks, item: SceneItem, at: Box) -> PickResult:
        """Handle letting go of a card. The nearest legal place takes it."""
        x, y = at.centre
        places: dict[str, float] = {}
        for other in scene.items:
            for pick in other.picks:
                if pick_kind(pick) == "to" and other.group != item.group:
                    distance = other.box.distance_to(x, y) + abs(other.box.centre[0] - x) / 100
                    places[pick] = min(distance, places.get(pick, distance))
        home = item.box.distance_to(x, y)
        in_reach = sorted(
            (pick for pick, distance in places.items() if distance <= min(at.w * DROP_REACH, home)),
            key=places.__getitem__,
        )
        targets = [(*carried, pick) for pick in in_reach]
        for picks in targets:
            if move := self._completed_move(picks):
                return PickResult(move=move)
        if home and (move := self._completed_move(carried)):
            return PickResult(move=move)
        if targets:
            return self.intended_move(targets[0])
        # A card drawn out of the hand with nowhere in particular to go is as good as tapped.
        is_in_hand = (
            scene.hand_box is not None and scene.hand_box.distance_to(*item.box.centre) == 0
        )
        return PickResult(carried if is_in_hand and home else ())

    def intended_move(self, picks: Picks) -> PickResult:
        """Return the move that picks were meant as, even if the rules will refuse it."""
        kept = tuple(pick for pick in picks if pick_kind(pick) != "to")
        is_gathered = bool(kept) and kept != picks and self._can_hold_several(kept[0])
        move = self._layout.intended_move(self.view, picks)
        if not move:
            return PickResult(kept, is_refused=is_gathered)
        if move in self.view.moves:
            left = tuple(pick for pick in kept if pick not in self.picks_of(move))
            return PickResult(
                move=move, follow_up=(*left, picks[-1]) if left and is_gathered else ()
            )
        return PickResult(kept if is_gathered and len(kept) > 1 else (), move)

    def _can_hold_several(self, pick: str) -> bool:
        return self._layout.max_picks(self.view, pick_kind(pick)) > 1

    def _with_pick(self, picked: Picks, pick: str) -> Picks:
        """Add a pick, letting go of the oldest of its kind if there is no room."""
        alike = [held for held in picked if pick_kind(held) == pick_kind(pick)]
        if len(alike) >= self._layout.max_picks(self.view, pick_kind(pick)):
            picked = tuple(held for held in picked if held != alike[0])
        return (*picked, pick)

    def _completed_move(self, picks: Picks) -> str | None:
        whole = frozenset(picks)
        return next((option.move for option in self.legal if option.picks == whole), None)

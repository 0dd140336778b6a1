"""One input model: taps, drags and keys all narrow the list of legal moves."""

from typing import Any, NamedTuple

from game.core import Move, View
from game.scene.geometry import Box
from game.scene.layout import Layout, Way, pick_kind
from game.scene.scene import Item, Picks, Scene

REACH = 0.9  # card widths between a dropped card and the place it was meant for


class Choice(NamedTuple):
    """What stays picked, and any move to try. The rules may yet refuse the move."""

    picked: Picks = ()
    move: str | None = None
    then: Picks = ()  # to try after the move: more cards for the same place
    is_refused: bool = False  # the place takes cards, but not this many


class Picking:
    def __init__(self, layout: Layout[Any], view: View[Any], people: frozenset[int]) -> None:
        self._layout, self.view, self._people = layout, view, people
        is_waiting = not view.is_hand_over and layout.waits(view, people)
        self.ways = [
            Way(move, frozenset(layout.picks(view, Move.split(move), people)))
            for move in (view.moves if is_waiting else ())
        ]

    def fitting(self, picked: Picks) -> list[Way]:
        return [way for way in self.ways if way.picks.issuperset(picked)]

    def wanted(self, picked: Picks) -> set[str]:
        """The picks that would bring a legal move nearer. A destination must complete one."""
        wanted: set[str] = set()
        for way in self.fitting(picked):
            missing = way.picks.difference(picked)
            lacks_cards = any(pick_kind(pick) == "card" for pick in missing)
            wanted.update(pick for pick in missing if pick_kind(pick) != "to" or not lacks_cards)
        return wanted

    def picks_of(self, move: str) -> Picks:
        """In the order that a person would make them."""
        return self._layout.picks(self.view, Move.split(move), self._people)

    def taps_for(self, move: str) -> Picks:
        """Its picks, less a destination that goes without saying."""
        picks = self.picks_of(move)
        is_usual = all(way.picks.issuperset(picks[1:]) for way in self.ways)
        return picks[:1] if is_usual and self.tap((), picks[:1]).move == move else picks

    def repeats(self, pick: str) -> bool:
        """Whether quick taps on this each count, as they do through the stock."""
        moves = [way.move for way in self.fitting((pick,))]
        is_harmless = not self.ways or any(self._layout.repeats(self.view, it) for it in moves)
        return (pick_kind(pick) == "pile" and is_harmless) or bool(self._twice(pick))

    def _twice(self, pick: str) -> str | None:
        return self._layout.twice(self.view, (pick,), self.fitting((pick,)))

    def to_reveal(self, move: str, scene: Scene) -> Picks:
        """The picks to make for the player, so that the move's last pick can be pointed at."""
        picks = self.picks_of(move)
        on_felt = {pick for item in scene.items for pick in item.picks}
        return () if on_felt.issuperset(picks) and len(picks) < 3 else picks[:-1]

    def tap(self, picked: Picks, meanings: Picks) -> Choice:
        """A tap on something that may mean any of several picks: a card, say, or its pile."""
        if not self.ways or not meanings:
            return Choice(picked)
        if meanings[0] in picked:
            if move := self._twice(meanings[0]):
                return Choice(move=move)
            # With everyone tapping at once, a second tap is impatience and not a change of mind.
            is_kept = self._layout.is_together
            return Choice(tuple(pick for pick in picked if is_kept or pick != meanings[0]))
        added = [self._with(picked, pick) for pick in meanings]
        for picks in added:
            if move := self._completed(picks):
                return Choice(move=move)
        places = [picks for picks in added if pick_kind(picks[-1]) == "to"]
        things = [picks for picks in added if picks not in places]
        # Starting afresh drops what was picked, which is wrong while cards are being gathered.
        fresh = [picks[-1:] for picks in things if not self._gathers(picks[-1])]
        hopeful = next((picks for picks in (*things, *fresh) if self.fitting(picks)), ())
        # Someone trying cards in turn means the new one, if the old one had nowhere to go.
        has_moved_on = hopeful and not self.fitting(picked)
        if picked and places and not has_moved_on and (tried := self.finish(places[0])).move:
            return tried._replace(picked=hopeful or tried.picked)
        if not hopeful:
            return self.finish((things or places)[0])
        obvious = self._layout.obvious(self.view, hopeful, self.fitting(hopeful))
        move = self._completed(hopeful) or obvious
        return Choice(move=move) if move else Choice(hopeful)

    def carried(self, picked: Picks, item: Item) -> Picks:
        """What a drag of this item picks up: itself, and any cards picked along with it."""
        own = item.picks[0]
        return picked if own in picked else (own,)

    def drop(self, scene: Scene, carried: Picks, item: Item, at: Box) -> Choice:
        """Let go of a card: the nearest legal place takes it, and only that one."""
        x, y = at.centre
        places: dict[str, float] = {}
        for other in scene.items:
            for pick in other.picks:
                if pick_kind(pick) == "to" and other.group != item.group:
                    distance = other.box.distance_to(x, y) + abs(other.box.centre[0] - x) / 100
                    places[pick] = min(distance, places.get(pick, distance))
        home = item.box.distance_to(x, y)
        in_reach = sorted(
            (pick for pick, distance in places.items() if distance <= min(at.w * REACH, home)),
            key=places.__getitem__,
        )
        targets = [(*carried, pick) for pick in in_reach]
        for picks in targets:
            if move := self._completed(picks):
                return Choice(move=move)
        if home and (move := self._completed(carried)):
            return Choice(move=move)
        if targets:
            return self.finish(targets[0])
        # A card drawn out of the hand with nowhere in particular to go is as good as tapped.
        is_in_hand = scene.hand is not None and scene.hand.distance_to(*item.box.centre) == 0
        return Choice(carried if is_in_hand and home else ())

    def finish(self, picks: Picks) -> Choice:
        """The move that picks were meant as, even if only for the rules to say why not."""
        kept = tuple(pick for pick in picks if pick_kind(pick) != "to")
        is_gathered = bool(kept) and kept != picks and self._gathers(kept[0])
        move = self._layout.meant(self.view, picks)
        if not move:
            return Choice(kept, is_refused=is_gathered)
        if move in self.view.moves:
            left = tuple(pick for pick in kept if pick not in self.picks_of(move))
            return Choice(move=move, then=(*left, picks[-1]) if left and is_gathered else ())
        return Choice(kept if is_gathered and len(kept) > 1 else (), move)

    def _gathers(self, pick: str) -> bool:
        return self._layout.most(self.view, pick_kind(pick)) > 1

    def _with(self, picked: Picks, pick: str) -> Picks:
        """Add a pick, letting go of the oldest of its kind if there is no room."""
        alike = [each for each in picked if pick_kind(each) == pick_kind(pick)]
        if len(alike) >= self._layout.most(self.view, pick_kind(pick)):
            picked = tuple(each for each in picked if each != alike[0])
        return (*picked, pick)

    def _completed(self, picks: Picks) -> str | None:
        whole = frozenset(picks)
        return next((way.move for way in self.ways if way.picks == whole), None)

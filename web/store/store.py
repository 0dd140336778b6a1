"""Everything the device keeps, in one place, and the order in which play writes it."""

from collections.abc import Iterable
from typing import Any

from game.core import Deal
from game.family.deals import NewGame
from game.family.faces import keeping_looks
from game.family.habit import Habit
from game.family.people import GUEST, Person, humans, is_guest
from game.family.results import Standing, in_order, standing_of
from game.family.saved import SavedGame
from game.family.shelving import Listing, in_progress_at, on_the_table, spent
from game.games import find_game, layout_of
from web.store import kinds
from web.store.evenings import Evenings
from web.store.games import ChangedElsewhere, Games
from web.store.kinds import AID, CHOICES, HOLDER
from web.store.ledger import Ledger
from web.store.storage import Calendar, KeyValues, Storage


class Store:
    def __init__(self, device: KeyValues, calendar: Calendar) -> None:
        self.storage = storage = Storage(device)
        self.calendar = calendar
        self.settings = Ledger(storage, kinds.SETTINGS)
        self.people = Ledger(storage, kinds.PEOPLE)
        self.habits = Ledger(storage, kinds.HABITS)
        self.results = Ledger(storage, kinds.RESULTS)
        self.earlier = Ledger(storage, kinds.EARLIER)
        self.evenings = Evenings(storage, calendar, self.results)
        self.mixes = Ledger(storage, kinds.MIXES)
        self.games = Games(storage)

    @property
    def choices(self) -> dict[str, str]:
        chosen = self.settings.read()
        return {name: chosen.get(name, values[0]) for name, values in CHOICES.items()}

    # People.

    @property
    def holder(self) -> str:
        holder = self.settings.read().get(HOLDER, GUEST)
        return holder if holder in self.people.read() else GUEST

    def hand_to(self, person: str) -> None:
        if person != self.holder or HOLDER not in self.settings.read():
            self.storage.drop_pictures()  # they are of the last holder's games
            self.settings.write(HOLDER, person)

    def aid(self, person: str) -> str:
        return self.settings.read().get(AID + person, "usual")

    def give_aid(self, person: str, aid: str) -> None:
        self.settings.write(AID + person, aid)

    def welcome(self, person: str, who: Person) -> None:
        self.storage.drop_pictures()  # they may have the old name
        before = dict(self.people.read())
        for each, it in keeping_looks(before, {**before, person: who}).items():
            if it != before.get(each):
                self.people.write(each, it)

    def habit(self, game_id: str, person: str = "") -> Habit:
        """A solitaire's is the person's own. Of any other game, only whether it is new to them."""
        habits = self.habits.read()
        shared = habits.get(game_id) or Habit(grade=layout_of(game_id).grade)
        own = habits.get(f"{game_id} {person or self.holder}", shared)
        return own if find_game(game_id).is_solitaire else shared._replace(is_new=own.is_new)

    def remember(self, game_id: str, person: str = "", **changes: Any) -> None:
        own = f"{game_id} {person or self.holder}"
        habit = self.habit(game_id, person)._replace(**changes)
        if find_game(game_id).is_solitaire:
            self.habits.write(own, habit)
            return
        if "is_new" in changes:
            self.habits.write(own, Habit(is_new=habit.is_new))
        shared = self.habits.read().get(game_id, Habit())
        if (after := habit._replace(is_new=shared.is_new)) != shared:
            self.habits.write(game_id, after)

    # The record.

    def standing(self, deal: Deal[Any], seats: tuple[str, ...], match_id: str = "") -> Standing:
        results = self.results.read(mentioning=str(deal.seed))
        return standing_of(deal, seats, match_id, in_order(results))

    def has_had(self, deal: Deal[Any], seats: tuple[str, ...]) -> bool:
        return self.standing(deal, seats) != Standing()

    def _enter(self, saved: SavedGame) -> None:
        if saved.is_counted and not self.standing(saved.deal, saved.result("").seats).counted:
            return  # it was counted long ago: in a total, or in a year that has been deleted
        result = saved.result(self.calendar.today(), max(self.calendar.stamp(), saved.stamp))
        known = self.results.read(mentioning=saved.match_id).get(saved.match_id)
        if saved.everyone[1:] and saved.has_result and not (known and known.is_final):
            result = result._replace(evening=self.evenings.go_on(lambda it: it))
        if (result := known.then(result) if known else result) != known:
            self.results.write(saved.match_id, result)

    # Games.

    def load(self, game: Listing | None) -> SavedGame | None:
        if not game or not (saved := self.games.slot(game).load()):
            return None
        standing = self.standing(saved.deal, saved.seats, saved.match_id)
        if saved.is_counted and not standing.counted:
            standing = Standing(frozenset(humans(saved.seats)))
        return saved.knowing(standing)

    def table(self, game_id: str, *, is_returning: bool = True) -> Listing | None:
        return on_the_table(self.games.listed(game_id), self.holder, is_returning=is_returning)

    def keep(self, saved: SavedGame) -> None:
        """The result goes first. Cut off after it, the last move is made again and counts once."""
        slot = self.games.slot(saved.listing)
        if slot.has_changed_elsewhere:
            raise ChangedElsewhere
        if saved.is_over:
            self._enter(saved)
        slot.save(saved.counted() if saved.has_result else saved)

    def stamp_after(self, games: Iterable[Listing]) -> int:
        """Now, unless the clock has been put back."""
        return max([self.calendar.stamp(), *(it.stamp + 1 for it in games)])

    def bring_out(self, saved: SavedGame) -> SavedGame:
        """Make it the game on the table. Someone who plays alone has the device."""
        games = self.games.listed(saved.game_id)
        if [it.match_id for it in games[:1]] != [saved.match_id]:
            self.keep(saved := saved._replace(stamp=self.stamp_after(games)))
        if (owner := saved.listing.place.owner) in self.people.read() or is_guest(owner):
            self.hand_to(owner)
        if humans(saved.seats)[1:] and not (saved.is_over or self.evenings.tonight()):
            self._gather(saved.deal, saved.seats)
        return saved

    def _gather(self, deal: Deal[Any], seats: tuple[str, ...]) -> None:
        self.evenings.go_on(lambda it: it.at_a_deal(seats, deal.game.players[-1]))

    def reseat(self, saved: SavedGame, seat: int, who: str) -> None:
        self.keep(after := saved.reseated(seat, who))
        if after.everyone[1:]:
            self.evenings.go_on(lambda it: it.at_a_change(saved.seats, after.seats))

    def resumed_by(self, new: NewGame) -> SavedGame | None:
        games = self.games.listed(new.deal.game.id)
        theirs = (self.load(it) for it in games if it.progress != "over" and it.seats == new.seats)
        return next((saved for saved in theirs if saved and new.resumes(saved)), None)

    def displaced_by(self, new: NewGame) -> SavedGame | None:
        if self.resumed_by(new):
            return None
        return self.load(in_progress_at(new.place, self.games.listed(new.deal.game.id)))

    def begin(self, new: NewGame) -> SavedGame:
        """Deal, and give up whichever game was in that place."""
        people = humans(new.seats)
        for person, who in new.newcomers.items():
            self.people.write(person, who)
        if len(people) == 1:
            self.hand_to(people[0])
        elif people:
            self._gather(new.deal, new.seats)
        for person, aid in new.aids.items():
            self.give_aid(person, aid)
        for name, value in new.choices.items():
            self.settings.write(name, value)
        for person in (people or [""]) if new.habit else ():
            self.remember(new.deal.game.id, person, **new.habit)
        old = self.displaced_by(new)
        if old and old.listing.progress == "under-way":
            self.keep(old.given_up())
        fresh = self.resumed_by(new) or new.dealt().knowing(self.standing(new.deal, new.seats))
        saved = self.bring_out(fresh)
        self.games.remove(spent(self.games.listed()))
        return saved

    def play_on(self, saved: SavedGame, moves: int) -> None:
        branch = saved.played_on_from(moves)
        self._enter(self.bring_out(branch))  # unfinished, to say that the cards have been seen

"""Whose each saved game is, which one opens, and which are kept."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.family.people import humans
from game.words import Message, commas, msg
from game.words.dates import full_date

LOOKED_BACK = 5  # finished games kept for each person

Progress = Literal["dealt", "under-way", "over"]


class Place(NamedTuple):
    """A new deal takes the place of the game in progress here, and of no other."""

    game: str
    owner: str  # of a solitaire
    daily: str


def place_for(game_id: str, seats: Sequence[str], daily: str) -> Place:
    return Place(game_id, "" if seats[1:] else seats[0], daily)


class Listing(NamedTuple):
    """What is known of a saved game without playing it through."""

    game: str
    match_id: str
    seats: tuple[str, ...]
    progress: Progress
    moves: int
    daily: str
    stamp: int
    seed: str = ""
    day: str = ""  # when it was last played on this device, until it is counted as abandoned

    @property
    def place(self) -> Place:
        return place_for(self.game, self.seats, self.daily)

    def is_open_to(self, holder: str) -> bool:
        return bool(self.seats[1:]) or self.seats[0] == holder


def about_progress(game: Listing) -> Message:
    """What tells it from the same people's other games."""
    day = msg("Deal of {day}", day=full_date(game.daily)) if game.daily else None
    return commas(day, msg("{n:#move}", n=game.moves))


def first_match(match_id: str) -> str:
    """A game that branched off another has that one's id, a dash, and a little more."""
    return match_id.partition("-")[0]


def latest_first(games: Iterable[Listing]) -> list[Listing]:
    return sorted(games, key=lambda it: (it.stamp, it.match_id), reverse=True)


def on_the_table(games: Iterable[Listing], holder: str, *, is_returning: bool) -> Listing | None:
    """The last one played. If that is over, one that is under way comes first, unless the
    holder has only stepped aside: to the rules, say."""
    own = [it for it in latest_first(games) if it.is_open_to(holder)]
    if own and own[0].progress == "over" and not is_returning:
        return next((it for it in own if it.progress == "under-way"), own[0])
    return next(iter(own), None)


def in_progress_at(place: Place, games: Iterable[Listing]) -> Listing | None:
    here = (it for it in latest_first(games) if it.place == place)
    return next((it for it in here if it.progress != "over"), None)


def spent(games: Iterable[Listing]) -> list[Listing]:
    """Those to delete: not under way, not on a table, and not among anyone's last few."""
    tables: set[tuple[str, str]] = set()
    finished: list[str] = []
    found = []
    for game in latest_first(games):
        is_kept = game.progress == "under-way" or game.place[:2] not in tables
        tables.add(game.place[:2])
        for person in humans(game.seats) if game.progress == "over" else ():
            finished.append(person)
            is_kept |= finished.count(person) <= LOOKED_BACK
        if not is_kept:
            found.append(game)
    return found


def abandoned(games: Iterable[Listing], today: str) -> list[Listing]:
    """Deals of the day that were begun, and left until another day."""
    return [
        game
        for game in games
        if game.daily and game.progress == "under-way" and game.day not in ("", today)
    ]

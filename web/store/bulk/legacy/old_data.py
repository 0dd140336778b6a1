"""What formats 1 and 2 held of people and results, and the facts that it comes to.

Each fact gets its id from its content. So the same data migrated twice, or on two devices, is
counted once.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from game.family.avatars import with_default_avatars
from game.family.evening import Evening
from game.family.people import Person, is_guest
from game.family.record.fact_origin import FactOrigin
from game.family.record.facts import EarlierTotal, Fact, Facts, PeopleMerged, PersonDescribed
from game.family.record.results import GameResult
from game.family.saved_game import SavedGame
from web.store.bulk.all_data import AllData
from web.store.bulk.importer import Importer
from web.store.formats.entry_formats import LATEST
from web.store.storage import to_json

NO_DEVICE = "earlier"  # The device that is given to facts that name no guest.
FIRST_RESULT = 1_000_000  # The least counter of a result. Those of names and totals are lower.
_EPOCH = date(1970, 1, 1)


class OldPerson(NamedTuple):
    person: Person
    aliases: tuple[str, ...] = ()


class OldResult(NamedTuple):
    result: GameResult
    stamp: int  # It put a day's results in order.


class OldData:
    def __init__(self, today: str) -> None:
        self.today = today  # It dates a game that is over and has no result of its own.
        self.importer = Importer()  # It takes all that is stored today as it was then.
        self.people: dict[str, OldPerson] = {}
        self.help_levels: dict[str, str] = {}  # By person.
        self.results: dict[str, OldResult] = {}  # By match id.
        self.totals: dict[str, EarlierTotal] = {}  # By series.
        self.evenings: list[Evening] = []

    def add_game(self, saved: SavedGame) -> None:
        """Format 1 entered no game that was left unfinished, and kept no result's rules or seed."""
        known, result = self.results.get(saved.match_id), saved.result(self.today)
        if known and known.result.rules is None and known.result.game == result.game:
            fuller = known.result._replace(rules=result.rules, seed=result.seed)
            self.results[saved.match_id] = known._replace(result=fuller)
        elif not known and saved.is_over and not saved.is_counted:
            self.results[saved.match_id] = OldResult(result, 0)
        self.importer.add_game(saved._replace(is_counted=saved.is_over))

    def guest_device(self) -> str:
        """An id for the device that made an old backup, the same for each of its backups."""
        first = next(iter(self._results_in_order()), None)
        return _content_id("device", first.result.match_id if first else "")

    def contents(self, device: str, known: Facts) -> AllData:
        """Its guests are those of `device`. What `known` already says is not said again."""
        facts = [*self._people_facts(device, known), *self._game_facts(device, known)]
        latest = max(self.evenings, key=lambda evening: (evening.clock, evening.id), default=None)
        return self.importer.contents._replace(
            facts={fact.origin.id: known.get(fact.origin.id, fact) for fact in facts},
            evening={LATEST: latest} if latest else {},
        )

    def _people_facts(self, device: str, known: Facts) -> Iterator[Fact]:
        described = [fact for fact in known.values() if isinstance(fact, PersonDescribed)]
        names = {fact.person: fact for fact in described if "name" in fact.traits}
        # The look that each was given by their place in the list becomes their own.
        people = with_default_avatars({person: old.person for person, old in self.people.items()})
        for place, (person, who) in enumerate(people.items(), 1):
            yield names.get(person) or _stamped(PersonDescribed(person, who._asdict()), place)
            for alias in self.people[person].aliases:
                yield _stamped(PeopleMerged(alias, person), place)
        for person, level in self.help_levels.items():
            whose = f"{person}@{device}" if is_guest(person) else person
            yield _stamped(PersonDescribed(whose, {"aid": level}), len(people) + 1)

    def _game_facts(self, device: str, known: Facts) -> Iterator[Fact]:
        for total in self.totals.values():
            fact_id = _content_id(total.series, total.figures, total.places)
            yield total._replace(origin=FactOrigin(1, device, fact_id))
        seeded = {fact.match_id: fact for fact in _results_in(known.values()) if fact.seed}
        counter = FIRST_RESULT
        for result, stamp in self._results_in_order():
            if not result.seed and (fuller := seeded.get(result.match_id)):
                result = result._replace(rules=fuller.rules, seed=fuller.seed)
            counter = max(counter + 1, stamp if stamp > FIRST_RESULT else _midnight(result.day))
            ending = result.match_id, result.winners, result.scores, result.seconds, result.moves
            yield result._replace(origin=FactOrigin(counter, device, _content_id(*ending)))

    def _results_in_order(self) -> list[OldResult]:
        return sorted(self.results.values(), key=lambda old: (old.result.day, old.stamp))


def _results_in(facts: Iterable[Fact]) -> Iterator[GameResult]:
    return (fact for fact in facts if isinstance(fact, GameResult))


def _content_id(*content: object) -> str:
    return blake2b(to_json(content).encode(), digest_size=6).hexdigest()


def _stamped(fact: PersonDescribed | PeopleMerged, counter: int) -> Fact:
    return fact._replace(origin=FactOrigin(counter, NO_DEVICE, _content_id(*fact[:-1])))


def _midnight(day: str) -> int:
    """Seconds since 1970. An old backup may have a day that does not exist."""
    try:
        return (date.fromisoformat(day) - _EPOCH).days * 24 * 60 * 60
    except ValueError:
        return 0

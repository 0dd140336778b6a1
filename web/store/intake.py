"""Items from elsewhere, checked entry by entry: from a backup, from format 1, or from aside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.family.results import Result
from game.family.saved import SavedGame
from game.search import Thinking
from game.words import Message, cause_of, msg
from web.store import packing
from web.store.contents import Contents
from web.store.games import called, listing_at
from web.store.kinds import KINDS
from web.store.packing import GAME
from web.store.storage import ASIDE, Items, aside, trouble


class Intake:
    """What can be read is gathered, and what cannot is set aside beside it."""

    def __init__(self, day: str) -> None:
        self.day = day  # for a game that is over, and has no result to say when
        self.parts: dict[str, dict[str, Any]] = {name: {} for name in Contents._fields}
        self.troubles: dict[str, Message] = {}  # by the key of an item set aside

    @property
    def contents(self) -> Contents:
        return Contents(**self.parts)

    @contextmanager
    def or_aside(self, what: Message, items: Callable[[], Items]) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.parts["aside"] |= (bundle := aside(items()))
            self.troubles[next(iter(bundle))] = trouble(what, cause_of(error))

    def add_game(self, saved: SavedGame) -> None:
        """Format 1 entered no game that was left unfinished, and kept no result's rules or seed."""
        known: Result | None = self.parts["results"].get(saved.match_id)
        result = saved.result(self.day)
        if known and known.rules is None and known.game == result.game:
            self.parts["results"][saved.match_id] = known._replace(
                rules=result.rules, seed=result.seed
            )
        elif not known and saved.is_over and not saved.is_counted:
            self.parts["results"][saved.match_id] = result
        saved = saved.counted() if saved.has_result else saved
        self.parts["games"][saved.match_id] = packing.packed(saved)

    def taking(self, items: Items) -> Thinking[None]:
        """Items of format 2."""
        for key, text in items.items():
            if key.startswith(ASIDE):
                self.parts["aside"][key] = text
            elif not key.startswith(GAME):
                for line in text.split("\n"):
                    self._take_line(key, line)
                    yield
        for key, own in packing.by_head(items, GAME).items():
            with self.or_aside(called(key.split(":")[1]), own.copy):
                listing_at(key, data := packing.gathered(key, own.get))
                self.add_game((yield from packing.replaying(data)))

    def _take_line(self, key: str, line: str) -> None:
        kind = KINDS.get(key.partition(":")[0])
        with self.or_aside(kind.what if kind else msg("Something"), lambda: {key: line}):
            if not kind:
                raise ValueError(msg("It is of a kind that this version does not know."))
            name, self.parts[kind.name][name] = kind.read_line(line)

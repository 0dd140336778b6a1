"""Items from elsewhere, checked entry by entry: from a backup, an earlier format, or aside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.family.record.facts import Fact
from game.family.saved import SavedGame
from game.search import Thinking
from game.words import Message, cause_of, msg
from web.store import packing
from web.store.contents import Contents
from web.store.fact_format import A_FACT, parse_fact, read_fact
from web.store.fact_log import FACT, LOOSE
from web.store.games import called, listing_at
from web.store.kinds import KINDS
from web.store.packing import GAME
from web.store.storage import ASIDE, Items, aside, compact, trouble


class Intake:
    """What can be read is gathered, and what cannot is set aside beside it."""

    def __init__(self) -> None:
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
            bundle = aside(items())
            self.parts["aside"] |= bundle
            self.troubles[next(iter(bundle))] = trouble(what, cause_of(error))

    def add_game(self, saved: SavedGame) -> None:
        self.parts["games"][saved.match_id] = packing.packed(saved)

    def _add_fact(self, fact: Fact) -> None:
        self.parts["facts"][fact.origin.id] = fact

    def take_fact(self, value: object) -> None:
        with self.or_aside(A_FACT, lambda: {LOOSE: compact(value)}):
            self._add_fact(parse_fact(value))

    def taking(self, items: Items) -> Thinking[None]:
        """Items of today's format."""
        for key, text in items.items():
            if key.startswith(ASIDE):
                self.parts["aside"][key] = text
            elif not key.startswith(GAME):
                for line in text.split("\n"):
                    self.take_line(key, line)
                    yield
        yield from self.taking_games(items, self.add_game)

    def taking_games(
        self, items: Items, add: Callable[[SavedGame], None], prefix: str = ""
    ) -> Thinking[None]:
        """Formats 2 and 3 store a game alike. One that is set aside gets the prefix back."""
        for key, own in packing.by_head(items, GAME).items():
            with self.or_aside(called(key.split(":")[1]), partial(with_prefix, prefix, own)):
                data = packing.gathered(key, own.get)
                listing_at(key, data)
                add((yield from packing.replaying(data)))

    def take_line(self, key: str, line: str, prefix: str = "") -> None:
        kind = KINDS.get(key)
        what = kind.what if kind else A_FACT if key.startswith(FACT) else msg("Something")
        with self.or_aside(what, lambda: {prefix + key: line}):
            if kind:
                name, self.parts[kind.name][name] = kind.read_line(line)
            elif key.startswith(FACT):
                self._add_fact(read_fact(line))
            else:
                raise ValueError(msg("It is of a kind that this version does not know."))


def with_prefix(prefix: str, items: Items) -> Items:
    return {prefix + key: text for key, text in items.items()}

"""Addresses within the page. docs/api.md lists the ones that are promised."""

from typing import NamedTuple

from game.core.shuffle import SEEDS
from game.family.deals import NewGame
from game.games import GAMES
from game.words import msg

PAGES = ("settings", "family", "learn", "deal")
GAME_PAGES = ("new", "rules", "guide", "review")


class Route(NamedTuple):
    page: str  # "shelf", "table", or one of the pages above
    game: str = ""
    name: str = ""  # of a lesson, or a deal's code
    seed: int | None = None
    # From the screen before, and no part of the address.
    new: NewGame | None = None  # to be dealt
    back_to: int | None = None  # the move to play on from


def parse_route(address: str) -> Route:
    """The route in an address's fragment, or a ValueError that says what is wrong with it."""
    path, _, query = address.removeprefix("#").partition("?")
    first, _, rest = path.strip("/").partition("/")
    first = first.lower()
    if not first:
        return Route("shelf")
    if first in PAGES and (not rest or first in ("learn", "deal")):
        return Route(first, name=rest)
    if first in GAMES and rest in GAME_PAGES:
        return Route(rest, first)
    if first in GAMES and not rest:
        asked = dict(pair.partition("=")[::2] for pair in query.split("&"))
        return Route("table", first, seed=_seed(asked["deal"]) if "deal" in asked else None)
    raise ValueError(msg("There is no page called “{name}”.", name=path[:40]))


def _seed(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < SEEDS:
        return int(text)
    refusal = msg("“{text}” is not a deal number. Deals go from 0 to {last}.")
    raise ValueError(refusal.filled(text=text[:24], last=SEEDS - 1))

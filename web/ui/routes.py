"""Addresses within the page. docs/api.md lists the ones that are promised."""

from typing import NamedTuple

from game.core.shuffle import SEED_LIMIT
from game.family.new_game import NewGame
from game.family.saved_game_index import SavedGameEntry
from game.games import GAMES
from game.words import msg
from game.words.common import SURROUNDING_PUNCTUATION

PAGES = ("settings", "family", "learn", "deal", "room", "evening")
GAME_PAGES = ("new", "rules", "guide", "review", "days")


class Route(NamedTuple):
    page: str  # "shelf", "table", or one of the pages above
    game: str = ""
    name: str = ""  # of a lesson or an evening; or a deal's code, for now or after the guide
    seed: int | None = None
    match_id: str = ""  # of a saved game other than the one on the table
    # From the screen before, and no part of the address.
    new: NewGame | None = None  # to be dealt


def parse_route(address: str) -> Route:
    """The route in an address's fragment, or a ValueError that says what is wrong with it."""
    address = address.removeprefix("#").strip()
    if not address.lower().startswith("/deal/"):  # a code may have spaces in it
        address = "".join(address.split()[:1]).rstrip(
            SURROUNDING_PUNCTUATION
        )  # it was pasted out of a sentence
    path, _, query = address.partition("?")
    first, _, rest = path.strip("/").partition("/")
    first, asked = first.lower(), dict(pair.partition("=")[::2] for pair in query.split("&"))
    if not first:
        return Route("shelf")
    if first in PAGES and (not rest or first in ("learn", "deal", "evening")):
        return Route(first, name=rest)
    if first in GAMES and rest in ("", *GAME_PAGES):
        seed = _seed(asked["deal"]) if "deal" in asked and not rest else None
        return Route(rest or "table", first, asked.get("then", ""), seed, asked.get("game", ""))
    raise ValueError(msg("There is no page called “{name}”.", name=path[:40]))


def address_of(game: SavedGameEntry) -> str:
    """To play it if it is not over, and else to look back on it."""
    return f"#/{game.game}{'/review' * (game.progress == 'over')}?game={game.match_id}"


def _seed(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < SEED_LIMIT:
        return int(text)
    refusal = msg("“{text}” is not a deal number. Deals go from 0 to {last}.")
    raise ValueError(refusal.with_args(text=text[:24], last=SEED_LIMIT - 1))

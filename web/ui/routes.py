"""Addresses within the page. docs/api.md lists the ones that are promised."""

from typing import NamedTuple

from game.core.shuffle import SEED_LIMIT
from game.family.new_game import NewGame
from game.family.saved_game_index import SavedGameEntry
from game.family.score_pad import ScorePad
from game.games import GAMES, OTHER_GAME
from game.words import msg
from game.words.common import SURROUNDING_PUNCTUATION

PAGES = ("settings", "family", "learn", "deal", "room", "evening", "puzzles", "pad")
GAME_PAGES = ("new", "rules", "guide", "review", "days")


class Route(NamedTuple):
    page: str  # "shelf", "table", or one of the pages above.
    game: str = ""
    name: str = ""  # A lesson, an evening, a pad, or a deal code to play now or after the guide.
    seed: int | None = None
    match_id: str = ""  # A saved game other than the current one.
    new_game: NewGame | None = None  # The screen before passes this. It is not in the address.


def parse_route(address: str) -> Route:
    """Return the route in an address's fragment. A ValueError says what is wrong with it."""
    address = address.removeprefix("#").strip()
    if not address.lower().startswith("/deal/"):  # A deal code may have spaces in it.
        address = "".join(address.split()[:1]).rstrip(
            SURROUNDING_PUNCTUATION
        )  # The link may have been pasted out of a sentence.
    path, _, query = address.partition("?")
    first, _, rest = path.strip("/").partition("/")
    first, asked = first.lower(), dict(pair.partition("=")[::2] for pair in query.split("&"))
    if not first:
        return Route("shelf")
    if first in PAGES and (not rest or first in ("learn", "deal", "evening", "pad")):
        return Route(first, name=rest)
    if first in GAMES and rest in ("", *GAME_PAGES):
        seed = _seed(asked["deal"]) if "deal" in asked and not rest else None
        return Route(rest or "table", first, asked.get("then", ""), seed, asked.get("game", ""))
    raise ValueError(msg("There is no page called “{name}”.", name=path[:40]))


def address_of(game: SavedGameEntry | ScorePad) -> str:
    """Return the address at which to play a game or, if it is over, to look back on it."""
    if isinstance(game, ScorePad):
        return f"#/pad/{game.match_id}"
    page = "/review" if game.progress == "over" else ""
    return f"#/{game.game}{page}?game={game.match_id}"


def address_of_game(game_id: str, page: str = "") -> str:
    """The plain pad is never dealt, so its set-up stands for all its pages."""
    return "#/pad" if game_id == OTHER_GAME else f"#/{game_id}/{page}".removesuffix("/")


def _seed(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < SEED_LIMIT:
        return int(text)
    refusal = msg("“{text}” is not a deal number. Deals go from 0 to {last}.")
    raise ValueError(refusal.with_args(text=text[:24], last=SEED_LIMIT - 1))

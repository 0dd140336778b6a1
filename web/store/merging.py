"""Two devices' contents as one. Nothing is lost or counted twice, even by a second merge."""

from collections.abc import Mapping
from itertools import count

from game.family.evening import Evening
from game.family.people import LONGEST_NAME, People, Person, find_person, is_guest
from game.family.results import Result, all_help
from game.family.shelving import first_match, spent
from game.family.tallies import Earlier
from web.store.contents import Contents
from web.store.packing import Packed
from web.store.seating import reseated
from web.store.storage import checksum, compact


def merged(here: Contents, there: Contents, *, is_newer: bool = False) -> Contents:
    """Where only one name or choice can stand it is the one here, unless the other is newer."""
    people, new_ids = _people(here.people, there.people, is_newer=is_newer)
    there = reseated(there, new_ids) if new_ids else there
    older, newer = (here, there) if is_newer else (there, here)
    results, earlier = dict(here.results), dict(here.earlier)
    for match_id, result in there.results.items():
        results[match_id] = _result(results.get(match_id, result), result)
    for key, total in there.earlier.items():
        earlier[key] = _total(earlier.get(key, total), total)
    return Contents(
        {**older.settings, **newer.settings},
        {**older.habits, **newer.habits},
        results,
        earlier,
        people,
        _games(here, there, is_newer=is_newer),
        {**here.aside, **there.aside},
        {key: _evening(key, here, there) for key in {**here.evenings, **there.evenings}},
        {**older.mixes, **newer.mixes},
    )


def _evening(key: str, *both: Contents) -> Evening:
    found = (it.evenings[key] for it in both if key in it.evenings)
    return max(found, key=lambda it: (it.stamp, it.is_over))


def _people(here: People, there: People, *, is_newer: bool) -> tuple[People, dict[str, str]]:
    """Everyone, matched by id and then by name; and each other id of theirs, to the one here."""
    known = {alias: person for person, it in here.items() for alias in it.aliases}
    known |= {person: person for person in here}
    by_id = {
        person: next((known[it] for it in (person, *who.aliases) if it in known), None)
        for person, who in there.items()
    }
    # Two people who are apart there stay apart, though one has the name that the other has here.
    free = {person: it for person, it in here.items() if person not in by_id.values()}
    people = dict(here)
    for person, who in there.items():
        match = by_id[person] or find_person(free, who.name) or person
        free.pop(match, None)
        others = {other: it for other, it in people.items() if other != match}
        own = people.get(match, who._replace(aliases=()))
        name = _unused(who.name, others) if is_newer or match not in people else own.name
        aliases = [it for it in (person, *who.aliases) if it not in known and it != match]
        chosen = who if who.face and (is_newer or not own.face) else own
        people[match] = Person(name, (*own.aliases, *aliases), chosen.face, chosen.colour)
        known |= dict.fromkeys((match, *aliases), match) | {person: match}
    return people, {old: new for old, new in known.items() if old != new}


def _unused(name: str, people: People) -> str:
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 4]} {n}" for n in count(1))
    return next(it for it in names if not find_person(people, it))


def _seats(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    """Theirs fills a seat that is a guest's here, or whose person was removed here."""
    if len(mine) != len(theirs):
        return mine
    return tuple(
        other if other and (not seat or (is_guest(seat) and not is_guest(other))) else seat
        for seat, other in zip(mine, theirs, strict=True)
    )


def _result(mine: Result, theirs: Result) -> Result:
    if mine == theirs or mine.game != theirs.game:
        return mine
    is_later = theirs.is_final if mine.winners is not None else theirs.winners is not None
    result = mine.then(theirs) if is_later else mine
    # A seat that changed hands on one device only is credited as the result that stands has it.
    if (len(mine.seats), len(mine.stints)) == (len(theirs.seats), len(theirs.stints)):
        sitters = _seats(*(tuple(stint.who for stint in it.stints) for it in (mine, theirs)))
        stints = (it._replace(who=who) for it, who in zip(result.stints, sitters, strict=True))
        result = result._replace(seats=_seats(mine.seats, theirs.seats), stints=tuple(stints))
    full = theirs if mine.rules is None else mine
    return result._replace(
        help=all_help(mine.help, theirs.help),
        verdict=result.verdict or theirs.verdict,
        rules=full.rules,
        seed=full.seed,
    )


def _total(mine: Earlier, theirs: Earlier) -> Earlier:
    """Totals only grow, so the larger is the later."""
    later = max(mine, theirs, key=lambda it: it.tally.played)
    return later._replace(person=mine.person, places={**theirs.places, **mine.places})


def _games(here: Contents, there: Contents, *, is_newer: bool) -> Mapping[str, Packed]:
    games = dict(here.games)
    for game in there.games.values():
        if (mine := games.get(game.listing.match_id)) and not _is_one_game(mine, game):
            game = _as_a_branch(game, games)
        match_id = game.listing.match_id
        has_ended_here = match_id in here.results and match_id not in there.results
        if mine := games.get(match_id):
            games[match_id] = _further(mine, game)
        elif is_newer or not has_ended_here:
            games[match_id] = game
    gone = {it.match_id for it in spent(game.listing for game in games.values())}
    return {it: game for it, game in games.items() if it not in gone or it in here.games}


def _as_a_branch(game: Packed, games: Mapping[str, Packed]) -> Packed:
    """It has been played differently in two places, so both are kept."""
    start = f"{first_match(game.listing.match_id)[:48]}-m"
    known = (key for key, it in games.items() if key.startswith(start) and _is_one_game(it, game))
    match_id = next(known, start + checksum(compact(game.moves)))
    return game._replace(listing=game.listing._replace(match_id=match_id))


def _is_one_game(one: Packed, other: Packed) -> bool:
    """Whether one is the other, or the other played on."""
    shared = min(len(one.moves), len(other.moves))
    deals = ([it.details["save"].get(name) for name in ("game", "shuffles")] for it in (one, other))
    return next(deals) == next(deals) and one.moves[:shared] == other.moves[:shared]


def _further(mine: Packed, theirs: Packed) -> Packed:
    def progress(game: Packed) -> tuple[bool, int, bool, int]:
        is_over, stints = game.listing.progress == "over", game.details.get("stints", ())
        return "is_cut_short" in game.details["save"], len(game.moves), is_over, len(stints)

    game = max(mine, theirs, key=progress)
    shared = {
        "help": list(all_help(mine.details["help"], theirs.details["help"])),
        "is_counted": mine.details["is_counted"] or theirs.details["is_counted"],
    }
    is_reseated = "stints" in game.details
    seats = game.listing.seats if is_reseated else _seats(mine.listing.seats, theirs.listing.seats)
    listing = game.listing._replace(seats=seats)
    return Packed(listing, {**game.details, **shared}, game.moves)

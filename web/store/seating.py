"""Changes to who is who: two people made one, a guest's games claimed, someone removed."""

import json
from collections.abc import Collection, Mapping, Sequence

from game.family.evening import Evening
from game.family.faces import keeping_looks
from game.family.people import GUEST, humans
from game.family.stints import Stints
from game.family.tallies import Earlier
from web.store.contents import Contents
from web.store.kinds import AID, HOLDER
from web.store.packing import Packed
from web.store.storage import aside, bundles

NewIds = Mapping[str, str]  # by old id; "" for someone removed


def _seated(seats: Sequence[str], new_ids: NewIds) -> tuple[str, ...]:
    return tuple(new_ids.get(seat, seat) for seat in seats)


def _total(total: Earlier, new_ids: NewIds) -> Earlier:
    person, beaten = new_ids.get(total.person, total.person), dict[str, int]()
    for other, times in total.tally.beaten.items():
        if (other := new_ids.get(other, other)) not in ("", person):
            beaten[other] = beaten.get(other, 0) + times
    return total._replace(person=person, tally=total.tally._replace(beaten=beaten))


def _at_tables(
    contents: Contents, new_ids: NewIds, matches: Collection[str] | None = None
) -> Contents:
    def is_affected(match_id: str, seats: Sequence[str], stints: Stints) -> bool:
        sat = (*seats, *(it.who for it in stints))
        return not new_ids.keys().isdisjoint(sat) and (matches is None or match_id in matches)

    def resat(stints: Stints) -> Stints:
        return tuple(it._replace(who=new_ids.get(it.who, it.who)) for it in stints)

    results, games = dict(contents.results), dict(contents.games)
    for match_id, result in results.items():
        if is_affected(match_id, result.seats, result.stints):
            seats = _seated(result.seats, new_ids)
            results[match_id] = result._replace(seats=seats, stints=resat(result.stints))
    for match_id, game in games.items():
        seats, stints = game.listing.seats, game.details.get("stints", ())
        if is_affected(match_id, seats, stints):
            listing = game.listing._replace(seats=_seated(seats, new_ids))
            details = {**game.details, "stints": resat(stints)} if stints else game.details
            games[match_id] = Packed(listing, details, game.moves)
    return contents._replace(results=results, games=games)


def _at_evenings(contents: Contents, new_ids: NewIds) -> dict[str, Evening]:
    return {
        key: it._replace(party=tuple(humans(_seated(it.party, new_ids))))
        for key, it in contents.evenings.items()
    }


def reseated(contents: Contents, new_ids: NewIds) -> Contents:
    """With these ids changed everywhere but in the list of people."""
    habits = {}
    for key, habit in contents.habits.items():
        game, _, person = key.partition(" ")
        if (own := f"{game} {new_ids[person]}" if person in new_ids else key) == key or (
            new_ids[person] and own not in contents.habits
        ):
            habits[own] = habit._replace(seats=_seated(habit.seats, new_ids))
    settings = dict(contents.settings)
    if (holder := settings.get(HOLDER, GUEST)) in new_ids:
        settings[HOLDER] = new_ids[holder] or GUEST
    for person, other in new_ids.items():
        if (aid := settings.pop(AID + person, None)) and other:
            settings.setdefault(AID + other, aid)
    earlier = {key: _total(total, new_ids) for key, total in contents.earlier.items()}
    earlier = {key: total for key, total in earlier.items() if total.person}
    return _at_tables(contents, new_ids)._replace(
        settings=settings, habits=habits, earlier=earlier, evenings=_at_evenings(contents, new_ids)
    )


def made_one(contents: Contents, person: str, into: str) -> Contents:
    people = dict(contents.people)
    aliases = (person, *(people.pop(person).aliases if person in people else ()))
    people[into] = people[into]._replace(aliases=(*people[into].aliases, *aliases))
    return reseated(contents, {person: into})._replace(
        people=keeping_looks(contents.people, people)
    )


def claimed(contents: Contents, guest: str, person: str, since: str = "") -> Contents:
    """The guest's games from that day on, apart from any in which the two played each other."""
    results = contents.results
    tables = {match_id: game.listing.seats for match_id, game in contents.games.items()}
    tables |= {match_id: result.seats for match_id, result in results.items()}
    matches = {
        match_id
        for match_id, seats in tables.items()
        if person not in seats and (match_id not in results or results[match_id].day >= since)
    }
    habits = dict(contents.habits)
    for key, habit in contents.habits.items():
        if key.endswith(f" {guest}"):
            habits.setdefault(key.removesuffix(guest) + person, habit)
    evenings = dict(contents.evenings)
    for key, evening in _at_evenings(contents, {guest: person}).items():
        if evening.day >= since and person not in evenings[key].party:
            evenings[key] = evening
    return _at_tables(contents, {guest: person}, matches)._replace(habits=habits, evenings=evenings)


def without(contents: Contents, person: str) -> Contents:
    """The others keep their own games and results against this person."""
    people = dict(contents.people)
    who = people.pop(person, None)
    rest = reseated(contents, {person: ""})
    ids, name = (person, *(who.aliases if who else ())), who.name if who else ""
    items: dict[str, str] = {}
    for bundle in bundles(contents.aside).values():
        items |= aside({key: _blanked(key, text, ids, name) for key, text in bundle.items()})
    return rest._replace(
        people=keeping_looks(contents.people, people),
        results={
            match_id: result
            for match_id, result in rest.results.items()
            if humans(result.seats) or result is contents.results[match_id]
        },
        games={
            match_id: game
            for match_id, game in rest.games.items()
            if humans(game.listing.seats) or game is contents.games[match_id]
        },
        aside=items,
    )


def _blanked(key: str, text: str, ids: Sequence[str], name: str) -> str:
    """What was set aside cannot be read, so it is searched as text."""
    for it in ids:
        text = text.replace(json.dumps(it), '""')
    if key.endswith("people"):
        text = text.replace(json.dumps(name)[1:-1], "").replace(name, "")
    return text

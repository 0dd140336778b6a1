"""Merging the data of two devices. Nothing is lost or counted twice, even by a second merge."""

import json
from collections.abc import Iterable, Mapping

from game.family.people import humans, is_guest
from game.family.record.facts import Fact, PersonDescribed, union
from game.family.record.puzzle_schedule import without_outdated_puzzles
from game.family.record.results import GameResult, all_help
from game.family.record.roster import Roster
from game.family.saved_game_index import games_to_delete, original_match_id
from game.family.score_pad import ScorePad
from web.store.bulk.all_data import AllData
from web.store.formats.entry_formats import HOLDER
from web.store.formats.game_format import PackedGame
from web.store.storage import Items, bundles, checksum, quarantined, to_json


def merged(here: AllData, there: AllData, *, prefers_there: bool = False) -> AllData:
    """Where only one setting or choice can stand it is the one here, unless told otherwise."""
    weaker, stronger = (here, there) if prefers_there else (there, here)
    facts = without_outdated_puzzles(union(here.facts.values(), there.facts.values()))
    return without_removed(
        AllData(
            facts,
            _games(here, there, Roster(facts.values(), device="")),
            {**weaker.settings, **stronger.settings},
            {**weaker.habits, **stronger.habits},
            {**weaker.mixes, **stronger.mixes},
            here.evening or there.evening,
            {**here.aside, **there.aside},
            _pads(here, there),
        )
    )


def with_facts(contents: AllData, facts: Iterable[Fact]) -> AllData:
    return without_removed(contents._replace(facts=union(contents.facts.values(), facts)))


def without_removed(contents: AllData) -> AllData:
    """Return the data without the names, choices and solitary games of removed people."""
    roster = Roster(contents.facts.values(), device="")
    removed = roster.removed
    names = [
        fact.traits["name"]
        for fact in roster.facts
        if isinstance(fact, PersonDescribed) and fact.person in removed and "name" in fact.traits
    ]
    settings = dict(contents.settings)
    if settings.get(HOLDER) in removed:
        del settings[HOLDER]
    return contents._replace(
        facts=roster.without_erased(contents.facts),
        games={
            match_id: game
            for match_id, game in contents.games.items()
            if not (game.players and removed.issuperset(game.players))
        },
        pads={
            match_id: pad
            for match_id, pad in contents.pads.items()
            if not removed.issuperset(humans(pad.seats))
        },
        settings=settings,
        habits={
            key: habit
            for key, habit in contents.habits.items()
            if key.partition(" ")[2] not in removed
        },
        aside=_without_names(contents.aside, names) if names else contents.aside,
    )


def _without_names(items: Items, names: Iterable[str]) -> Items:
    """What was set aside cannot be read, so it is searched as text."""
    spellings = {spelling for name in names for spelling in (name, json.dumps(name)[1:-1])}
    blanked: dict[str, str] = {}
    for bundle in bundles(items).values():
        for key in bundle:
            for spelling in sorted(spellings, key=len, reverse=True) if "people" in key else ():
                bundle[key] = bundle[key].replace(spelling, "")
        blanked |= quarantined(bundle)
    return blanked


def _pads(here: AllData, there: AllData) -> Mapping[str, ScorePad]:
    """The copy edited last stands. One that has ended here and been cleared stays away."""
    ended = {fact.match_id for fact in here.facts.values() if isinstance(fact, GameResult)}
    pads = dict(here.pads)
    for match_id, pad in there.pads.items():
        if match_id in pads:
            pads[match_id] = max(pads[match_id], pad, key=lambda copy: copy.stamp)
        elif match_id not in ended:
            pads[match_id] = pad
    return pads


def _games(here: AllData, there: AllData, roster: Roster) -> Mapping[str, PackedGame]:
    games, ended_at = dict(here.games), dict[str, int]()
    for fact_id, fact in here.facts.items():
        if isinstance(fact, GameResult) and fact_id not in there.facts:
            ended_at[fact.match_id] = max(fact.moves, ended_at.get(fact.match_id, 0))
    for game in there.games.values():
        # Only the device on which a deal of the day was left counts it as abandoned.
        game = game._replace(entry=game.entry._replace(day=""))
        mine = games.get(game.entry.match_id)
        if mine and not _is_one_game(mine, game, roster):
            game = _as_a_branch(game, games, roster)
        match_id = game.entry.match_id
        if match_id in games:
            games[match_id] = _further(games[match_id], game)
        elif game.entry.moves > ended_at.get(match_id, -1):
            games[match_id] = game
    unwanted = {game.match_id for game in games_to_delete(game.entry for game in games.values())}
    return {key: game for key, game in games.items() if key not in unwanted or key in here.games}


def _as_a_branch(game: PackedGame, games: Mapping[str, PackedGame], roster: Roster) -> PackedGame:
    """It has been played differently in two places, so both are kept."""
    start = f"{original_match_id(game.entry.match_id)[:48]}-m"
    known = (
        match_id
        for match_id, other in games.items()
        if match_id.startswith(start) and _is_one_game(other, game, roster)
    )
    match_id = next(known, start + checksum(to_json([game.entry.seats, game.moves])))
    return game._replace(entry=game.entry._replace(match_id=match_id))


def _is_one_game(one: PackedGame, other: PackedGame, roster: Roster) -> bool:
    """Whether one is the other, or the other played on."""
    shared = min(len(one.moves), len(other.moves))
    saves = one.details["save"], other.details["save"]
    is_one_deal = all(saves[0].get(name) == saves[1].get(name) for name in ("game", "shuffles"))
    # Two people may each have claimed a copy of a guest's solitaire.
    owners = {roster.current_id(game.entry.slot.owner) for game in (one, other)}
    has_one_owner = _count_named(owners) < 2
    return is_one_deal and has_one_owner and one.moves[:shared] == other.moves[:shared]


def _further(mine: PackedGame, theirs: PackedGame) -> PackedGame:
    def progress(game: PackedGame) -> tuple[bool, int, bool, int]:
        is_over, stints = game.entry.progress == "over", game.details.get("stints", ())
        return "is_cut_short" in game.details["save"], len(game.moves), is_over, len(stints)

    game = max(mine, theirs, key=progress)
    used = list(all_help(mine.details["help"], theirs.details["help"]))
    entry = game.entry
    # A guest's seat that has been claimed on one side stays claimed.
    if "stints" not in game.details:
        seats = max(entry.seats, mine.entry.seats, theirs.entry.seats, key=_count_named)
        entry = entry._replace(seats=seats)
    return PackedGame(entry, {**game.details, "help": used}, game.moves)


def _count_named(seats: Iterable[str]) -> int:
    return len([person for person in humans(list(seats)) if not is_guest(person)])

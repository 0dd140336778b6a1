"""What a restore would change, in plain words."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import TypeVar

from game.family.people import People, name_of, names_at
from game.family.record.coach_facts import JudgedHand, Puzzle, PuzzleClosed
from game.family.record.facts import BANK, EarlierTotal, GamesClaimed, PersonDescribed, RecordReset
from game.family.record.results import GameResult
from game.family.record.roster import Roster
from game.games import info_of
from game.words import Message, msg
from web.store.bulk.all_data import AllData
from web.store.formats.game_format import PackedGame

F = TypeVar("F")


def preview(
    here: AllData, there: AllData, after: AllData, device: str, asked_about: Container[str] = ()
) -> list[Message]:
    """`asked_about` are the people who may be someone here, and so have a question of their own."""
    old, new = Roster(here.facts.values(), device), Roster(after.facts.values(), device)
    lines = [
        *_people(old, new, asked_about),
        *_claims_and_fresh_starts(here, after, new),
        *_results(here, after),
        *_findings(here, after),
        *_games(here, after, new, {**old.people, **new.people}),
        *_pads(here, after, new, {**old.people, **new.people}),
        *_choices(here, after),
    ]
    if any(fact.person in old.removed for fact in _of_kind(there, PersonDescribed).values()):
        lines.append(msg("Someone in it has been removed here for good, and will not come back."))
    if not lines and after != here:
        lines.append(msg("It adds only small details to what is here."))
    return lines


def _of_kind(contents: AllData, kind: type[F]) -> dict[str, F]:
    return {fact_id: fact for fact_id, fact in contents.facts.items() if isinstance(fact, kind)}


def _people(old: Roster, new: Roster, asked_about: Container[str]) -> Iterator[Message]:
    staying = {new.current_id(person) for person in old.people}
    newcomers = [person for person in new.people if person not in staying]
    if names := [new.people[person].name for person in newcomers if person not in asked_about]:
        yield msg("Names it brings: {names:and}.", names=names)
    for person, who in old.people.items():
        now = new.current_id(person)
        if not now:
            words = msg("{name} was removed there, so their name, games and results will go.")
        elif now not in new.people:
            words = msg("The name {name} will go.")
        elif now != person and now in old.people:
            words = msg("{name} and {other} will become one person.")
        elif new.traits[now]["name"] != old.traits[person]["name"]:
            words = msg("{name} will be called {other}.")
        elif (new.people[now].face, new.people[now].colour) != (who.face, who.colour):
            words = msg("{name} will have another face or colour.")
        else:
            continue
        yield words.with_args(name=who.name, other=name_of(now, new.people))


def _claims_and_fresh_starts(here: AllData, after: AllData, new: Roster) -> Iterator[Message]:
    for fact_id, claim in _of_kind(after, GamesClaimed).items():
        is_news = fact_id not in here.facts and not here.facts.keys().isdisjoint(
            claim.results.split()
        )
        if is_news and (person := new.current_id(claim.person)):
            name = name_of(person, new.people)
            yield msg("Some of a guest’s games here were claimed there by {name}.", name=name)
    for fact_id, fresh_start in _of_kind(after, RecordReset).items():
        if fact_id not in here.facts and (person := new.current_id(fresh_start.ids[0])):
            words = msg("{name} started their record afresh there, and will here too.")
            if fresh_start.part == BANK:
                words = msg("{name} started their Vegas bank afresh there, and will here too.")
            yield words.with_args(name=name_of(person, new.people))


def _results(here: AllData, after: AllData) -> Iterator[Message]:
    def finished(contents: AllData) -> dict[str, GameResult]:
        results = _of_kind(contents, GameResult)
        return {key: result for key, result in results.items() if result.winners is not None}

    before, now = finished(here), finished(after)
    old, new = ({result.match_id for result in results.values()} for results in (before, now))
    if gained := len(new - old):
        yield msg("It adds {n:#result} to the {old} here.", n=gained, old=len(old))
    if lost := len(old - new):
        yield msg("{n:#result} of the {old} here will go.", n=lost, old=len(old))
    if twice := {now[key].match_id for key in now.keys() - before.keys()} & old:
        words = msg("It has another ending for {n:#game} here. A deal still counts only once.")
        yield words.with_args(n=len(twice))
    totals_before, totals_now = (
        Counter({key: total.figures["played"] for key, total in totals.items()})
        for totals in (_of_kind(here, EarlierTotal), _of_kind(after, EarlierTotal))
    )
    if totals_now - totals_before:
        yield msg("It adds totals of earlier games.")
    if totals_before - totals_now:
        yield msg("Totals of earlier games that are here will go.")


def _findings(here: AllData, after: AllData) -> Iterator[Message]:
    kept = {fact.name for fact in after.facts.values() if isinstance(fact, Puzzle | PuzzleClosed)}
    loses_puzzles = any(puzzle.name not in kept for puzzle in _of_kind(here, Puzzle).values())
    if loses_puzzles or _of_kind(here, JudgedHand).keys() - after.facts.keys():
        yield msg("Some Skill figures or puzzles that are here will go.")


def _games(here: AllData, after: AllData, roster: Roster, people: People) -> Iterator[Message]:
    def about(words: Message, game: PackedGame) -> Message:
        seats = [roster.current_id(seat) or seat for seat in game.entry.seats]
        name = info_of(game.entry.game).name
        return words.with_args(name=name, names=names_at(seats, people), n=game.entry.moves)

    finished = 0
    for match_id, game in after.games.items():
        old = here.games.get(match_id)
        if old is None and game.entry.progress == "over":
            finished += 1
        elif old is None:
            yield about(msg("{name} ({names:and}, {n:#move}) will be added."), game)
        elif (old.moves, old.entry.moves) != (game.moves, game.entry.moves):
            words = msg("{name} ({names:and}) will go from move {old} to move {n}.")
            yield about(words.with_args(old=old.entry.moves), game)
        elif old.entry.progress == "under-way" and game.entry.progress == "over":
            yield about(
                msg("{name} ({names:and}, {n:#move}) was ended there, and will be here."), game
            )
    if finished:
        yield msg("It adds {n:#game} to look back on.", n=finished)
    gone = [game for match_id, game in here.games.items() if match_id not in after.games]
    for game in gone:
        if game.entry.progress == "under-way":
            yield about(msg("{name} ({names:and}, {n:#move}) will be gone."), game)
    if over := [game for game in gone if game.entry.progress == "over"]:
        yield msg("{n:#game} kept here to look back on will go.", n=len(over))


def _pads(here: AllData, after: AllData, roster: Roster, people: People) -> Iterator[Message]:
    for match_id, pad in {**here.pads, **after.pads}.items():
        old, new = here.pads.get(match_id), after.pads.get(match_id)
        if old and new and old.entries != new.entries:
            words = msg("The score pad of {name} ({names:and}) will be as it was left there.")
        elif pad.progress != "under-way" or (old and new):
            continue
        elif new:
            words = msg("The score pad of {name} ({names:and}) will be added.")
        else:
            words = msg("The score pad of {name} ({names:and}) will be gone.")
        seats = [roster.current_id(seat) or seat for seat in pad.seats]
        yield words.with_args(name=pad.title, names=names_at(seats, people))


def _choices(here: AllData, after: AllData) -> Iterator[Message]:
    if (here.settings, here.habits) != (after.settings, after.habits):
        is_kept = all(
            after.parts()[part].get(key) == value
            for part in ("settings", "habits")
            for key, value in here.parts()[part].items()
        )
        added = msg("Its settings and last choices fill in those not yet made here.")
        yield added if is_kept else msg("Its settings and last choices replace those here.")
    for words, one, other in (
        (msg("Named rules it brings: {names:and}."), after, here),
        (msg("Named rules that will go: {names:and}."), here, after),
    ):
        if names := [key.partition(" ")[2] for key in one.mixes if key not in other.mixes]:
            yield words.with_args(names=names)
    if after.aside.keys() - here.aside.keys():
        yield msg("What cannot be read in it will be set aside untouched.")

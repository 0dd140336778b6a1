"""What a restore would change, in plain words."""

from collections import Counter

from game.family.people import name_of, names_at
from game.games import find_game
from game.words import Message, msg
from web.store.contents import Contents
from web.store.packing import Packed


def differences(here: Contents, after: Contents) -> list[Message]:
    lines = [*_people(here, after), *_results(here, after), *_games(here, after)]
    if (here.settings, here.habits) != (after.settings, after.habits):
        is_kept = all(
            after.parts()[part].get(key) == value
            for part in ("settings", "habits")
            for key, value in here.parts()[part].items()
        )
        added = msg("Its settings and last choices fill in those not yet made here.")
        lines.append(added if is_kept else msg("Its settings and last choices replace those here."))
    for words, one, other in (
        (msg("Named rules it brings: {names:and}."), after, here),
        (msg("Named rules that will go: {names:and}."), here, after),
    ):
        if names := [key.partition(" ")[2] for key in one.mixes if key not in other.mixes]:
            lines.append(words.filled(names=names))
    if after.aside != here.aside:
        lines.append(msg("What cannot be read in it will be set aside untouched."))
    if not lines and after != here:
        lines.append(msg("It adds only small details to what is here."))
    return lines


def _people(here: Contents, after: Contents) -> list[Message]:
    old, new = ([it.name for it in contents.people.values()] for contents in (here, after))
    matched = [
        name_of(person, after.people)
        for person, it in here.people.items()
        if person in after.people and {*after.people[person].aliases} - {*it.aliases}
    ]
    lines = (
        (msg("Names it brings: {names:and}."), [name for name in new if name not in old]),
        (msg("Taken to be the same people as here: {names:and}."), matched),
        (msg("Names that will go: {names:and}."), [name for name in old if name not in new]),
    )
    return [words.filled(names=names) for words, names in lines if names]


def _results(here: Contents, after: Contents) -> list[Message]:
    old, new = (
        {match_id for match_id, it in contents.results.items() if it.winners is not None}
        for contents in (here, after)
    )
    lines = []
    if gained := len(new - old):
        lines.append(msg("It adds {n:#result} to the {old} here.", n=gained, old=len(old)))
    if lost := len(old - new):
        lines.append(msg("{n:#result} of the {old} here will go.", n=lost, old=len(old)))
    before, now = (
        Counter({key: it.tally.played for key, it in contents.earlier.items()})
        for contents in (here, after)
    )
    if now - before:
        lines.append(msg("It adds totals of earlier games."))
    if before - now:
        lines.append(msg("Totals of earlier games that are here will go."))
    return lines


def _games(here: Contents, after: Contents) -> list[Message]:
    def about(words: Message, game: Packed, **more: int) -> Message:
        name = find_game(game.listing.game).words.name
        names = names_at(game.listing.seats, {**here.people, **after.people})
        return words.filled(name=name, names=names, n=game.listing.moves, **more)

    lines, finished = [], 0
    for match_id, game in after.games.items():
        if not (old := here.games.get(match_id)):
            if game.listing.progress == "over":
                finished += 1
            else:
                lines.append(about(msg("{name} ({names:and}, {n:#move}) will be added."), game))
        elif (old.moves, old.listing.moves) != (game.moves, game.listing.moves):
            words = msg("{name} ({names:and}) will go from move {old} to move {n}.")
            lines.append(about(words, game, old=old.listing.moves))
    if finished:
        lines.append(msg("It adds {n:#game} to look back on.", n=finished))
    gone = [game for match_id, game in here.games.items() if match_id not in after.games]
    for game in gone:
        if game.listing.progress == "under-way":
            lines.append(about(msg("{name} ({names:and}, {n:#move}) will be gone."), game))
    if over := sum(game.listing.progress == "over" for game in gone):
        lines.append(msg("{n:#game} kept here to look back on will go.", n=over))
    return lines

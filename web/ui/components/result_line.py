"""Results as lines of the record: who won, and who played which seat."""

from collections.abc import Iterator

from game.family.avatars import avatars_at
from game.family.people import People, is_person, name_of, names_at
from game.family.record.results import HELP, GameResult
from game.family.score_pad import title_of
from game.family.seat_changes import moves_by_player, seats_at
from game.games import info_of
from game.pad.pad_rules import REAL_CARDS
from game.scene.icons import LEVEL_NAMES
from game.words import Message, msg
from game.words.dates import full_date
from web.ui import Child, Node, h
from web.ui.widgets import icon, portrait


def result_line(
    result: GameResult,
    people: People,
    known: People,
    *,
    is_replay: bool = False,
    more: Child = None,
) -> Node:
    """`known` is the stored people. `people` adds names for guests and the unnamed."""
    began = seats_at(result.seats, result.stints, 0)
    names, won = names_at(result.seats, people, began), result.winners or ()
    if not won:
        words = msg("{game}: a draw.") if len(names) > 1 else msg("{game}: {first} lost.")
    elif result.help and any(is_person(result.seats[seat]) for seat in won):
        words = msg("{game}: {winners:whom} won, with help ({help:and}).")
    else:
        words = msg("{game}: {winners:whom} won.")
    game, help_used = title_of(result.game, result.name), [HELP[kind] for kind in result.help]
    words = words.with_args(game=game, first="".join(names[:1]), winners=won, help=help_used)
    notes = list(_notes(result, people))
    if is_replay:
        notes.append(msg("The deal had been played before."))
    avatars = avatars_at(result.seats, known, began, has_levels=False)
    told = h(
        "span",
        h("small", full_date(result.day)),
        " ",
        words.render(names),
        ((" ", h("small", note)) for note in notes),
    )
    return h(
        "li",
        icon(info_of(result.game).emblem),
        told,
        [portrait(avatars[seat]) for seat in won[:3]],
        more,
    )


def _notes(result: GameResult, people: People) -> Iterator[Message]:
    def player(who: str) -> Message | str:
        if is_person(who):
            return name_of(who, people)
        return msg("a computer player at {level}", level=LEVEL_NAMES[who])

    if result.is_real:
        yield REAL_CARDS()
    if result.is_abandoned:
        yield msg("It was left unfinished, and can still be won.")
    if result.stopped_after:
        yield msg("Finished after {n:#hand}.", n=result.stopped_after)
    for seat in sorted({period.seat for period in result.stints}):
        sat = moves_by_player(result.stints, seat)
        parts = [
            msg("{who} ({n}%)", who=player(who), n=round(100 * moves / max(1, sat.total())))
            for who, moves in sat.items()
        ]
        yield msg("One seat was played by {parts:and}.", parts=parts)

"""What the record adds for a solitaire: wins among winnable deals, and a chart of recent games."""

from collections.abc import Sequence

from game.family.record.queries import FamilyRecord
from game.family.record.tallies import RecentGame, Tally, TallyKey
from game.family.saved_game import SavedGame
from game.words import commas, msg, plural, sentences
from web.ui import Node, h
from web.ui.widgets import clock_time, icon


def solitaire_stats(tally: Tally) -> Node:
    """Of one person under one set of rules."""
    wins = plural(
        "Won {won} of {n} winnable deal.", "Won {won} of {n} winnable deals.", tally.winnable
    )
    words = sentences(
        wins.with_args(won=tally.won),
        msg("Losses not proved either way: {n}.", n=tally.undecided) if tally.undecided else None,
        msg("Fewest moves: {n}.", n=tally.fewest_moves) if tally.fewest_moves else None,
    )
    return h("div.form", _chart(tally.recent), h("span", words))


def personal_bests(record: FamilyRecord, won: SavedGame) -> Node | None:
    """How a win stands beside the same person's others, on the line where the deal counts."""
    person = won.seats[0]
    entry = record.outcomes(won.result()).get(person)
    if entry is None:
        return None
    counted = entry.result
    tally = record.summary.tallies.get(person, {}).get(TallyKey(counted.game, counted.rules))
    if tally is None:
        return None
    is_clean = counted.match_id == won.match_id and not counted.help
    is_best = tally.won > 1 and is_clean and tally.best_time == counted.seconds
    time = msg("Best time: {time}.", time=clock_time(tally.best_time)) if tally.best_time else None
    words = sentences(
        msg("Your best time yet!") if is_best else time,
        msg("Won {won} of {played}.", won=tally.won, played=tally.played),
        msg("{n:#win} in a row.", n=tally.streak) if tally.streak > 1 else None,
    )
    return h("p.bests", icon("trophy") if is_best else None, words)


def _chart(recent: Sequence[RecentGame]) -> Node:
    """Wins stand above the line and losses hang below it, each as long as it had moves."""
    most = max(1, *(game.moves for game in recent))
    bars = (
        h("i.up" if game.is_won else "i.down", style=f"height:{10 + 40 * game.moves / most:.0f}%")
        for game in recent
    )
    told = commas(*(msg("won") if game.is_won else msg("lost") for game in recent))
    return h("span.recent", bars, role="img", aria_label=msg("Recent games: {games}", games=told))

"""What the record adds for a solitaire: wins among winnable deals, and a chart of recent games."""

from collections.abc import Sequence

from game.family.patience import bank, form_of, is_for_money
from game.family.results import Result, Results
from game.family.saved import SavedGame
from game.family.tallies import totals
from game.words import commas, msg, plural, sentences
from web.ui import Child, Node, h
from web.ui.widgets import clock_time, icon, signed


def form(results: Sequence[Result]) -> Child:
    """Of one person under one set of rules."""
    facts, won = form_of(results), sum(bool(it.winners) for it in results)
    words = sentences(
        plural(
            "Won {won} of {n} winnable deal.", "Won {won} of {n} winnable deals.", facts.winnable
        ).filled(won=won),
        msg("Losses not proved either way: {n}.", n=facts.undecided) if facts.undecided else None,
        msg("Fewest moves: {n}.", n=facts.fewest_moves) if facts.fewest_moves else None,
    )
    return h("div.form", _chart(facts.recent), h("span", words))


def bests(results: Results, won: SavedGame) -> Node | None:
    """How a win stands beside the same person's others under these rules."""
    this, person = won.result(""), won.seats[0]
    alike = {
        key: it for key, it in results.items() if it.deal and it.deal[:2] == (this.game, this.rules)
    }
    if not (tally := totals(alike).get(person, {}).get((this.game, this.rules))):
        return None
    best = tally.best_time
    is_best = tally.won > 1 and not this.help and best == this.seconds
    time = msg("Best time: {time}.", time=clock_time(best)) if best else None
    words = sentences(
        msg("Your best time yet!") if is_best else time,
        msg("Won {won} of {played}.", won=tally.won, played=tally.played),
        msg("{n:#win} in a row.", n=tally.streak) if tally.streak > 1 else None,
    )
    return h("p.bests", icon("trophy") if is_best else None, words)


def vegas_bank(results: Sequence[Result]) -> Node | None:
    """Of one person under all rules."""
    has_one = any(map(is_for_money, results))
    return h("p", msg("Vegas bank: {n}", n=signed(bank(results)))) if has_one else None


def _chart(recent: Sequence[Result]) -> Node:
    """Wins stand above the line and losses hang below it, each as long as it had moves."""
    most = max(1, *(it.moves for it in recent))
    bars = (
        h("i.up" if it.winners else "i.down", style=f"height:{10 + 40 * it.moves / most:.0f}%")
        for it in recent
    )
    told = commas(*(msg("won") if it.winners else msg("lost") for it in recent))
    return h("span.recent", bars, role="img", aria_label=msg("Recent games: {games}", games=told))

"""What the record adds for a solitaire: wins among winnable deals, and a chart of recent games."""

from collections.abc import Sequence

from game.family.patience import bank, form_of, is_for_money
from game.family.results import Result
from game.words import commas, msg, plural, sentences
from web.ui import Child, Node, h
from web.ui.widgets import signed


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

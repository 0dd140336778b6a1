"""The end of a hand or a match."""

from collections.abc import Sequence
from typing import Any

from game.core import View
from game.core.cards import PACK
from game.family.record.level_suggestions import LevelSuggestion
from game.family.record.results import HELP
from game.kits.match_length import describe_goal
from game.scene.icons import LEVEL_NAMES
from game.session.display import Display, Summary, summary
from game.words import Message, msg, plural, sentences
from web.ui import Dialog, Node, h
from web.ui.components.evening_widgets import end_button, next_games, star_line
from web.ui.components.solitaire_stats import personal_bests
from web.ui.table.match_screen import MatchScreen
from web.ui.table.score_sheet import deciding_cards, standings
from web.ui.widgets import (
    button,
    card_row,
    clock_time,
    icon,
    level_dots,
    link,
    portrait,
    row,
    signed,
    with_names,
)


def result_dialog(table: MatchScreen, shown: Display) -> Dialog:
    def way(intent: str, text: Message, sign: str, style: str = "") -> Node | None:
        do = table.sending(intent)
        return button(intent, text, do, style, sign=sign) if shown.allows(intent) else None

    view, names, facts = shown.view, table.names, summary(table.now)
    look_back = link(msg("Look back"), f"#/{table.game.id}/review", sign="review")
    if not facts.is_over:
        onward = sentences(
            describe_goal(table.game, view.options), msg("{seat:who} deals next.", seat=view.mover)
        )
        ways = row(
            way("deal", msg("Deal the next hand"), "deal", "primary.big"),
            look_back,
            button("players", msg("Players"), table.sending("open", "players"), sign="people"),
            button("finish", msg("Finish here"), table.sending("open", "finish"), sign="trophy"),
        )
        content = standings(table, view), h("p.small", onward.render(names)), ways
        return Dialog("scores", msg("End of hand {n}", n=len(view.sheet)), lambda: content)
    is_lost = not (view.outcome and view.outcome.winners)
    store = table.app.store
    tonight = store.evenings.tonight() if len(table.now.game.everyone) > 1 else None
    is_party = tonight and store.evenings.party()
    way_out = link(msg("All games"), "#/", sign="home")
    if tonight and len(store.family_record.evening_games(tonight.id)) > 1:
        way_out = end_button(table.app, tonight.id)
    ways = row(
        next_games(store, table.game.id) if is_party else None,
        way(
            "rematch", msg("Again") if view.players > 1 else msg("New deal"), "again", "primary.big"
        ),
        way("undo", msg("Undo"), "undo") if is_lost else None,
        way("take-back", msg("Take me back"), "hint"),
        look_back,
        link(msg("Calendar"), f"#/{table.game.id}/days", sign="day")
        if table.now.game.daily
        else None,
        way_out,
    )
    why = h("p.why", view.outcome.reason.render(names)) if view.outcome else None
    more = standings(table, view) if view.players > 1 else _effort(facts, names[0])
    if facts.is_cut_short:
        more = h("p.why", msg("Finished after {n:#hand}.", n=len(view.sheet))), more
    if tonight:
        more = star_line(store), more
    if (bank := table.now.game.bank) is not None:
        more = h("p.why", msg("Vegas bank: {n}", n=signed(bank))), more
    if table.now.game.is_scored and table.now.game.has_result:
        more = h("p.final-score", msg("Score {n}", n=signed(view.scores[0]))), more
    if view.players == 1 and not is_lost:
        more = more, personal_bests(store.family_record, table.now.game)
    if view.players > 1 and (rung := store.family_record.level_suggestion(table.now.game.result())):
        more = more, _offer(table, rung)
    if lines := shown.dialog and shown.dialog.lines:
        more = more, h("p.inquest", lines[0].render(names))
    name, over = ("won", confetti(table)) if facts.is_happy else ("result", None)
    return Dialog(
        name, _verdict(view, names), lambda: [_podium(table, view), why, more, ways], over
    )


def _offer(table: MatchScreen, rung: LevelSuggestion) -> Node:
    words = msg("{n:#win} in a row! Ready for a harder game?", n=rung.streak)
    if not rung.is_up:
        words = msg("The computer has had a good run. How about a gentler game?")
    label = msg("Try {level}", level=LEVEL_NAMES[rung.level])
    deal = table.sending("rematch", rung.level)
    return h("div.rung", h("p", words), button("rung", label, deal, picture=level_dots(rung.level)))


def confetti(table: MatchScreen) -> Node:
    """A solitaire throws its cards in the air, and any other game its own emblem."""

    def piece(n: int) -> Node:
        style = f"--n:{n};--r:{n * 37 % 100}"
        if table.game.is_solitaire:
            return h("i.face", data_picture=PACK[n * 5 % len(PACK)], style=style)
        return h(f"i.icon.icon-{table.layout.emblem if n % 3 else 'sparkles'}", style=style)

    return h("div.confetti", map(piece, range(24)), aria_hidden=True)


def _podium(table: MatchScreen, view: View[Any]) -> Node:
    """The winners' faces, and the cards that won it if they are few."""
    layout, winners = table.layout, view.outcome.winners if view.outcome else ()
    faces = [portrait(table.looks[seat]._replace(level=""), "crown") for seat in winners]
    if not winners and view.players == 1:
        faces = [portrait(table.looks[0])]
    ended = deciding_cards(table, view, winners[0] if winners else 0) if len(faces) == 1 else ()
    is_shown = ended and not (layout.scoreboard.are_cards_penalties or ended[6:])
    prize = icon("trophy" if layout.scoreboard.are_cards_penalties else layout.emblem)
    beside = card_row(" ".join(ended), "held", is_decoration=True) if is_shown else prize
    sign = icon("handshake" if view.outcome else "flag")
    spec = f"div.podium.tint-{layout.colour}.{'crowded' * (len(faces) > 2)}"
    return h(spec, faces or sign, beside, aria_hidden=True)


def _verdict(view: View[Any], names: Sequence[str]) -> Message:
    if not view.outcome:
        return msg("Game given up")
    winners = [names[seat] for seat in view.outcome.winners]
    if view.players == 1:
        return msg("You won!") if winners else msg("No moves left")
    if not winners:
        return msg("It’s a draw")
    if len(winners) > 3:
        return plural("{n} winner!", "{n} winners!", len(winners))
    if winners[1:]:
        return msg("{names:and} win!", names=winners)
    return msg("{name} wins!", name=winners[0])


def _effort(facts: Summary, name: str) -> Node:
    words = msg("{name}: {n:#move} in {time}.")
    if facts.help:
        words = msg("{name}: {n:#move} in {time}, with help ({help:and}).")
    time, help_used = clock_time(facts.seconds), [HELP[kind] for kind in facts.help]
    return h(
        "p.small", with_names(words.with_args(n=facts.moves, time=time, help=help_used), name=name)
    )

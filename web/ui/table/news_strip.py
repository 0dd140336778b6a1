"""The strip over the felt: whose game it is, what has just happened and what to do next."""

from game.family.needs import Need
from game.scene.geometry import font_size_for_line
from game.session.display.table_display import TableDisplay
from game.session.intents import OpenDialog
from game.session.session_state import DialogKind
from game.words import Text, msg, sentences
from web.ui.markup import Child, Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import icon, portrait

NEWS_SIZE = 12  # The news is joined up if it is sure to fit on one line at this many pixels.


def news_strip(table: MatchScreen, display: TableDisplay, subtitle: Text, meters: Child) -> Node:
    warning = _warning(table, display)
    owner = (h("bdi.owner", table.names[0]), " · ") if table.game.is_solitaire else None
    title = h("span", table.title, " ", h("small", owner, subtitle), warning)
    picture = portrait(table.avatars[0]) if owner else icon(table.game.info.emblem)
    heading = h("h1", picture, title, tabindex=-1)
    return h(
        "div.strip.warned" if warning else "div.strip", heading, _words(table, display), meters
    )


def _warning(table: MatchScreen, display: TableDisplay) -> Node | None:
    if table.app.store.is_failing:
        return h("small.warning", msg("Not saving"))
    if display.is_for_practice:
        return h("small.warning", msg("Will not count"))
    return h("small.open", icon("review"), msg("Open hands")) if display.has_open_hands else None


def _words(table: MatchScreen, display: TableDisplay) -> Node:
    """They take two lines at most. A tap shows them in full, with all that has happened."""
    prompt, note = display.prompt and display.prompt.render(table.names), display.note
    if note and note.kind != "recap":
        lines: Child = h(f"span.message.{note.kind}", note.words.render(table.names), key="message")
    else:
        news = note.words.render(table.names) if note else _news(table, display)
        lines = h("span.prompt", prompt), " ", h("span.news", news)
    if Need.YOUNG in table.needs:
        return h("div.words", h("span.lines", lines))
    return h(
        "button.words",
        h("span.lines", lines),
        h("span.unseen", msg("What has happened")),
        icon("log"),
        key="log",
        do=table.action(OpenDialog(DialogKind.LOG)),
        type="button",
    )


def _news(table: MatchScreen, display: TableDisplay) -> str:
    """Where there is no room for all of it, the last sentence matters most."""
    if len(display.news) > 1:
        whole, stage = sentences(*display.news).render(table.names), display.frame.scene.stage
        room = stage.width if stage.is_narrow else stage.width * 0.6
        if font_size_for_line(whole, room) >= max(NEWS_SIZE, stage.min_text):
            return whole
    return display.news[-1].render(table.names) if display.news else ""

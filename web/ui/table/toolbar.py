"""The bar of buttons over a table."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.scene.geometry import font_size_for_line
from game.session.display.table_display import TableDisplay
from game.session.intents import Command, Intent, OpenDialog, SetAutoplay
from game.session.session_state import LUCK_AUTOPLAYS, Autoplay, DialogKind
from game.words import ContextMessage, Text, msg
from web.ui.markup import Node, h, text_in
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, link

PACE_NAMES = {
    Autoplay.STEADY: msg("Steady"),
    Autoplay.QUICK: msg("Quick"),
    Autoplay.SLOW: msg("Slow"),
}
# The intent behind each button, by the button's key.
INTENTS: Mapping[str, Intent] = {
    "undo": Command.UNDO,
    "redo": Command.REDO,
    "auto": SetAutoplay(Autoplay.OFF),
    "hint": Command.HINT,
    "sort": Command.SORT,
    "skip": OpenDialog(DialogKind.CONFIRM_SKIP_TO_END),
    "sheet": OpenDialog(DialogKind.SCORE_SHEET),
    "menu": OpenDialog(DialogKind.MENU),
}


class ToolbarState(NamedTuple):
    """All that the bar depends on, so that it need not be made again after most moves."""

    live_keys: frozenset[str]
    autoplay: Autoplay
    is_large_print: bool

    @classmethod
    def of(cls, display: TableDisplay, settings: Mapping[str, str]) -> "ToolbarState":
        live_keys = frozenset(key for key, intent in INTENTS.items() if display.allows(intent))
        autoplay = display.autoplay if display.autoplay.is_luck else Autoplay.OFF
        return cls(live_keys, autoplay, settings["faces"] == "large")


def toolbar(table: MatchScreen, state: ToolbarState) -> Node:
    return h("nav.bar", map(_with_label_width, _tools(table, state)), aria_label=msg("Game"))


def _tools(table: MatchScreen, state: ToolbarState) -> Iterator[Node]:
    """A phone has room for six or seven. The spare ones are in the menu too."""

    def tool(key: str, text: Text, *, icon_name: str = "", is_spare: bool = False) -> Node:
        return button(
            key,
            text,
            table.action(INTENTS[key]),
            "tool.spare" if is_spare else "tool",
            icon_name=icon_name or key,
            enabled=key in state.live_keys,
            repeats=key if key in ("undo", "redo") else "",
        )

    game, has_sheet = table.game, "sheet" in state.live_keys
    yield link(msg("Games"), "#/", "tool", icon_name="home")
    yield tool("undo", ContextMessage("Undo", "on the toolbar"))
    yield tool("redo", msg("Redo"), is_spare=not game.is_solitaire)
    if game.is_all_luck:
        yield from _autoplay_tools(table, state)
        yield tool("skip", msg("To end"), is_spare=True)
    else:
        yield tool("hint", msg("Hint"))
    if game.has_secrets:
        yield tool("sort", msg("Sort"))
    if has_sheet:
        yield tool("sheet", msg("Scores"), icon_name="total")
    yield button(
        "large",
        msg("Large"),
        partial(
            table.app.store.change_setting, "faces", "normal" if state.is_large_print else "large"
        ),
        "tool.seventh" if has_sheet else "tool",
        icon_name="large",
        label=msg("Large print"),
        pressed=state.is_large_print,
    )
    yield link(msg("Rules"), f"#/{game.id}/rules", "tool.spare", icon_name="rules")
    yield tool("menu", msg("Menu"))


def _autoplay_tools(table: MatchScreen, state: ToolbarState) -> Iterator[Node]:
    is_on = state.autoplay.is_luck
    pace = state.autoplay if is_on else LUCK_AUTOPLAYS[0]
    text, icon_name = (msg("Stop"), "pause") if is_on else (msg("Auto"), "play")
    switch = table.action(SetAutoplay(Autoplay.OFF if is_on else pace))
    yield button(
        "auto", text, switch, "tool", icon_name=icon_name, enabled="auto" in state.live_keys
    )
    # This one is always there, or its coming would move Auto from under the finger.
    next_pace = LUCK_AUTOPLAYS[(LUCK_AUTOPLAYS.index(pace) + 1) % len(LUCK_AUTOPLAYS)]
    change, label = (
        table.action(SetAutoplay(next_pace)),
        msg("Speed: {pace}", pace=PACE_NAMES[pace]),
    )
    yield button(
        "pace", PACE_NAMES[pace], change, "tool", icon_name="speed", enabled=is_on, label=label
    )


def _with_label_width(tool: Node) -> Node:
    """A label's type is lighter than the bold that widths are estimated for, hence the 0.9."""
    ems = 0.9 / font_size_for_line(text_in(tool), 1)
    return tool._replace(attributes={**tool.attributes, "style": f"--ems:{ems:.1f}"})

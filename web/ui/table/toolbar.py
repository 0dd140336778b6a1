"""The bar of buttons under a table. It has five at most: those that this game needs."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.family.needs import Need, Needs
from game.scene.geometry import font_size_for_line
from game.session.display.table_display import TableDisplay
from game.session.intents import Command, Intent, OpenDialog, Rematch, SetAutoplay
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
# The intent behind each button, by the button's key, which is also the name of its icon.
INTENTS: Mapping[str, Intent] = {
    "undo": Command.UNDO,
    "hint": Command.HINT,
    "sort": Command.SORT,
    "again": Rematch(),
    "play": SetAutoplay(Autoplay.OFF),
    "skip": OpenDialog(DialogKind.CONFIRM_SKIP_TO_END),
    "menu": OpenDialog(DialogKind.MENU),
}


class ToolbarState(NamedTuple):
    """All that the bar depends on, so that it need not be made again after most moves."""

    live_keys: frozenset[str]
    autoplay: Autoplay
    is_for_young_player: bool

    @classmethod
    def of(cls, display: TableDisplay, needs: Needs) -> "ToolbarState":
        live_keys = frozenset(key for key, intent in INTENTS.items() if display.allows(intent))
        autoplay = display.autoplay if display.autoplay.is_luck else Autoplay.OFF
        return cls(live_keys, autoplay, Need.YOUNG in needs)


def toolbar(table: MatchScreen, state: ToolbarState) -> Node:
    return h("nav.bar", map(_with_label_width, _tools(table, state)), aria_label=msg("Game"))


def _tools(table: MatchScreen, state: ToolbarState) -> Iterator[Node]:
    def tool(key: str, text: Text, style: str = "tool") -> Node:
        do, is_live = table.action(INTENTS[key]), key in state.live_keys
        repeats = key if key == "undo" else ""
        return button(key, text, do, style, icon_name=key, enabled=is_live, repeats=repeats)

    game = table.game
    people = table.app.store.people
    # In company the shelf may be a grown-up's, from which she could get anywhere.
    if not state.is_for_young_player or people.is_young(people.holder):
        yield link(msg("Games"), "#/", "tool.at-end", icon_name="home")
    if state.is_for_young_player:
        yield _autoplay_switch(table, state) if game.is_all_luck else tool("hint", msg("Hint"))
        return
    if game.is_all_luck:
        yield _autoplay_switch(table, state)
        yield _pace_button(table, state)
        yield tool("skip", msg("To end"))
    else:
        yield tool("undo", ContextMessage("Undo", "on the toolbar"))
        yield tool("hint", msg("Hint"))
    if game.is_solitaire:
        yield tool("again", ContextMessage("New deal", "on the toolbar"))
    elif game.has_secrets:
        yield tool("sort", msg("Sort"))
    yield tool("menu", msg("Menu"), "tool.at-end")


def _autoplay_switch(table: MatchScreen, state: ToolbarState) -> Node:
    is_on = state.autoplay.is_luck
    text, icon_name = (msg("Stop"), "pause") if is_on else (msg("Auto"), "play")
    switch = table.action(SetAutoplay(Autoplay.OFF if is_on else LUCK_AUTOPLAYS[0]))
    is_live = "play" in state.live_keys
    return button("play", text, switch, "tool", icon_name=icon_name, enabled=is_live)


def _pace_button(table: MatchScreen, state: ToolbarState) -> Node:
    """It is always there, or its coming would move Auto from under the finger."""
    is_on = state.autoplay.is_luck
    pace = state.autoplay if is_on else LUCK_AUTOPLAYS[0]
    next_pace = LUCK_AUTOPLAYS[(LUCK_AUTOPLAYS.index(pace) + 1) % len(LUCK_AUTOPLAYS)]
    change = table.action(SetAutoplay(next_pace))
    label = msg("Speed: {pace}", pace=PACE_NAMES[pace])
    return button(
        "pace", PACE_NAMES[pace], change, "tool", icon_name="speed", enabled=is_on, label=label
    )


def _with_label_width(tool: Node) -> Node:
    """A label's type is lighter than the bold that widths are estimated for, hence the 0.9."""
    ems = 0.9 / font_size_for_line(text_in(tool), 1)
    return tool._replace(attributes={**tool.attributes, "style": f"--ems:{ems:.1f}"})

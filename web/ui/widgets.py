"""The few controls that every screen is made of."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.core.cards import BACK, face_of
from game.scene import card_name
from game.scene.icons import LEVEL_NAMES, Avatar
from game.words import Message, Text, commas, msg, plural, sentences
from web.ui.markup import Action, Child, Node, h

T = TypeVar("T")

CANCEL = msg("Cancel")


def icon(name: str) -> Node:
    return h(f"span.icon.icon-{name}", aria_hidden=True)


def level_bars(level: str) -> Node:
    """A level is shown as rising bars, since stars would be taken for a score."""
    count = list(LEVEL_NAMES).index(level) + 1
    return h("span.level-bars", style=f"--bars:{count}", aria_hidden=True)


def portrait(avatar: Avatar, *badges: str) -> Node:
    """It says nothing to a screen reader, since a name always goes with it."""
    spec = f"span.portrait.icon-{avatar.face}.tint-{avatar.colour}"
    if avatar.is_computer:
        spec += ".computer"
    return h(
        spec,
        map(icon, badges),
        level_bars(avatar.level) if avatar.level else None,
        aria_hidden=True,
    )


def crown_if(is_leading: bool) -> list[str]:
    """Return the badges for a portrait."""
    return ["crown"] if is_leading else []


def with_names(words: Message, **names: str) -> Child:
    """Render a message with each name isolated, so that a right-to-left one turns nothing else."""
    fenced = {blank: "\0" + name.replace("\0", "") + "\0" for blank, name in names.items()}
    pieces = words.with_args(**fenced).render().split("\0")
    return [h("bdi", piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def signed(number: int) -> str:
    """Write a number with a true minus sign, which cannot be taken for a dash."""
    return str(number).replace("-", "−")


def describe_player_count(counts: Sequence[int]) -> Message:
    if len(counts) > 1:
        return msg("{fewest}–{most} players", fewest=counts[0], most=counts[-1])
    return plural("{n} player", "{n} players", counts[0])


def button(
    key: str,
    text: Text,
    do: Action,
    style: str = "",
    *,
    icon_name: str = "",
    enabled: bool = True,
    label: Text | None = None,
    pressed: bool | None = None,
    repeats: str = "",
    first: bool = False,  # Whether it takes the focus when it appears.
    picture: Child = None,  # This goes in place of an icon.
    is_pointed_at: bool = False,  # Whether the finger shows it as the way on.
) -> Node:
    # A button that is really disabled would drop the focus.
    return h(
        f"button.{style or 'plain'}",
        icon(icon_name) if icon_name else picture,
        h("span", text) if text else None,
        icon("finger") if is_pointed_at else None,
        key=key,
        do=do if enabled else lambda: None,
        repeats=repeats,
        type="button",
        aria_disabled=None if enabled else True,
        aria_label=label,
        aria_pressed=pressed,
        data_first=first,
    )


def link(text: Text, route: str, style: str = "plain", *, icon_name: str = "") -> Node:
    return h(
        f"a.{style}", icon(icon_name) if icon_name else None, h("span", text), href=route, key=route
    )


def button_group(
    key: str,
    label: Message,
    choices: Mapping[T, Text],
    chosen: T,
    choose: Callable[[T], object],
    *more: Child,
    picture: Callable[[T], Child] = lambda choice: None,
) -> Node:
    """A row of buttons, one of them pressed."""
    buttons = (
        button(
            f"{key}:{choice}",
            text,
            partial(choose, choice),
            "option",
            pressed=choice == chosen,
            picture=picture(choice),
        )
        for choice, text in choices.items()
    )
    caption = h("span.label", label, aria_hidden=True)
    return h("div.field", caption, h("div.options", buttons, more), role="group", aria_label=label)


def select(
    key: str, label: Message, choices: Mapping[T, Text], chosen: T, choose: Callable[[T], object]
) -> Node:
    values = list(choices)
    return h(
        "select",
        (h("option", text, value=place) for place, text in enumerate(choices.values())),
        key=key,
        on_input=lambda place: choose(values[int(place)]),
        value=values.index(chosen),
        aria_label=label,
    )


def switch(
    key: str, label: Message, is_on: bool, turn: Callable[[bool], object], icon_name: str = ""
) -> Node:
    return h(
        "button.switch",
        icon(icon_name) if icon_name else None,
        h("span", label),
        h("span.track", aria_hidden=True),
        key=key,
        do=lambda: turn(not is_on),
        type="button",
        role="switch",
        aria_checked=is_on,
    )


def text_field(
    key: str,
    label: Message,
    text: str,
    on_input: Callable[[str], object],
    on_return: Action,
    first: bool = False,
    blank: Text | None = None,  # The placeholder.
    is_numeric: bool = False,  # Whether a touch screen offers its digits.
) -> Node:
    return h(
        "input",
        key=key,
        do=on_return,
        on_input=on_input,
        type="text",
        value=text,
        aria_label=label,
        placeholder=blank,
        inputmode="numeric" if is_numeric else None,
        dir="auto",
        autocomplete="off",
        spellcheck="false",
        data_first=first,
    )


def error_text(text: Text) -> Node:
    """The element is always on the page, so that a screen reader hears when it is filled."""
    return h("p.problem", text, role="alert")


def card_row(picture: str, style: str = "", *, is_decoration: bool = False) -> Node:
    """Cards in groups, such as "7H 7S 7D | 4C 5C 6C". They are pictures, not the cards in play."""
    groups = [group.split() for group in picture.split("|")]
    spec = "span.face.tiny" if style in ("spread", "decided") else "span.face"
    fans = (
        h(
            "span.fan",
            (h(spec, data_picture=None if card == BACK else face_of(card)) for card in group),
        )
        for group in groups
    )
    if is_decoration:
        return h(f"span.cards.{style}", fans, aria_hidden=True)
    label = sentences(*(msg("{label}.", label=commas(*map(card_name, group))) for group in groups))
    return h(f"span.cards.{style}", fans, role="img", aria_label=label)


def back_link(text: Message, route: str) -> Node:
    return link(text, route, "quiet", icon_name="back")


def page(title: Message | None, *content: Child, back: Node | None = None, style: str = "") -> Node:
    header = h("header", back or back_link(msg("Games"), "#/"), h("h1", title, tabindex=-1))
    return h(f"div.page.{style}", header, content)


def panel(heading: Message | None, *content: Child) -> Node:
    return h("section.panel", h("h2", heading) if heading else None, content)


def row(*content: Child) -> Node:
    return h("div.row", content)


def confirm_form(words: Child, yes: Message, agree: Action, decline: Action) -> Child:
    buttons = row(
        button("yes", yes, agree, "primary", icon_name="yes"),
        button("no", CANCEL, decline, icon_name="close"),
    )
    return h("p", words) if isinstance(words, Message) else words, buttons


def modal(name: str, title: Message, content: Child, close: Action, over: Child) -> Node:
    """Return a dialog, over a backdrop that covers all else."""
    box = h(
        f"div.dialog.is-{name}",
        h("h2", title, id="dialog-title"),
        button("close", "", close, "close", icon_name="close", label=msg("Close")),
        content,
        role="dialog",
        aria_modal=True,
        aria_labelledby="dialog-title",
        tabindex=0,
    )
    return h("div.backdrop", box, over, key=name)


def newcomer_button(do: Action, key: str = "add") -> Node:
    picture = h("span.portrait.vacant.icon-starry", icon("add"), aria_hidden=True)
    return button(key, msg("New face"), do, "bare", picture=picture)

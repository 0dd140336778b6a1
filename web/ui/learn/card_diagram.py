"""A picture of cards that explains a rule, from a line such as "KH+ 9S- > 5H".

    7H ?? ## __ @moon   a card, a back, a face-down pile, an empty place, an icon
    7H+ 7H- 7H*         with a tick, with a cross, with only a ring
    (7H 8H 9H)+         one mark for several
    7H 8H   8H/7C       a fan, a column
    7H,8H               fans or columns side by side, in one group
    7H | 8H   7H > 8H   two groups, each of which may have a label; the same with an arrow

Lengths are in card widths, so that the style sheet can fit any picture to its box.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from game.core.cards import BACK
from game.scene import card_name
from game.words import Message, Text, commas, msg, plural, sentences
from web.ui import Node, h
from web.ui.widgets import icon

PILE, GAP, SIGN, FRAME = "##", "__", "@", "()"
MARK_ICONS = {"+": "yes", "-": "close"}
HEIGHT, BESIDE, BETWEEN, ARROW, LABEL = 1.4, 0.17, 0.3, 0.45, 1.2
# In the smallest box, a picture larger than this has cards narrower than 56px.
ROOMY_WIDTH, ROOMY_HEIGHT = 4.6, 2


class DiagramItem(NamedTuple):
    name: str
    mark: str
    x: float
    y: float
    width: float = 1
    height: float = HEIGHT


class DiagramGroup(NamedTuple):
    items: list[DiagramItem]
    follows_arrow: bool

    @property
    def width(self) -> float:
        return max(item.x + item.width for item in self.items)

    @property
    def height(self) -> float:
        return max(item.y + item.height for item in self.items)


def groups_in(picture: str) -> list[DiagramGroup]:
    found = re.findall(r"([|>]?)([^|>]+)", picture)
    return [DiagramGroup(list(_placed(text)), before == ">") for before, text in found]


def _placed(group: str) -> Iterator[DiagramItem]:
    x = 0.0
    for pile in group.split(","):
        y, step, corner = 0.0, 0.0, (x, 0.0)
        for opens, name, closes, mark in re.findall(r"(\(?)([^\s/()+*-]+)(\)?)([+*-]?)", pile):
            x, y = (x, y + step) if "/" in pile else (x + step, y)
            corner = (x, y) if opens else corner
            yield DiagramItem(name, "" if closes else mark, x, y)
            if closes:
                yield DiagramItem(FRAME, mark, *corner, x - corner[0] + 1, y - corner[1] + HEIGHT)
            step = 0.2 if name == BACK else 0.45 if "/" in pile else 0.37
            if mark and "/" not in pile:
                step = 1 + BESIDE  # Any closer, the next card would hide the mark.
        x += 1 + BESIDE


def diagram(picture: str, labels: Sequence[Text] = (), *, is_small: bool = False) -> Node:
    groups = groups_in(picture)
    width = BETWEEN * (len(groups) - 1)
    for group in groups:
        width += max(group.width, LABEL)
        if group.follows_arrow:
            width += ARROW + BETWEEN
    height = max(group.height for group in groups)
    is_small = is_small or width > ROOMY_WIDTH or height > ROOMY_HEIGHT
    cells, told = [], []
    for group, label in zip_longest(groups, labels):
        if group.follows_arrow:
            cells.append(h("span.diagram-arrow", icon("onward")))
        items = (_drawn(item, is_small) for item in group.items)
        box = _size(group.width, group.height)
        cards = h("span.diagram-group", items, style=box)
        cells.append(h("span.diagram-part", cards, h("span.diagram-label", label)))
        told.append(_description(group, label))
    return h(
        f"span.diagram.{'is-small' if is_small else ''}.{'faces-column' if '/' in picture else ''}",
        cells,
        style=_size(width, height),
        role="img",
        aria_label=sentences(*told),
    )


def _size(width: float, height: float) -> str:
    return f"--wide:{width:.2f};--tall:{height:.2f}"


def _drawn(item: DiagramItem, is_small: bool) -> Node:
    name, mark = item.name, item.mark
    is_sign = name.startswith(SIGN)
    kinds = {GAP: "is-gap", PILE: "face.is-pile", BACK: "face", FRAME: "is-frame"}
    kind = "is-sign" if is_sign else kinds.get(name, "face.tiny" if is_small else "face")
    return h(
        f"span.{kind}.{'is-ringed' if mark else ''}.{'is-crossed' if mark == '-' else ''}",
        icon(name[1:]) if is_sign else None,
        h("span.diagram-mark", icon(MARK_ICONS[mark])) if mark in MARK_ICONS else None,
        style=f"--at:{item.x:.2f};--down:{item.y:.2f};{_size(item.width, item.height)}",
        data_picture=None if is_sign or name in kinds else name,
    )


def _description(group: DiagramGroup, label: Text | None) -> Message | None:
    """Describe a group for a screen reader. An icon says nothing, and leaves that to its label."""
    marks = {"+": msg("ticked"), "-": msg("crossed out"), "*": msg("ringed")}
    together = {"+": msg("ticked together"), "-": msg("crossed out together")}
    names = {GAP: msg("empty place"), PILE: msg("face-down pile")}
    words: list[Text | None] = [msg("Arrow") if group.follows_arrow else None, label]
    for (name, mark), alike in groupby(group.items, lambda item: (item.name, item.mark)):
        count = len(list(alike))
        if name == BACK:
            words.append(plural("{n} face-down card", "{n} face-down cards", count))
        elif name != FRAME and not name.startswith(SIGN):
            words += [names.get(name) or card_name(name)] * count
        words.append((together if name == FRAME else marks).get(mark))
    return msg("{label}.", label=commas(*words)) if any(words) else None

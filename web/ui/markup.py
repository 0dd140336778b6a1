"""Markup as plain data. Text is only ever a text node, so what players type stays text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Union

from game.words import Message, Text

Action = Callable[[], object]
Child = Union["Node", Text, None, Iterable["Child"]]
_WITHOUT_CONTROLS = {"inert", "data-key"}


class Node(NamedTuple):
    tag: str
    attributes: Mapping[str, str]
    children: tuple[Union["Node", str], ...] = ()
    key: str = ""  # It tells siblings apart from one paint to the next.
    action: Action | None = None  # It is called for a click, or for Return in a field.
    on_input: Callable[[str], object] | None = None  # It is called with a field's new value.
    repeats: str = ""  # What the control does, if quick taps each count. See double_tap.py.


def h(
    spec: str,
    *children: Child,
    key: str = "",
    do: Action | None = None,
    on_input: Callable[[str], object] | None = None,
    repeats: str = "",
    **attributes: Text | int | bool | None,
) -> Node:
    """h("p.small", msg("Hello"), dir="auto"). A node that acts needs a key unique on the page."""
    tag, *classes = spec.split(".")
    found = {"class": " ".join(filter(None, classes))} if classes else {}
    for name, value in attributes.items():
        if name.startswith("aria_") and isinstance(value, bool):
            value = str(value).lower()
        elif isinstance(value, Message):
            value = value.render()
        if value is not None and value is not False:
            found[name.rstrip("_").replace("_", "-")] = "" if value is True else str(value)
    if do or on_input:
        found["data-do"] = key
    return Node(tag, found, tuple(_flat(children)), key, do, on_input, repeats)


def _flat(children: Iterable[Child]) -> Iterator[Node | str]:
    for child in children:
        if isinstance(child, (Node, str)):
            if child:
                yield child
        elif isinstance(child, Message):
            yield child.render()
        elif child is not None:
            yield from _flat(child)


def find_controls(node: Node) -> Iterator[Node]:
    """Yield every node that does something, apart from those behind a dialog."""
    if node.action or node.on_input:
        yield node
    for child in node.children:
        # Items on the felt are most of a page, and hold no controls.
        if isinstance(child, Node) and _WITHOUT_CONTROLS.isdisjoint(child.attributes):
            yield from find_controls(child)


def to_html(node: Node | str) -> str:
    if isinstance(node, str):
        return node.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    attributes = "".join(f' {name}="{to_html(value)}"' for name, value in node.attributes.items())
    closing = "" if node.tag == "input" else f"</{node.tag}>"
    return f"<{node.tag}{attributes}>{''.join(map(to_html, node.children))}{closing}"


def text_in(node: Node | str) -> str:
    return node if isinstance(node, str) else "".join(map(text_in, node.children))

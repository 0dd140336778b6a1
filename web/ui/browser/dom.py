"""Bring the DOM into line with markup, touching only what changed so that focus stays put."""

from typing import Any

from js import Element, Function, document

from web.ui import Node

# Looked up once: fetching a method through Pyodide costs more than calling it.
_set, _unset, _append, _insert, _remove = (
    Function.prototype.call.bind(getattr(Element.prototype, name))
    for name in ("setAttribute", "removeAttribute", "append", "insertBefore", "removeChild")
)


# A child is known by its tag, its role, and how many alike come before it.
Identity = tuple[str, str, int]


def _role(node: Node) -> str:
    """Its key or else its first class, so that no new sibling of another kind replaces it."""
    return node.key or node.attributes.get("class", "").partition(" ")[0]


class MountedNode:
    """A node and the element that shows it."""

    __slots__ = ("children", "element", "node")

    def __init__(self, node: Node | str, element: Any = None) -> None:
        self.children: dict[Identity, MountedNode] = {}
        if isinstance(node, str):
            self.node: Node | str = node
            self.element = document.createTextNode(node)
        else:
            self.node = Node(node.tag, {})
            self.element = element or document.createElement(node.tag)
            self.update(node)

    def update(self, node: Node | str) -> None:
        old, self.node = self.node, node
        if isinstance(node, str) or isinstance(old, str):
            if node != old:
                self.element.data = node
            return
        if node.children != old.children:
            self._update_children(node)
        if node.attributes != old.attributes:
            self._update_attributes(old, node)

    def _update_attributes(self, old: Node, node: Node) -> None:
        element = self.element
        for name in old.attributes.keys() - node.attributes.keys():
            _unset(element, name)
        for name, value in node.attributes.items():
            if old.attributes.get(name) != value:
                _set(element, name, value)
                # Once a field is in use, only the property changes what it shows.
                if name == "value" and node.on_input and element.value != value:
                    element.value = value

    def _has_the_places_for(self, children: tuple[Node | str, ...]) -> bool:
        if len(children) != len(self.children):
            return False
        for kept, new in zip(self.children.values(), children, strict=True):
            if (old := kept.node) is new:
                continue
            if isinstance(old, str) or isinstance(new, str):
                if type(old) is not type(new):
                    return False
            elif old.tag != new.tag or _role(old) != _role(new):
                return False
        return True

    def _update_children(self, node: Node) -> None:
        if self._has_the_places_for(node.children):
            for kept, child in zip(self.children.values(), node.children, strict=True):
                if child is not kept.node:
                    kept.update(child)
            return
        wanted: dict[Identity, Node | str] = {}
        counts: dict[tuple[str, str], int] = {}
        for child in node.children:
            kind = ("", "") if isinstance(child, str) else (child.tag, _role(child))
            counts[kind] = counts.get(kind, 0) + 1
            wanted[*kind, counts[kind]] = child
        for gone in self.children.keys() - wanted.keys():
            _remove(self.element, self.children.pop(gone).element)
        in_page, self.children = self.children, {}
        for identity, child in wanted.items():
            following = next(iter(in_page.values()), None)
            if not (mounted := in_page.pop(identity, None)):
                mounted = MountedNode(child)
            elif child is not mounted.node:
                mounted.update(child)
            if following is None:
                _append(self.element, mounted.element)
            elif following is not mounted:
                _insert(self.element, mounted.element, following.element)
            self.children[identity] = mounted

"""A player who reads nothing, and taps only what the table's finger points at."""

from tests.screens.rig import classes, nodes
from tests.store.shelves import add_person, opened, stored, with_needs
from web.ui.gestures import EventTarget
from web.ui.markup import Node

MAX_TAPS = 200


def young_players_device(**settings):
    store = opened(shelf := stored(**settings))
    store.set_holder(add_person(store, "Mia"))
    with_needs(shelf, "young")
    add_person(store, "Dad")
    return shelf


def pointed_at(visitor):
    """Return whatever has a finger on it: in the dialog, if there is one."""
    dialogs = visitor.all("dialog")
    return [
        node
        for node in (nodes(dialogs[0]) if dialogs else visitor.all())
        if any(
            isinstance(child, Node) and "icon-finger" in classes(child) for child in node.children
        )
    ]


def tap_node(visitor, node):
    if "item" in classes(node):
        return visitor.tap(node.key)
    visitor.tap_on(visitor._touch((500, -30)), EventTarget(node.attributes.get("href") or node.key))
    return visitor


def follow_the_finger(visitor):
    """Play until a result comes up, and return the number of taps."""
    for taps in range(MAX_TAPS):
        if visitor.settle().all("podium"):
            return taps
        [node] = pointed_at(visitor)
        assert not tap_node(visitor, node).all("refusal")
    raise AssertionError("The game did not end.")

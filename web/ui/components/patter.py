"""What the coach of a lesson or a guided game is saying."""

from web.ui.markup import Node, h


def patter(words: str) -> Node:
    """New words get a new element, so that they are not left scrolled to where the last ended."""
    return h("p.patter", words, key=words, tabindex=0)

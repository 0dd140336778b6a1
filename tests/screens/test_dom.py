"""The reconciler that brings the DOM into line with markup, against a stand-in for the DOM."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from web.ui.markup import Node, h

SOURCE = Path(__file__).parents[2] / "web/ui/browser/dom.py"


class Element:
    writes = []

    def __init__(self, tag="", data=None):
        self.tag, self.data, self.attributes, self.children, self.value = tag, data, {}, [], ""

    def setAttribute(self, name, value):
        self.writes.append("set")
        self.attributes[name] = value

    def removeAttribute(self, name):
        self.writes.append("unset")
        del self.attributes[name]

    def append(self, child):
        self.insertBefore(child, None)

    def insertBefore(self, child, following):
        self.writes.append("insert")
        if child in self.children:
            self.children.remove(child)
        self.children.insert(
            self.children.index(following) if following else len(self.children), child
        )

    def removeChild(self, child):
        self.writes.append("remove")
        self.children.remove(child)


@pytest.fixture(scope="module")
def mount():
    js = SimpleNamespace(
        Element=SimpleNamespace(prototype=Element),
        Function=SimpleNamespace(
            prototype=SimpleNamespace(call=SimpleNamespace(bind=lambda method: method))
        ),
        document=SimpleNamespace(
            createElement=Element, createTextNode=lambda text: Element(data=text)
        ),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "js", js)
        return runpy.run_path(str(SOURCE))["MountedNode"]


def shape(thing):
    if isinstance(thing, str):
        return thing
    if isinstance(thing, Element) and not thing.tag:
        return thing.data
    return thing.tag, dict(thing.attributes), [shape(child) for child in thing.children]


def writes_for(mounted, node):
    Element.writes.clear()
    mounted.update(node)
    assert shape(mounted.element) == shape(node)
    return Element.writes


def nodes_with(children):
    return st.builds(
        Node,
        st.sampled_from(["p", "b"]),
        st.dictionaries(st.sampled_from(["class", "title"]), st.sampled_from(["a", "b", "a b"])),
        st.lists(children, max_size=5).map(tuple),
        st.sampled_from(["", "", "x", "y"]),
    )


PAGES = st.lists(
    st.recursive(st.sampled_from(["one", "two"]), nodes_with, max_leaves=8), max_size=6
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(PAGES, min_size=2, max_size=4))
def test_after_any_paints_the_page_is_the_last_markup(mount, pages):
    mounted = mount(h("div"))
    for children in pages:
        writes_for(mounted, h("div", children))


def listing(*keys, title="old"):
    return h("ul", (h("li", key, key=key, title=title) for key in keys))


def test_the_same_markup_writes_nothing(mount):
    assert writes_for(mount(listing("a", "b")), listing("a", "b")) == []


def test_a_changed_attribute_is_the_only_write(mount):
    assert writes_for(mount(listing("a")), listing("a", title="new")) == ["set"]


def test_elements_are_kept_and_not_moved_when_a_sibling_comes_or_goes(mount):
    mounted = mount(listing("a", "b", "c"))
    _, b, c = mounted.element.children
    assert writes_for(mounted, listing("b", "c")) == ["remove"]
    # The new element gets its text and its attribute, and is put in. Moving another would blur it.
    assert sorted(writes_for(mounted, listing("b", "new", "c"))) == ["insert", "insert", "set"]
    assert mounted.element.children[::2] == [b, c]
    writes_for(mounted, listing("c", "b"))
    assert mounted.element.children == [c, b]


def test_a_sibling_of_another_class_does_not_take_an_elements_place(mount):
    mounted = mount(h("div", h("p.prompt", "Your turn")))
    [prompt] = mounted.element.children
    writes_for(mounted, h("div", h("p.news", "Ann led"), h("p.prompt", "Your turn")))
    assert mounted.element.children[1] is prompt


def test_a_field_that_has_been_typed_in_is_given_its_new_value(mount):
    def field(value):
        return h("input", key="name", on_input=print, value=value)

    mounted = mount(field("Ann"))
    mounted.element.value = "Anne"
    writes_for(mounted, field("Bob"))
    assert mounted.element.value == "Bob"


def test_text_is_only_ever_text(mount):
    [child] = mount(h("p", "<b>Ann</b>")).element.children
    assert (child.tag, child.data) == ("", "<b>Ann</b>")

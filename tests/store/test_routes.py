"""Addresses, as they are promised and as they are pasted."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games import GAMES
from web.ui.routes import Route, parse_route


def test_the_promised_routes():
    assert parse_route("") == parse_route("#/") == Route("shelf")
    assert parse_route("#/old-maid") == Route("table", "old-maid")
    assert parse_route("#/klondike?deal=7") == Route("table", "klondike", seed=7)
    assert parse_route("#/deal/AB-CD") == Route("deal", name="AB-CD")


@pytest.mark.parametrize("tail", [" try this one", ".", "), love from Gran", "\nSent from my iPad"])
def test_words_after_a_link_are_no_part_of_it(tail):
    assert parse_route(f"#/klondike?deal=7{tail}") == Route("table", "klondike", seed=7)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["", "#/", "#/war", "#/war/", "#/war?deal=", "#/deal/"]), st.text())
def test_any_address_is_a_route_or_raises_value_error(start, rest):
    with suppress(ValueError):
        route = parse_route(start + rest)
        assert route.game in ("", *GAMES)
        assert route.seed is None or 0 <= route.seed < 2**64

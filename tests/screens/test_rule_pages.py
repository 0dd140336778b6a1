"""Rule pages: their pictures, the switch between rules, and what a real pack needs."""

import re

import pytest

from game.core import Options
from game.core.cards import BACK, PACK
from game.games import GAMES, find_game, lesson_of
from tests.screens.rig import name_of, nodes, text_of
from web.site.icons import NAMES
from web.ui.learn.card_diagram import FRAME, GAP, PILE, diagram, groups_in
from web.ui.learn.real_pack import real_pack
from web.ui.learn.rules_page import RulePage

DRAWN = {*PACK, BACK, FRAME, GAP, PILE, *(f"@{name}" for name in NAMES)}


def every_step(game):
    rules, steps = find_game(game), {}
    for preset in rules.presets.values():
        changes = [{it.name: value} for it in rules.options for value in it.values]
        for change in [{}, *changes]:
            steps |= {
                repr(it): it for it in lesson_of(game).rule_page(Options({**preset, **change}))
            }
    return steps.values()


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_short_and_has_a_picture_that_a_pack_could_make(game):
    for step in every_step(game):
        groups = groups_in(step.picture)
        assert groups, step
        assert len(step.labels) <= len(groups), step
        assert {it.name for group in groups for it in group.items} <= DRAWN, step
        for moment in step.picture.split(">"):
            cards = [it for it in re.findall(r"\w+", moment) if it in PACK]
            assert len(cards) == len(set(cards)), step
        assert name_of(diagram(step.picture, step.labels)), step
        assert len(str(step.text).split()) <= 32, step


def test_a_picture_is_placed_and_told():
    picture = "KH+ 9S- > ??/??/(8H/7C)+,__"
    hand, table = groups_in(picture)
    assert hand.items[1].x > 1
    assert [it.x for it in table.items[:4]] == [0] * 4
    assert table.items[4].y == table.items[2].y < table.items[3].y
    drawn = diagram(picture, ["1"])
    assert name_of(drawn) == (
        "1, king of hearts, ticked, 9 of spades, crossed out. "
        "Arrow, 2 face-down cards, 8 of hearts, 7 of clubs, ticked together, empty place."
    )
    faces = [it.attributes.get("data-picture") for it in nodes(drawn)]
    assert [*filter(None, faces)] == ["KH", "9S", "8H", "7C"]


@pytest.mark.parametrize(
    ("game", "change", "expected"),
    [
        (
            "rummy",
            {},
            ["2 players10 cards each", "3–4 players7 cards each", "5–6 players6 cards each"],
        ),
        ("war", {}, ["2 players26 cards each", "3 players17 cards each"]),
        ("authors", {}, ["3 players17 or 18 cards", "4 players13 cards each"]),
        ("old-maid", {}, ["2 players25 or 26 cardsLeave out"]),
        (
            "crazy-eights",
            {"seven_cards": True},
            ["2 players7 cards each", "3–8 players5 cards each"],
        ),
    ],
)
def test_hand_sizes_follow_the_players_and_the_options(game, change, expected):
    rules = find_game(game)
    pack = real_pack(rules, Options({**rules.presets["book"], **change}))
    assert [text_of(it) for it in nodes(pack) if it.tag == "li"][: len(expected)] == expected


def test_the_switch_changes_the_steps_and_the_cards_to_leave_out_are_drawn(visitor):
    visitor.go("#/hearts/rules")
    assert not visitor.offers("House rules")
    assert "moon" not in visitor.text()
    assert not visitor.all("reading-changed")
    assert "Leave out, 2 of clubs, 2 of diamonds." in map(name_of, visitor.all("diagram"))
    assert "moon" in visitor.press("Classic rules").text()
    assert visitor.all("reading-changed")
    assert not visitor.faces()
    assert not visitor.go("#/old-maid/rules").offers("Children’s book rules")


def test_a_house_mix_is_offered_first_and_the_variant_survives_the_switch(visitor):
    game, app = find_game("klondike"), visitor.app
    mix = Options({**game.presets["book"], "draw": 3, "take_back": True})
    visitor.do(app.show, lambda: RulePage(app, game, mix, None))
    assert visitor.control("House rules").attributes["aria-pressed"] == "true"
    assert "may come back" in visitor.text()
    assert "it stays there" in visitor.press("Children’s book rules").text()
    assert "Turn three cards" in visitor.text()

"""A game can be played in English once it has a folder, here toy/high_card, and a line in GAMES."""

from pathlib import Path

import pytest

from game import games
from game.words.language import ENGLISH, Language
from tests.screens.rig import Visitor

TOY = "high-card"


@pytest.fixture
def visitor(monkeypatch):
    monkeypatch.setattr(Language, "current", ENGLISH)  # its words are in no catalogue
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent / "toy")])
    games.GAMES.append(TOY)
    yield Visitor()
    games.GAMES.remove(TOY)


def test_it_is_set_up_played_counted_looked_back_on_and_shared(visitor):
    [box] = (name for name in visitor.names() if name.startswith("High Card"))
    visitor.press(box).press("Seat Guest 2", "Deal").settle().reload()
    assert visitor.all("cover")
    match = visitor.play_to_the_end(TOY)
    assert "laid the highest card" in visitor.text("dialog")
    assert [result.winners for result in visitor.results()] == [match.outcome.winners]
    code = visitor.press("Look back").settle().press("Share this deal").text("code")
    assert "High Card: " in visitor.go("#/family").text("log")
    visitor.go(f"#/deal/{code}").press("Deal")
    assert visitor.match(TOY).record.deal == match.record.deal


def test_it_has_its_rule_page_and_its_guided_game(visitor):
    assert "The highest card wins." in visitor.go(f"#/{TOY}/rules").text()
    visitor.press("Play a guided game").settle().tap_what_glows()
    assert "You win!" in visitor.settle().text("dialog")

"""The voice reads turns, asks, refusals and lessons, and nothing that is private."""

import pytest

from game import Match
from game.core.cards import PACK
from tests.browser.hands import short_match
from tests.engine.tables import card_name, dealing
from web.ui.components.read_aloud import DeviceVoice, best_voice

SEATS = ["Ann", "Bob", "easy"]


def test_it_is_off_until_asked_for(visitor):
    visitor.sit(short_match("war")).settle().tap("pile:pile.0").settle()
    assert not visitor.host.spoken
    visitor.press("Menu", "Settings", "Read aloud", "Back").tap("pile:pile.0").settle()
    assert "won" in visitor.host.spoken[-1]


def test_it_reads_turns_and_asks(visitor):
    visitor.sit(Match.start("authors", 3, dealer=2, seed=1), SEATS, needs=["aloud"]).settle()
    visitor.play_one("authors").play_one("authors")
    said = visitor.host.spoken
    assert said[0] == "Pass the device to Ann."
    assert said[1].startswith("Ann, your turn. Tap a card")
    assert said[2].startswith("Ann asked ")


@pytest.mark.parametrize(
    ("game", "taps", "words"),
    [
        ("crazy-eights", ["card:9S"], "The 9 of spades does not match the 7 of hearts."),
        ("crazy-eights", ["pile:stock"], "You can play the 8 of clubs, so you may not draw."),
        ("old-maid", ["card:9S", "card:4H"], "A 4 and a 9 are not a pair."),
    ],
)
def test_a_refusal_is_read_to_someone_who_plays_alone(visitor, game, taps, words):
    deck = dealing("8C 4H 9S 2D KD", "AC AD 3D 5D TC", then="7H")
    visitor.sit(Match.start(game, 2, dealer=1, decks=[deck]), needs=["aloud"]).settle().tap(*taps)
    assert visitor.host.spoken[-1].startswith(words)


@pytest.mark.parametrize("game", ["authors", "crazy-eights", "hearts", "old-maid", "rummy"])
@pytest.mark.slow
def test_it_names_no_card_that_an_onlooker_has_not_heard_of(visitor, game):
    visitor.sit(short_match(game, 3), SEATS, needs=["aloud"])
    for _ in range(16):
        for place in (0, 1):  # whatever comes of it: a pick, a refusal or a move
            held = [
                it.key
                for it in visitor.all("card")
                if it.key.startswith("hand") and "data-card" in it.attributes
            ]
            visitor.tap(*held[place : place + 1])
        if visitor.tap(None).settle().match(game).record.state.is_hand_over:
            break
        visitor.key("h").settle().tap(None).play_one(game)
    public = {card for it in visitor.match(game).view(None).history for card in it.cards}
    said = " ".join(visitor.host.spoken)
    assert "your turn" in said
    assert {card for card in PACK if card_name(card) in said} <= public
    assert "You have no" not in said


def test_it_reads_lessons_and_guided_games(visitor):
    visitor.go("#/settings").press("Read aloud").go("#/learn/shuffling")
    assert visitor.host.spoken[-1] == visitor.text("patter")
    assert visitor.press("Teach me").host.spoken[-1] == visitor.text("patter")
    assert visitor.go("#/war/guide").settle().press("Next").host.spoken[-1] == visitor.text(
        "patter"
    )


def test_computer_players_wait_until_it_has_finished(visitor):
    visitor.sit(Match.start("hearts", dealer=0, seed=1), needs=["aloud"], speed="normal")
    visitor.host.is_talking = True
    assert not visitor.wait(9).moves("hearts")
    visitor.host.is_talking = False
    assert len(visitor.settle().moves("hearts")) == 3


def test_a_real_voice_comes_before_a_novelty_though_all_say_that_they_are_the_default():
    names = ["Albert", "Bad News", "Grandma (English (UK))", "Daniel", "Samantha"]
    tags = ["en-US", "en-US", "en-GB", "en-GB", "en-US"]
    voices = [DeviceVoice(name, tag, True) for name, tag in zip(names, tags, strict=True)]
    assert [best_voice(voices, "en", [liked]) for liked in ("en-GB", "en-US")] == [3, 4]
    assert best_voice(voices, "pl", []) is None

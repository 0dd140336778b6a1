"""Guided games, tricks and basics, each played to its end."""

import pytest

from game.games import GAMES
from tests.engine.tables import card_name
from tests.screens.rig import name_of


def said(visitor):
    return visitor.text("patter")


def cards_in(visitor, pile):
    lying = [it for it in visitor.all("card") if it.key.startswith(f"{pile}/")]
    return [it.attributes["data-card"] for it in lying if "data-card" in it.attributes]


def go_on_until(visitor, words):
    """Take the first choice each time, on a button or else on the felt."""
    for _ in range(30):
        if words in said(visitor):
            return visitor
        choices = [it for it in visitor.controls() if it.key == "choice:0"]
        if choices:
            visitor.press(name_of(choices[0]))
        else:
            visitor.tap(next(it.key for it in visitor.app.screen.felt.scene.items if it.picks))
    pytest.fail(f"the lesson stopped at: {said(visitor)}")


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_game_can_be_followed_by_tapping_what_glows(visitor, game):
    visitor.go(f"#/{game}/guide")
    for _ in range(99):
        if visitor.settle().all("is-won"):
            break
        visitor.press("Next") if visitor.offers("Next") else visitor.tap_what_glows()
    assert visitor.offers("Play for real")
    assert not visitor.store.prefs(game).is_new
    assert (visitor.saved(game), visitor.results()) == (None, ())


def test_a_guided_game_refuses_by_the_rules_and_steers_past_other_legal_moves(visitor):
    visitor.go("#/crazy-eights/guide").settle().press("Next").settle()
    assert "does not match" in visitor.tap("card:4S").text("refusal")
    assert "allowed too" in visitor.tap("card:8C", "suit:D").text("message")
    assert "9H" not in visitor.press("Do it for me").settle().hand()


def test_the_learn_page_leads_to_every_game_and_the_glossary(visitor):
    links = {it.attributes.get("href") for it in visitor.press("Learn").controls()}
    assert {f"#/{game}/{page}" for game in GAMES for page in ("guide", "rules")} <= links
    assert "China" in visitor.text()
    assert "two meanings" in visitor.press("Open the glossary").text("glossary")
    assert "Turn up the eighth" in visitor.go("#/learn/fifteen/card").text()
    for unknown in ("juggling", "dealing/secret"):
        assert visitor.go(f"#/learn/{unknown}").heading() == "That lesson is not here"


def test_a_word_in_the_rules_explains_itself(visitor):
    assert "belong together" in visitor.go("#/rummy/rules").press("melds").text("dialog")
    assert not visitor.key("escape").all("dialog")


def test_the_circus_trick_and_its_secret(visitor):
    assert not visitor.go("#/learn/circus").press("Show me!").faces()
    [card] = visitor.tap("pack/51").faces()
    assert card_name(card) in visitor.host.heard[-1]
    assert "one more cut" in said(visitor.press("Put it on top").tap("pack/1"))
    before = set(cards_in(visitor.tap("pack/30").press("I’m ready"), "table"))
    assert before - set(cards_in(visitor.press("No way!"), "table")) == {card}

    pack = cards_in(go_on_until(visitor.press("See the secret"), "the two lie together"), "pack")
    assert visitor.all("card", "key")[0].attributes["data-card"] == pack[pack.index(card) - 1]
    assert "too few cards" in said(visitor.press("Step back"))
    go_on_until(visitor, "I never said which way")


def test_performing_the_circus_trick_for_a_friend(visitor):
    [key] = visitor.go("#/learn/circus/perform").press("For a friend", "Peek at the bottom").faces()
    go_on_until(visitor, "How will you lose it").press("Ask for a cut").tap("pack/46")
    visitor.press("Start dealing", "Deal four", "Deal four", "Make the promise")
    visitor.tap(f"table/{cards_in(visitor, 'table').index(key) + 1}")
    assert said(visitor).startswith("Bravo!")
    assert "peek at the bottom card" in visitor.press("With a real pack").text("dialog")


def test_the_fifteen_trick_and_its_secret(visitor):
    card = cards_in(visitor.go("#/learn/fifteen"), "pack")[3]
    visitor.press("I’ve got one")
    while shown := cards_in(visitor, "shown"):
        visitor.press("Yes" if card in shown else "No")
    assert go_on_until(visitor, "Am I right?").faces() == {card}
    assert [it.key for it in go_on_until(visitor, "the very centre").all("maybe")] == ["pack/7"]
    go_on_until(visitor, f"the eighth was the {card_name(card)}")


def test_a_slip_in_the_fifteen_trick_is_explained(visitor):
    go_on_until(visitor.go("#/learn/fifteen/perform").press("For Robin"), "What next?")
    reply = visitor.press("Find the card", "Turn it up").text("reply")
    assert reply.startswith(("No! It was", "Yes!"))
    assert "place 8" in said(visitor.press("What happened?"))
    assert len(visitor.all("see-through", "chosen")) == 1


def test_the_basics_one_after_another(visitor):
    assert said(visitor.go("#/learn/dealing").press("Face down").tap("seat.3")).startswith(
        "Not yet"
    )
    visitor.tap(*["seat.1", "seat.2", "seat.3", "seat.0"] * 3)
    assert len(visitor.press("Pick up my cards").faces()) == 5
    go_on_until(visitor.press("Next lesson"), "Well shuffled!")
    visitor.press("Next lesson").tap("seat.0", "pack/25", "pack/25")
    assert "trust the deal" in said(visitor.press("Show me"))
    visitor.press("Next lesson")
    for turn in range(80):
        if "nobody can argue" in (words := said(visitor)):
            break
        if "Tap who has it" in words or "Look again" in words:
            visitor.tap(f"seat.{turn % 4}")
        elif words.endswith("card."):
            visitor.tap("pack/7")
        else:
            visitor.press(visitor.text("primary"))
    assert visitor.press("All lessons").heading() == "Learn"


def test_a_timed_step_waits_for_a_dialog_and_then_goes_on(visitor):
    visitor.own_store.settings.write("speed", "normal")
    visitor.go("#/learn/fifteen").press("I’ve got one", "Prompt card").settle()
    assert not any(it.key == "pile.0/0" for it in visitor.all("card"))
    assert visitor.press("OK").settle().offers("Yes")
    assert len(visitor.faces()) == 5

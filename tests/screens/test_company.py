"""Several people and one device: the cover, the recap, and undo in company."""

import pytest

from game import Match
from tests.engine.tables import play, wander
from tests.screens.deals import rummy

SEATS = ["Ann", "Bob", "easy"]


def hearts():
    return Match.start("hearts", 3, dealer=2, seed=1)


@pytest.mark.parametrize(
    ("game", "options"),
    [("authors", {"hands": 1}), ("crazy-eights", {}), ("old-maid", {}), ("rummy", {"hands": 2})],
)
def test_two_people_play_a_game_to_its_end(visitor, game, options):
    match = visitor.sit(Match.start(game, 3, options=options, seed=1), SEATS).play_to_the_end(game)
    assert [it.winners for it in visitor.results()] == [match.outcome.winners]


def test_the_cover_names_who_is_next_and_falls_a_moment_after_their_turn(visitor):
    visitor.sit(match := hearts(), SEATS, speed="normal").settle()
    assert "Ann" in visitor.text("cover")
    assert visitor.faces() == set()
    assert visitor.press("Show my cards").faces() == set(match.view(0).hand)
    visitor.make(match, move := match.moves()[0])
    assert visitor.wait(1).faces() == set(match.view(0).hand)
    assert visitor.wait(0.3).faces() == {move[-2:]}
    assert "Bob" in visitor.text("cover")
    assert not visitor.offers("Show my cards")  # against a stray tap from Ann
    assert visitor.wait(0.5).offers("Show my cards")


def test_whoever_lifts_the_cover_is_told_what_happened_by_name(visitor):
    visitor.sit(play(rummy(), "draw, meld 5H 6H 7H, discard KD"), SEATS[:2])
    news = visitor.settle().press("Show my cards").text("recap")
    assert "Ann drew a card" in news
    assert "king of diamonds" in news
    assert "10 of spades" not in news


def test_a_person_sees_the_card_they_took_before_the_cover_falls(visitor):
    match = Match.start("old-maid", 3, seed=3)
    while True:
        mover, move = match.turn, match.moves()[0]
        match.play(move)
        if move.startswith("take") and mover == 0 and match.turn != 0:
            break
    taken = match.view(0).hand[-1]
    match.undo()
    if visitor.sit(match, SEATS).settle().press("Show my cards").offers("Play"):
        visitor.press("Play")
    assert taken in visitor.make(match, move).settle().faces()
    assert taken not in visitor.press("Hide my cards").faces()


def test_with_company_undo_stays_in_the_turn_and_stops_at_a_drawn_card(visitor):
    assert not visitor.sit(play(rummy(), "draw, meld 5H 6H 7H"), SEATS[:2]).offers("Undo")
    assert visitor.settle().press("Show my cards", "Undo").moves("rummy") == ["draw"]
    assert not visitor.offers("Undo")
    assert visitor.key("u").moves("rummy") == ["draw"]
    visitor.sit(play(rummy(), "take, discard KD"), SEATS[:2]).settle().press("Show my cards")
    assert not visitor.offers("Undo")


def test_one_person_never_meets_the_cover(visitor):
    assert len(visitor.sit(rummy()).faces()) == 11
    assert not visitor.all("cover")


def test_the_cover_falls_in_the_background_and_on_reload(visitor):
    visitor.sit(rummy(), SEATS[:2]).settle().press("Show my cards", "Hint").settle().press("Menu")
    assert visitor.hide().faces() == {"QS"}
    assert not visitor.all("dialog")
    assert not any("of" in line.split() for line in visitor.host.heard)
    assert len(visitor.show().settle().press("Show my cards").settle().faces()) == 11
    assert visitor.storage["square-deal:2:picture:rummy"].count("data-card") == 1
    assert visitor.reload().faces() == {"QS"}


def test_after_playing_on_from_a_review_the_cover_names_whose_turn_it_now_is(visitor):
    *_, match = wander(hearts(), 1, 52)
    assert match.turn == 1
    visitor.sit(match, ["Ann", "Bob", "Cy"]).press("Menu", "Look back")
    assert "Ann" in visitor.press("Play on from here", "Play on").settle().text("cover")
    assert visitor.press("Show my cards").faces() == set(match.record.view(0, 0).hand)

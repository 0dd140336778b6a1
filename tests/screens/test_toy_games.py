"""A game can be played in English once it has a folder and a line in GAMES. These are in toy/."""

from pathlib import Path

import pytest

from game import Match, games, hint
from game.core import Move
from game.core.cards import PACK, of_rank
from game.deal_codes import parse_deal_code
from game.family.record.level_suggestions import Streak, suggest_level
from game.family.record.results import GameResult
from game.words.language import ENGLISH, Language
from tests.screens.rig import Visitor, name_of, text_of

TOY = "high-card"


@pytest.fixture
def visitor(monkeypatch):
    monkeypatch.setattr(Language, "current", ENGLISH)  # its words are in no catalogue
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent / "toy")])
    real_games = len(games.GAMES)
    games.GAMES += [TOY, "twins", "partners", "turn-over"]
    yield Visitor()
    del games.GAMES[real_games:]


def test_it_is_set_up_played_counted_looked_back_on_and_shared(visitor):
    [box] = (name for name in visitor.names() if name.startswith("High Card"))
    visitor.press(box).press("Seat Guest 2", "Deal").settle().reload()
    assert visitor.all("cover")
    match = visitor.play_to_the_end(TOY)
    assert "laid the highest card" in visitor.text("dialog")
    assert [result.winners for result in visitor.results()] == [match.outcome.winners]
    code = visitor.press("Look back").settle().press("More", "Share this deal").text("code")
    assert "High Card: " in visitor.go("#/family").text("log")
    visitor.go(f"#/deal/{code}").press("Deal")
    assert visitor.match(TOY).record.deal == match.record.deal


def test_it_has_its_rule_page_and_its_guided_game(visitor):
    assert "The highest card wins." in visitor.go(f"#/{TOY}/rules").text()
    visitor.press("Play a guided game").settle().tap_what_glows()
    assert "You win!" in visitor.settle().text("dialog")


def shelf_box(visitor, name):
    [box] = (each for each in visitor.go("#/").names() if each.startswith(name))
    return box


def assert_its_code_and_backup_carry_it(visitor, game, match):
    code = visitor.press("Look back").settle().press("More", "Share this deal").text("code")
    other = Visitor()
    other.host.file = visitor.app.store.backups.make().encode()
    other.go("#/settings").press("Restore a backup").settle().press("Restore").settle()
    [entry] = other.store.games.entries(game)
    assert other.store.load(entry).record.state == match.record.state
    assert [result.winners for result in other.results()] == [match.outcome.winners]
    assert (
        Visitor(route=f"#/deal/{code}").press("Deal").match(game).record.deal == match.record.deal
    )


def with_both_sevens_of_spades_in_one_hand():
    rest = [*PACK, *PACK]
    for card in (top := ["7S", "2C", "7S", "2D"]):
        rest.remove(card)
    return Match.start("twins", dealer=1, decks=[top + rest], seed=1)


def test_moving_one_twin_leaves_the_other(visitor):
    visitor.sit(with_both_sevens_of_spades_in_one_hand(), ["Ann", "easy"]).settle()
    assert visitor.hand().count("7S") == 2
    visitor.tap("card:7S2").settle().reload()
    state = visitor.match("twins").record.state
    assert (state.pile("laid.0"), visitor.hand().count("7S")) == (("7S2",), 1)
    assert len({card for pile in state.piles.values() for card in pile}) == 104
    assert len(visitor.all("item", "card")) == 104
    log = visitor.press("What has happened").text("log")
    assert "Ann laid the 7 of spades, one of the spades." in log


@pytest.mark.parametrize(
    ("deck", "said"),
    [(PACK, "104 cards.*It lacks AC"), ([*PACK, *PACK, "AC"], "AC is there twice")],
)
def test_a_stacked_deck_must_be_the_games_own_pack(visitor, deck, said):
    with pytest.raises(ValueError, match=said):
        Match.start("twins", decks=[deck])


def test_two_packs_go_through_set_up_saves_and_codes(visitor):
    box = shelf_box(visitor, "Twins")
    assert box.endswith("2 players")
    assert "–" not in box
    visitor.press(box, "Deal")
    match = visitor.play_to_the_end("twins")
    assert "laid more" in visitor.text("dialog")
    assert_its_code_and_backup_carry_it(visitor, "twins", match)


def test_a_game_of_skill_with_no_computer_player_has_the_default_one(visitor):
    match = Match.start("twins", seed=1)
    assert hint(match.view(match.turn)).reason.code == "did-best"


def call(match, *, is_right):
    view = match.view(match.turn)
    for move in map(Move.split, view.moves):
        if (len(of_rank(move.rank, view.hand)) == move.number) == is_right:
            return str(move)
    raise AssertionError("this hand has no such call")


def test_partners_share_their_score_and_a_fact_outlasts_the_hand(visitor):
    match = Match.start("partners", dealer=3, seed=3, options={"hands": 2})
    assert len(match.view(0).hand) == 3
    for wrong_seats in ([0, 1], [2]):
        while not match.record.state.is_hand_over:
            match.play(call(match, is_right=match.turn not in wrong_seats))
        if not match.outcome:
            assert match.scores == (1, 2, 1, 2)
            match.play("deal")
    assert match.scores == (4, 2, 4, 2)
    assert (match.outcome.winners, match.outcome.reason.code) == ((1, 3), "fewest-points")


def test_partners_go_through_set_up_the_sheet_the_record_and_codes(visitor):
    visitor.press(shelf_box(visitor, "Partners")).seat("Ann")
    assert "Ann and Badger are partners." in visitor.text()
    visitor.type("End of the match", "After 2 hands").press("Deal").settle()
    plates = [name_of(plate) for plate in visitor.all("plate")]
    assert [plate for plate in plates if plate.startswith("Badger") and "partner of Ann" in plate]
    match = visitor.play_to_the_end("partners")
    [standings], [sheet] = visitor.all("standings"), visitor.all("sheet")
    assert len(standings.children) == 2
    assert "Ann and Badger" in text_of(standings)
    assert [len(row.children) for part in sheet.children for row in part.children] == [3, 3, 3]
    assert match.scores[:2] == match.scores[2:]
    assert "called" in visitor.go("#/partners").press("What has happened").text("log")
    visitor.key("escape").press("See the result")
    assert_its_code_and_backup_carry_it(visitor, "partners", match)


def test_partners_are_offered_another_level_after_as_many_games_as_two_players_are(visitor):
    result = GameResult("partners", "m", "", ("ann", "easy", "easy", "easy"), (1, 3))
    lost = [suggest_level(Streak("normal", False, length, "m"), result) for length in (2, 3)]
    assert [suggestion and suggestion.level for suggestion in lost] == [None, "easy"]


def test_a_solitaire_needs_no_solver_of_its_own_and_no_second_preset(visitor):
    assert not [name for name in visitor.names() if "Today’s deal, Turn Over" in name]
    visitor.press(shelf_box(visitor, "Turn Over")).settle()
    assert visitor.press("Menu").offers("Show me how")
    visitor.press("Close")
    visitor.tap("pile:stock").settle().press("Hint").settle().press("Menu")
    assert not visitor.offers("Calendar")
    assert "a win in 7 moves" in visitor.press("Can I still win?").settle().text("dialog")
    visitor.key("escape").press("Menu")
    assert "Game given up" in visitor.press("Give up", "Give up").settle().text("dialog")
    assert "Move 1 of 1" in visitor.press("Look back").settle().text()
    assert "Today’s deal" not in visitor.go("#/turn-over/new").names()
    visitor.press("Deal").settle()
    for _ in range(4):
        visitor.tap("pile:stock").settle().reload().tap("pile:up").settle()
    assert "You won!" in visitor.text("dialog")
    assert [result.winners for result in visitor.results()] == [(), (0,)]
    assert "Turn Over: " in visitor.go("#/family").text("log")
    match = visitor.go("#/turn-over").settle().match("turn-over")
    code = visitor.key("escape").press("Menu", "Share this deal").text("code")
    assert parse_deal_code(code) == match.record.deal

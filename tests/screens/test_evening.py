"""Games night: the party, its stars, seats that change hands, and matches finished early."""

from itertools import count

import pytest

from game import Match, choose_move
from game.family.evening import IDLE_SECONDS, next_to_play
from game.family.record.queries import EveningGame
from game.family.record.results import GameResult
from game.family.seat_changes import SeatPeriod, credited_players
from tests.engine.tables import play, play_out
from tests.screens.deals import rummy
from tests.screens.pseudo import english
from tests.screens.rig import text_of
from tests.store.shelves import DAY, STAMPS, add_result, opened, seated

PARTY = ["Ann", "Bob", "Cy", "Di"]
LEAVES = "Menu", "Players"


def sitters(visitor, game):
    return list(visitor.go(f"#/{game}").app.screen.names)


def finish(visitor, game):
    """Whatever is on the table is played out behind the page's back. Returns the winners."""
    saved = visitor.saved(game)
    play_out(match := Match(saved.record))
    visitor.go("#/").own_store.save(saved._replace(record=match.record))
    visitor.go(f"#/{game}?game={saved.match_id}").settle()
    return [visitor.app.screen.names[seat] for seat in match.outcome.winners]


@pytest.fixture
def party(visitor, monkeypatch):
    """Four people, who have just dealt a game of Crazy Eights."""
    monkeypatch.setattr("game.family.new_game.fresh_seed", count().__next__)
    visitor.go("#/crazy-eights/new")
    for name in PARTY:
        visitor.seat(name)
    return visitor.press("Deal").settle()


def deal_next(party, name):
    party.press("Next game")
    party.press(next(box for box in party.names() if box.startswith(name)))
    return party.past_first_question().press("Deal")


def test_the_next_game_is_dealt_with_everyone_still_seated(party):
    finish(party, "crazy-eights")
    assert deal_next(party, "Hearts").settle().all("cover")
    assert sitters(party, "hearts") == PARTY
    party.reload("#/").go("#/rummy").press("Deal")
    assert sitters(party, "rummy") == PARTY


def test_a_game_with_too_few_chairs_is_marked_and_the_party_outlasts_it(party):
    party.go("#/authors/new").seat("Ed").press("Deal")
    marked = {it.attributes["href"] for it in party.go("#/").all("unsuited")}
    solitaires = {"#/klondike", "#/aces-up", "#/freecell", "#/spider"}
    assert marked == {"#/war", "#/gin-rummy", "#/spades", *solitaires}
    assert len(party.go("#/war").press("Deal").saved("war").seats) == 3
    assert len(party.go("#/hearts").press("Deal").saved("hearts").seats) == 5


def test_stars_survive_a_restart_and_the_winner_can_be_saved_as_a_picture(party):
    won = finish(party, "crazy-eights")
    for game, name in (("hearts", "Hearts"), ("authors", "Authors")):
        deal_next(party, name)
        won += finish(party, game)
    party.reload("#/evening")
    totals = {it.attributes["aria-label"] for it in party.all("total")}
    assert len(totals) == 4
    for name in PARTY:
        assert any(f"{name}: {won.count(name)} star" in english(it) for it in totals)
    verdict = party.press("End the evening").text("verdict")
    best = max(map(won.count, PARTY))
    assert [it for it in PARTY if it in verdict] == [it for it in PARTY if won.count(it) == best]
    name, strokes = party.press("Save as a picture").host.downloads[-1]
    assert name == "games-night-2026-01-01.png"
    assert sum(it.icon_name == "star" for it in strokes) == len(won)
    assert {*PARTY} <= {it.text for it in strokes}
    assert not party.go("#/").all("evening")
    assert party.go("#/evening").press("Play on").go("#/").all("evening")


def test_the_stars_on_a_result_lead_to_the_end_of_the_evening(party):
    finish(party, "crazy-eights")
    stars = next(name for name in party.names() if name.startswith("Games night"))
    assert "the evening!" in party.press(stars, "End the evening").text("verdict")


def test_an_evening_that_nobody_ends_is_over_by_the_next_day(party):
    finish(party, "crazy-eights")
    party.host.stamp = count(next(STAMPS) + IDLE_SECONDS).__next__
    assert not party.go("#/").all("evening")
    assert "the evening!" in party.go("#/evening").text("verdict")


def test_someone_who_leaves_keeps_their_stars_and_is_not_dealt_in_again(party):
    (winner,) = finish(party, "crazy-eights")
    deal_next(party, "Hearts").settle().press(
        *LEAVES, f"Computer plays for {winner}", "Computer plays"
    )
    party.go("#/rummy").press("Deal")
    assert sitters(party, "rummy") == [it for it in PARTY if it != winner]
    assert winner in party.go("#/evening").text("first")


def test_a_computer_minds_a_seat_and_hands_it_back_and_nobody_sees_its_cards(visitor):
    visitor.sit(match := rummy(), PARTY[:2]).settle().press("Show my cards").settle()
    visitor.press(*LEAVES, "Computer plays for Ann", "Computer plays")
    assert visitor.faces() == {"QS"}
    assert "Bob" in visitor.settle().text("cover")
    assert visitor.moves("rummy")[-1].startswith("discard")
    seen = visitor.press("Show my cards").settle().faces()
    assert seen >= set(match.view(1).hand)
    assert seen.isdisjoint(visitor.match("rummy").view(0).hand)
    visitor.press(*LEAVES)
    visitor.press(next(it for it in visitor.names() if it.startswith("Ann takes over")))
    assert visitor.reload().saved("rummy").seats == ("id-Ann", "id-Bob")
    assert visitor.settle().all("cover")


def test_a_level_can_change_and_the_record_says_who_played_what(visitor):
    match = Match.start("hearts", options={"hands": 1}, seed=1)
    for _ in range(13):
        match.play(choose_move(match.view(match.turn)))
    visitor.sit(match, ["Ann", "Bob", "easy", "easy"]).press(*LEAVES)
    visitor.press(next(it for it in visitor.names() if it.endswith(": normal")))
    visitor.press(*LEAVES, "Computer plays for Bob", "Computer plays")
    finish(visitor, "hearts")
    assert visitor.results()[0].seats == ("id-Ann", "normal", "normal", "easy")
    record = visitor.go("#/family").text()
    assert "played by Bob (25%) and a computer player at normal (75%)" in record
    assert "a computer player at easy (25%) and a computer player at normal (75%)" in record


def into_hand(number):
    match = Match.start("hearts", options={"target": 100}, seed=1)
    while match.record.state.hand_number < number or len(match.view(0).hand) > 11:
        match.play(choose_move(match.view(match.turn)) if match.turn is not None else "deal")
    return match


def test_the_score_sheet_is_a_grid_of_running_totals_one_tap_away(visitor):
    visitor.sit(match := into_hand(3), PARTY).press("Menu", "Score sheet")
    rows = [it.children[1:] for it in visitor.all() if it.tag == "tr"][1:]
    gains, totals = ([[int(text_of(it.children[n])) for it in row] for row in rows] for n in (0, 2))
    assert [sum(row) for row in gains] == [13, 13]
    assert totals == [gains[0], list(match.record.state.scores)]


def test_a_match_finished_early_keeps_the_last_whole_hand_as_its_result(visitor):
    scores = (match := into_hand(3)).record.state.scores
    visitor.sit(match, PARTY).press("Menu", "Score sheet", "Finish here")
    assert "The hand being played will not count." in visitor.text("dialog")
    assert "Finished after 2 hands." in visitor.press("Finish").text("dialog")
    (result,) = visitor.reload().settle().results()
    assert result.winners == tuple(it for it in range(4) if scores[it] == min(scores))
    assert (result.scores, result.stopped_after) == (scores, 2)
    assert Match.load(visitor.match("hearts").save()).outcome.winners == result.winners


def test_no_match_can_be_finished_before_a_hand_is_whole(visitor):
    assert not visitor.sit(into_hand(1), PARTY).press("Menu").offers("Finish here")


def test_set_up_offers_the_short_game_first_and_says_how_long_each_takes(visitor):
    lengths = [it for it in visitor.go("#/war/new").names() if "min" in it.split()]
    minutes = [int(it.split()[-2]) for it in lengths]
    assert len(minutes) > 2
    assert minutes == sorted(minutes)
    assert visitor.press("Deal").saved("war").options["short_game"]


def test_a_family_keeps_its_own_named_mix_of_rules(visitor):
    visitor.go("#/hearts/new").press("Classic rules", "The jack of diamonds takes 10 points off")
    visitor.press("Name these rules").type("Name", "classic RULES").press("Keep")
    assert "There are already rules called" in visitor.text("dialog")
    visitor.type("Name", " <Gran’s> ").press("Keep")
    visitor.reload().press("Children’s book rules", "<Gran’s>", "Deal")
    assert "<Gran’s>" in visitor.text("strip")
    options = visitor.saved("hearts").options
    assert options["jack_of_diamonds"] is options["passing"] is True
    assert not visitor.go("#/hearts/new").press("Forget these rules", "Forget").offers("<Gran’s>")


def test_the_same_cards_earn_a_star_only_for_someone_to_whom_they_are_new():
    tables = [("ann", "bob"), ("bob", "ann"), ("ann", "cy")]
    store = opened()
    for seats in tables:
        add_result(store, "war", seats, (0,), seed="7", evening="tonight")
    games = store.family_record.evening_games("tonight")
    assert [(result.seats, starred) for result, starred in games] == [
        (tables[0], ["ann"]),
        (tables[2], []),
    ]


def test_too_few_chairs_go_to_those_who_have_played_least():
    games = [EveningGame(GameResult("war", "1", DAY, ("Ann", "Cy"), (0,)), ["Ann"])]
    assert next_to_play(PARTY, games, 2) == ["Bob", "Di"]


def test_nothing_is_undone_or_redone_across_a_change_of_seats(visitor):
    visitor.sit(play(rummy(), "draw, meld 5H 6H 7H")).settle().press("Undo")
    assert (visitor.offers("Undo"), visitor.offers("Redo")) == (True, True)
    visitor.press(*LEAVES, "Level of Otter: normal").settle()
    assert (visitor.offers("Undo"), visitor.offers("Redo")) == (False, False)


def test_the_last_move_before_a_change_of_seats_is_the_leavers():
    saved = seated(play(rummy(), "take, discard KD"), "ann", "bob").reseated(0, "easy")
    assert [saved.seats_at(number)[0] for number in (2, 3)] == ["ann", "easy"]


def test_someone_who_played_most_of_two_seats_is_credited_with_one():
    stints = (
        SeatPeriod(0, "ann", 40),
        SeatPeriod(0, "easy", 30),
        SeatPeriod(1, "bob", 15),
        SeatPeriod(1, "ann", 30),
    )
    assert credited_players(("easy", "ann"), stints) == ("ann", "bob")

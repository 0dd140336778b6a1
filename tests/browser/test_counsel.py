"""Hints, the solver, looking back, shared deals and the family's record."""

import pytest

from game import Match, hint, solve
from game.codes import code_of
from game.games import GAMES, find_game, solver_of
from tests.browser.hands import short_match
from tests.browser.rig import stored
from tests.engine.tables import play_out, wander
from web.store.store import Store
from web.ui.table.opening import daily_seed


@pytest.mark.parametrize("game", [it for it in GAMES if not find_game(it).is_all_luck])
def test_a_hint_shows_a_move_and_its_reason_and_is_noted(visitor, game):
    match = visitor.sit(short_match(game)).settle().match(game)
    visitor.press("Hint")
    visitor.settle()
    assert visitor.text(".message.hint") == hint(match.view(0)).reason.worded(
        ("Ann", "Otter", "Badger", "Fox")
    )
    assert visitor.saved(game).help == ("hint",)
    for _ in range(4):
        if visitor.cursor(game) == match.record.cursor:
            visitor.tap(".item.hint:not(.later)")
    assert (
        visitor.match(game).record.steps[match.record.cursor + 1].move == hint(match.view(0)).move
    )


def thrown_away():
    """A winnable Aces Up that has been played into a proved loss, with moves still left."""
    for seed in range(99):
        for match in wander(short_match("aces-up"), seed, 99):
            if not match.outcome and solve(match, work=10**5).verdict == "lost":
                match.play(match.moves()[0])
                return match
    raise AssertionError


def test_the_solver_takes_a_lost_game_back_and_shows_the_win(visitor):
    page = visitor.sit(match := thrown_away()).page
    visitor.press("Menu")
    visitor.press("Can I still win?")
    assert visitor.settle().text(".answer").startswith("No.")
    assert "face-down cards" in visitor.text(".dialog")
    visitor.press("Take me back")
    assert "the last position that can be won" in visitor.settle().text(".answer")
    assert visitor.cursor("aces-up") == match.record.cursor - 2
    visitor.press("Show me")
    page.wait_for_selector(".dialog.won")
    assert "with help (solver)" in visitor.go("#/family").text()


@pytest.mark.parametrize("game", ["klondike", "aces-up"])
def test_graded_and_daily_deals_come_from_the_proved_lists(visitor, game):
    visitor.go(f"#/{game}/new").press("Hard win")
    visitor.press("Deal")
    deal = visitor.match(game).record.deal
    assert deal.seed in solver_of(game).deals(deal.options)["hard"]
    visitor.go(f"#/{game}/new").press("Today’s deal")
    today = visitor.page.evaluate("new Date().toLocaleDateString('sv')")
    assert visitor.match(game).record.deal.seed == daily_seed(deal.game, today)
    assert len({daily_seed(deal.game, f"2027-01-{day:02}") for day in range(1, 32)}) == 31


def test_a_review_names_the_losing_move_and_plays_on_from_before_it(visitor):
    visitor.sit(match := thrown_away())
    for name in ("Menu", "Give up", "Give up", "Look back"):
        visitor.press(name)
    visitor.page.wait_for_function("!document.body.textContent.includes('Going over')")
    finding = visitor.page.locator(".finding", has_text="That lost a deal")
    assert finding.inner_text().startswith(f"Move {match.record.cursor - 1}:")
    assert len(visitor.faces()) == 52
    finding.tap()
    visitor.press("Play on from here")
    visitor.press("Play on")
    assert solve(visitor.match("aces-up"), work=10**5).verdict == "winnable"
    assert not visitor.saved("aces-up").is_over


def test_a_solitaires_review_also_says_what_could_have_been_known(visitor):
    match = Match.start("klondike", seed=17)
    while not (careless := {m for m, worth in hint(match.view(0)).worth.items() if not worth}):
        match.play(hint(match.view(0)).move)
    match.play(min(careless))
    visitor.sit(match)
    for name in ("Menu", "Give up", "Give up", "Look back"):
        visitor.press(name)
    finding = visitor.page.locator(".finding", has_text="Better:")
    assert finding.inner_text().startswith(f"Move {match.record.cursor}:")


def test_a_review_shows_what_a_computer_knew_and_why_and_only_for_finished_hands(visitor):
    match = Match.start("hearts", dealer=3, seed=2)
    visitor.sit(match, ["Ann", "normal", "normal", "normal"])
    assert "Nothing to look back on" in visitor.go("#/hearts/review").text()
    visitor.go("#/hearts")
    while not (match := visitor.settle().match("hearts")).record.state.is_hand_over:
        visitor.make(match, match.moves()[-1])
    visitor.press("Look back")
    assert len(visitor.faces()) == 52
    assert not visitor.offers("Share this deal")
    visitor.press("Next move")
    visitor.press("Next move")
    visitor.page.wait_for_function("!document.body.textContent.includes('Thinking it through')")
    notes = visitor.text(".notes")
    assert "Why Otter (normal) chose so" in notes
    assert "What Otter knew" in notes
    assert "no longer known" not in notes
    assert "Better: play" in visitor.page.locator(".finding").first.inner_text()


def test_a_code_shows_only_after_the_game_and_replays_from_any_seat(visitor):
    match = Match.start("crazy-eights", 3, options={"reshuffle": True}, seed=9)
    visitor.sit(Match.load(match.save())).settle().press("Menu")
    assert not visitor.offers("Share this deal")
    for name in ("Give up", "Give up", "Close", "Menu", "Share this deal"):
        visitor.press(name)
    code = visitor.text(".code")
    assert code == code_of(match.record.deal)
    field = visitor.go("#/deal").page.get_by_label("Deal code")
    field.fill(code[:-1] + ("1" if code[-1] != "1" else "2"))
    visitor.press("Find the deal")
    assert "mistake" in visitor.text(".problem")
    field.fill(code.lower().replace("-", " "))
    visitor.press("Find the deal")
    visitor.press("3")
    visitor.press("Deal")
    saved = visitor.settle().saved("crazy-eights")
    assert saved.match.record.deal == match.record.deal
    assert set(saved.match.view(2).hand) <= visitor.faces()


def test_people_are_renamed_and_removed_only_with_confirmation(visitor):
    match = play_out(Match.start("crazy-eights", 2, seed=1))
    winner, loser = ("Ann", "Bob") if match.outcome.winners == (0,) else ("Bob", "Ann")
    visitor.fill_storage(stored(match, ["Ann", "Bob"]))
    assert f"{winner} leads {loser}, 1 win to 0." in visitor.go("#/family").text()
    visitor.press("Rename Ann")
    for name in ("bob", "Annie"):
        visitor.page.get_by_label("New name").fill(name)
        visitor.press("Rename")
        assert name != "bob" or "already someone" in visitor.text(".problem")
    for answer, left in (("Cancel", ["Annie", "Bob"]), ("Remove", ["Annie"])):
        visitor.press("Remove Bob")
        visitor.press(answer)
        assert list(Store(visitor.storage()).people.read().values()) == left
    assert "Annie won" in visitor.text(".chart")

"""What the page shows is what the record keeps, and nothing is replaced or given up unseen."""

from itertools import count

import pytest

from game import Match, solve
from game.deal_codes import deal_code
from tests.browser.hands import short_match
from tests.engine.tables import play, play_out, wander
from tests.screens.agreement import family_bank, family_wins, meter
from tests.screens.deals import STOCK, klondike
from tests.screens.rig import Visitor, name_of, text_of
from tests.store.shelves import Shelf, add_person, add_result, stored
from web.store.bulk.backup import make_backup

VEGAS = {"scoring": "vegas"}
GIVE_UP = "Menu", "Give up", "Give up"


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("game.family.new_game.fresh_seed", count().__next__)


def begin_todays_deal(visitor, game="Aces Up"):
    visitor.go("#/").press(f"Today’s deal, {game}").past_first_question()
    return visitor.settle().play_one("aces-up")


def next_day(visitor, day="2026-01-02"):
    visitor.host.day = day
    return visitor.do(visitor.app.on_midnight)


# The bank.


def test_a_vegas_deal_is_worth_its_latest_ending_after_a_restart(visitor):
    visitor.sit(klondike(options=VEGAS)).settle().tap(STOCK).press(*GIVE_UP)
    assert "Vegas bank: −52" in visitor.text("dialog")
    visitor.press("Close", "Menu", "Restart this deal", "Restart").settle().tap("card:AS").settle()
    assert meter(visitor, "Bank") == "−47"
    assert "Vegas bank: −47" in visitor.press(*GIVE_UP).text("dialog")
    assert (family_bank(visitor), family_wins(visitor)) == ("−47", {"Ann": (0, 1)})


def test_and_after_the_undo_that_a_lost_game_offers(visitor):
    ends = (
        list(wander(Match.start("klondike", seed=seed, options={**VEGAS, "redeals": 0}), seed, 200))
        for seed in range(40)
    )
    match = next(end[-1] for end in ends if end[-1].outcome and end[-1].scores[0] > -52)
    first = meter(visitor.sit(match).settle(), "Bank")
    assert first == family_bank(Visitor(Shelf(visitor.storage)))
    for _ in range(match.record.cursor - 1):
        visitor.press("Undo").settle()
    latest = meter(visitor.press(*GIVE_UP), "Bank")
    assert first != latest == family_bank(visitor)


def test_vegas_given_up_before_any_move_shows_no_charge(visitor):
    visitor.sit(klondike(options=VEGAS)).settle().press(*GIVE_UP)
    assert "52" not in visitor.text("dialog") + visitor.text("meters")
    assert family_bank(visitor) == "0"


def test_the_bank_and_the_record_are_started_afresh_apart(visitor):
    visitor.sit(klondike(options=VEGAS)).settle().tap(STOCK).press(*GIVE_UP).go("#/family")
    visitor.press("Start afresh for Ann", "Cancel")
    assert family_bank(visitor) == "−52"
    visitor.press("Start afresh for Ann", "Start afresh")
    assert (family_bank(visitor), family_wins(visitor)) == ("0", {"Ann": (0, 1)})
    visitor.press("Start afresh for Ann").type("What to start afresh", "Klondike")
    assert family_wins(visitor.press("Start afresh")) == {"Ann": (0, 0)}


def test_the_record_has_a_win_rate_and_averages(visitor):
    store = visitor.own_store
    add_person(store, "Ann")
    for winner, score, seconds in ((0, 4, 100), (0, 7, 200), (1, 22, 900)):
        seats, scores = ("ann", "easy", "easy"), (score, 1, 1)
        add_result(store, "hearts", seats, (winner,), scores=scores, seconds=seconds)
    cells = [node for node in visitor.go("#/family").all() if "data-label" in node.attributes]
    figures = [text_of(cell) for cell in cells]
    assert figures == ["3", "2", "67%", "0", "2", "4", "11", "1:40", "2:30"]


# Deals of the day.


def test_new_deal_on_todays_deal_shows_the_other_game_that_it_would_give_up(visitor):
    visitor.sit(play(Match.start("klondike", seed=1), "draw,draw")).settle()
    visitor.go("#/").press("Today’s deal, Klondike").settle().tap(STOCK).press("New deal")
    asked = visitor.settle().text("dialog")
    assert "this other game" in asked
    assert "Ann, 2 moves" in asked
    assert "Deal of" not in asked
    assert visitor.press("Cancel").results() == ()


def test_games_in_progress_have_tickets_that_tell_them_apart(visitor):
    visitor.sit(play(Match.start("klondike", seed=1), "draw,draw"))
    for day in ("2026-01-01", "2026-01-02"):
        next_day(visitor, day).go("#/").press("Today’s deal, Klondike").settle().tap(STOCK)
    assert len({name_of(ticket) for ticket in visitor.go("#/").all("resume")}) == 3


def test_a_begun_deal_of_the_day_shows_as_begun_and_is_lost_once_it_is_left(visitor):
    visitor.sit(short_match("war"))
    begin_todays_deal(visitor).go("#/aces-up/days")
    assert "Nobody has played" not in visitor.text()
    assert (visitor.offers("Continue"), visitor.results()) == (True, ())
    assert "2 January" in name_of(
        next(
            day for day in next_day(visitor).all("date") if day.attributes["aria-pressed"] == "true"
        )
    )
    assert family_wins(visitor) == {"Ann": (0, 1)}
    visitor.go("#/aces-up/days").press("1 January, begun", "Continue").press("Undo")
    visitor.play_to_the_end("aces-up")
    assert family_wins(visitor) == {"Ann": (1, 1)}


def test_the_shelf_moves_on_to_the_new_day_at_midnight(visitor):
    visitor.sit(short_match("war"))
    visitor.go("#/").press("Today’s deal, Aces Up").past_first_question().play_to_the_end("aces-up")
    assert visitor.go("#/").offers("Today’s deal is won, Aces Up")
    assert next_day(visitor).offers("Today’s deal, Aces Up")


# Set-up.


@pytest.mark.parametrize("route", ["#/klondike?deal=7", "#/deal/{code}"])
def test_a_newcomer_keeps_the_deal_that_they_were_sent(visitor, route):
    deal = Match.start("klondike", seed=7).record.deal
    visitor.visit(route.format(code=deal_code(deal))).settle()
    if visitor.offers("Deal"):
        visitor.press("Deal").settle()
    assert not visitor.all("ways")
    assert visitor.tap(STOCK).saved("klondike").deal == deal


def test_a_change_of_player_brings_their_own_rules_and_leaves_the_others(visitor):
    store = visitor.sit(klondike(), ["Tom"]).own_store
    store.change_prefs("klondike", {"options": {"draw": 3}})
    store.change_prefs("klondike", {"options": VEGAS, "is_new": False}, add_person(store, "Gran"))
    visitor.go("#/klondike/new").press("Gran", "Deal").settle()
    options = visitor.saved("klondike").options
    assert (options["draw"], options["scoring"]) == (1, "vegas")
    assert visitor.store.prefs("klondike", "id-Tom").options["draw"] == 3


def test_set_up_remembers_open_hands(visitor):
    visitor.go("#/hearts/new").seat("Ann").seat("Bob").press("Open hands", "Deal")
    switch = visitor.reload("#/hearts/new").control("Open hands")
    assert switch.attributes["aria-checked"] == "true"


# People and backups.


def test_a_claim_of_games_played_against_the_claimer_is_refused(visitor):
    add_result(visitor.own_store, "war", (add_person(visitor.own_store, "Ann"), "guest"), (1,))
    visitor.go("#/family").press("Claim these games from Guest", "Ann", "Claim")
    assert "played against this guest" in visitor.text("problem")
    assert family_wins(visitor) == {"Ann": (0, 1), "Guest": (1, 1)}


def backup_of_another_ann():
    store = Visitor().own_store
    add_result(store, "war", (add_person(store, "Ann", "other"), "easy"), (0,))
    return make_backup(store).encode()


@pytest.mark.parametrize(
    ("answer", "record"),
    [("The same person", {"Ann": (1, 2)}), ("Two people", {"Ann": (0, 1), "Ann 2": (1, 1)})],
)
def test_the_family_says_whether_two_people_of_one_name_are_the_same(visitor, answer, record):
    add_result(visitor.own_store, "war", (add_person(visitor.own_store, "Ann"), "easy"), (1,))
    visitor.host.file = backup_of_another_ann()
    visitor.go("#/settings").press("Restore a backup").settle()
    assert "Ann in the backup, and Ann here" in visitor.text("dialog")
    assert family_wins(visitor.press(answer, "Restore").settle()) == record


def test_an_installed_app_with_nothing_in_it_offers_a_restore(visitor):
    assert not visitor.offers("Restore a backup")
    visitor.typed.add("Ann")
    visitor.host.is_on_home_screen, visitor.host.file = True, backup_of_another_ann()
    visitor.go("#/").press("Restore a backup").settle().press("Restore").settle().press("OK")
    assert not visitor.offers("Restore a backup")
    assert family_wins(visitor) == {"Ann": (1, 1)}


def test_a_rematch_never_seats_someone_against_themselves():
    storage = stored(play_out(Match.start("crazy-eights", 2, seed=1)), ["Annie", "Ann"])
    visitor = Visitor(storage, "#/family").press("Merge Annie", "Merge")
    assert family_wins(visitor)["Ann"] == (1, 1)
    visitor.go("#/crazy-eights/review").go("#/crazy-eights").settle().press("Again")
    assert len(set(visitor.saved("crazy-eights").seats)) == 2


def test_the_same_cards_under_other_scoring_count_once_and_as_seen(visitor):
    deals = (Match.start("klondike", seed=seed) for seed in range(20))
    match = next(match for match in deals if solve(match, work=2000).moves)
    seed = match.record.deal.seed
    visitor.sit(match).settle().tap(STOCK).press(*GIVE_UP)
    scored = Match.start("klondike", seed=seed, options={"scoring": "standard"})
    visitor.go(f"#/deal/{deal_code(scored.record.deal)}").press("Deal", "Deal")
    visitor.play_to_the_end("klondike")
    assert "Ann won 1 of 1, 1 with help" in visitor.go("#/family").text("chart")

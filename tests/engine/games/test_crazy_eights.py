"""Each rule, ruling and house rule of Crazy Eights, on a stacked deck."""

from dataclasses import replace

import pytest

from game import IllegalMove, Match
from game.core.cards import PACK
from game.core.table import Substep
from game.games import layout_of, setup_of
from game.games.crazy_eights.rules import MAX_RESHUFFLES, Facts, points
from game.scene import Stage
from game.session.keyframes import Keyframe
from game.words.narration import describe_events
from tests.engine.tables import dealing, play


def dealt(*hands, then, **options):
    """Seat 0 has the first hand and starts. `then` is the starter and the top of the stock."""
    deck = dealing(*hands, then=then)
    players = len(hands)
    return Match.start("crazy-eights", players, "book", options, 1, players - 1, [deck])


def late(*hands, top, stock="", **options):
    """Late in a hand, seat 0 to move: every card not named has been discarded."""
    match = Match.start("crazy-eights", len(hands), "book", options, 1, len(hands) - 1)
    piles = {f"hand.{seat}": tuple(cards.split()) for seat, cards in enumerate(hands)}
    piles["stock"] = tuple(stock.split()[::-1])
    named = {top}.union(*piles.values())
    piles["discards"] = (*(card for card in PACK if card not in named), top)
    return altered(match, piles=piles)


def altered(match, **changes):
    record = match.record
    beat = Substep(replace(record.state, **changes), ())
    record.steps[-1] = record.steps[-1]._replace(substeps=(beat,))
    return match


def refused(match, move):
    with pytest.raises(IllegalMove) as error:
        match.play(move)
    return error.value.reason.code, error.value.reason.house_rule


def sizes(match):
    state = match.record.state
    return [len(state.hand_of(seat)) for seat in state.seats]


STUCK = "2C 3C 4C 6C 7C"  # on the 5 of hearts
OTHER = "2D 3D 4D 6D 7D"


@pytest.mark.parametrize(
    ("players", "seven_cards", "each"), [(2, False, 5), (8, False, 5), (2, True, 7), (3, True, 5)]
)
def test_the_deal(players, seven_cards, each):
    match = Match.start("crazy-eights", players, "book", {"seven_cards": seven_cards}, 1, 0, [PACK])
    view = match.view(1)
    assert match.turn == 1
    assert view.hand == PACK[: players * each : players]
    assert view.pile("discards") == (PACK[players * each],)
    assert len(view.pile("stock")) == 51 - players * each


def test_a_card_matches_by_suit_or_rank_and_an_eight_always():
    match = dealt("KH 5C 8S 9D 2C", OTHER, then="5H")
    assert match.moves() == ["play KH", "play 5C", *(f"play 8S {suit}" for suit in "CDHS")]
    assert refused(match, "play 9D") == ("no-match", "")
    assert refused(match, "play AH") == ("not-in-hand", "")
    assert refused(match, "play 8S") == ("name-a-suit", "")
    assert refused(match, "play KH D") == ("only-eights-name", "")


def test_the_named_suit_replaces_the_eights_own_until_the_next_card():
    match = play(dealt("8S 3C 4C 6C 7C", "2D 3S 8H 5C 7S", then="5H"), "play 8S D")
    assert match.view(None).facts.named_suit == "D"
    assert match.moves() == ["play 2D", *(f"play 8H {suit}" for suit in "CDHS")]
    assert refused(match, "play 3S") == ("not-the-suit", "")
    assert play(match, "play 2D").view(None).facts.named_suit == ""


def test_a_player_who_can_play_even_only_an_eight_must():
    match = dealt("8S 3C 4C 6C 7C", OTHER, then="5H")
    assert refused(match, "draw") == ("play-before-drawing", "free_draw")
    assert refused(match, "pass") == ("play-before-passing", "")


def test_a_stuck_player_draws_singly_and_in_secret_until_a_card_fits():
    match = dealt(STUCK, OTHER, then="5H KS QS JH")
    assert refused(match, "pass") == ("draw-before-passing", "draw_limit")
    for _ in range(3):
        assert (match.turn, match.moves()) == (0, ["draw"])
        match.play("draw")
    assert match.moves() == ["play JH"]
    assert [match.view(seat).history[-1].cards for seat in (0, 1)] == [("JH",), ("??",)]


@pytest.mark.parametrize(("last", "move"), [("JH", "play JH"), ("JS", "pass")])
def test_the_last_stock_card_does_not_hang_the_turn(last, move):
    match = play(late(STUCK, OTHER, top="5H", stock=last), "draw")
    assert match.moves() == [move]
    assert play(match, move).turn == 1


def test_the_discards_are_not_reshuffled():
    assert refused(late(STUCK, OTHER, top="5H"), "draw") == ("stock-gone", "reshuffle")


def test_when_all_pass_in_a_row_the_fewest_cards_win():
    match = play(late("2C 3C", "2D 3D 4D", "2S 3S", top="5H"), "pass, pass")
    assert match.outcome is None
    outcome = play(match, "pass").outcome
    assert (outcome.winners, outcome.reason.code) == ((0, 2), "blocked")


def test_a_card_played_starts_the_count_of_passes_again():
    match = play(late("2C 3C", "KH 4D", top="5H"), "pass, play KH, pass")
    assert match.outcome is None
    assert play(match, "pass").outcome.winners == (1,)


def test_an_eight_turned_up_stands_for_its_own_suit():
    assert dealt("KH 5C 9S 9D 2C", OTHER, then="8H").moves() == ["play KH"]


def test_the_winning_eight_names_no_suit():
    match = late("8S", OTHER, top="5H")
    assert match.moves() == ["play 8S"]
    assert refused(match, "play 8S D") == ("last-eight", "")
    assert play(match, "play 8S").outcome.winners == (0,)
    assert match.scores == (0, 0)


def test_free_draw_allows_a_draw_but_never_a_pass_with_a_card_to_play():
    match = late("KH 2C", OTHER, top="5H", stock="JS", free_draw=True)
    assert match.moves() == ["play KH", "draw"]
    assert play(match, "draw").moves() == ["play KH"]


def test_the_draw_limit_is_for_each_turn():
    match = play(dealt(STUCK, OTHER, then="5H KS QS JS TS", draw_limit=2), "draw")
    assert refused(match, "pass") == ("draw-to-limit", "draw_limit")
    assert refused(play(match, "draw"), "draw") == ("drawn-enough", "draw_limit")
    assert play(match, "pass, draw").moves() == ["draw"]


def test_a_card_that_fits_must_be_played_at_the_limit_too():
    assert play(dealt(STUCK, OTHER, then="5H KH", draw_limit=1), "draw").moves() == ["play KH"]


def test_passes_at_the_limit_block_nothing_while_there_is_stock():
    match = late(STUCK, OTHER, top="5H", stock="KS QS JS", draw_limit=1)
    assert play(match, "draw, pass, draw, pass, draw, pass").outcome is None
    assert play(match, "pass").outcome.winners == (1,)


def test_a_reshuffle_leaves_the_top_card_and_its_named_suit():
    match = late("8S 2C", OTHER, top="5H", reshuffle=True)
    under = play(match, "play 8S C").record.state.pile("discards")[:-1]
    state = play(match, "draw").record.state
    restocked = (*state.pile("stock"), state.hand_of(1)[-1])
    assert (state.pile("discards"), state.facts.named_suit) == (("8S",), "C")
    assert sorted(restocked) == sorted(under)
    assert restocked != under


def test_with_no_discards_to_shuffle_a_stuck_player_passes():
    rest = " ".join(card for card in PACK if card not in f"5H {STUCK}")
    match = late(STUCK, rest, top="5H", reshuffle=True)
    assert refused(match, "draw") == ("nothing-to-shuffle", "")
    assert match.moves() == ["pass"]


def test_reshuffles_run_out():
    match = late(STUCK, OTHER, top="5H", reshuffle=True)
    assert altered(match, shuffle_count=MAX_RESHUFFLES - 1).moves() == ["draw"]
    assert refused(altered(match, shuffle_count=MAX_RESHUFFLES), "draw") == (
        "no-more-shuffles",
        "",
    )
    assert match.moves() == ["pass"]


def test_people_who_draw_all_they_can_cannot_go_on_for_ever():
    match = Match.start("crazy-eights", 2, options={"free_draw": True, "reshuffle": True}, seed=1)
    while not match.outcome and match.record.cursor < 2000:
        match.play(match.moves()[-1])
    assert match.outcome
    assert match.record.state.shuffle_count == MAX_RESHUFFLES


@pytest.mark.parametrize(
    ("card", "action_cards", "turn", "cards"),
    [
        ("2H", True, 2, [4, 7, 5, 5]),
        ("QH", True, 2, [4, 5, 5, 5]),
        ("AH", True, 3, [4, 5, 5, 5]),
        *((card, False, 1, [4, 5, 5, 5]) for card in ("2H", "QH", "AH")),
    ],
)
def test_action_cards(card, action_cards, turn, cards):
    # Seat 1 holds a two, which does not stack.
    match = dealt("2H QH AH . .", OTHER, ".", ".", then="5H", action_cards=action_cards)
    match.play(f"play {card}")
    assert (match.turn, sizes(match)) == (turn, cards)


def test_a_reverse_holds_for_passes_and_penalties():
    match = late("AH 3C", "AS 3D", "2H 2S 3S", "4C 6C", top="5H", action_cards=True)
    turns = [play(match, move).turn for move in ("play AH", "pass", "play 2H", "pass", "pass")]
    assert turns == [3, 2, 0, 3, 2]


def test_a_second_reverse_undoes_the_first():
    match = late("AH 3C", "3D", "AS 3S", top="5H", action_cards=True)
    assert play(match, "play AH, play AS").turn == 0


@pytest.mark.parametrize(("card", "turn"), [("AH", 1), ("QH", 0), ("2H", 0)])
def test_with_two_players_a_reverse_changes_nothing_and_a_skip_is_another_go(card, turn):
    match = play(dealt("2H QH AH . .", OTHER, then="5H", action_cards=True), f"play {card}")
    assert (match.turn, match.view(None).facts.direction) == (turn, 1)


@pytest.mark.parametrize(
    ("stock", "reshuffle", "cards"), [("", False, 5), ("KS", False, 6), ("KS", True, 7)]
)
def test_the_victim_of_a_two_draws_what_the_stock_allows(stock, reshuffle, cards):
    match = late("2H 3C", OTHER, top="5H", stock=stock, action_cards=True, reshuffle=reshuffle)
    assert (play(match, "play 2H").turn, sizes(match)) == (0, [1, cards])


@pytest.mark.parametrize("starter", ["2H", "QH", "AH"])
def test_a_starter_has_no_action(starter):
    match = dealt(STUCK, OTHER, ".", then=starter, action_cards=True)
    assert (match.turn, sizes(match), match.view(None).facts) == (0, [5, 5, 5], Facts())


def test_a_last_card_has_no_action():
    match = late("2H", "3D", top="5H", stock="KS QS", action_cards=True, target=50)
    assert play(match, "play 2H").scores == (3, 0)


def test_card_points():
    assert [points(rank + "C") for rank in "A279TJQK8"] == [1, 2, 7, 9, 10, 10, 10, 10, 50]


def test_a_scored_hand_shows_the_cards_left_and_the_deal_moves_on():
    match = play(late("KH", "8C AD", "QS 7D", top="5H", target=100), "play KH")
    view = match.view(None)
    assert (match.scores, match.outcome) == ((68, 0, 0), None)
    assert [score.points for score in view.sheet[0]] == [51, 17]
    assert (view.pile("shown.1"), view.pile("shown.2")) == (("8C", "AD"), ("QS", "7D"))
    assert (match.turn, match.moves()) == (0, ["deal"])
    assert play(match, "deal").view(None).pile("shown.1") == ()
    assert (match.turn, sizes(match)) == (1, [5, 5, 5])


@pytest.mark.parametrize(("left", "is_over"), [("8C", True), ("KC QC JC TC 9C", False)])
def test_the_match_ends_on_reaching_the_target(left, is_over):
    match = play(late("KH", left, top="5H", target=50), "play KH")
    assert (match.outcome is not None) == is_over


def test_a_blocked_hands_winners_each_score_the_others_cards():
    match = play(late("2C", "KD 3D", "4S", top="5H", target=100), "pass, pass, pass")
    assert match.scores == (13, 0, 13)


def test_neither_a_named_suit_nor_a_reverse_survives_into_the_next_hand():
    match = late("AH 3C", "3D", "8S 3S 4S", top="5H", target=100, action_cards=True)
    play(match, "play AH, play 8S H, pass, pass, pass")
    assert match.view(None).facts[:2] == ("H", -1)
    assert play(match, "deal").view(None).facts == Facts()


def test_the_log_names_a_drawn_card_only_to_its_owner():
    match = play(dealt(STUCK, OTHER, then="5H 8S"), "draw, play 8S C")
    told = [describe_events(match.record.game.words, match.view(at).history) for at in (0, 1)]
    logs = [[line.render(["Sam", "Jo"]) for line in lines] for lines in told]
    assert logs[0][-3] == "Sam drew the 8 of spades."
    assert logs[1][-3:] == ["Sam drew a card.", "Sam played the 8 of spades.", "Sam named clubs."]


STACKING = {"action_cards": True, "stack_twos": True}
TWO_EACH = "2H 9C 9D", "2S 8C KH", "2D 4S 6S"
STOCK = "3C 4C 5C 6C 7C TC JC"


def owing(stock=STOCK, **options):
    """Seat 1 owes two cards."""
    return play(late(*TWO_EACH, top="5H", stock=stock, **STACKING, **options), "play 2H")


def debt(match):
    return match.view(None).facts.debt


def test_twos_stack_only_as_action_cards():
    match = play(late(*TWO_EACH, top="5H", stock=STOCK, stack_twos=True), "play 2H")
    assert (match.turn, debt(match), sizes(match)) == (1, 0, [2, 3, 3])
    assert "play KH" in match.moves()


def test_the_victim_of_a_two_may_only_play_a_two_or_draw():
    match = owing()
    assert (match.turn, debt(match), sizes(match)) == (1, 2, [2, 3, 3])
    assert match.moves() == ["play 2S", "draw"]
    assert refused(match, "play KH") == refused(match, "play 8C S") == ("only-a-two", "")
    assert refused(match, "pass") == ("draw-the-debt", "")


def test_a_two_passes_the_whole_debt_on_with_two_more():
    match = play(owing(), "play 2S")
    assert (match.turn, debt(match)) == (2, 4)
    assert (play(match, "play 2D").turn, debt(match), match.moves()) == (0, 6, ["draw"])


@pytest.mark.parametrize("limit", [0, 1])
def test_one_draw_takes_the_whole_debt_and_ends_the_turn(limit):
    match = play(owing(draw_limit=limit), "play 2S, draw")
    assert (match.turn, sizes(match), match.view(0).facts) == (0, [2, 2, 7], Facts())
    told = describe_events(match.record.game.words, match.view(None).history[-1:])
    assert str(told[0]) == "Seat 2 took 4 cards and missed a turn."


def test_once_the_debt_is_taken_the_two_is_matched_as_any_card():
    assert play(owing(), "draw").moves() == ["play 2D"]


@pytest.mark.parametrize(
    ("stock", "reshuffle", "held"), [("3C", False, 4), ("", False, 3), ("3C", True, 5)]
)
def test_a_debt_is_what_the_stock_allows_and_taking_it_is_no_pass(stock, reshuffle, held):
    match = play(owing(stock, reshuffle=reshuffle), "draw")
    assert (match.turn, sizes(match)[1], match.view(0).facts) == (2, held, Facts())


def test_a_debt_goes_the_way_of_the_play():
    match = late("AH 9C", "KS QS", "2H 4S", top="5H", stock=STOCK, **STACKING)
    assert play(match, "play AH, play 2H").turn == 1
    assert play(match, "draw").turn == 0


def test_neither_a_starter_nor_a_last_card_leaves_a_debt():
    assert debt(dealt(".", ". . . . .", then="2H", **STACKING)) == 0
    match = play(late("2H 9C", "2S", top="5H", stock=STOCK, **STACKING), "play 2H, play 2S")
    assert (match.outcome.winners, debt(match), sizes(match)) == ((1,), 0, [1, 0])


def test_set_up_keeps_stacked_twos_with_the_action_cards():
    proposes, alone = setup_of("crazy-eights").linked_options, {**STACKING, "action_cards": False}
    assert proposes(alone, "stack_twos") == {"action_cards": True}
    assert proposes(alone, "action_cards") == {"stack_twos": False}
    assert proposes({**STACKING, "stack_twos": False}, "stack_twos") == {}


def test_the_felt_and_the_prompt_show_the_debt():
    view, prompt = play(owing(), "play 2S").view(2), layout_of("crazy-eights").prompt
    scene = Keyframe(view).scene(Stage(390, 726, ("A", "B", "C")))
    assert scene.find("debt").icons == ("+4",)
    assert str(prompt(view, ())) == "Play a 2, or tap the stock to take 4 cards."
    assert "empty stock" in str(prompt(owing("").view(1), ()))

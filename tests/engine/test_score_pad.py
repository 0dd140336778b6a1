"""The score pad against the engine, and what it fills in and refuses."""

import json
from collections import Counter

import pytest

from game import Match, choose_move
from game.core.cards import ACE_HIGH
from game.core.options import rule_set_id
from game.family.score_pad import MAX_ENTRIES, ScorePad
from game.games import GAMES, find_game, find_pad_game
from game.pad.standing import Entry
from game.search.jobs import SeededRandom
from tests.engine.onlooker import SCORED, taps_for
from tests.engine.tables import random_options, wander
from web.store.formats.pad_format import pad_data, parse_pad

MATCHES = 30
# Each of these must come up, or the comparison would say nothing of it.
SURPRISES = {
    "hearts": {"hearts", "queen", "jack", "moon", "revoke"},
    "authors": {"sets", "most-sets"},
    "spades": {"bid", "nil-made", "nil-lost", "bags", "more-bags", "bag-penalty"},
    "rummy": {"cards-left", "going-rummy", "no score"},
    "gin-rummy": {"difference", "gin", "undercut", "no score"},
    "crazy-eights": {"cards-left", "blocked"},
}


def pad_for(game_id, players, preset="book", **options):
    game = find_pad_game(game_id)
    rules = rule_set_id(game.options, {**game.presets[preset], **options})
    return ScorePad("pad", game_id, tuple(f"p{seat}" for seat in range(players)), rules)


def answered(pad, answers):
    """Answer the questions in turn. Commas part the taps of a list, and "." is an empty one."""
    for answer in answers.split():
        question, taps = pad.standing.question, tuple(answer.strip(".").split(","))
        taps = tuple(filter(None, taps))
        assert question.accepts(taps), (str(question.words), answer)
        pad = pad.with_entries(Entry(len(pad.standing.hands), question.key, taps))
    return pad


def refusal(pad, *taps):
    return str(pad.standing.question.why_not(taps))


def with_hand_entered(pad, seen):
    number = len(pad.standing.hands)
    while len(pad.standing.hands) == number and (question := pad.standing.question):
        for key in (answer.question.key for answer in pad.standing.hands[-1].answers):
            if key in ("revokes", "rummy") and Entry(number, key, seen[key]) not in pad.entries:
                pad = pad.with_entries(Entry(number, key, seen[key]))
        assert question.accepts(seen[question.key]), (str(question.words), seen)
        pad = pad.with_entries(Entry(number, question.key, seen[question.key]))
    return pad


def comparable(row):
    """Nobody with a real pack remembers in which trick a revoke was."""
    return sorted(
        (score.seat, score.points, "revoke" if "revoke" in score.reason.code else str(score.reason))
        for score in row
    )


def next_move(match, dice, is_careful):
    moves = match.moves()
    if is_careful and moves[0].startswith("play") and match.record.game.id == "hearts":
        # One player takes every trick that he can, and the others let him.
        return (min if match.turn else max)(moves, key=lambda move: ACE_HIGH[move[-2:]])
    if (
        len(moves) > 1
        and match.record.game.id != "hearts"
        and (is_careful or match.record.game.id == "authors")
    ):
        return choose_move(match.view(match.turn), "normal", dice.below(99), work=1)
    if moves[0].startswith("bid"):
        return dice.choice(moves[:4])
    return dice.choice(moves)


@pytest.mark.slow
@pytest.mark.parametrize("game", SCORED)
def test_the_pad_gives_the_sheet_and_the_winners_that_the_engine_does(game):
    seen = Counter()
    for seed in range(MATCHES):
        dice = SeededRandom(seed)
        players, options = dice.choice(find_game(game).players), random_options(game, dice)
        if game == "crazy-eights":
            options["target"] = options["target"] or 100
        match = Match.start(game, players, options=options, seed=seed)
        pad = pad_for(game, players, **options)
        while not match.outcome:
            is_careful = game in ("rummy", "gin-rummy", "hearts") and dice.below(6) > 0
            if match.moves() == ["deal"]:
                match.play("deal")
            while not match.record.state.is_hand_over:
                match.play(next_move(match, dice, is_careful))
            view = match.view(0)
            pad = with_hand_entered(pad, taps_for(view))
            on_pad = pad.standing.state
            assert pad.standing.hands[view.hand_number - 1].state.dealer == view.dealer
            assert [*map(comparable, on_pad.sheet)] == [*map(comparable, view.sheet)], seed
            assert on_pad.outcome == view.outcome, seed
            seen.update(score.reason.code for score in view.sheet[-1])
            seen.update(event.kind for event in view.this_hand if event.kind == "blocked")
            seen.update([] if view.sheet[-1] else ["no score"])
        result = pad.result("2027-01-01")
        assert (result.winners, result.scores) == (view.outcome.winners, tuple(match.scores))
    assert seen.keys() >= SURPRISES[game]


def test_a_vegas_score_is_that_of_the_engine():
    for seed in range(10):
        *_, match = wander(
            Match.start("klondike", options={"scoring": "vegas"}, seed=seed), seed, 200
        )
        piles = match.record.state.piles
        up = Counter(card[1] for name in piles if "foundation" in name for card in piles[name])
        pad = answered(
            pad_for("klondike", 1, scoring="vegas"), " ".join(str(up[s]) for s in "CDHS")
        )
        assert pad.result("").scores == tuple(match.scores)
    assert answered(pad_for("klondike", 1, scoring="vegas"), "13 13 13 13").result("").winners == (
        0,
    )


@pytest.mark.parametrize("game", sorted({*GAMES} - {*SCORED} | {"crazy-eights"}))
def test_a_game_with_no_score_takes_one_tap(game):
    players = find_game(game).usual_players
    result = answered(pad_for(game, players), "yes" if players == 1 else "1").result("")
    expected = {1: (0,)}.get(players, (1,))
    if game == "old-maid":
        expected = tuple(seat for seat in range(players) if seat != 1)
    assert (result.winners, result.scores) == (expected, ())


def test_a_win_can_be_shared_and_a_game_drawn():
    assert answered(pad_for("go-fish", 4), "several 3,1,3").result("").winners == (1, 3)
    assert answered(pad_for("pairs", 2), "several").result("").winners == (0, 1)
    assert answered(pad_for("war", 2), "nobody").result("").winners == ()


def test_what_must_follow_is_filled_in():
    hearts = answered(pad_for("hearts", 4, "classic"), "0")
    assert answered(hearts, "3 5 2 1").standing.state.scores == (3, 18, 2, 3)
    assert answered(hearts, "13 0").standing.state.scores == (0, 26, 26, 26)
    spades = answered(pad_for("spades", 4), "3 13 2 3")
    assert spades.standing.hands[0].state.dealer == 3
    assert (
        spades.standing.question.key == "tricks.0"
    )  # The partner of a bid of 13 can only bid nil.
    gin = answered(pad_for("gin-rummy", 2, knocking="gin-only"), "0 1 K,3")
    assert gin.standing.state.scores == (0, 38)


def test_an_entry_that_cannot_be_so_says_why():
    hearts = answered(pad_for("hearts", 4), "0 5")
    assert refusal(hearts, "9") == "That makes 14 hearts, but there are 13."

    assert refusal(answered(pad_for("authors", 3, ranks=6), "0 4"), "3").startswith("That makes 7")
    assert "bid 4 at most" in refusal(answered(pad_for("spades", 4), "0 9 1"), "5")
    rummy = answered(pad_for("rummy", 3), "0 0 K,K,K")
    assert refusal(rummy, "K", "K") == "That makes five kings. A pack has only four."
    assert refusal(rummy, *"A2345678") == "That makes 8 cards. A hand has only 7."
    assert refusal(rummy).startswith("Tap each card first.")
    assert refusal(pad_for("other", 2), *"1234567") == "A score can have only 6 digits."


def test_a_correction_carries_through_the_later_hands():
    pad = answered(pad_for("spades", 4), "0  2 2 2 2 9  2 2 2 2 9")
    assert pad.standing.state.scores[:2] == (-10, 80)
    corrected = pad.with_entries(Entry(1, "tricks.0", ("8",)))
    assert corrected.standing.state.scores[:2] == (89, 81)
    assert corrected.undone().standing == pad.standing


def test_a_correction_that_raises_a_question_keeps_the_later_hands():
    pad = answered(pad_for("rummy", 2), "0  0 K  0 5")
    pad = pad.with_entries(Entry(1, "out", ("1",)))
    assert (pad.standing.question.key, len(pad.standing.hands)) == ("cards.0", 1)
    after = answered(pad, "3").standing
    assert after.state.scores == (5, 3)
    assert [hand.state.dealer for hand in after.hands] == [0, 1, 0]


def test_the_deal_goes_on_from_whoever_really_dealt():
    pad = answered(pad_for("authors", 3, hands=2), "0 5 4").with_entries(Entry(2, "dealer", ("2",)))
    assert answered(pad, "5 4").rematch().standing.state.dealer == 0


def test_undo_takes_back_one_tap_at_a_time():
    pad = answered(pad_for("rummy", 2), "0 0 K,5").undone()
    assert (pad.draft.taps, pad.standing.state.scores) == (("K", "5"), (0, 0))
    assert pad.undone().draft.taps == ("K",)
    assert pad.undone().undone().undone().standing.question.key == "out"


@pytest.mark.parametrize(("fewest_wins", "winners"), [(False, (0,)), (True, (1,))])
def test_the_plain_pad_adds_up_any_numbers(fewest_wins, winners):
    pad = answered(pad_for("other", 3, fewest_wins=fewest_wins), "1,2,0 -,5 .  0,7 5,- 3")
    result = pad.finished_here().result("")
    assert (result.scores, result.winners, result.stopped_after) == ((127, -10, 3), winners, 0)


def test_finishing_a_plain_pad_counts_what_has_been_entered_of_the_last_hand():
    pad = answered(pad_for("other", 4), "8,7 . . .  . 5,2,0").with_draft(
        Entry(2, "points.2", ("4",))
    )
    assert pad.finished_here().result("").scores == (87, 520, 4, 0)


def test_a_hand_that_was_entered_twice_can_be_removed():
    once = answered(pad_for("hearts", 3), "1  2 3  4 5").standing
    twice = answered(pad_for("hearts", 3), "1  2 3  2 3  4 5")
    assert (
        twice.without_hand(1).standing.state == twice.without_hand(2).standing.state == once.state
    )


def test_a_full_pad_says_so_and_can_still_be_finished():
    entries = (Entry(1 + n // 3, f"points.{n % 3}", ("1",)) for n in range(MAX_ENTRIES))
    pad = pad_for("other", 3)._replace(entries=tuple(entries))
    with pytest.raises(ValueError, match="This pad is full"):
        answered(pad, "1")
    stored = parse_pad("pad", json.loads(json.dumps(pad_data(pad.finished_here()))))
    assert sum(stored.result("").scores) == MAX_ENTRIES


def test_the_other_game_cannot_be_dealt():
    with pytest.raises(ValueError, match="other"):
        Match.start("other")

"""A blind player's questions, and what else is said or focused for one."""

import random
import subprocess
import sys
from statistics import median

import pytest

from game import Match
from game.games import GAMES, find_game, questions_of
from game.session.handlers.questions import situation_of
from tests.__main__ import ROOT
from tests.screens.rig import Visitor, name_of
from tests.store.shelves import stored
from web.ui.gestures import EventTarget
from web.ui.table.table_screen import TableScreen

MAX_WORDS, MAX_USUAL_WORDS = 40, 20


def positions(game, players, count=5, moves_apart=9):
    match, luck = Match.start(game, players, seed=3), random.Random(3)
    for _ in range(count):
        if not match.outcome:
            yield match
        for _ in range(moves_apart):
            if not match.outcome:
                match.play(luck.choice(match.moves()))


def answer(visitor, key):
    visitor.host.heard.clear()
    [words] = visitor.key(key).host.heard
    return words


def answers(visitor):
    table = visitor.app.screen
    items = [item for item in table.felt.scene.items if item.label and item.picks]
    situation = situation_of(table.session, items[-1].key if items else "")
    return [
        question.answer(situation).render(table.names) for question in questions_of(table.game.id)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_answers_are_short_with_the_fewest_players_and_the_most(game):
    counts, lengths = find_game(game).players, []
    for players in {counts[0], counts[-1]}:
        for match in positions(game, players):
            lengths += [len(words.split()) for words in answers(Visitor().sit(match))]
    assert 0 < min(lengths) <= median(lengths) <= MAX_USUAL_WORDS
    assert max(lengths) <= MAX_WORDS


@pytest.mark.parametrize("game", GAMES)
def test_each_question_has_a_key_and_a_button_and_changes_nothing(game):
    visitor = Visitor().sit(Match.start(game, seed=1)).settle()
    keys = [question.key for question in questions_of(game)]
    assert len(set(keys) - {*TableScreen.keys, "n"}) == len(keys)
    before = dict(visitor.press("Questions").storage)
    buttons = [node for node in visitor.controls() if node.key.startswith("ask:")]
    for key, button in zip(keys, buttons, strict=True):
        assert [answer(visitor, key)] * 2 == visitor.press(name_of(button)).host.heard
    assert visitor.storage == before


def test_what_is_said_in_hearts():
    match = Match.start("hearts", dealer=1, seed=1)
    for _ in range(2):
        match.play(match.moves()[0])
    visitor = Visitor().sit(match)
    assert {key: answer(visitor, key) for key in ("c", "shift+h", "t", "p", "y", "l")} == {
        "c": "Clubs: 3, 5, 7, queen. Diamonds: 3, 4, 6, king. Spades: 8. Hearts: 3, 5, 7, jack.",
        "shift+h": "Hearts: 3, 5, 7, jack.",
        "t": "Badger ace of diamonds, Fox 7 of diamonds. Badger is winning it.",
        "p": "Diamonds: 3, 4, 6, king.",
        "y": "Ann’s turn. Follow suit: play a diamond.",
        "l": "Badger led the ace of diamonds. Fox played the 7 of diamonds.",
    }


def test_what_is_said_in_klondike():
    visitor = Visitor().sit(Match.start("klondike", seed=1)).settle()
    assert answer(visitor, "c").startswith("10 of hearts, 9 of diamonds, 9 of spades, ")
    assert answer(visitor, "7") == "Column 7: 6 of hearts, over 6 face down."
    assert answer(visitor, "p") == "9 of spades: column 1 or column 6."
    assert answer(visitor, "w") == "Go to a card first."
    assert answer(visitor.key("end"), "w") == "The 6 of hearts has nowhere to go."
    assert answer(visitor, "end") == "6 of hearts, column 7, over 6 face down"


@pytest.mark.parametrize("game", [game for game in GAMES if find_game(game).has_secrets])
def test_in_company_answers_are_private_and_the_cover_hides_the_hand(game):
    match = Match.start(game, seed=1)
    visitor = Visitor().sit(match, ["Ann", "Bob", "Cy", "Di"][: match.record.deal.players]).settle()
    assert answer(visitor, "c") == "The cards are hidden."
    covered = answers(visitor)
    public = list(visitor.press("Show my cards").settle().host.public)
    for question in questions_of(game):
        visitor.key(question.key)
    assert visitor.host.public == public
    assert answers(visitor) != covered
    visitor.hide().show().settle()
    assert not set(visitor.host.heard) & set(visitor.host.private)
    assert not visitor.all("message")


def test_pairs_tells_where_a_card_lies_only_while_it_is_face_up():
    visitor = Visitor().sit(Match.start("pairs", 2, dealer=1, seed=1), ["Ann", "Bob"]).settle()
    assert answer(visitor.tap("at:place.1").settle(), "t").startswith("Place 1, ")
    visitor.tap("at:place.2").settle()
    assert visitor.match("pairs").view(0).history[-1].kind == "turn-back"
    assert not [key for key in "tlsy" if "place" in answer(visitor, key).lower()]


def test_a_button_takes_the_focus_back_to_the_card():
    visitor = Visitor().sit(Match.start("hearts", dealer=3, seed=1), needs=["reader"]).key("end")
    visitor.host.focus_on = '[data-do="ask:t"]'
    assert visitor.press("The trick").host.focus_on == '[data-key="hand.0/12"]'


@pytest.mark.parametrize("game", [game for game in GAMES if not find_game(game).is_all_luck])
def test_a_hint_takes_the_focus_to_each_of_its_taps(game):
    visitor = Visitor().sit(Match.start(game, seed=1)).settle()
    before = visitor.key("h").settle().moves(game)
    for _ in range(3):
        key = visitor.app.screen.felt.focus
        assert visitor.host.focus_on == f'[data-key="{key}"]'
        assert key in [node.key for node in visitor.all("hint")]
        visitor.wait(0.5).do(
            visitor.gestures.key, "enter", visitor.host.clock, EventTarget(item=key)
        )
        if visitor.moves(game) != before:
            return
    raise AssertionError("The hint was not played.")


@pytest.mark.parametrize("game", GAMES)
def test_after_a_deal_the_focus_is_on_the_felt_and_the_turn_is_announced(game):
    visitor = Visitor(route=f"#/{game}?deal=1").settle()
    if visitor.offers("Deal"):
        visitor.press("Deal").settle()
    assert visitor.host.focus_on == "#felt"
    assert visitor.host.heard[-1] == visitor.text("prompt")


def test_a_screen_reader_is_spared_the_shuffle_and_half_the_waiting():
    def seconds_to_deal(*needs):
        visitor = Visitor(stored(needs=needs, speed="normal"))
        start = visitor.go("#/war/new").press("Deal").host.clock
        while visitor.host.heard[-1:] != ["Tap your pile to turn a card."]:
            visitor.tick()
        return visitor.host.clock - start

    assert seconds_to_deal("reader") < seconds_to_deal() / 4


def test_opening_a_table_imports_no_question():
    program = """import sys
from game import Match
from tests.screens.rig import Visitor
Visitor().sit(Match.start("hearts", dealer=3, seed=1)).key("end").key("n").tap("hand.0/0").settle()
assert not [name for name in sys.modules if ".questions" in name]"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)

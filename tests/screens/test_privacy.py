"""While a hand is secret among people, neither the voice nor a dialog gives it away."""

import pytest

from game import Match
from game.core.cards import BACK
from game.core.shuffle import shuffled
from game.games import find_game
from tests.engine.tables import wander
from tests.screens.rig import Visitor

SEATS = ["Ann", "Bob", "Cy"]
SECRET_GAMES = ["authors", "crazy-eights", "go-fish", "hearts", "old-maid", "rummy", "spades"]


def held(visitor):
    cards = visitor.all("card")
    return [
        card.key for card in cards if card.key.startswith("hand") and "data-card" in card.attributes
    ]


def with_unseen_cards_swapped(match, seed):
    """The same moves, with every card that the room has not seen lying somewhere else."""
    record = match.record
    public = {card for event in match.view(None).history for card in event.cards} - {BACK}
    deck = record.steps[0].shuffles[0]
    others = iter(shuffled([card for card in deck if card not in public], seed, "test"))
    swapped = [card if card in public else next(others) for card in deck]
    twin = Match.start(
        record.game.id,
        record.deal.players,
        options=record.deal.options,
        dealer=record.deal.dealer,
        decks=[swapped],
    )
    for step in record.steps[1:]:
        if step.move not in twin.moves():
            return None
        twin.play(step.move)
    return twin if twin.view(None).history == match.view(None).history else None


def overheard(match):
    """All that the room hears while the holder tries each card, and asks for a hint."""
    game, visitor = match.record.game.id, Visitor()
    seats = [*SEATS, "Di"][: match.record.deal.players]
    visitor.sit(match, seats, needs=["aloud"], sound="on", forced="off").settle().press(
        "Show my cards"
    )
    is_legal = {card for move in match.moves() for card in move.split()[1:]}
    for place in range(len(held(visitor))):
        key = held(visitor)[place]
        if visitor.item(key).face not in is_legal or game not in ("hearts", "crazy-eights"):
            visitor.tap(key).settle().tap(None)
    visitor.key("h").settle().key("shift+t").key("c").key("p").settle()
    assert visitor.match(game).record.cursor == match.record.cursor
    return visitor.host.spoken, set(visitor.host.sounds)


@pytest.mark.slow
@pytest.mark.parametrize("game", SECRET_GAMES)
def test_the_room_hears_the_same_whatever_the_holder_has(game):
    compared, players = 0, max(3, find_game(game).players[0])
    for seed in range(9):
        *_, match = wander(Match.start(game, players, dealer=2, seed=seed), seed, seed % 3)
        twin = with_unseen_cards_swapped(match, seed)
        if twin and all(each.moves()[0].split()[1:] or game == "rummy" for each in (match, twin)):
            assert set(twin.view(twin.turn).hand) != set(match.view(match.turn).hand)
            assert overheard(twin) == overheard(match)
            compared += 1
    assert compared >= 2


def in_the_second_hand():
    match = Match.start("hearts", 3, seed=1)
    while match.record.state.hand_number == 1:
        match.play(match.moves()[0])
    for _ in range(2):
        match.play(match.moves()[0])
    return match


@pytest.mark.parametrize(
    "way",
    [
        ["Menu", "Score sheet"],
        ["Menu", "Score sheet", "Finish here"],
        ["Menu", "Players"],
        ["Menu", "Give up"],
        ["Menu", "Restart the match"],
        ["Menu", "Players", "Open hands"],
        ["Undo"],
    ],
    ids=" ".join,
)
def test_a_dialog_for_the_whole_table_has_no_hand_behind_it(visitor, way):
    match = in_the_second_hand()
    hand = set(match.view(match.turn).hand)
    assert visitor.sit(match, SEATS).settle().press("Show my cards").faces() >= hand
    assert visitor.press(*way).settle().all("dialog")
    assert visitor.faces().isdisjoint(hand)


def test_the_line_behind_such_a_dialog_does_not_name_the_card_just_drawn(visitor):
    match = Match.start("rummy", 3, seed=1)
    visitor.sit(match, SEATS).settle().press("Show my cards").tap("pile:stock").settle()
    news = visitor.text("news")
    assert " of " in news.partition("drew")[2].partition("from")[0]
    assert news not in visitor.press("Menu", "Players").text()

"""A child who cannot read, alone with the device."""

import random
import re

import pytest

from game import Match
from game.family.needs import Need
from game.session.handlers.finger import IDLE_SECONDS
from tests.engine.tables import wander
from tests.screens.rig import Visitor
from tests.screens.young_player import follow_the_finger, pointed_at, tap_node, young_players_device
from tests.store.shelves import add_person, opened, seated
from web.ui.pages.grown_ups_question import NUMBER_WORDS

HER_GAMES = [
    "war",
    "beggar-my-neighbour",
    "go-fish",
    "pairs",
    "crazy-eights",
    "old-maid",
    "authors",
]


@pytest.fixture(autouse=True)
def _with_seeded_deals(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)


@pytest.fixture
def mia():
    return Visitor(young_players_device())


def answer_as_a_grown_up(visitor):
    numbers = [str(word) for word in NUMBER_WORDS]
    asked = re.search("numbers: (.*?)\\.", visitor.text("dialog"))[1].split(", ")
    return visitor.press(*(str(numbers.index(word) + 1) for word in asked))


def test_her_shelf_has_only_faces_and_the_games_that_she_can_play(mia):
    links = [node.attributes["href"] for node in mia.controls() if node.tag == "a"]
    assert links == [f"#/{game}" for game in HER_GAMES]
    assert [
        name for name, node in zip(mia.names(), mia.controls(), strict=True) if node.tag != "a"
    ] == ["Mia", "Dad", "Guest"]


@pytest.mark.parametrize("size", [(1180, 700), (390, 700)])
@pytest.mark.parametrize("place", range(len(HER_GAMES)), ids=HER_GAMES)
def test_she_finishes_each_game_twice_by_tapping_only_what_is_pointed_at(place, size):
    mia = Visitor(young_players_device(speed="normal"))
    mia.host.size = size
    tap_node(mia, mia.all("box")[place])
    for finished in (1, 2):
        assert follow_the_finger(mia)
        assert len(mia.results()) == finished
        [again] = pointed_at(mia.wait(2))
        tap_node(mia, again)
    assert set(mia.results()[0].seats[1:]) == {"gentle"}


def test_the_finger_waits_for_her_to_try_and_finishes_the_move_that_she_began(mia):
    mia.go("#/authors")
    while not mia.app.screen.session.can_act or mia.app.screen.session.mode.name != "CHOOSING":
        mia.tick()
    assert not pointed_at(mia.wait(IDLE_SECONDS - 0.5))
    [first] = pointed_at(mia.wait(1))
    other = next(
        card
        for card in mia.all("card")
        if card.key.startswith("hand.0/")
        and card.attributes["data-card"][0] != first.attributes["data-card"][0]
    )
    played = len(mia.moves("authors"))
    tap_node(mia, other)
    while len(mia.moves("authors")) == played:
        tap_node(mia, *pointed_at(mia))
    assert mia.moves("authors")[played].split()[-1][0] == other.attributes["data-card"][0]


def test_the_table_names_the_game_and_tells_her_what_to_do(mia):
    mia.go("#/go-fish").settle()
    assert mia.host.spoken[0] == "Pick a game, Mia."
    assert mia.host.spoken[1].startswith("Go Fish. ")
    assert any(line.startswith("Mia, your turn. ") for line in mia.host.spoken)
    assert mia.press("Hint").settle().host.spoken[-1] == "Tap where the finger is pointing."
    follow_the_finger(mia)
    assert re.match("(Mia|Otter|Mia and Otter) wins?! Well played!", mia.host.spoken[-1])


def test_her_game_waits_for_her_and_leaves_the_familys_alone():
    store = opened(shelf := young_players_device())
    *_, match = wander(Match.start("go-fish", 2, seed=1), 1, 5)
    store.save(seated(match, "mia", "dad"))
    mia = Visitor(shelf).go("#/go-fish").settle()
    tap_node(mia, *pointed_at(mia)).settle()
    hers = mia.app.screen.session.game.match_id
    assert mia.press("Games").go("#/go-fish").app.screen.session.game.match_id == hers
    assert [game.progress for game in mia.store.games.entries()] == ["under-way"] * 2
    answer_as_a_grown_up(mia.press("Games", "Dad")).go("#/go-fish")
    assert mia.app.screen.session.game.seats == ("mia", "dad")


@pytest.mark.parametrize(
    "route",
    ["#/settings", "#/family", "#/room", "#/evening", "#/war/new", "#/hearts", "#/klondike?deal=7"],
)
def test_any_other_page_is_for_a_grown_up_who_then_goes_on_to_it(mia, route):
    assert mia.go(route).all("is-young")
    assert mia.press("1", "1", "1").all("is-young")  # No question has the same number twice.
    assert not mia.all("dialog")
    assert not answer_as_a_grown_up(mia.go(route)).all("is-young")
    assert (mia.host.route, mia.store.holder) == (route.partition("?")[0], "guest")


def test_young_players_hand_the_device_to_each_other_freely():
    store = opened(shelf := young_players_device())
    store.switch_need(add_person(store, "Leo"), Need.YOUNG, is_on=True)
    assert Visitor(shelf).press("Leo").store.holder == "leo"


@pytest.mark.parametrize("seed", range(3))
def test_no_amount_of_random_tapping_loses_anything(seed):
    store = opened(shelf := young_players_device())
    *_, match = wander(Match.start("crazy-eights", 2, seed=1), 1, 5)
    store.save(family_game := seated(match, "dad", "easy"))
    mia, rng = Visitor(shelf), random.Random(seed)
    for _ in range(250):
        items = (
            []
            if mia.all("dialog")
            else [node for node in mia.all("item") if node.attributes.get("role") == "button"]
        )
        tap_node(mia, rng.choice([*mia.controls(), *items])).wait(rng.choice([0, 2]))
    assert mia.store.holder == "mia"
    games = [mia.store.load(entry) for entry in mia.store.games.entries()]
    assert not any(game.record.is_given_up for game in games)
    [kept] = [game for game in games if game.match_id == family_game.match_id]
    assert kept.record.cursor == match.record.cursor


def test_no_key_opens_the_menu_for_her(mia):
    assert not mia.go("#/war").settle().key("m").all("dialog")


def test_she_hears_of_a_set_in_authors(mia):
    follow_the_finger(mia.go("#/authors"))
    assert any(re.search(r"laid down (a|the) ", line) for line in mia.host.spoken)

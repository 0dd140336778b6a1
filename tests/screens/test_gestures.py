"""One gesture is one move: double taps, slides, drags, second fingers and keys."""

import pytest

from game import Match
from game.session.double_tap import TouchPoint
from tests.browser.hands import short_match
from tests.engine.tables import dealing, play, play_out, wander
from tests.screens.deals import STOCK, klondike, rummy, thrown_away
from tests.screens.rig import name_of
from web.ui.gestures import EventTarget, key_name


def twice(visitor, what):
    """A double tap, whose second half lands on whatever is then in that place."""
    place = visitor.place_of(what)
    under = visitor.tap(what).app.screen.felt.scene.item_at(*place)
    return visitor.hastily().tap(under and under.key)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_double_tap_does_not_move_the_card_underneath(visitor, speed):
    visitor.sit(Match.start("klondike", seed=157432925599), speed=speed)
    assert twice(visitor, "card:AS").settle().moves("klondike") == ["move AS F"]
    assert len(visitor.tap("card:JD").moves("klondike")) == 2  # so the jack could have gone


def moving_again(game, players, verb, rules):
    """A position in which seat 0 has a move of this kind that leaves it the turn."""
    for seed in range(99):
        for match in wander(Match.start(game, players, seed=seed, **rules), seed, 40):
            for move in match.moves() if match.turn == 0 else ():
                match.play(move)
                has_turn = match.turn == 0 and len(match.moves()) > 1
                match.undo()
                if has_turn and move.startswith(verb) and len(move.split()) == 2:
                    return match, move
    raise AssertionError


@pytest.mark.parametrize(
    ("game", "players", "verb", "rules"),
    [
        ("hearts", 4, "play", {}),
        ("aces-up", 1, "discard", {"rules": "classic"}),
        ("crazy-eights", 2, "play", {"options": {"action_cards": True}}),
    ],
)
def test_a_double_tap_makes_one_move_where_the_turn_stays(visitor, game, players, verb, rules):
    match, move = moving_again(game, players, verb, rules)
    visitor.sit(match).settle().tap(f"card:{move[-2:]}")
    following = next(it for it in visitor.match(game).moves() if it.startswith((verb, "deal")))
    visitor.hastily().tap(f"card:{following.split()[1]}" if " " in following else STOCK)
    assert visitor.moves(game)[match.record.cursor :] == [move]


def test_quick_taps_go_through_the_stock_and_stop_short_of_the_redeal(visitor):
    visitor.sit(klondike(), speed="normal").tap(STOCK)
    for _ in range(30):
        visitor.hastily().tap(STOCK)
    assert visitor.moves("klondike") == ["draw"] * 24
    assert visitor.tap(STOCK).moves("klondike")[-1] == "redeal"


def test_quick_taps_all_count_in_war_and_on_undo(visitor):
    visitor.sit(Match.start("war", seed=1), speed="normal").tap("pile:pile.0")
    for _ in range(5):
        visitor.hastily().tap("pile:pile.0")
    assert len(visitor.moves("war")) == 6
    visitor.sit(play(Match.start("klondike", seed=1), "draw,draw,draw"))
    assert len(visitor.press("Undo").hastily().press("Undo").moves("klondike")) == 1


def test_a_quick_tap_somewhere_else_counts(visitor):
    visitor.sit(klondike()).tap("card:AS")
    visitor.host.clock -= 0.45  # of the pause that a careful visitor makes
    assert visitor.tap(STOCK).moves("klondike") == ["move AS F", "draw"]


def test_a_double_tap_does_not_fall_through_a_dialog(visitor):
    visitor.sit(klondike()).press("Menu", "Give up").hastily().press("Give up")
    assert not visitor.saved("klondike").is_over
    assert not visitor.press("Cancel").hastily().tap(STOCK).moves("klondike")
    visitor.sit(thrown_away()).press("Menu", "Can I still win?").settle().press("Take me back")
    assert visitor.hastily().press("Back to the table").offers("Show me")


def test_a_double_tap_on_the_cover_plays_no_card(visitor):
    visitor.sit(match := Match.start("hearts", 3, dealer=2, seed=1), ["Ann", "Bob", "Cy"])
    visitor.press("Show my cards").hastily().tap(f"card:{match.moves()[0][-2:]}")
    assert not visitor.moves("hearts")


@pytest.mark.parametrize(
    ("route", "names"),
    [
        ("#/learn/fifteen", ["I’ve got one", "No"]),
        ("#/learn/circus/perform", ["For a friend"]),
        ("#/hearts/guide", ["Next"]),
    ],
)
def test_a_double_tap_answers_once_in_a_lesson(visitor, route, names):
    key = visitor.go(route).settle().press(*names[:-1]).control(names[-1]).key
    once = visitor.press(names[-1]).wait(0).text(), visitor.faces()
    again = next(name_of(it) for it in visitor.controls() if it.key == key)
    assert (visitor.hastily().press(again).text(), visitor.faces()) == once


def test_enter_pressed_twice_is_one_move(visitor):
    visitor.sit(Match.start("klondike", seed=157432925599))
    for at, card in ((1, "card:AS"), (1.12, "card:JD")):
        visitor.do(visitor.gestures.key, "enter", at, EventTarget(item=visitor.item(card).key))
    assert visitor.moves("klondike") == ["move AS F"]


def test_a_card_that_is_put_back_is_not_played(visitor):
    x, y = visitor.sit(klondike()).place_of("card:AS")
    visitor.lift("card:AS").slide(x, y + 200)
    assert [it.attributes["data-card"] for it in visitor.all("carried")] == ["AS"]
    assert not visitor.slide(x + 4, y + 4).let_go().moves("klondike")
    assert not visitor.all("carried") + visitor.all("picked")


def test_a_tap_that_slides_is_a_tap(visitor):
    visitor.sit(Match.start("war", 3, seed=1)).lift("pile:pile.0").let_go()
    assert visitor.moves("war") == ["flip"]


def test_a_drag_keeps_its_card_when_another_is_taken_from_the_hand(visitor):
    def about_to_lose_one(match):
        view = match.view(0)
        return match.turn == 1 and view.facts.giver == 0 and len(view.hand) > 4

    games = (wander(Match.start("old-maid", 3, seed=seed), seed, 40) for seed in range(99))
    for match in (it for game in games for it in game if about_to_lose_one(it)):
        first, *_, last = before = visitor.sit(match, speed="normal").hand()
        x, y = visitor.item(f"card:{first}").box.centre
        after = visitor.lift(f"card:{last}").slide(x, y).wait(1).hand()
        if last in after and first in after:
            break
    assert len(after) == len(before) - 1
    visitor.slide(visitor.item(f"card:{first}").box.x + 30, y).let_go()
    assert visitor.hand() == visitor.reload().hand() == [last, *after[:-1]]


def test_a_dragged_card_that_is_taken_away_is_let_go(visitor):
    deck = dealing("5H 6H 7H 8C 8D 8S 2C KD 4S 9C", "AC AD 3D 5D TC JC KC 3H 5S 7D")
    visitor.sit(play(Match.start("rummy", 2, dealer=1, decks=[deck]), "draw"))
    [drawn] = set(visitor.hand()) - set(deck[:20])
    visitor.lift(f"card:{drawn}").slide(600, 300).key("u").let_go()
    assert (visitor.moves("rummy"), visitor.saved("rummy").arranged) == ([], {})


def test_a_resting_thumb_stops_no_button_and_plays_no_card(visitor):
    visitor.sit(play(klondike(), "draw"))
    thumb = TouchPoint(visitor.host.clock, *visitor.place_of("card:AS"))
    visitor.down(2, thumb, EventTarget(item=visitor.item("card:AS").key)).wait(1)
    assert visitor.press("Undo").moves("klondike") == []
    assert visitor.let_go(2).moves("klondike") == []
    visitor.sit(rummy(), ["Ann", "Bob"]).down(2, thumb, EventTarget(item=""))
    assert len(visitor.press("Show my cards").faces()) == 11


def test_two_people_tap_at_once(visitor):
    visitor.sit(Match.start("war", seed=1), ["Ann", "Bob"])
    for finger, pile in enumerate(("pile:pile.0", "pile:pile.1")):
        touch = TouchPoint(visitor.host.clock, *visitor.place_of(pile))
        visitor.down(finger, touch, EventTarget(item=visitor.item(pile).key))
    assert visitor.wait(0.1).let_go(1).let_go(0).moves("war") == ["flip"]


def test_the_usual_keys_undo_and_redo(visitor):
    visitor.sit(play(klondike(), "draw"))
    for key, moves in (("ctrl+z", 0), ("ctrl+shift+z", 1), ("u", 0), ("ctrl+y", 1)):
        assert len(visitor.key(key).moves("klondike")) == moves


def test_a_tap_is_worked_out_while_the_finger_is_down_and_done_as_it_lifts(visitor, monkeypatch):
    screen = visitor.sit(Match.start("klondike", seed=1)).settle().app.screen
    touch, before = TouchPoint(9, *visitor.place_of(STOCK)), dict(visitor.storage)
    visitor.down(1, touch, EventTarget(item=visitor.item(STOCK).key))
    assert (dict(visitor.storage), screen.session.record.cursor) == (before, 0)
    monkeypatch.setattr(screen, "step", None)
    assert visitor.let_go().moves("klondike") == ["draw"]


def test_a_tap_worked_out_early_is_dropped_if_the_table_changes_under_the_finger(visitor):
    visitor.sit(Match.start("klondike", seed=1)).settle().tap(STOCK, STOCK).settle().wait(1)
    touch = TouchPoint(visitor.host.clock, *visitor.place_of(STOCK))
    visitor.down(1, touch, EventTarget(item=visitor.item(STOCK).key))
    assert visitor.key("u").let_go().moves("klondike") == ["draw"] * 2


def test_a_card_leaves_a_fan_from_just_where_it_lay(visitor):
    match = Match.start("hearts", 4, dealer=3, seed=1)
    visitor.sit(match, speed="normal").settle()
    start = visitor.item("hand.0/0")
    [flying] = visitor.tap("hand.0/0").all("on-top")
    style = dict(it.split(":") for it in flying.attributes["style"].split(";"))
    dx, dy, tilt = (float(style[it].rstrip("pxdeg")) for it in ("--dx", "--dy", "--tilt"))
    place = complex(*visitor.item(flying.key).box.centre) + complex(dx, dy) * 1j ** (tilt / 90)
    assert 0 != tilt == pytest.approx(start.angle, abs=0.1)
    assert abs(place - complex(*start.box.centre)) < 1


def test_a_double_tap_on_the_stock_of_aces_up_deals_one_row(visitor):
    visitor.sit(Match.start("aces-up", options={"free_deal": True}, seed=1)).settle()
    assert twice(visitor, STOCK).settle().moves("aces-up") == ["deal"]


@pytest.mark.parametrize("game", ["war", "beggar-my-neighbour"])
def test_someone_who_is_still_flipping_does_not_press_a_button_of_the_result(visitor, game):
    match = play_out(short_match(game, 2))
    match.undo()
    visitor.sit(match, ["Ann", "Bob"]).settle()
    for seat in range(2):
        if not visitor.all("dialog"):
            place = visitor.place_of(pile := f"pile:pile.{(match.turn + seat) % 2}")
            visitor.tap(pile).wait(0)
    visitor.wait(0.6).tap_on(TouchPoint(visitor.host.clock, *place), visitor.target_of("Look back"))
    assert visitor.all("dialog")
    assert visitor.wait(2).press("Look back").host.route.endswith("review")


def test_in_war_a_touch_on_the_bare_felt_forgets_nobodys_tap(visitor):
    visitor.sit(Match.start("war", 2, seed=1), ["Ann", "Bob"]).settle()
    assert visitor.tap("pile:pile.0", None, "pile:pile.1").settle().moves("war") == ["flip"]


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [("г", "KeyU", "u"), ("Я", "KeyZ", "z"), ("z", "KeyY", "z"), ("é", "Digit2", "é")],
)
def test_a_letter_key_works_on_any_layout(key, code, name):
    assert key_name(key, code) == name

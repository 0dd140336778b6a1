"""The two tricks, the basics and the glossary, without a browser."""

import random
from functools import partial
from gettext import NullTranslations
from itertools import permutations, product

import pytest

from game.core.cards import PACK, of_suit, parse_card
from game.core.deal import best_draws
from game.core.shuffle import shuffled
from game.learn.basics.pack_operations import cut, drop_in, still_together
from game.learn.glossary import GLOSSARY, split_at_glossary_words
from game.learn.lesson_list import LESSONS
from game.learn.lesson_scene import move_events, scene_of
from game.learn.lesson_script import LessonProgress
from game.learn.tricks.circus import rules as circus
from game.learn.tricks.circus.perform import EXPLANATIONS
from game.learn.tricks.fifteen import rules as fifteen
from game.scene import Stage
from game.words.language import Language, one_line
from tests.engine.tables import card_name

DECK = shuffled(PACK, 1, "test")
FELTS = [Stage(800, 820), Stage(820, 914), Stage(390, 578), Stage(540, 390), Stage(1060, 900)]
PARTS = {f"{it.id}/{part.id}".rstrip("/"): part for it in LESSONS.values() for part in it.parts}


class Learner:
    """Plays a script by what is on the felt, and can pick only what is offered."""

    def __init__(self, name="", seed=1, start=None):
        self.progress = LessonProgress.of(start or partial(PARTS[name].start, seed))

    @property
    def step(self):
        return self.progress.step

    @property
    def said(self):
        return str(self.progress.latest("words"))

    @property
    def items(self):
        return scene_of(self.progress, FELTS[0]).items

    @property
    def offered(self):
        return sorted({*self.step.buttons, *(pick for it in self.items for pick in it.picks)})

    def cards(self, group):
        return [it.card for it in self.items if it.kind == "card" and it.group == group]

    def pick(self, *picks):
        for pick in picks:
            assert str(pick) in self.offered, self.said
            self.progress = self.progress.after(str(pick))
            while self.step.seconds:
                self.progress = self.progress.after()
        return self

    def read_on(self):
        said = [self.said]
        while not self.progress.is_over:
            said.append(self.pick("next").said)
        return " ".join(said)


# The Circus Card Trick.


def test_the_key_finds_every_card_after_every_cut():
    for place, lifted in product(range(52), range(1, 52)):
        run = circus.CircusPerformance(DECK, place, (lifted,))
        assert circus.needs_a_cut(run.cuts) == (lifted < 5)
        if circus.needs_a_cut(run.cuts):
            run = run._replace(cuts=(lifted, 26))
        dealt = circus.deal_past(run.key, run.pack)
        assert circus.card_after(run.key, dealt) == DECK[place] == dealt[-4]
        assert len(dealt) < 52


def test_another_cut_is_asked_for_just_when_there_is_no_room():
    for cuts in product(range(1, 52), repeat=2):
        run = circus.CircusPerformance(DECK, 7, cuts)
        place = run.pack.index(run.chosen)
        assert circus.needs_a_cut(cuts) == (place == 0 or len(run.pack[place + 1 :]) < 4)


@pytest.mark.parametrize("lifted", [0, 52, -1])
def test_a_cut_must_part_the_pack(lifted):
    with pytest.raises(ValueError, match="A cut lifts"):
        cut(DECK, lifted)


@pytest.mark.parametrize(
    ("place", "cuts", "explained"),
    [
        (9, [25], "landed right on your card"),
        (51, [25], "took my key itself"),
        (0, [1, 25], "too few cards"),
        (30, [1, 49, 25], "back to the top"),
    ],
)
def test_the_circus_trick_amazes_and_then_explains_that_run(place, cuts, explained):
    you = Learner("circus").pick("next", place)
    [card] = you.cards("held")
    you.pick("back", *cuts, "next", "no")
    assert you.progress.is_over
    assert [it.card for it in you.items if it.group == "table" and not it.face] == [card]
    secret = Learner(start=you.step.secret)
    assert explained in secret.read_on()
    assert secret.step.marks[card] == "chosen"
    assert secret.cards("table") == you.cards("table")


def circus_for_a_friend(place=9, before=("peek", "next"), after=("cut", 25)):
    you = Learner("circus/perform").pick("friend", *before, "next", place, "back", "next", *after)
    return you.pick("deal")


@pytest.mark.parametrize(
    ("verdict", "how", "dealt", "turned"),
    [
        ("perfect", {}, 30, 26),
        ("perfect", {"place": 51, "after": ("peek", "next", "cut", 25)}, 30, 26),
        ("perfect", {"after": ("cut", 0, "cut", 24)}, 30, 26),
        ("too-soon", {}, 27, 26),
        ("plain", {}, 26, 26),
        ("ran-out", {"after": ("cut", 0)}, 52, 51),
        ("obvious", {"after": ()}, 4, 0),
        ("lucky", {"before": ("skip",)}, 30, 26),
        ("no-key", {"before": ("skip",)}, 30, 3),
        ("key-taken", {"place": 51, "after": ("skip", "cut", 25)}, 30, 27),
        ("shuffled", {"after": ("shuffle",)}, 0, 0),
        ("uncut", {"after": ()}, 8, 5),
        ("not-dealt", {}, 8, 5),
        ("off-the-pack", {}, 30, 30),
        ("turned-key", {}, 30, 25),
        ("wrong", {}, 30, 28),
    ],
)
def test_a_circus_slip_plays_out_and_is_then_explained(verdict, how, dealt, turned):
    you = circus_for_a_friend(**how).pick(*[4] * (dealt // 4), *[1] * (dealt % 4))
    you.pick("promise", turned)
    is_found = verdict in ("perfect", "too-soon", "plain", "ran-out", "obvious", "lucky")
    assert str(you.step.reply).startswith("No!") != is_found
    you.read_on()
    assert you.said.startswith(one_line(EXPLANATIONS[verdict].template).partition("{")[0])


def test_the_method_fools_the_computer_even_when_it_is_awkward():
    troubles = set()
    for seed in range(30):
        you = Learner("circus/perform", seed).pick("computer", "peek")
        [key] = you.cards("peeked")
        if "peek" in you.pick("next", "next").offered:
            troubles.add("key")
            [key] = you.pick("peek").cards("peeked")
            you.pick("next")
        while "room" in you.pick("cut").said:
            troubles.add("thin")
        you.pick("deal")
        while key not in you.cards("table")[:-2]:
            you.pick(1)
        you.pick("promise", you.cards("table").index(key) + 1)
        assert you.said == str(EXPLANATIONS["perfect"])
    assert troubles == {"key", "thin"}


# The Fifteen Card Trick.


def test_every_card_comes_eighth_however_the_other_piles_are_gathered():
    for card, swaps in product(DECK[:15], product((False, True), repeat=3)):
        run = fifteen.FifteenPerformance(DECK[:15])
        for swapped, places in zip(swaps, ({6, 7, 8, 9, 10}, {7, 8, 9}, {8}), strict=True):
            answer = [card in pile for pile in fifteen.deal(run.packet)].index(True)
            run = run.with_round(fifteen.round_with_pile_in_middle(answer, swapped=swapped))
            assert run.packet.index(card) + 1 in places
        assert run.candidates == (card,)


def test_every_gathering_order_that_fails_is_called_a_slip():
    for card, orders in product(DECK[:15], product(permutations(range(3)), repeat=3)):
        run = fifteen.FifteenPerformance(DECK[:15])
        for order in orders:
            run = run.with_round(fifteen.GatheringRound(run.packet.index(card) % 3, order))
        assert card in run.candidates
        assert run.packet[7] == card or fifteen.mistake_in(run, 7) == "not-in-the-middle"


def test_each_of_the_27_answers_names_its_own_card_or_is_noticed():
    named = []
    for answers in product(range(3), repeat=3):
        you = Learner("fifteen").pick("next")
        seen = []
        for answer in answers:
            seen.append(set(you.pick(*["no"] * answer).cards("shown")))
            you.pick("yes")
        fitting = set.intersection(*seen)
        if not fitting:
            assert you.progress.is_over
            assert "No card was in all three" in you.said
            continue
        [card] = you.pick("next").cards("up")
        assert {card} == fitting
        named.append(card)
        secret = Learner(start=you.pick("yes").step.secret)
        assert f"the eighth was the {card_name(card)}" in secret.read_on()
    assert len(set(named)) == len(named) == 15


def test_no_to_all_three_piles_shows_the_same_piles_again():
    you = Learner("fifteen").pick("next")
    first = you.cards("shown")
    assert "look again" in you.pick("no", "no", "no").said
    assert you.pick("next").cards("shown") == first
    friend = Learner("fifteen/perform").pick("friend", "next", 0, "no", 1, "no", 2, "no")
    assert "No to all three" in friend.said
    assert friend.offered == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("yes_places", "down", "explained"),
    [
        ((1, 1, 1), 7, "Bravo"),
        ((0, 1, 1, 1), 7, "Bravo"),
        ((1, 1, 0), 7, "After deal 3 you put the yes pile at the bottom"),
        ((1, 2, 1), 7, "After deal 2 you put the yes pile on top"),
        ((1,), 7, "only 1 time"),
        ((1, 1, 1), 6, "You turned up card 7"),
        ((1, 1, 1), 14, "You turned up card 15"),
    ],
)
def test_a_fifteen_slip_plays_out_and_is_then_explained(yes_places, down, explained):
    you = Learner("fifteen/perform").pick("computer")
    for number, place in enumerate(yes_places):
        you.pick("deal" if number else "next")
        yes = next(pile for pile in range(3) if "gather" in you.pick(pile).said)
        order = [pile for pile in range(3) if pile != yes]
        order.insert(place, yes)
        you.pick(*order)
    you.pick("find", *["down"] * down, "up")
    is_right = str(you.step.reply).startswith("Yes")
    said = you.read_on()
    assert explained in said
    assert is_right == ("Bravo" in said or "lucky" in said)


def test_the_secret_steps_back():
    you = Learner("fifteen/secret").pick("next", "next")
    before = you.said, you.items
    you.progress = you.pick("next").progress.back()
    assert (you.said, you.items) == before


@pytest.mark.parametrize("trick", ["circus", "fifteen"])
def test_the_spectator_stays_seated_and_only_the_computer_is_marked(trick):
    for pick, name in [("computer", "Robin"), ("friend", "Your friend")]:
        you = Learner(f"{trick}/perform").pick(pick)
        you.pick(you.offered[0])
        [seat] = (it for it in you.items if it.key == "spectator")
        assert (seat.text, seat.icons[0].is_computer) == (name, pick == "computer")


def test_a_felt_not_yet_measured_is_empty():
    assert not scene_of(Learner("circus").progress, Stage(0, 0)).items


# The basics.


def test_dealing_goes_clockwise_and_a_wrong_seat_gets_no_card():
    you = Learner("dealing").pick("up", "next", 3)
    assert "Pip is next" in you.said
    assert len(you.cards("pack")) == 52
    you.pick(*[1, 2, 3, 0] * 3, "next")
    assert [len(you.cards(f"hand.{seat}")) for seat in range(4)] == [5] * 4
    assert {it.group for it in you.items if it.face} == {"hand.0"}


def test_a_shuffle_parts_neighbours_and_says_how_many():
    hearts = of_suit("H")
    assert still_together(hearts) == 12
    assert still_together(drop_in(hearts[-2:], hearts[:-2], 3)) == 10
    you = Learner("shuffling")
    you.read_on()
    assert sorted(you.cards("pack")) == sorted(hearts)
    assert f"you parted {12 - still_together(you.cards('pack'))}." in you.said


def test_cutting_wants_about_half_and_the_bottom_on_top():
    you = Learner("cutting").pick(1, 0)
    before = you.cards("pack")
    assert "nearer the middle" in you.pick(2).said
    assert "just as it was" in you.pick(19, "top").said
    assert you.pick("bottom", "next").cards("top") == before[20:] + before[:20]


def test_the_draw_for_dealer_counts_aces_both_ways_and_ties():
    drawn = dict(enumerate(["KS", "AH", "2C", "AD"]))
    assert best_draws(drawn, lowest=False) == best_draws(drawn, lowest=True) == [1, 3]
    assert best_draws({0: "KS", 2: "2C"}, lowest=True) == [2]


@pytest.mark.parametrize("name", PARTS)
@pytest.mark.slow
def test_any_taps_reach_the_end_with_every_card_on_the_felt_once(name):
    for seed in range(2 * len(FELTS)):
        you, dice, stage = Learner(name, seed), random.Random(seed), FELTS[seed % len(FELTS)]
        before = scene_of(you.progress, stage)
        for _ in range(600):
            scene = scene_of(you.progress, stage)
            cards = [it.card for it in scene.items if it.kind == "card"]
            assert len(set(cards)) == len(cards)
            assert len({it.key for it in scene.items}) == len(scene.items)
            assert all(it.source != it.target for it in move_events(before, scene))
            assert 0 < len(you.said) <= 170
            for it in scene.items:
                assert 0 <= it.box.x < it.box.right <= stage.width, it
                assert 0 <= it.box.y < it.box.bottom <= stage.height, it
                assert not it.card or it.face or card_name(it.card) not in it.label
            if you.progress.is_over:
                break
            before = scene
            pick = "" if you.step.seconds else dice.choice(you.offered)
            you.progress = you.progress.after(pick)
        assert you.progress.is_over


# The glossary.


def found_in(text):
    assert "".join(piece for piece, _ in split_at_glossary_words(text)) == text
    return [(piece, entry.word.lower()) for piece, entry in split_at_glossary_words(text) if entry]


def test_every_word_is_found_by_its_own_name():
    wanted = (
        "discard, follow suit, hand, house rules, lead, meld, trick, trump, stock, talon,"
        " foundation, pot, forfeit, spot card, picture card, wild, set, lay off, go out,"
        " go rummy, revoke"
    )
    assert [word for _, word in found_in(wanted)] == wanted.split(", ")
    for entry in GLOSSARY:
        assert found_in(entry.word) == [(entry.word, entry.word.lower())]
        assert all(parse_card(it) or it in ("|", "??") for it in entry.picture.split())


def test_words_are_found_in_their_other_forms_but_not_in_other_senses():
    text = "Melding, she laid it off, led, and goes out with tricks. Melds again."
    assert found_in(text) == [
        ("Melding", "meld"),
        ("laid it off", "lay off"),
        ("led", "lead"),
        ("goes out", "go out"),
        ("tricks", "trick"),
    ]
    assert not found_in("Hand it over, set aside a handful, and spot who runs out.")


def test_words_are_found_in_the_language_in_use(monkeypatch):
    class French(NullTranslations):
        def gettext(self, message):
            return {"trick, tricks": "Levée,levées, pli (s), "}.get(message, message)

    assert found_in("Two tricks") == [("tricks", "trick")]
    monkeypatch.setattr(Language, "current", Language(French()))
    assert found_in("Two tricks, deux LEVÉES") == [("LEVÉES", "levée")]
    assert found_in("Un pli (s).") == [("pli (s)", "levée")]

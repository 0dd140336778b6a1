"""A seeded state machine that taps anything on a score pad, in two tabs, as the family changes."""

from datetime import date, timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game.family.record.summary import summarize_job
from game.games import OTHER_GAME, find_pad_game
from game.search.jobs import SeededRandom, run_to_end
from tests.engine.fuzz import FOR_MACHINES
from tests.engine.onlooker import SCORED
from tests.screens.rig import Visitor, name_of, text_of
from tests.store.shelves import add_person, contents_of, opened, restore, start_pad, stored
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup

pytestmark = pytest.mark.slow

SEEDED = settings(FOR_MACHINES, max_examples=6, stateful_step_count=40)
numbers, tabs = st.integers(0, 9999), st.sampled_from([0, 0, 0, 1])


def one_of(things, number):
    return list(things)[number % len(things)]


class AnyPadTap(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.tabs, self.backups = find_pad_game(game), [], []

    @initialize(seed=numbers)
    def sit_down(self, seed):
        dice, store = SeededRandom(seed), opened(shelf := stored())
        people = ["guest", *(add_person(store, name) for name in ("Ann", "Bob", "Cy", "Di"))]
        options = {it.name: dice.choice(it.values) for it in self.game.options}
        options |= {"hands": 2} if "hands" in options else {}
        seats = people[: dice.choice(self.game.players[:3])]
        route = f"#/pad/{start_pad(store, self.game.id, seats, **options).match_id}"
        self.tabs = [Visitor(shelf, route), Visitor(shelf, route)]

    def at_the_pad(self, tab):
        visitor = self.tabs[tab]
        if not visitor.all("pad-body"):
            pads = visitor.store.pads.all()
            visitor.go(f"#/pad/{pads[0].match_id}") if pads else None
        return visitor

    @rule(tab=tabs, path=st.lists(numbers, min_size=1, max_size=12))
    def answer(self, tab, path):
        visitor = self.at_the_pad(tab)
        for number in path:
            for keypad in [] if visitor.app.dialog else visitor.all("pad-keys"):
                keys = keypad.children
                visitor.press(name_of(keys[-1] if number % 3 == 0 else one_of(keys, number)))

    @rule(tab=tabs, path=st.lists(numbers, min_size=1, max_size=4), is_hasty=st.booleans())
    def press(self, tab, path, is_hasty):
        for number in path:
            visitor = self.at_the_pad(tab)
            names = [name_of(it) for it in visitor.controls() if not it.key.startswith("answer:")]
            if visitor.all("pad-body"):
                (visitor.hastily() if is_hasty else visitor).press(one_of(names[::-1], number))

    @rule(tab=tabs, hand=numbers, line=numbers, key=numbers)
    def correct(self, tab, hand, line, key):
        visitor = self.at_the_pad(tab)
        if visitor.offers("Score sheet"):
            hands = [name for name in visitor.press("Score sheet").names() if "Correct" in name]
            visitor.press(one_of(hands or ["Close"], hand))
        for answers in [] if visitor.app.dialog else visitor.all("pad-answers"):
            if answers.children:
                visitor.press(name_of(one_of(answers.children, line).children[0]))
            self.answer(tab, [key, 0])

    @rule(tab=tabs)
    def reload(self, tab):
        self.tabs[tab].reload()

    @rule(tab=tabs)
    def pass_midnight(self, tab):
        host = self.tabs[tab].host
        host.day = str(date.fromisoformat(host.day) + timedelta(1))
        self.tabs[tab].do(self.tabs[tab].app.on_midnight)

    @rule(number=numbers, change=st.sampled_from(["claim", "merge", "remove"]))
    def change_the_family(self, number, change):
        store = opened(self.tabs[0].storage)
        if len(store.people) > 2:
            one, other = one_of(store.people, number), one_of(store.people, number + 1)
            if change == "claim":
                people_changes.claim(store, "guest", one)
            elif change == "merge":
                people_changes.merge_people(store, one, other)
            else:
                people_changes.remove(store, one)

    @rule(number=numbers)
    def back_up_and_merge_an_earlier_backup(self, number):
        store = opened(self.tabs[0].storage)
        self.backups.append(make_backup(store))
        restore(store, one_of(self.backups, number))

    @invariant()
    def the_record_and_the_totals_are_those_of_the_pads(self):
        store = self.tabs[0].own_store
        record = store.family_record
        for pad in store.pads.all():
            now = pad.result("")
            endings = [(it.winners, it.scores) for it in record.results_of_deal(now)]
            assert endings == [(now.winners, now.scores)] or (not endings and now.winners is None)
        facts = contents_of(store).facts.values()
        assert record.summary == run_to_end(summarize_job(facts, store.roster))
        for visitor in self.tabs:
            visitor.do(visitor.app.screen.on_storage)
            if totals := visitor.all("pad-total"):
                state = store.pads.load(visitor.app.screen.pad.match_id).standing.state
                shown = [int(text_of(it).replace("−", "-")) for it in totals]
                assert shown == [state.scores[side[0]] for side in state.sides]
            assert not visitor.own_store.storage.problems


@pytest.mark.parametrize("game", [*SCORED, "go-fish", OTHER_GAME])
def test_no_tap_at_any_moment_parts_a_pad_from_the_record(game, monkeypatch):
    def machine():
        dice = SeededRandom(1)
        monkeypatch.setattr("os.urandom", lambda size: bytes(dice.below(256) for _ in range(size)))
        return AnyPadTap(game)

    run_state_machine_as_test(machine, settings=SEEDED)

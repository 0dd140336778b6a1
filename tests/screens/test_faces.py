"""Everyone has a face and a colour, the same everywhere."""

import pytest

from game import Match
from game.family.avatars import HUMANS, SKIN_TONES, avatar_of, with_default_avatars
from game.family.people import Person
from game.family.record.facts import PersonDescribed
from tests.browser.hands import near_its_end
from tests.screens.pseudo import translated
from tests.screens.rig import classes, nodes
from tests.store.shelves import add_person, names_in, opened, restore
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup


def looks_in(visitor, part):
    found = (classes(it) for each in visitor.all(part) for it in nodes(each))
    return [sorted(it - {"portrait", "computer"}) for it in found if "portrait" in it]


def test_a_face_is_one_tap_needs_no_name_and_follows_its_owner(visitor):
    visitor.go("#/old-maid").press(
        "New face", "Turquoise", "Panda", "Done", "Seat Guest", "Deal"
    ).settle()
    panda = ["icon-panda", "tint-teal"]
    assert names_in(visitor.store) == [translated("Panda")]
    assert panda in looks_in(visitor, "plate")
    while "Panda" not in visitor.text("cover"):
        visitor.play_one("old-maid")
    assert looks_in(visitor, "cover") == [panda]
    visitor.play_to_the_end("old-maid")
    assert panda in looks_in(visitor, "standings")
    assert panda in looks_in(visitor.go("#/family"), "chart")
    visitor.press("A new face for Panda", "Tiger").reload()
    assert ["icon-tiger", "tint-teal"] in looks_in(visitor, "chart")
    assert names_in(visitor.store) == [translated("Tiger")]


def test_a_face_that_is_taken_is_not_offered(visitor):
    assert not visitor.press("New face", "Lion", "Done", "New face").offers("Lion")


def test_a_computers_level_shows_where_skill_counts(visitor):
    visitor.sit(Match.start("hearts", 3, dealer=2, seed=1), ["Ann", "easy", "expert"])
    assert visitor.level_bars() == [2, 5]
    assert not visitor.sit(near_its_end("war")).level_bars()


def test_people_who_never_chose_all_differ_and_keep_their_looks_when_others_go():
    store = opened()
    people = [add_person(store, f"Name{n}") for n in range(8)]
    looks = {it: avatar_of(it, store.people) for it in people}
    assert len({it.face for it in looks.values()}) == len({it.colour for it in looks.values()}) == 8
    store.save_person(people[0], Person("Name0", "girl", "coral"))
    people_changes.remove(store, people[1])
    people_changes.merge_people(store, people[2], people[3])
    assert all(avatar_of(it, store.people) == looks[it] for it in people[3:])


def test_a_chosen_look_travels_in_a_backup_and_an_unknown_one_is_kept_but_not_drawn():
    here, there = opened(), opened()
    add_person(here, "Ann")
    there.save_person("ann", Person("Ann", "koala", "lime"))
    there.records.add(
        PersonDescribed("bob", {"name": "Bob", "face": "a later one", "colour": '"><b>'})
    )
    people = restore(here, make_backup(there)).people
    assert people == there.people
    assert with_default_avatars(people)["bob"].face.isalpha()
    assert with_default_avatars(people)["bob"].colour.isalpha()


@pytest.mark.parametrize("tone", SKIN_TONES)
def test_every_human_face_comes_in_every_skin_tone(visitor, tone):
    skin = str(SKIN_TONES[tone])
    assert all(
        visitor.go("#/").press("New face").offers(f"{name}, {skin}") for name in HUMANS.values()
    )
    visitor.press(f"Grandma, {skin}", "Done").reload()
    assert visitor.all("portrait", f"icon-grandma-{tone}")
    assert names_in(visitor.store) == [translated("Grandma")]

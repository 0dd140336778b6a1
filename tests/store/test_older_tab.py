"""The last release is still open in another tab, and its own store code shares the device."""

import json

import pytest

from tests.release import OldTab
from tests.store.shelves import Shelf, Watched, contents_of, names_in, opened, restore, totals_in
from tests.store.test_fixtures import fixture
from web.store import household
from web.store.storage import PREFIX
from web.store.upkeep import old_copy, refresh

pytestmark = pytest.mark.slow

ANN = "c88caa89b523"
DRAW = """
saved = store.slot("klondike").load()
saved.match.play("draw" if "draw" in saved.match.moves() else "redeal")
store.keep(saved, "2026-12-25")
"""
DEAL = f"""
store.begin(SavedGame(Match.start("klondike", seed=5), ("{ANN}",), "new"), "2026-12-25")
"""
LOOK = """
for document in store.documents: document.read()
for game in ("klondike", "war", "hearts"): store.slot(game).load()
answer = [key for key in shelf if "aside" in key]
"""
WIN = f"""
for number in range(%d, %d):
    result = Result(f"m{{number}}", "war", "2026-12-25", ("{ANN}", "easy"), (0,), (), False, 0, ())
    store.results.write(store.results.read().adding(result))
"""
BACKUP = 'answer = backup.make_backup(store, "2026-12-25")'


@pytest.fixture
def old(release):
    tab = OldTab(release, Shelf(json.loads(fixture("v1/local-storage.json"))))
    with tab.process:
        tab.run(LOOK)
        yield tab


def klondikes(store):
    refresh(store)
    return sorted((it.progress, it.moves) for it in store.games.listed("klondike"))


def draw(store):
    saved = store.load(store.table("klondike"))
    saved.record.play(moves[0] if (moves := other_moves(saved)) else "draw")
    store.keep(saved)


def other_moves(saved):
    legal = map(str, saved.record.game.legal_moves(saved.record.state))
    return [move for move in legal if move not in ("draw", "redeal")]


def war_wins(store):
    refresh(store)
    return totals_in(store)[ANN]["war", None].won


def test_neither_version_touches_the_others_keys(old):
    before = dict(old.shelf)
    draw(opened(old.shelf))
    ours = {key: text for key, text in old.shelf.items() if key.startswith(PREFIX)}
    assert old.shelf == before | ours
    assert old.run(LOOK) == []
    old.run(
        DRAW + DEAL + BACKUP + "\nbackup.restore(store, backup.read_backup(store, answer.encode()))"
    )
    assert old.shelf.items() >= ours.items()


def test_what_is_played_in_the_old_tab_arrives(old):
    [(_, moves)] = klondikes(store := opened(old.shelf))
    old.run(DRAW)
    assert klondikes(store) == [("under-way", moves + 1)]
    old.run(DEAL + DRAW + 'store.person("Cy")')
    assert klondikes(store) == [("under-way", 1)]
    assert totals_in(store)[ANN]["klondike", None].played == 1
    assert names_in(store)[-1] == "Cy"
    assert not store.storage.troubles


def test_a_game_played_on_in_both_is_kept_twice(old):
    [(_, moves)] = klondikes(store := opened(old.shelf))
    draw(store)
    old.run(DRAW + DRAW)
    assert klondikes(store) == [("under-way", moves + 1), ("under-way", moves + 2)]
    old.run(DRAW)
    assert klondikes(store) == [("under-way", moves + 1), ("under-way", moves + 3)]


def test_what_has_been_changed_here_is_not_put_back(old):
    store = opened(old.shelf)
    store.welcome(ANN, store.people.read()[ANN]._replace(name="Annie"))
    store.settings.write("felt", "wine")
    old.run('store.person("Cy"); store.settings.write({**store.settings.read(), "back": "plum"})')
    refresh(store)
    assert (names_in(store)[0], store.choices["felt"]) == ("Annie", "wine")
    assert (names_in(store)[-1], store.choices["back"]) == ("Cy", "plum")


def test_results_that_the_old_tab_folds_into_its_totals_count_once(old):
    store, backups = opened(old.shelf), []
    for first, last in ((0, 150), (150, 260), (260, 700)):
        old.run(WIN % (first, last))
        assert war_wins(store) == last
        backups.append(old.run(BACKUP))
    elsewhere = opened()
    for backup in (backups[1], backups[2], backups[0]):
        assert war_wins(restore(store, backup)) == 700
        restore(elsewhere, backup)
    assert war_wins(elsewhere) == 700


def test_a_record_that_the_old_version_gave_up_on_comes_back_beside_its_new_one(old):
    old.run(WIN % (0, 260))
    old.shelf["square-deal:results"] = old.shelf["square-deal:results"].replace("war", "snap", 1)
    old.run((WIN % (300, 305)).replace("12-25", "12-26"))
    assert old.run(LOOK)
    store = opened(old.shelf)
    assert war_wins(store) == 205  # the total of the first 60 is what was damaged
    assert ["snap" in text for text in contents_of(store).aside.values()] == [True]


def test_a_kill_at_any_write_of_the_move_is_made_good_at_the_next_start():
    opened(shelf := Watched(json.loads(fixture("v1/local-storage.json"))))

    def everything(state):
        here = contents_of(opened(state))
        games = {key: it._replace(listing=it.listing[:-1]) for key, it in here.games.items()}
        return here._replace(games=games)

    whole = everything(shelf)
    assert all(everything(state) == whole for state in shelf.states)


def test_with_no_room_for_the_move_the_old_copy_cannot_be_deleted():
    shelf = Watched(json.loads(fixture("v1/local-storage.json")))
    shelf.room = shelf.used + 3000
    store = opened(shelf)
    assert (len(store.games.listed()), store.storage.is_failing) == (9, True)
    assert old_copy(store.storage) == []


def test_a_removed_name_goes_from_the_old_copy_too_and_the_old_tab_plays_on(old):
    old.shelf["square-deal:picture:war"] = "Ann"
    household.remove(store := opened(old.shelf), ANN)
    assert not [text for text in old.shelf.values() if "Ann" in text or ANN in text]
    assert old.run(LOOK + 'store.person("Cy")') == []
    refresh(store)
    assert names_in(store) == ["Zoë 👵🏽", "Cy"]

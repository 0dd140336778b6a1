"""The last release, taken from this repository's history."""

import io
import json
import subprocess
import sys
import tarfile

from game.games import find_game
from tests.__main__ import ROOT
from tests.store.shelves import contents_of, opened

RELEASE = "6755bcc"

# Runs each piece of code that it is sent in one lasting page, on the storage sent with it.
_TAB = """
import json, sys
from game import Match
from web.store import backup
from web.store.games import SavedGame
from web.store.results import Result
from web.store.store import Store

class Shelf(dict):
    read, write = dict.get, dict.__setitem__
    def remove(self, key): self.pop(key, None)
    def names(self): return list(self)

store = Store(shelf := Shelf())
for line in sys.stdin:
    items, code = json.loads(line)
    shelf.clear()
    shelf.update(items)
    answer = None
    exec(code)
    print(json.dumps([shelf, answer]), flush=True)
"""


def unpack(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder


class OldTab:
    """That release's own store code, in a process of its own, sharing a shelf with the test."""

    def __init__(self, source, shelf):
        self.shelf, pipes = shelf, {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(
            [sys.executable, "-c", _TAB], cwd=source, text=True, **pipes
        )

    def run(self, code):
        print(json.dumps([self.shelf, code]), file=self.process.stdin, flush=True)
        items, answer = json.loads(self.process.stdout.readline())
        self.shelf.clear()
        self.shelf.update(items)
        return answer


def in_format_1(shelf):
    """Settings, people and games, as that release would find them."""
    here = contents_of(opened(shelf))
    habits = {key.split()[0]: it._replace(grade="any") for key, it in here.habits.items()}
    items = {
        "settings": dict(here.settings),
        "people": {"names": {person: it.name for person, it in here.people.items()}},
        "habits": {"games": {game: it._asdict() for game, it in habits.items()}},
    }
    for game in here.games.values():
        data = game.to_data()
        book = find_game(game.listing.game).presets["book"]  # the release lacks the later options
        options = {name: it for name, it in data["save"]["options"].items() if it != book[name]}
        save = {**data["save"], "format": 1, "options": options}
        more = {"pages": "", "is_given_up": False, "save": save}
        items[f"game:{game.listing.game}"] = data | more
    return {f"square-deal:{key}": json.dumps(it | {"format": 1}) for key, it in items.items()}

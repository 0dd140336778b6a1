"""Settings, backups, and anything that was set aside."""

import json
from collections.abc import Iterator, Mapping
from functools import partial

from game.words import Message, cause_of, msg, sentences
from web.store import backup
from web.store.storage import ASIDE
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.screens.shelf import OFFLINE
from web.ui.widgets import button, cards, link, options, page, panel, row, way_back

LOOK = {
    "theme": msg("Light or dark"),
    "felt": msg("Felt"),
    "back": msg("Card backs"),
    "suits": msg("Suit colours"),
    "faces": msg("Card faces"),
}
PLAY = {"speed": msg("Speed"), "sound": msg("Sound"), "handed": msg("Layout")}
CHOICES = {
    "theme": {"auto": msg("As the device"), "light": msg("Light"), "dark": msg("Dark")},
    "felt": {
        "green": msg("Green"),
        "blue": msg("Blue"),
        "wine": msg("Wine"),
        "slate": msg("Slate"),
    },
    "back": {"red": msg("Red"), "blue": msg("Blue"), "gold": msg("Gold"), "plum": msg("Plum")},
    "suits": {"two": msg("Two"), "four": msg("Four")},
    "faces": {"normal": msg("Normal"), "large": msg("Extra large")},
    "speed": {
        "slow": msg("Slow"),
        "normal": msg("Normal"),
        "fast": msg("Fast"),
        "instant": msg("Instant"),
    },
    "sound": {"on": msg("On"), "off": msg("Off")},
    "handed": {"right": msg("Right-handed"), "left": msg("Left-handed")},
}
HOME_SCREEN = msg("""Safari may erase a site’s games after a week without a visit. To keep them, tap
    Share and then Add to Home Screen (in other browsers, Install). That app starts empty, so save a
    backup here and restore it there.""")
REFUSED = msg("That file will not do")


def open_page(app: App, route: Route) -> Screen:
    return SettingsPage(app)


class SettingsPage(Screen):
    title = msg("Settings")

    def __init__(self, app: App) -> None:
        self._app, self._game = app, app.came_from.game

    def _set(self, name: str, value: str) -> None:
        settings = self._app.store.settings
        settings.write({**settings.read(), name: value})

    def _choices(self, labels: Mapping[str, Message]) -> Iterator[Node]:
        chosen = self._app.store.settings.read()
        for name, label in labels.items():
            yield options(name, label, CHOICES[name], chosen[name], partial(self._set, name))

    def render(self) -> Node:
        app = self._app
        sample = h("div.baize", cards("?? | QS | TH | 7D | AC"))
        restore = partial(app.host.choose_file, self._check_size, self._offer)
        offline = OFFLINE[app.host.offline_state()]
        keeping = panel(
            msg("Keeping your games"),
            h("p", sentences(msg("Everything stays on this device."), offline)),
            None if app.host.is_installed() else h("p", HOME_SCREEN),
            row(
                button("backup", msg("Save a backup"), app.save_backup),
                button("restore", msg("Restore a backup"), restore),
            ),
            self._set_aside(),
        )
        about = h("p", link(msg("Licence and credits"), "notices.txt", "quiet"))
        look, play = (
            panel(msg("Look"), sample, self._choices(LOOK)),
            panel(msg("Play"), self._choices(PLAY)),
        )
        back = way_back(msg("Back"), f"#/{self._game}") if self._game else None
        return page(self.title, h("div.columns", look, h("div", play, keeping)), about, back=back)

    def _check_size(self, size: int) -> bool:
        try:
            backup.check_size(size)
        except backup.BadBackup as error:
            self._app.tell(REFUSED, cause_of(error))
            return False
        return True

    def _offer(self, content: bytes) -> None:
        app = self._app
        try:
            found = backup.read_backup(app.store, content)
        except backup.BadBackup as error:
            app.tell(REFUSED, cause_of(error))
            return

        def restore() -> None:
            try:
                backup.restore(app.store, found)
            except backup.BadBackup as error:
                app.tell(msg("Not restored"), cause_of(error))
            else:
                app.tell(msg("Restored"), msg("The backup is now on this device."))

        if changes := backup.changes(app.store, found):
            day = h("p", msg("It was saved on {day}.", day=found.day))
            words = [day, h("ul", [h("li", it) for it in changes])]
            app.confirm(msg("Restore this backup?"), words, msg("Restore"), restore)
        else:
            same = msg("This device already has everything in that backup.")
            app.tell(msg("Nothing to restore"), same)

    def _set_aside(self) -> Child:
        app, storage = self._app, self._app.store.storage
        if not (keys := storage.keys(ASIDE)):
            return None

        def download() -> None:
            items = json.dumps({key: storage.get(key) for key in keys})
            app.host.download("square-deal-set-aside.json", items)

        def delete() -> None:
            for key in keys:
                storage.put_spare(key, None)

        words = msg("What was set aside will be gone for good.")
        ask = partial(app.confirm, msg("Delete them?"), words, msg("Delete"), delete)
        return [
            h("p", msg("Some stored items could not be opened and were set aside untouched.")),
            row(
                button("download", msg("Download them"), download),
                button("delete", msg("Delete them"), ask),
            ),
        ]

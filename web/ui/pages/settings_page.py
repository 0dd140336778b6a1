"""Settings, backups, and anything that was set aside."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.session.intents import FeltIntent, PageEvent
from game.words import ContextMessage, Message, Text, msg, sentences
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.back_picker import back_picker
from web.ui.components.key_list import KEYS_TITLE, key_list
from web.ui.components.language_picker import COURT_LETTERS, LANGUAGE, picker
from web.ui.components.meter_switches import meter_switches
from web.ui.components.needs_picker import need_tiles, needs_title
from web.ui.pages.restore_dialogs import RestoreDialogs
from web.ui.pages.shelf_page import offline_words
from web.ui.pages.storage_page import StoragePage
from web.ui.widgets import back_link, button, button_group, card_row, link, page, panel, row

LOOK = {
    "theme": msg("Light or dark"),
    "felt": msg("Felt"),
}
LETTERS = {"letters": msg("Letters on picture cards")}
PLAY = {"speed": msg("Speed"), "sound": msg("Sound")}
CHOICES: dict[str, dict[str, Text]] = {
    "theme": {"auto": msg("As the device"), "light": msg("Light"), "dark": msg("Dark")},
    "felt": {
        "green": msg("Green"),
        "blue": msg("Blue"),
        "wine": msg("Wine"),
        "slate": msg("Slate"),
    },
    "letters": {"local": COURT_LETTERS, "english": str(COURT_LETTERS)},
    "speed": {
        "slow": msg("Slow"),
        "normal": ContextMessage("Normal", "speed"),
        "fast": msg("Fast"),
        "instant": msg("Instant"),
    },
    "sound": {"on": msg("On"), "off": msg("Off")},
}
HOME_SCREEN = msg("""Safari may erase a site’s games after a week without a visit. To keep them, tap
    Share and then Add to Home Screen (in other browsers, Install). That app starts empty, so save a
    backup here and restore it there.""")
LICENCE = msg("Licence and credits")


def open_page(app: App, route: Route) -> Screen:
    return SettingsPage(app)


def _sample(setting: str, choice: str) -> Node | None:
    spec = {"felt": f"span.sample.felt-{choice}"}
    return h(spec[setting], aria_hidden=True) if setting in spec else None


class SettingsPage(Screen):
    title = msg("Settings")

    def __init__(self, app: App) -> None:
        self._app, self._game = app, app.came_from.game
        self._restoring, self._can_bring_back = (
            RestoreDialogs(app),
            app.store.backups.can_read_quarantined(),
        )

    def send(self, intent: FeltIntent) -> None:
        if intent is PageEvent.RESUME:
            self.leave()
            self._can_bring_back = self._app.store.backups.can_read_quarantined()

    def leave(self) -> None:
        self._restoring.stop()

    def _choices(self, labels: Mapping[str, Message]) -> Iterator[Node]:
        chosen, choose = self._app.store.settings, self._app.store.change_setting
        for name, label in labels.items():
            yield button_group(
                name,
                label,
                CHOICES[name],
                chosen[name],
                partial(choose, name),
                picture=partial(_sample, name),
            )

    def render(self) -> Node:
        app = self._app
        sample = h("div.cloth", card_row("?? | QS | TH | 7D | AC"))
        offline = offline_words(app.host)
        keeping = panel(
            msg("Keeping your games"),
            h("p", sentences(msg("Everything stays on this device."), offline)),
            None if app.host.is_installed() else h("p", HOME_SCREEN),
            row(
                button("backup", msg("Save a backup"), app.save_backup, icon_name="share"),
                button(
                    "restore", msg("Restore a backup"), self._restoring.choose, icon_name="undo"
                ),
                link(StoragePage.title, "#/room", icon_name="chart"),
            ),
            self._set_aside(),
        )
        # In a frame, since an app on the home screen has no Back to return from the file with.
        frame = h("iframe.notices", src="notices.txt", title=LICENCE)
        notices = partial(app.show_notice, LICENCE, frame, name="licence")
        about = h("p", button("licence", LICENCE, notices, "quiet"))
        has_letters = COURT_LETTERS.render() != str(COURT_LETTERS)
        choices = self._choices(LOOK | LETTERS if has_letters else LOOK)
        look = panel(msg("Look"), sample, back_picker(app), choices)
        play = panel(
            ContextMessage("Play", "a heading in Settings"),
            self._choices(PLAY),
            meter_switches(app.store),
            h("details", h("summary", KEYS_TITLE), key_list()),
        )
        back = back_link(msg("Back"), f"#/{self._game}") if self._game else None
        room = StoragePage(app).panel(StoragePage.title) if app.store.is_failing else None
        columns = h(
            "div.columns", h("div", panel(LANGUAGE, picker(app)), look), h("div", play, keeping)
        )
        holder = app.store.people.holder
        needs = panel(needs_title(app, holder), need_tiles(app, holder))
        return page(self.title, room, needs, columns, about, back=back)

    def _set_aside(self) -> Child:
        app, backups = self._app, self._app.store.backups
        if not backups.has_quarantined:
            return None

        def download() -> None:
            app.host.download("square-deal-set-aside.json", backups.quarantined_json())

        words = msg("What was set aside will be gone for good.")
        delete = backups.delete_quarantined
        ask = partial(app.confirm, msg("Delete them?"), words, msg("Delete"), delete)
        back = button("bring-back", msg("Bring back"), self._ask_to_bring_back)
        return [
            h("p", msg("Some stored items could not be opened and were set aside untouched.")),
            h("p", msg("Some of them can now be read.")) if self._can_bring_back else None,
            row(
                back if self._can_bring_back else None,
                button("download", msg("Download them"), download),
                button("delete", msg("Delete them"), ask),
            ),
        ]

    def _ask_to_bring_back(self) -> None:
        bring_back = self._app.store.backups.bring_back_quarantined

        words = msg("""Games and results will be added to those here. A setting will take the place
            of the one here.""")
        self._app.confirm(msg("Bring back what can be read?"), words, msg("Bring back"), bring_back)

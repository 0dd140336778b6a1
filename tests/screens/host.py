"""A stand-in for the browser, whose clock moves only when a test moves it."""

from itertools import count

from game.scene.geometry import Box
from tests.languages import mo_file
from tests.screens.pseudo import english
from tests.store.shelves import STAMPS
from web.site.catalogues import po_files


class StandIn:
    def __init__(self, day):
        self.page, self.route, self.focus_on, self.file = None, "#/", "", None
        self.clock, self.timers, self._numbers = 0.0, {}, count(1)
        self.heard, self.sounds, self.downloads = [], [], []
        self.spoken, self.is_talking = [], False
        self.public, self.private = [], []  # all that was ever announced
        self.unchecked = []  # words that were not on the page: for the visitor to look over
        self.size, self.day, self.update = (1180, 756), day, False
        self.tag, self.is_online, self.is_on_home_screen = "en", True, False

    def paint(self, node):
        self.page = node

    def set_title_and_theme(self, title, looks):
        self.unchecked.append(title)

    def set_text(self, element_id, text):
        self.written = element_id, text

    def felt_box(self):
        return Box(0, 0, *self.size)

    def window_size(self):
        return "1180x820"

    def text_scale(self):
        return 1

    def focus(self, selector):
        self.focus_on = selector

    def focused(self):
        return self.focus_on

    def set_route(self, route, *, replace):
        self.route = route

    def address(self):
        return "/cards/"

    def language(self):
        return self.tag

    def languages(self):
        return [(tag, "–", "") for tag in ("en", *po_files())]

    def fetch_catalogue(self, tag, use):
        use(mo_file(tag) if self.is_online else None)

    def set_language(self, tag):
        self.tag = tag

    def now(self):
        return self.clock

    def today(self):
        return self.day

    def stamp(self):
        return next(STAMPS)

    def set_timeout(self, seconds, action, *, repaint=True):
        number = next(self._numbers)
        self.timers[number] = (self.clock + seconds, action, repaint)
        return number

    def clear_timeout(self, timer):
        self.timers.pop(timer, None)

    def announce(self, text, *, is_private):
        self.unchecked.append(text)
        self.heard.append(english(text))
        (self.private if is_private else self.public).append(english(text))

    def clear_announcements(self, *, only_private):
        self.heard = [it for it in self.heard if only_private and it not in self.private]

    def sound(self, name):
        self.sounds.append(name)

    def can_speak(self):
        return True

    def speak(self, text):
        self.unchecked.append(text)
        self.spoken += [english(text)] * bool(text)

    def is_speaking(self):
        return self.is_talking

    def download(self, name, text):
        self.downloads.append(text)

    def save_picture(self, name, strokes):
        self.unchecked += [it.text for it in strokes]
        self.downloads.append((name, strokes))

    def choose_file(self, check, use):
        if check(len(self.file)):
            use(self.file)

    def choose_photo(self, use):
        use(self.file)

    def show_back_photo(self):
        pass

    def copy(self, text, done):
        done(True)

    def offline_state(self):
        return "ready"

    def is_installed(self):
        return self.is_on_home_screen

    def has_update(self):
        return self.update

    def stay_awake(self, awake):
        self.is_awake = awake

    def _nothing(self, *args):
        pass

    move_dragged_cards = intercept_back = print_page = ask_to_persist = apply_update = _nothing

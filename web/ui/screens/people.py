"""The dialogs that add, rename, merge and remove people, and hand over a guest's games."""

from collections.abc import Callable
from functools import partial

from game.family.people import GUEST, Person, find_person, fresh_id, named
from game.words import Message, Text, cause_of, msg
from game.words.dates import full_date
from web.store import household
from web.ui import App, Child, Dialog, h
from web.ui.screens.faces import FacePicker
from web.ui.widgets import options, problem, question, switch, text_field

Ask = Callable[[App, str, str], None]  # about a person, by id and by name


class _NameForm:
    """A dialog that stays open, saying why, until `use` takes the name."""

    problem: Text = ""

    def __init__(self, app: App, typed: str, use: Callable[[str], object]) -> None:
        self._app, self.typed, self._use = app, typed, use

    def open(self, title: Message, label: Message, yes: Message, more: Callable[[], Child]) -> None:
        def form() -> Child:
            typing = partial(setattr, self, "typed")
            field = text_field("name", label, self.typed, typing, self._agree, first=True)
            words = [h("div.entry", field), more(), problem(self.problem)]
            return question(words, yes, self._agree, self._app.close)

        self._app.open(Dialog("name", title, form))

    def _agree(self) -> None:
        try:
            self._use(self.typed)
        except ValueError as error:
            self.problem = cause_of(error)
        else:
            self._app.close()


def _found_or_added(app: App, typed: str) -> str:
    people = app.store.people.read()
    if not (person := find_person(people, typed)):
        app.store.welcome(person := fresh_id(), named(people, person, typed))
    return person


def _days_played(app: App, guest: str) -> list[str]:
    """One for each of a guest's results, the latest last."""
    results = app.store.results.read(mentioning=guest).values()
    return sorted(it.day for it in results if guest in it.seats and it.winners is not None)


def ask_for_newcomer(app: App) -> None:
    store, choice = app.store, {"claim": False}
    has_played = store.holder == GUEST and (
        _days_played(app, GUEST)
        or any(GUEST in it.seats and it.progress == "under-way" for it in store.games.listed())
    )

    def add(person: str, who: Person) -> None:
        store.welcome(person, who)
        store.hand_to(person)
        if choice["claim"]:
            household.claim(store, GUEST, person)

    def offer() -> Child:
        words, turn = msg("The guest’s games were mine"), partial(choice.__setitem__, "claim")
        return switch("claim", words, choice["claim"], turn) if has_played else None

    FacePicker(app, store.people.read(), add).open(msg("Pick a face"), offer)


def ask_for_face(app: App, person: str, name: str) -> None:
    picker = FacePicker(app, app.store.people.read(), app.store.welcome, person)
    picker.open(msg("A new face for {name}", name=name))


def ask_for_name(app: App, person: str, name: str) -> None:
    def rename(typed: str) -> None:
        app.store.welcome(person, named(app.store.people.read(), person, typed))

    title = msg("Rename {name}?", name=name)
    _NameForm(app, name, rename).open(title, msg("New name"), msg("Rename"), lambda: None)


def ask_for_claim(app: App, guest: str, name: str) -> None:
    days, choice = _days_played(app, guest), {"since": ""}

    def claim(typed: str) -> None:
        household.claim(app.store, guest, _found_or_added(app, typed), choice["since"])

    def more() -> Child:
        names = {it.name: it.name for it in app.store.people.read().values()}
        who = options("who", msg("Or choose"), names, form.typed, partial(setattr, form, "typed"))
        known = who if names else None
        if len(set(days)) < 2:
            return known
        spans = {
            "": msg("All {n:#game}", n=len(days)),
            days[-1]: msg("Only those of {day}", day=full_date(days[-1])),
        }
        choose = partial(choice.__setitem__, "since")
        return known, options("since", msg("Which"), spans, choice["since"], choose)

    form = _NameForm(app, "", claim)
    form.open(msg("Who was {name}?", name=name), msg("Name"), msg("Claim"), more)


def ask_for_merge(app: App, person: str, name: str) -> None:
    others = {who: it.name for who, it in app.store.people.read().items() if who != person}
    choice = {"into": next(iter(others))}

    def merge() -> None:
        if choice["into"] in app.store.people.read():  # another tab may have removed them
            household.make_one(app.store, person, choice["into"])
        app.close()

    def form() -> Child:
        label, choose = msg("The same person as"), partial(choice.__setitem__, "into")
        words = msg("""{name}’s games and results will become {other}’s, and the name {name} will
            go. This cannot be undone.""").filled(name=name, other=others[choice["into"]])
        content = [options("into", label, others, choice["into"], choose), h("p", words)]
        return question(content, msg("Merge"), merge, app.close)

    app.open(Dialog("merge", msg("Merge {name} with someone?", name=name), form))


def ask_for_removal(app: App, person: str, name: str) -> None:
    words = msg("{name}’s name, games and results will be gone for good. Others keep theirs.")
    title, remove = msg("Remove {name}?", name=name), partial(household.remove, app.store, person)
    app.confirm(title, words.filled(name=name), msg("Remove"), remove)

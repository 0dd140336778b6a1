"""Set-up's little table, and the bench of those who are not at it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.draft import Draft
from game.family.faces import look_of, looks_at
from game.family.people import AIDS, GUEST, People, Person, name_of, names_at, next_guest
from game.games import layout_of
from game.scene import Look
from game.scene.looks import LEVEL_NAMES
from game.words import Message, msg
from web.ui import Action, App, Child, Node, h
from web.ui.screens.faces import FacePicker
from web.ui.widgets import button, cards, dots, icon, newcomer_button, portrait

Edit = Callable[[Callable[[Draft], Draft]], None]


class Chairs:
    def __init__(self, app: App, draft: Draft, edit: Edit, keep: Callable[[Draft], None]) -> None:
        """`edit` tries a change and reports any refusal; `keep` takes one that has been made."""
        self._app, self._draft, self._edit, self._keep = app, draft, edit, keep
        self._people: People = {**app.store.people, **draft.newcomers}
        self._layout = layout_of(draft.game.id)

    def render(self) -> Child:
        chairs = list(self._chairs())
        near, full = len(chairs) // 2 or 1, "full" * (len(chairs) > 8)
        top = cards(self._layout.picture, "held", is_decoration=True), icon(self._layout.emblem)
        # Clockwise: along the near side from right to left, and back along the far side.
        sides = h(f"div.side.near.{full}", chairs[:near]), h(f"div.side.far.{full}", chairs[near:])
        bench = h("div.bench", self._bench(), role="group", aria_label=msg("Not at the table"))
        return h("div.little-table", sides, h("div.cloth", top)), bench

    def _chairs(self) -> Iterator[Node]:
        draft = self._draft
        looks = looks_at(draft.seats, self._people, has_levels=bool(self._layout.levels))
        for place, name in enumerate(names_at(draft.seats, self._people)):
            look, level = looks[place], None
            leave = partial(self._edit, partial(Draft.without, place=place))
            badges = () if draft.game.is_solitaire else ("close",)
            label = msg("{name} is playing. Tap to get up", name=name)
            if look.level:
                promote = partial(self._edit, partial(Draft.with_next_level, place=place))
                words = msg("Level of {name}: {level}", name=name, level=LEVEL_NAMES[look.level])
                key = f"level:{place}"
                level = button(
                    key, "", promote, "level", picture=dots(look.level), label=words, repeats=key
                )
            elif draft.game.has_secrets and not look.is_computer:
                level = self._aid(draft.seats[place], name)
            who = _face(f"seat:{place}", name, look._replace(level=""), leave, label, *badges)
            yield h("div.chair", who, level)
        if draft.has_room:
            add, label = partial(self._edit, Draft.with_computer), msg("Add a computer player")
            picture = h("span.portrait.computer.vacant.icon-chair", icon("add"), aria_hidden=True)
            yield h(
                "div.chair",
                button("chair", msg("Computer"), add, "bare", picture=picture, label=label),
            )

    def _aid(self, person: str, name: str) -> Node:
        draft, order = self._draft, [*AIDS, *AIDS]
        aid = draft.aids.get(person) or self._app.store.aid(person)
        after = draft._replace(aids={**draft.aids, person: order[order.index(aid) + 1]})
        key, label = f"aid:{person}", msg("{aid} for {name}", aid=AIDS[aid], name=name)
        do = partial(self._keep, after)
        return button(
            key, AIDS[aid], do, f"level.aid.aid-{aid}", sign="hint", label=label, repeats=key
        )

    def _bench(self) -> Iterator[Node]:
        draft = self._draft
        guest = GUEST if draft.game.is_solitaire else next_guest(draft.seats)
        for person in (it for it in (*self._people, guest) if it not in draft.seats):
            sit = partial(self._edit, partial(Draft.seating, person=person))
            name, look = name_of(person, self._people), look_of(person, self._people)
            yield _face(f"sit:{person}", name, look, sit, msg("Seat {name}", name=name))
        picker = FacePicker(self._app, self._people, self._welcome)
        yield newcomer_button(partial(picker.open, msg("Pick a face")))

    def _welcome(self, person: str, who: Person) -> None:
        draft = self._draft
        self._keep(
            draft.seating(person) if person in self._people else draft.welcoming(person, who)
        )


def _face(key: str, name: str, look: Look, do: Action, label: Message, *badges: str) -> Node:
    return button(key, name, do, "bare", picture=portrait(look, *badges), label=label)

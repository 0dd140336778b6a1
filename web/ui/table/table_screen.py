"""The table for a real match: the bar of buttons, the lines of news, and the felt."""

from collections.abc import Iterator
from functools import cache, partial

from game.family.named_rules import name_of_options
from game.family.new_game import rematch
from game.family.saved_game import SavedGame
from game.games import auto_moves_of
from game.scene.geometry import font_size_for_line, text_length
from game.session.display import Display, display, onlookers
from game.session.effects import Request
from game.session.state import AUTO_PLAY, Policy, Session
from game.words import ContextMessage, Text, msg
from game.words.dates import full_date
from web.store.game_store import ChangedInAnotherTab
from web.ui import App, Child, Dialog, Node, h
from web.ui.components.deal_dialogs import find_and_deal
from web.ui.felt_view import FeltView
from web.ui.markup import text_in
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, icon, link, portrait, with_names

LONG_PROMPT = 64  # letters; more than that need smaller type on a phone
PACES = {"steady": msg("Steady"), "quick": msg("Quick"), "slow": msg("Slow")}
# The intent behind each button of the bar.
TOOLS: dict[str, tuple[str, ...]] = {
    **{kind: (kind,) for kind in ("undo", "redo", "auto", "hint", "sort")},
    "skip": ("open", "to-end"),
    "sheet": ("open", "sheet"),
    "menu": ("open", "menu"),
}
OFFERS = {
    "result": (msg("See the result"), "trophy", "primary", ("open", "result")),
    "scores": (msg("Scores and next hand"), "trophy", "primary", ("open", "result")),
    "hide-cards": (msg("Hide my cards"), "hide", "primary", ("hide-cards",)),
    "solve": (msg("Can I still win?"), "hint", "primary", ("solve",)),
    "skip": (msg("Skip ahead"), "skip", "", ("skip",)),
    "end-hand": (msg("No points left: end the hand"), "skip", "primary", ("end-hand",)),
}


class TableScreen(MatchScreen):
    keys = {
        **MatchScreen.keys,
        **dict.fromkeys(("u", "ctrl+z"), ("undo",)),
        **dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), ("redo",)),
        "h": ("hint",),
        "m": ("open", "menu"),
    }

    def __init__(self, app: App, saved: SavedGame, policy: Policy) -> None:
        super().__init__(app, saved, policy)
        # The meters show how it is scored, and the rail has little room.
        unscored = {it.name: it.values[0] for it in self.game.options if not it.changes_play}
        self.title = self.game.words.name
        self._rules: Text = self.game.name_of_rules({**saved.options, **unscored})
        if mixes := app.store.named_rules.read():
            self._rules = name_of_options(self.game, mixes, saved.options) or self._rules
        if saved.daily:
            self._rules = msg("Deal of {day}", day=full_date(saved.daily))
        # Most moves leave the bar as it was, and the page skips a node that it has painted.
        self._bar = cache(
            lambda *state: h("nav.bar", map(_fitted, self._tools(*state)), aria_label=msg("Game"))
        )
        self._dialog: tuple[Session, Dialog] | None = None
        self._listing = saved.entry

    @property
    def _has_changed_elsewhere(self) -> bool:
        return self.app.store.games.file_of(self._listing).has_changed_in_another_tab

    def on_storage(self) -> None:
        if self._has_changed_elsewhere:
            raise ChangedInAnotherTab

    def on_request(self, request: Request) -> None:
        store, now = self.app.store, self.now
        habit = store.prefs(self.game.id, self._listing.slot.owner)
        if finding := rematch(now.game, habit, store.people, store.has_seen, level=request.where):
            find_and_deal(self.app, finding)
        else:
            self.app.go(f"#/{self.game.id}/new")

    def dialog(self) -> Dialog | None:
        if not self.now.dialog:
            return None
        from web.ui.table.dialogs import dialog_of

        # Every event asks, some several times, and only a step can change the answer.
        if not self._dialog or self._dialog[0] is not self.now:
            self._dialog = self.now, dialog_of(self)
        return self._dialog[1]

    def render(self) -> Node:
        return self._table(display(self.now), self.felt, is_busy=self.timer.is_running)

    def static_copy(self) -> Node | None:
        next_time = self.app.store.current_game(self.game.id)
        is_current = next_time and next_time.match_id == self._listing.match_id
        if (
            not is_current
            or self._has_changed_elsewhere
            or not self.felt.box.w
            or self.now.stage.edges
        ):
            return None
        shown, felt = onlookers(self.now), FeltView(self.app.host.now)
        felt.show(shown.frame)
        return self._table(shown, felt, is_busy=False)

    def _table(self, shown: Display, felt: FeltView, *, is_busy: bool) -> Node:
        allowed = frozenset(key for key, intent in TOOLS.items() if shown.allows(*intent))
        pace = shown.auto_play if shown.auto_play in AUTO_PLAY else ""
        bar = self._bar(allowed, pace, self.app.store.setting_values["faces"] == "large")
        over = self._cover(shown), self._offer(shown.offer)
        cloth = felt.render(shown.marks, over, face=self.layout.overlap)
        spec = "main.table.solitaire" if self.game.is_solitaire else "main.table"
        spec += ".open-hands" * shown.is_open
        return h(spec, bar, self._strip(shown), cloth, self.footer(shown), data_busy=is_busy)

    def footer(self, shown: Display) -> Child:
        return None

    def first_choices(self) -> Child:
        """For someone who has never played the game here."""
        return None

    def _tools(self, allowed: frozenset[str], pace: str, is_large: bool) -> Iterator[Node]:
        """A phone has room for six or seven. Those that it can spare are in the menu too."""

        def tool(key: str, text: Text, *args: str, sign: str = "", spare: bool = False) -> Node:
            do, is_on = self.sending(*TOOLS[key], *args), key in allowed
            style, repeats = "tool.spare" if spare else "tool", key * (key in ("undo", "redo"))
            return button(key, text, do, style, sign=sign or key, enabled=is_on, repeats=repeats)

        yield link(msg("Games"), "#/", "tool", sign="home")
        yield tool("undo", ContextMessage("Undo", "on the toolbar"))
        yield tool("redo", msg("Redo"), spare=not self.game.is_solitaire)
        if self.game.is_all_luck:
            paces, is_on = list(AUTO_PLAY), bool(pace)
            pace = pace or paces[0]
            text, sign = (msg("Stop"), "pause") if is_on else (msg("Auto"), "play")
            yield tool("auto", text, "" if is_on else pace, sign=sign)
            # Always there, or its coming would move Auto from under the finger.
            change = self.sending("auto", paces[(paces.index(pace) + 1) % len(paces)])
            speed = partial(button, "pace", PACES[pace], change, "tool", sign="speed")
            yield speed(enabled=is_on, label=msg("Speed: {pace}", pace=PACES[pace]))
            yield tool("skip", msg("To end"), spare=True)
        else:
            yield tool("hint", msg("Hint"))
        if self.game.has_secrets:
            yield tool("sort", msg("Sort"))
        if has_sheet := "sheet" in allowed:
            yield tool("sheet", msg("Scores"), sign="total")
        zoom = partial(self.app.store.settings.write, "faces", "normal" if is_large else "large")
        label, style = msg("Large print"), "tool.seventh" if has_sheet else "tool"
        yield button(
            "large", msg("Large"), zoom, style, sign="large", label=label, pressed=is_large
        )
        yield link(msg("Rules"), f"#/{self.game.id}/rules", "tool.spare", sign="rules")
        yield tool("menu", msg("Menu"))

    def _strip(self, shown: Display) -> Node:
        is_failing, note = self.app.store.storage.is_failing, shown.note
        warning = h("small.warning", msg("Not saving")) if is_failing else None
        if shown.is_for_practice and not warning:
            warning = h("small.warning", msg("Will not count"))
        if shown.is_open and not warning:
            warning = h("small.open", icon("review"), msg("Open hands"))
        owner = (h("bdi.owner", self.names[0]), " · ") if self.game.is_solitaire else None
        title = h("span", self.title, " ", h("small", owner, self._rules), warning)
        sign = portrait(self.looks[0]) if owner else icon(self.layout.emblem)
        heading = h("h1", sign, title, tabindex=-1)
        prompt = shown.prompt and shown.prompt.render(self.names)
        if note:
            first = h("b", prompt) if note.mood == "recap" else None
            said = h(f"p.message.{note.mood}", first, note.words.render(self.names), key="message")
            return h("div.strip.speaking", heading, h("div.words", said))
        is_long = text_length(prompt or "") > LONG_PROMPT
        news = h("p.news", (h("span", line.render(self.names), " ") for line in shown.news))
        return h(
            "div.strip.warned" if warning else "div.strip",
            heading,
            h("div.words", news, h(f"p.prompt.{'is-long' * is_long}", prompt)),
        )

    def _cover(self, shown: Display) -> Node | None:
        """It lies over the near hand alone, so that everyone can still watch the table."""
        if shown.cover is None:
            return None
        scene, name = shown.frame.scene, self.names[shown.cover]
        box, words = scene.hand_box or scene.stage.felt, msg("Pass the device to {name}")
        if scene.stage.edges:
            words = msg("Only for the eyes of {name}")
        lift, look = self.sending("lift-cover"), self.looks[shown.cover]
        high = box.h + scene.stage.gap - 2
        reveal = partial(button, "lift", msg("Show my cards"), lift, "primary", sign="review")
        return h(
            f"div.cover.tint-{look.colour}",
            portrait(look),
            h("p", with_names(words, name=name)),
            reveal(enabled=shown.allows("lift-cover"), first=True),
            key="cover",
            style=f"left:{box.x:.0f}px;width:{box.w:.0f}px;min-height:{high:.0f}px",
            role="group",
            aria_label=words.with_args(name=name),
        )

    def _offer(self, offer: str) -> Child:
        if offer == "guide":
            choices = self.first_choices()
            words = (
                msg("Which way do you play {name}?") if choices else msg("How do you play {name}?")
            )
            ask = h("p", words.with_args(name=self.title))
            learn = link(msg("Show me how"), f"#/{self.game.id}/guide", "primary", sign="learn")
            refuse = self.sending("remember", {"is_new": False})
            decline = button("decline", msg("Skip"), refuse, sign="close")
            return h("div.invitation", ask, choices, learn, decline, key="guide")
        if offer == "chores" and (chores := auto_moves_of(self.game.id)):
            tidy = button(offer, chores.button_label, self.sending(offer), sign="wand")
            return self.felt.place_button(tidy, chores.button_label)
        if offer:
            text, sign, style, intent = OFFERS[offer]
            do, first = self.sending(*intent), offer == "hide-cards"
            way = button(f"offer:{offer}", text, do, style, sign=sign, first=first)
            return self.felt.place_button(way, text)
        return None


def _fitted(tool: Node) -> Node:
    """With the width of its label, whose type is lighter than the bold that is reckoned with."""
    ems = 0.9 / font_size_for_line(text_in(tool), 1)
    return tool._replace(attributes={**tool.attributes, "style": f"--ems:{ems:.1f}"})

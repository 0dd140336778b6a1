"""A guided first game: a stacked deal, one idea at a time, through the real rules."""

from functools import partial

from game.family.new_game import NewGame
from game.games import lesson_of
from game.learn.lesson_script import LessonProgress
from game.session.display.table_display import table_display
from game.session.intents import Command
from game.session.session_state import SessionConfig
from game.words import msg
from web.ui import App, Dialog, Node, Route, Screen, h
from web.ui.components.confetti import confetti
from web.ui.components.patter import patter
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, icon, link, row


def open_page(app: App, route: Route) -> Screen:
    app.store.games.change_prefs(route.game, {"is_new": False})
    return GuideScreen(app, route.game, route.name)


class GuideScreen(MatchScreen):
    def __init__(self, app: App, game_id: str, code: str) -> None:
        """Given the code of a shared deal, the guide leads on to that deal."""
        [part] = lesson_of(game_id).parts
        assert part.deal
        saved = NewGame(
            part.deal, (app.store.people.holder, *["easy"] * (part.deal.players - 1))
        ).dealt()
        self._onward = f"#/deal/{code}" if code else f"#/{game_id}"
        self._again = f"#/{game_id}/guide?then={code}" if code else f"#/{game_id}/guide"
        guide = LessonProgress.of(partial(part.start, 0))
        super().__init__(app, saved, SessionConfig(is_saved=False, guide=guide))
        self.title = msg("Learn {name}", name=self.game.info.name)
        self._steps = guide.count_spoken_steps()

    def dialog(self) -> Dialog | None:
        if not (closing := self.session.dialog):
            return None
        play = link(msg("Play for real"), self._onward, "primary", icon_name="play")
        buttons = row(play, link(msg("Once more"), self._again, icon_name="again"))
        words = h("p", closing.lines[0].render(self.names))
        return Dialog("won", msg("Well played!"), lambda: [words, buttons], confetti())

    def render(self) -> Node:
        display, guide = table_display(self.session), self.session.config.guide
        assert guide
        said = [step.words for step in guide.steps if step.words][: self._steps]
        is_asked, note = (
            bool(guide.step.words and guide.step.move and self.session.can_act),
            display.note,
        )
        text, style = (msg("Do it for me"), "") if is_asked else (msg("Next"), "primary")
        icon_name = "wand" if is_asked else "onward"
        is_on = bool(guide.step.words) and display.allows(Command.NEXT_GUIDE_STEP)
        count = msg("{n} of {all}", n=len(said), all=self._steps)
        coach = h(
            "div.coach",
            h("h1", icon(self.game.info.emblem), self.title, " ", h("small", count), tabindex=-1),
            patter(said[-1].render(self.names) if said else ""),
            note and h(f"p.message.{note.kind}", note.words.render(self.names), key="message"),
            row(
                link(msg("Play") if guide.is_over else msg("Skip"), self._onward, icon_name="skip"),
                button(
                    "next",
                    text,
                    self.action(Command.NEXT_GUIDE_STEP),
                    style,
                    icon_name=icon_name,
                    enabled=is_on,
                ),
            ),
        )
        felt = self.felt.render(display.marks, overlap=self.layout.overlap)
        return h("div.lesson", coach, felt, data_busy=self.timer.is_running)

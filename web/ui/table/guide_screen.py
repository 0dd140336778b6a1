"""A guided first game: a stacked deal, one idea at a time, through the real rules."""

from functools import partial

from game.family.new_game import NewGame
from game.games import lesson_of
from game.learn.lesson_script import LessonProgress
from game.session.display import display
from game.session.state import Policy
from game.words import msg
from web.ui import App, Dialog, Node, Route, Screen, h
from web.ui.table.match_screen import MatchScreen
from web.ui.table.result_dialog import confetti
from web.ui.widgets import button, icon, link, row


def open_page(app: App, route: Route) -> Screen:
    app.store.change_prefs(route.game, is_new=False)
    return GuideScreen(app, route.game, route.name)


class GuideScreen(MatchScreen):
    def __init__(self, app: App, game_id: str, code: str) -> None:
        """With the code of a shared deal, it leads on to that."""
        [part] = lesson_of(game_id).parts
        assert part.deal
        saved = NewGame(part.deal, (app.store.holder, *["easy"] * (part.deal.players - 1))).dealt()
        self._onward = f"#/deal/{code}" if code else f"#/{game_id}"
        self._again = f"#/{game_id}/guide" + f"?then={code}" * bool(code)
        guide = LessonProgress.of(partial(part.start, 0))
        super().__init__(app, saved, Policy(is_kept=False, guide=guide))
        self.title = msg("Learn {name}", name=self.game.words.name)
        self._steps = guide.count_spoken_steps()

    def dialog(self) -> Dialog | None:
        if not (closing := self.now.dialog):
            return None
        play = link(msg("Play for real"), self._onward, "primary", sign="play")
        buttons = row(play, link(msg("Once more"), self._again, sign="again"))
        words = h("p", closing.lines[0].render(self.names))
        return Dialog("won", msg("Well played!"), lambda: [words, buttons], confetti(self))

    def render(self) -> Node:
        shown, guide = display(self.now), self.now.policy.guide
        assert guide
        said = [cue.words for cue in guide.steps if cue.words][: self._steps]
        is_asked, note = bool(guide.step.words and guide.step.move and self.now.can_act), shown.note
        text, style = (msg("Do it for me"), "") if is_asked else (msg("Next"), "primary")
        sign = "wand" if is_asked else "onward"
        is_on = bool(guide.step.words) and shown.allows("next")
        count = msg("{n} of {all}", n=len(said), all=self._steps)
        coach = h(
            "div.coach",
            h("h1", icon(self.layout.emblem), self.title, " ", h("small", count), tabindex=-1),
            h("p.patter", said[-1].render(self.names) if said else None, tabindex=0),
            note and h(f"p.message.{note.mood}", note.words.render(self.names), key="message"),
            row(
                link(msg("Play") if guide.is_over else msg("Skip"), self._onward, sign="skip"),
                button("next", text, self.sending("next"), style, sign=sign, enabled=is_on),
            ),
        )
        felt = self.felt.render(shown.marks, face=self.layout.overlap)
        return h("main.lesson", coach, felt, data_busy=self.timer.is_running)

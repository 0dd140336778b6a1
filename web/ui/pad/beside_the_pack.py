"""What the two screens beside a real pack share."""

from game.family.needs import SHARED_NEEDS, Needs
from game.family.people import humans
from game.family.score_pad import ScorePad
from game.games import info_of
from game.words import Message, msg
from web.ui import App, Child, Node, Screen, h
from web.ui.widgets import back_link


class BesideThePack(Screen):
    title: Message

    def __init__(self, app: App, pad: ScorePad) -> None:
        self.app, self.pad, self.title = app, pad, pad.title

    @property
    def keeps_screen_awake(self) -> bool:
        return True

    @property
    def needs(self) -> Needs:
        """Everyone at the table looks at it together."""
        people = self.app.store.people
        lookers = humans([people.holder, *self.pad.seats])
        return SHARED_NEEDS & frozenset().union(*map(people.needs, lookers))

    def page(self, style: str, tool: Node | None, *content: Child) -> Node:
        header = h("header", back_link(msg("Games"), "#/"), h("h1", self.title, tabindex=-1), tool)
        return h(
            f"div.page.beside-pack.{style}.tint-{info_of(self.pad.game).colour}", header, content
        )

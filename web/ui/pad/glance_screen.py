"""One screen of rules, for the players and the options of a pad."""

from math import sqrt

from game.family.score_pad import ScorePad
from game.games import lesson_of
from game.learn.at_a_glance import at_a_glance
from game.learn.lesson_script import Part, RuleStep
from game.scene.geometry import line_width
from game.words import Message, commas, msg
from web.ui import App, Node, h
from web.ui.learn.card_diagram import diagram
from web.ui.learn.rules_page import read_rules
from web.ui.pad.beside_the_pack import BesideThePack
from web.ui.routes import address_of
from web.ui.widgets import button, describe_player_count, icon, link, row

# Translators: the small points of the rules that settle an argument. It is on a button.
RULINGS = msg("Rulings")

ITEM_EMS = 13  # A rule that starts on a new line leaves about so much of the last one empty.


class GlanceScreen(BesideThePack):
    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app, pad)
        self._deal = deal = pad.deal
        steps = lesson_of(pad.game).rule_page(deal.options)
        self._glance = at_a_glance(
            deal.game, steps, deal.options, deal.players, has_sheet=pad.has_sheet
        )

    def render(self) -> Node:
        deal, parts, has_sheet = self._deal, self._glance.parts, self.pad.has_sheet
        headings = {
            Part.DEAL: ("deal", msg("The deal")),
            Part.TURN: ("play", msg("Your turn")),
            Part.END: ("flag", msg("Scoring") if has_sheet else msg("Winning")),
        }
        length = sum(_length_of(step) for part in headings for step in parts[part])
        about = commas(describe_player_count([deal.players]), deal.game.name_of_rules(deal.options))
        print_page = button(
            "print", "", self.app.host.print_page, "quiet", icon_name="print", label=msg("Print")
        )
        onward = msg("Keep score") if has_sheet else msg("Who won?")
        if deal.game.is_solitaire:
            onward = msg("Did you win?")
        ways = row(
            button("rulings", RULINGS, self._show_rulings, icon_name="rules"),
            link(onward, address_of(self.pad), "primary.big", icon_name="total"),
        )
        return self.page(
            "glance",
            print_page,
            h("p.glance-for", about),
            h(
                "div.glance-parts",
                (self._part(part, *heading) for part, heading in headings.items()),
                # The area that text takes goes by the square of its size.
                style=f"--root-of-length:{sqrt(length):.1f}",
            ),
            h("section.on-paper", h("h2", RULINGS), self._rulings()),
            h("div.go", ways),
        )

    def _part(self, part: Part, icon_name: str, heading: Message) -> Node:
        steps, picture = self._glance.parts[part], None
        if part is Part.DEAL and self._glance.taken_out:
            picture = diagram(f"({' '.join(self._glance.taken_out)})-", is_small=True)
        elif step := max((step for step in steps if step.picture), key=_length_of, default=None):
            picture = diagram(step.picture, step.labels)
        return h(
            "section",
            h("h2", icon(icon_name), heading),
            h("ul", (h("li", step.text, " ") for step in steps), role="list"),
            h("figure.reading-felt", picture),
            style=f"--length:{sum(map(_length_of, steps)):.0f}",
        )

    def _rulings(self) -> Node:
        steps = self._glance.parts[Part.RULING]
        return h(
            "dl.rulings", (h("div", h("dt", step.heading), h("dd", step.text)) for step in steps)
        )

    def _show_rulings(self) -> None:
        def read_all() -> None:
            read_rules(self.app, self._deal.game, self._deal.options)

        everything = button("read", msg("Read the rules"), read_all, icon_name="learn")
        self.app.show_notice(RULINGS, self._rulings(), h("p", everything))


def _length_of(step: RuleStep) -> float:
    """Return the room that a rule takes, in ems."""
    return ITEM_EMS + line_width(step.text.render(), 1)

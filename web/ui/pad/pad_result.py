"""The end of a match on the pad."""

from functools import partial

from game.pad.standing import FINISH
from game.session.display.verdict import verdict
from game.words import Message, msg, sentences
from web.ui import App, Child, Dialog, h
from web.ui.components.evening_widgets import next_games, star_line
from web.ui.components.start_pad import start_pad
from web.ui.pad.keypad import HEADING_ID
from web.ui.pad.pad_view import PadView
from web.ui.widgets import button, icon, link, portrait, row, signed


def result_panel(app: App, view: PadView) -> Child:
    pad, names, avatars = view.pad, view.names, view.avatars
    state, hands = pad.standing.state, pad.standing.hands
    winners = state.outcome.winners if state.outcome else ()
    faces = [portrait(avatars[seat], "crown") for seat in winners]
    why: list[Message] = [state.outcome.reason] if state.outcome and state.sheet else []
    if any(state.running_scores):
        why = [msg("Score {n}", n=signed(state.scores[0]))]
    later = [entry for entry in pad.entries if entry.hand > len(hands) and entry.key != FINISH]
    if later and not pad.standing.was_stopped:
        why.append(msg("It ended with hand {n}, so later hands do not count.", n=len(hands)))
    has_party = len(pad.seats) > 1 and app.store.evenings.party()
    way_out = link(msg("Games"), "#/", icon_name="home")
    if has_party:
        games = partial(next_games, app.store, is_for_all=False)
        choose = partial(app.open_dialog, Dialog("next-game", msg("Next game"), games))
        way_out = button("next", msg("Next game"), choose, icon_name="home")
    again = partial(start_pad, app, pad.rematch(), {}, shows_rules=False)
    return (
        h(
            f"div.podium.{'crowded' if len(faces) > 2 else ''}",
            faces or icon("handshake"),
            aria_hidden=True,
        ),
        h("h2.verdict", verdict(state, names), id=HEADING_ID, tabindex=-1),
        h("p.why", sentences(*view.news, *why).render(names)),
        star_line(app.store) if has_party else None,
        row(way_out, button("again", msg("Again"), again, "primary.big", icon_name="again")),
    )

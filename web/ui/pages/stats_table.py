"""One person's figures, with a line for each game and set of rules."""

from collections.abc import Mapping

from game.core.options import options_from_id
from game.family.record.tallies import Tally, TallyKey
from game.family.score_pad import title_of
from game.games import OTHER_GAME, find_game, info_of, pad_ids
from game.words import ContextMessage, Message, commas, msg
from web.ui import Child, Node, h
from web.ui.components.solitaire_stats import solitaire_stats
from web.ui.widgets import clock_time, icon, signed

COLUMNS = (
    msg("Game"), msg("Played"), ContextMessage("Won", "the number of games"), msg("Win rate"),
    msg("Streak"), msg("Best streak"), msg("Best score"), msg("Average score"), msg("Best time"),
    msg("Average time"),
)  # fmt: skip
NOTHING = "–"


def record_table(lines: Mapping[TallyKey, Tally]) -> Node:
    def place(line: TallyKey) -> tuple[int, bool, bool, str, str]:
        game = pad_ids().index(line.game)
        return game, line.is_real, line.rules is None, line.name, line.rules or ""

    head = h("thead", h("tr", (h("th", column, scope="col") for column in COLUMNS)))
    rows = (_rows(line, lines[line]) for line in sorted(lines, key=place))
    return h("table.record", head, h("tbody", rows))


def _rules(line: TallyKey) -> Message | None:
    if line.rules is None:
        return msg("Earlier games")
    if line.game == OTHER_GAME:
        return None
    game = find_game(line.game)
    options = options_from_id(game.options, line.rules)
    changes = game.house_rules_in(options) if game.preset_of(options) == "house" else ()
    return commas(game.name_of_rules(options), *changes) if game.options else None


def _rows(line: TallyKey, tally: Tally) -> Child:
    helped = h("small", " ", msg("({n} with help)", n=tally.helped)) if tally.helped else None
    scores, times = (tally.best_score, tally.average_score), (tally.best_time, tally.average_time)
    cells: list[Child] = [
        str(tally.played),
        [str(tally.won), helped],
        msg("{n}%", n=tally.win_percentage),
        str(tally.streak),
        str(tally.best_streak),
        *(NOTHING if score is None else signed(score) for score in scores),
        *(NOTHING if time is None else clock_time(time) for time in times),
    ]
    data = (
        h("td.blank" if cell == NOTHING else "td", cell, data_label=label)
        for label, cell in zip(COLUMNS[1:], cells, strict=True)
    )
    about = commas(msg("Real cards") if line.is_real else None, _rules(line))
    name, emblem = title_of(line.game, line.name), info_of(line.game).emblem
    heading = h("th", icon(emblem), name, " ", h("small", about), scope="row")
    has_form = tally.recent and line.rules is not None
    more = h("tr.more", h("td", solitaire_stats(tally), colspan=len(COLUMNS))) if has_form else None
    return h("tr", heading, data), more

"""The picture of an evening's winners, as a list of things to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scene import Avatar, Box
from game.scene.geometry import font_size_for_line
from game.words import Message, Text, msg
from game.words.message import render_text
from web.ui.host import PosterShape

WIDTH, MARGIN, ROW = 1080, 70, 104
PAPER, PANEL, FELT = "--poster-paper", "--poster-panel", "--poster-felt"


class EveningPlayer(NamedTuple):
    name: str
    avatar: Avatar
    stars: int
    has_won: bool


def poster(
    day: Text, verdict: Message, players: Sequence[EveningPlayer], emblems: Sequence[str]
) -> list[PosterShape]:
    """Return the shapes to draw. The first is the whole sheet."""
    sheet = Box(0, 0, WIDTH, 830 + (ROW + 14) * len(players))
    title, rest = sheet.inset(MARGIN, 50).cut_top(60, 20)
    stage, rest = rest.cut_top(370, 20)
    headline, rest = rest.cut_top(110, 20)
    foot, rest = rest.cut_bottom(100, 30)
    shapes = [
        PosterShape(sheet, PAPER),
        _line(title, msg("Games night, {day}", day=day), 48),
        PosterShape(stage, FELT, 44),
        _line(headline, verdict, 84),
    ]
    winners = [player for player in players if player.has_won]
    size = min(230, (stage.w - 60) / max(1, len(winners)) - 16)
    row = stage.centred((size + 30) * len(winners), size).moved(0, size * 0.18)
    for who, cell in zip(winners, row.columns(len(winners)), strict=True):
        face = cell.centred(size, size)
        shapes += [PosterShape(face.inset(-8, -8), PANEL, size), *_portrait(face, who.avatar)]
        shapes.append(
            PosterShape(
                face.inset(size * 0.2, size * 0.2).moved(0, -size * 0.66), icon_name="crown"
            )
        )
    if not winners:
        shapes.append(PosterShape(stage.centred(240, 240), icon_name="handshake"))
    for who, line in zip(players, rest.rows(len(players), 14), strict=True):
        shapes += [PosterShape(line, PANEL, 28), *_player_row(line.inset(20, 10), who)]
    games, credit = foot.cut_top(60, 6)
    shown = emblems[-12:]
    cells = games.centred(76 * len(shown), 60).columns(len(shown))
    shapes += [
        PosterShape(cell.centred(60, 60), icon_name=emblem)
        for emblem, cell in zip(shown, cells, strict=True)
    ]
    return [*shapes, _line(credit, msg("Square Deal"), 28)]


def _line(box: Box, text: Text, largest: float) -> PosterShape:
    text = render_text(text, ())
    return PosterShape(box, text=text, size=min(largest, font_size_for_line(text, box.w)))


def _portrait(box: Box, avatar: Avatar) -> list[PosterShape]:
    return [
        PosterShape(box, avatar.colour, box.w),
        PosterShape(box.inset(box.w * 0.12, box.w * 0.12), icon_name=avatar.face),
    ]


def _player_row(line: Box, who: EveningPlayer) -> list[PosterShape]:
    face, rest = line.cut_left(line.h, 20)
    name, stars = rest.cut_left(rest.w * 0.5, 10)
    shapes = [*_portrait(face, who.avatar), _line(name, who.name, 50)]
    count, stars = stars.cut_right(70, 6)
    step = min(62, (stars.w - 60) / max(1, who.stars - 1))
    last = stars.cut_right(60)[0].centred(60, 60)
    shapes += [
        PosterShape(last.moved(-index * step, 0), icon_name="star") for index in range(who.stars)
    ]
    return [*shapes, _line(count, str(who.stars), 56)]

"""The faces of the cards, as CSS: our own large indices and pips, round Adrian Kennard's courts.

A card is 240 by 336. A `fan` face is read by its left edge and a `column` face by its top edge.
Each has a large-print version with one pip, for poor sight and for very small cards.
"""

import re
from collections.abc import Iterator
from html import escape
from itertools import product
from typing import Any, NamedTuple
from urllib.parse import quote

from game.core.cards import PACK
from web.site import tokens

COURTS = "JQK"
LARGE_STROKE = 12
PAPER, RED, BLACK = map(tokens.colour, ("card-paper", "red-suit", "black-suit"))
INKS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
# The black suits stay cool and the red ones warm, since a solitaire builds by colour.
FOUR_INKS = {
    "C": tokens.colour("blue-suit"),
    "D": tokens.colour("orange-suit"),
    "H": tokens.colour("crimson-suit"),
}
# Each colour in the published figures, and ours in its place.
COURT_COLOURS = {
    "red": tokens.colour("court-red"),
    "#44F": tokens.colour("court-blue"),
    "#FC4": tokens.colour("court-gold"),
}

# Strokes in a box 40 wide and 60 high, so that no font is needed and every device agrees.
RANKS = {
    "A": "M0 60 20 0 40 60M8 42H32",
    "2": "M3 15C3-4 37-5 37 16 37 31 10 42 2 60H39",
    "3": "M4 0H36L17 23C46 20 45 61 18 61 10 61 4 57 2 51",
    "4": "M30 60V0L0 43H41",
    "5": "M35 0H8L5 27C20 16 38 24 38 41 38 64 9 66 2 52",
    "6": "M31 1C12-1 2 18 2 41 2 67 38 67 38 41 38 17 5 17 2 39",
    "7": "M2 0H39C26 18 17 38 15 60",
    "8": "M20 28C-1 26 0-1 20-1S41 26 20 28C-4 30-4 61 20 61S44 30 20 28",
    "9": "M9 59C28 61 38 42 38 19 38-7 2-7 2 19 2 43 35 43 38 21",
    "T": "M-3 0V60M28-1C9-1 9 61 28 61S47-1 28-1",
    "J": "M17 0H34V43C34 66 3 66 3 45",
    "Q": "M20-1C-6-1-6 60 20 60S46-1 20-1M23 43 41 64",
    "K": "M4 0V60M37 0 4 37M16 25 39 60",
    # The courts of other countries.
    "B": "M4 28H19C39 28 39 0 19 0H4V60H21C44 60 44 28 19 28",
    "D": "M3 0V60H13C47 60 47 0 13 0Z",
    "R": "M4 60V0H20C42 0 42 32 20 32H4M21 32 39 60",
    "V": "M0 0 20 60 40 0",
    "W": "M-5 0 6 60 20 14 34 60 45 0",
}
# Shapes 100 across, centred on the origin.
SUITS = {
    "C": "M-6 8A23 23 0 1 1-17-12 23 23 0 1 1 17-12 23 23 0 1 1 6 8C6 30 9 42 18 50H-18C-9 42-6 30-6 8",
    "D": "M0-52Q18-24 41 0 18 24 0 52-18 24-41 0-18-24 0-52",
    "H": "M0 50C-12 28-48 6-48-22-48-52-8-56 0-26 8-56 48-52 48-22 48 6 12 28 0 50",
    "S": "M0-52C12-30 46-12 46 13 46 37 14 41 5 21 6 35 10 44 18 50H-18C-10 44-6 35-5 21-14 41-46 37-46 13-46-12-12-30 0-52",
}
# Heights of the pips, from -1 to 1: those in both side columns, then those down the middle.
PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -0.333, 0.333, 1), (0,)),
    "T": ((-1, -0.333, 0.333, 1), (-0.667, 0.667)),
}


class FaceSymbol(NamedTuple):
    """A rank or a pip, by the square or box that it fills."""

    x: float  # The position of its middle.
    y: float
    size: float  # Its height. A pip with a negative height is upside down.
    is_rank: bool = False
    stretch: float = 1  # A rank is drawn wider in a column, which has width to spare.


class FaceDesign(NamedTuple):
    marks: list[FaceSymbol]
    # The left, top, right and bottom of the frame round a court's figure.
    window: tuple[int, int, int, int] | None = None
    stroke: float = 11  # The thickness of a rank's strokes.


def _pips(rank: str, middle: float, across: float, down: float, size: float) -> list[FaceSymbol]:
    if rank == "A":
        return [FaceSymbol(120, middle, 112)]
    sides, centre = PIPS[rank]
    places = [(x, y) for y in sides for x in (-1, 1)] + [(0, y) for y in centre]
    return [
        FaceSymbol(120 + x * across, middle + y * down, -size if y > 0 else size) for x, y in places
    ]


def _fan(rank: str) -> FaceDesign:
    index = [FaceSymbol(30, 42, 47, is_rank=True), FaceSymbol(30, 93, 33)]
    index += [mark._replace(x=240 - mark.x, y=336 - mark.y, size=-mark.size) for mark in index]
    if rank in COURTS:
        return FaceDesign(index, (58, 30, 182, 306))
    return FaceDesign(index + _pips(rank, 168, 37, 106, 38 if rank in "9T" else 43))


def _column(rank: str) -> FaceDesign:
    index = [FaceSymbol(46, 46, 62, is_rank=True, stretch=1.1), FaceSymbol(194, 46, 68)]
    if rank in COURTS:
        return FaceDesign(index, (15, 88, 225, 322))
    return FaceDesign(index + _pips(rank, 206, 58, 88, 46 if rank in "9T" else 54))


def _large_fan(rank: str) -> FaceDesign:
    index = [FaceSymbol(50, 58, 80, is_rank=True), FaceSymbol(48, 148, 74)]
    if rank in COURTS:
        return FaceDesign(index, (96, 110, 226, 322), LARGE_STROKE)
    return FaceDesign([*index, FaceSymbol(156, 252, 124)], stroke=LARGE_STROKE)


def _large_column(rank: str) -> FaceDesign:
    index = [FaceSymbol(68, 59, 83, is_rank=True, stretch=1.25), FaceSymbol(184, 59, 96)]
    if rank in COURTS:
        return FaceDesign(index, (15, 120, 225, 322), LARGE_STROKE)
    return FaceDesign([*index, FaceSymbol(120, 230, 156)], stroke=LARGE_STROKE)


STYLES = {"fan": _fan, "column": _column, "large-fan": _large_fan, "large-column": _large_column}
# Where each style applies. None adds to a selector's specificity, so the last that matches wins.
LARGE = ':where(.tiny,[data-needs~="large"] *)'
IN_COLUMN = ":where(.faces-column :not(.in-fan),.in-column)"
STYLE_SELECTORS = {
    "fan": "",
    "column": IN_COLUMN,
    "large-fan": LARGE,
    "large-column": LARGE + IN_COLUMN,
}
LOCAL = ':where(html:not([data-letters="english"]) *)'
INKS_BY_SELECTOR = {"": INKS, ':where([data-needs~="colours"] *)': FOUR_INKS}


def _drawn(mark: FaceSymbol, rank: str) -> str:
    scale = mark.size / (60 if mark.is_rank else 100)
    place = f"translate({mark.x:g} {mark.y:.0f})scale({scale:.3g})"
    # A new language's letter is set in the device's own font.
    if mark.is_rank and rank not in RANKS:
        return f"<text transform='{place}' y='32' font-size='{86 // len(rank) ** 0.7:g}' font-family='sans-serif' font-weight='700' text-anchor='middle'>{escape(rank)}</text>"
    if mark.is_rank:
        place += "" if mark.stretch == 1 else f"scale({mark.stretch:g} 1)"
        return f"<path transform='{place}translate(-20 -30)' d='{RANKS[rank]}' fill='none' stroke='currentColor'/>"
    return f"<use href='#suit' transform='{place}'/>"


def _svg(card: str, ink: str, face: FaceDesign, index: str) -> str:
    frame = ""
    if face.window:  # The paper has a hole in it, through which the court shows.
        outline = "M{0} {1}H{2}V{3}H{0}Z".format(*face.window)
        frame = (
            f"<path d='M0 0H240V336H0Z{outline}' fill='{PAPER}' fill-rule='evenodd'/>"
            f"<path d='{outline}' fill='none' stroke='{COURT_COLOURS['#44F']}' stroke-width='2'/>"
        )
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 240 336' preserveAspectRatio='none'"
        f" color='{ink}' fill='{ink}' stroke-width='{face.stroke:g}' stroke-linecap='round' stroke-linejoin='round'>"
        f"<defs><path id='suit' d='{SUITS[card[1]]}'/></defs>"
        f"{frame}{''.join(_drawn(mark, index) for mark in face.marks)}</svg>"
    )


def svg_url(svg: str) -> str:
    return 'url("data:image/svg+xml,{}")'.format(quote(svg, safe=" '=/:(),"))


def faces_css() -> Iterator[str]:
    """Yield a rule for each picture.

    A picture that is reached through var() is parsed at every use, and on one sheet of many cards,
    drawing one would cost as much as drawing all.
    """
    for card in PACK:
        if card[0] in COURTS:
            yield f"{','.join(_selectors(card))}{{--court:url(courts/{card}.svg)}}"
        yield from _pictures(card, card[0])


def letters_css(letters: str) -> str:
    """Return rules for the courts whose letters, as in "V D R", are not the English ones."""
    pairs = zip(COURTS, letters.split(), strict=False)
    own = {rank: letter for rank, letter in pairs if letter != rank}
    rules = [f'[data-letter="{rank}"]{LOCAL}::before{{content:"{own[rank]}"}}' for rank in own]
    for card in (card for card in PACK if card[0] in own):
        rules += _pictures(card, own[card[0]], LOCAL)
    return "\n".join(rules)


def _selectors(card: str) -> tuple[str, str]:
    """Return bare attribute selectors, which a browser can index by the attribute.

    With a class or :is() in them, it would try every card's rules on each card.
    """
    return f'[data-card="{card}"]', f'[data-picture="{card}"]'


def _pictures(card: str, index: str, only: str = "") -> Iterator[str]:
    court = ",var(--court)" if card[0] in COURTS else ""
    for (pack, inks), (style, where) in product(INKS_BY_SELECTOR.items(), STYLE_SELECTORS.items()):
        if ink := inks.get(card[1]):
            selectors = ",".join(f"{own}{pack}{where}{only}::before" for own in _selectors(card))
            picture = svg_url(_svg(card, ink, STYLES[style](card[0]), index))
            yield f"{selectors}{{background-image:{picture}{court}}}"


def court_svg(component: list[Any]) -> str:
    """Return the figure alone, without the card that it was drawn on, its indices or its frame."""
    definitions, *drawn = component[2]
    layers = [node for node in drawn if node[0] == "use" and node[1].get("width", 0) > 100]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8"'
        f' width="165" height="261" preserveAspectRatio="none">{"".join(map(_element, [definitions, *layers]))}</svg>'
    )


def _element(node: list[Any]) -> str:
    tag, props, children = node
    attributes = "".join(f" {_attribute(name, str(value))}" for name, value in props.items())
    return f"<{tag}{attributes}>{''.join(map(_element, children))}</{tag}>"


def _attribute(name: str, value: str) -> str:
    if name.startswith(("stroke", "fill")):
        name = re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), name)
        value = COURT_COLOURS.get(value, value)
    return f'{"href" if name == "xlinkHref" else name}="{value}"'

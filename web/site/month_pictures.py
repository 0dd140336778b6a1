"""The picture of each month, as an SVG file that is fetched only when it is shown."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from web.site import tokens
from web.site.month_scenes import SCENES, MonthScene

HILLS = "M0 116Q60 98 140 116T300 110V200H0Z", "M0 152Q80 130 160 142T300 138V200H0Z"
WATER = "M0 104H300V200H0Z", "M0 166Q70 176 150 176T300 160V200H0Z"
EMOJI_SIZE = 32


def month_pictures(modules: Path) -> Iterator[tuple[str, bytes, str]]:
    """Yield each picture's path in the site, its content and its CSS."""
    icons = json.loads((modules / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    emoji = {name: icon["body"] for name, icon in icons["icons"].items()}
    for number, scene in enumerate(SCENES, 1):
        path = f"months/{number:02}.svg"
        rule = f".month-{number:02}{{background-image:url({path})}}"
        yield path, _svg(scene, emoji).encode(), rule


def _svg(scene: MonthScene, emoji: Mapping[str, str]) -> str:
    high, low, distance, ground = (tokens.colour(f"scene-{name}") for name in scene.colours.split())
    far, near = WATER if scene.has_water else HILLS
    shapes = "".join(f"<g id='{name}'>{emoji[name]}</g>" for name in scene.figures)
    copies = (
        _copy(name, place) for name, places in scene.figures.items() for place in places.split()
    )
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 200'>"
        f"<defs>{shapes}<linearGradient id='sky' x2='0' y2='.6'><stop stop-color='{high}'/>"
        f"<stop offset='1' stop-color='{low}'/></linearGradient></defs>"
        "<path d='M0 0H300V200H0Z' fill='url(#sky)'/>"
        f"<path d='{far}' fill='{distance}'/><path d='{near}' fill='{ground}'/>"
        f"{''.join(copies)}</svg>"
    )


def _copy(name: str, place: str) -> str:
    x, y, size = map(int, place.split(","))
    matrix = size / EMOJI_SIZE, 0, 0, abs(size) / EMOJI_SIZE, x - size / 2, y - abs(size)
    return f"<use href='#{name}' transform='matrix{matrix}'/>"

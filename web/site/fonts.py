"""The two typefaces, in their Latin subsets. Other scripts fall back on the device's."""

import json
from base64 import b64encode
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from web.site.plain_zero import STROKES, plain_zero_font

FONTS = (
    ("Atkinson", "atkinson-hyperlegible-next", 400),
    ("Atkinson", "atkinson-hyperlegible-next", 700),
    ("Fraunces", "fraunces", 700),
)
SUBSETS = ("latin", "latin-ext")


def fonts(modules: Path) -> Iterator[tuple[str, bytes, str]]:
    """Yield each font file's path in the site, its content and its CSS."""
    for (family, name, weight), subset in product(FONTS, SUBSETS):
        package, path = modules / "@fontsource" / name, f"fonts/{family}-{subset}-{weight}.woff2"
        letters = json.loads((package / "unicode.json").read_bytes())[subset]
        rule = (
            f"@font-face{{font-family:{family};font-weight:{weight};font-display:swap;"
            f"src:url({path});unicode-range:{letters}}}"
        )
        yield path, (package / f"files/{name}-{subset}-{weight}-normal.woff2").read_bytes(), rule


def plain_zeros_css() -> Iterator[str]:
    """These rules must follow the text face's own, since the last that has a letter is used."""
    for weight in STROKES:
        address = f"data:font/ttf;base64,{b64encode(plain_zero_font(weight)).decode()}"
        yield (
            f"@font-face{{font-family:Atkinson;font-weight:{weight};font-display:swap;"
            f"src:url({address});unicode-range:U+30}}"
        )

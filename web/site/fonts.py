"""The two typefaces, in their Latin subsets. Other scripts fall back on the device's."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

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

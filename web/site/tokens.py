"""The colours in 0-tokens.css, for the pictures and files that the build makes."""

import re
from functools import cache

from web.site.build_inputs import WEB


@cache
def colour(name: str) -> str:
    """Return a token's colour in the light theme, such as "#f6ead3" for "paper"."""
    sheet = (WEB / "static/css/0-tokens.css").read_text(encoding="utf-8")
    return str(re.findall(rf"--{name}: (#\w+)", sheet)[0])

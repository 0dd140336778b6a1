"""The backs of the cards, as CSS: a pattern for each colour, which shows through it."""

from collections.abc import Iterator

from web.site.card_faces import PAPER, svg_url

# One tile of 32 by 32, and the emblem in the middle of the card.
PATTERNS = {
    "red": ("M0 0 32 32M32 0 0 32", "M0-34 25 0 0 34-25 0Z"),
    "blue": (
        "M0 0a16 16 0 0 0 32 0M-16 16a16 16 0 0 0 32 0a16 16 0 0 0 32 0",
        "M0-36 8-8 36 0 8 8 0 36-8 8-36 0-8-8Z",
    ),
    "gold": (
        "M0 0 16 12 32 0M0 16 16 28 32 16",
        "M0-34 7-17 24-24 17-7 34 0 17 7 24 24 7 17 0 34-7 17-24 24-17 7-34 0-17-7-24-24-7-17Z",
    ),
    "plum": (
        "M16 0A16 16 0 0 0 32 16 16 16 0 0 0 16 32 16 16 0 0 0 0 16 16 16 0 0 0 16 0",
        "M-13-13A14 16 0 1 1 13-13 16 14 0 1 1 13 13 14 16 0 1 1-13 13 16 14 0 1 1-13-13",
    ),
}


def _back(tile: str, emblem: str) -> str:
    return svg_url(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-120 -168 240 336' fill='none'"
        f" stroke='{PAPER}'><pattern id='p' width='32' height='32' patternUnits='userSpaceOnUse'>"
        f"<path d='{tile}' stroke-width='2.5' opacity='.36'/></pattern>"
        "<path d='M-94-142H94V142H-94ZM0-54A54 54 0 0 0 0 54 54 54 0 0 0 0-54' fill='url(#p)'"
        " stroke-width='3'/>"
        f"<circle r='46' stroke-width='1.5'/><path d='{emblem}' fill='{PAPER}'/>"
        "<rect x='-120' y='-168' width='240' height='336' rx='22' stroke-width='22'/></svg>"
    )


def backs_css() -> Iterator[str]:
    """These rules are as specific as those of the faces, and so must come before them."""
    for colour, pattern in PATTERNS.items():
        where = ".face" if colour == "red" else f':where([data-back="{colour}"]) .face'
        back = f"{where}::before,{where}:where(.turning)::after"
        # The last selector is for a sample of this back, whichever is in use.
        yield f"{back},.face.back-{colour}::before{{background-image:{_back(*pattern)}}}"

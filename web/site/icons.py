"""Every small picture, as a CSS class: Lucide's line icons, Fluent's emoji, and the suits."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.family.avatars import SKIN_TONES
from web.site import tokens
from web.site.card_faces import FOUR_INKS, INKS, PAPER, SUITS, svg_url

# Our name for each, and the package's. These take the colour of the text around them.
LINE_ICONS = {
    "add": "plus",
    "again": "rotate-cw",
    "back": "chevron-left",
    "chart": "chart-column",
    "bin": "trash-2",
    "close": "x",
    "code": "ticket",
    "day": "calendar-days",
    "deal": "layers",
    "edit": "pencil",
    "erase": "delete",
    "flag": "flag",
    "flat": "tablet",
    "hide": "eye-off",
    "hint": "lightbulb",
    "home": "house",
    "keys": "keyboard",
    "large": "zoom-in",
    "learn": "graduation-cap",
    "log": "scroll-text",
    "menu": "menu",
    "next": "chevron-right",
    "onward": "arrow-right",
    "pause": "pause",
    "people": "users",
    "person": "user",
    "picture": "image-down",
    "play": "play",
    "print": "printer",
    "redeal": "refresh-cw",
    "redo": "redo-2",
    "reverse": "repeat",
    "review": "eye",
    "rules": "book-open",
    "settings": "settings",
    "language": "languages",
    "share": "share",
    "skip": "skip-forward",
    "sort": "arrow-left-right",
    "speed": "gauge",
    "stop": "ban",
    "total": "notebook-text",
    "undo": "undo-2",
    "voice": "volume-2",
    "yes": "check",
}
HUMANS = {
    **{name: name for name in ("girl", "boy", "woman", "man")},
    "grandma": "old-woman",
    "grandpa": "old-man",
}
EMOJI = {
    # People, guests and computer players: see game/family/avatars.py.
    **HUMANS,
    **{f"{ours}-{tone}": f"{HUMANS[ours]}-{tone}" for ours in HUMANS for tone in SKIN_TONES},
    **{name: name for name in ("panda", "lion", "koala", "penguin")},
    **{name: f"{name}-face" for name in ("cat", "dog", "monkey", "pig", "tiger", "mouse")},
    **{name: name for name in ("unicorn", "otter", "badger", "fox", "owl", "hedgehog", "beaver")},
    "hare": "rabbit-face",
    "toad": "frog",
    "smile": "slightly-smiling-face",
    "shades": "smiling-face-with-sunglasses",
    "cowboy": "cowboy-hat-face",
    "glasses": "nerd-face",
    "starry": "star-struck",
    "wink": "winking-face",
    "monocle": "face-with-monocle",
    "halo": "smiling-face-with-halo",
    "yum": "face-savoring-food",
    "nobody": "bust-in-silhouette",
    # What a person needs.
    "magnifier": "magnifying-glass-tilted-left",
    "teddy": "teddy-bear",
    "cane": "white-cane",
    "speaker": "speaker-high-volume",
    "palette": "artist-palette",
    "left-hand": "raised-back-of-hand",
    "thinking": "thinking-face",
    # What happens at the table.
    "glad": "grinning-face-with-smiling-eyes",
    "glum": "face-screaming-in-fear",
    "sigh": "slightly-frowning-face",
    "finger": "backhand-index-pointing-up",
    "palm": "palm-up-hand",
    "fingers": "palm-down-hand",
    "swords": "crossed-swords",
    "basket": "basket",
    "house": "house-with-garden",
    "shrug": "person-shrugging",
    "moon": "crescent-moon",
    "broken": "broken-heart",
    "heart": "red-heart",
    "party": "party-popper",
    "lock": "locked",
    "spade": "spade-suit",
    "bid": "bullseye",
    "nil": "shield",
    "bag": "handbag",
    "bonnet": "womans-hat",
    "cherries": "cherries",
    "puzzle": "puzzle-piece",
    "wand": "magic-wand",
    "fish": "tropical-fish",
    "rod": "fishing-pole",
    "calendar": "tear-off-calendar",
    "spider": "spider",
    "pad": "memo",
    **{name: name for name in ("crown", "books", "sparkles", "rainbow", "star", "trophy")},
    **{name: name for name in ("chair", "pick", "rocket", "handshake", "robot")},
    **{name: name for name in ("door", "wood", "axe", "key")},
}
SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{}'>{}</svg>"
CARDS = (
    f"<g stroke='{PAPER}' stroke-width='2' fill='{tokens.colour('icon-cards')}'>"
    "<rect x='3' y='4' width='12' height='17' rx='2' transform='rotate(-12 9 12)'/>"
    "<rect x='9' y='3' width='12' height='17' rx='2' transform='rotate(10 15 12)'/></g>"
)
CARD = (
    f"<rect x='4' y='1' width='16' height='22' rx='2' stroke='{PAPER}'"
    f" fill='{tokens.colour('back-red')}'/>"
    f"<path d='M12 8 15 12 12 16 9 12Z' fill='{PAPER}'/>"
)
NAMES = {*LINE_ICONS, *EMOJI, *SUITS, "card", "cards"}


def icons_css(modules: Path) -> Iterator[str]:
    for name, theirs in LINE_ICONS.items():
        source = (modules / f"lucide-static/icons/{theirs}.svg").read_text(encoding="utf-8")
        mask = _url(re.sub(r'<!--.*?-->|class=".*?"', "", source))
        yield f".icon-{name}{{--icon:{mask};--stencil:currentColor}}"
    emoji = json.loads((modules / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    for name, theirs in EMOJI.items():
        yield _picture(f".icon-{name}", "0 0 32 32", emoji["icons"][theirs]["body"])
    yield _picture(".icon-card", "0 0 24 24", CARD)
    yield _picture(".icon-cards", "0 0 24 24", CARDS)
    for before, inks in (("", INKS), ('[data-needs~="colours"] ', FOUR_INKS)):
        for suit, ink in inks.items():
            pip = f"<path fill='{ink}' d='{SUITS[suit]}'/>"
            yield _picture(f"{before}.icon-{suit}", "-54 -54 108 108", pip)


def _picture(selector: str, box: str, body: str) -> str:
    return f"{selector}{{background-image:{_url(SVG.format(box, body))}}}"


def _url(svg: str) -> str:
    return svg_url(" ".join(svg.replace('"', "'").split()))

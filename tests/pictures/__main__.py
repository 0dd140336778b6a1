"""Take screenshots into a folder, or renew the README's."""

import argparse
import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.__main__ import ROOT
from tests.browser.rig import Site, Visitor, launch
from tests.pictures.scenes import SCENES
from web.site.build import built_site

SIZES = {
    "tablet": (1180, 820),
    "upright": (820, 1180),
    "phone": (390, 844),
    "sideways": (844, 390),
    "small": (320, 568),
    "low": (780, 270),
}
README = {"shelf": "shelf", "hearts": "hearts-middle", "klondike": "klondike-middle"}
# Words become smudges, and so do numbers. The ranks on cards are pictures, and stay.
BLUR = "* { -webkit-text-fill-color: transparent !important; text-shadow: 0 0 .5em currentColor }"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.pictures", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="without one, the README's pictures")
    parser.add_argument("--only", default="", help="a pattern for the names of the scenes")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES)[:3])
    parser.add_argument("--themes", nargs="+", choices=("light", "dark"), default=["light", "dark"])
    parser.add_argument("--blur", action="store_true", help="each a second time, with no text")
    parser.add_argument("--language", default="en", help="a tag such as pl, or long")
    parser.add_argument("--needs", nargs="+", default=[], help="everyone's, such as large")
    args = parser.parse_args()
    with sync_playwright() as playwright:
        url, browser = Site(built_site()).url, launch(playwright)
        visitor = Visitor(browser, url, service_workers="allow", reduced_motion="reduce").open()
        visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
        visitor.speak(args.language)
        visitor.needs = args.needs
        if args.folder:
            take_all(visitor, args)
            return
        for name, scene in README.items():
            SCENES[scene](visitor)
            visitor.page.screenshot(path=ROOT / f"docs/pictures/{name}.png")


def take_all(visitor, args):
    for name in filter(re.compile(args.only).search, SCENES):
        visitor.resize(SIZES["tablet"])
        SCENES[name](visitor)
        for size in args.sizes:
            visitor.resize(SIZES[size])
            for theme in args.themes:
                visitor.page.emulate_media(color_scheme=theme)
                file = f"{name}.{size}.{theme}.png"
                visitor.page.screenshot(path=args.folder / file)
                if args.blur:
                    visitor.page.screenshot(path=args.folder / "blurred" / file, style=BLUR)
        assert not visitor.errors, (name, visitor.errors)


main()

"""Sounds, the photo on the backs, the cascade and the zero, as Chromium gives them."""

from typing import get_args

import pytest

from game import Match
from game.scene.sounds import SoundName
from tests.browser.ears import listen, played, wait_until_sounding
from tests.browser.hands import near_its_end, play_to_the_end
from tests.browser.photos import black_png, choose_photo, colours_of, jpeg
from web.ui.sound_mixes import MIXES

STOCK = '[data-key^="stock"][role=button]'
SAMPLE_BACK = ".cloth .face:not([data-picture])"
RIM, TOP_RIGHT, BOTTOM_LEFT = (0.025, 0.5), (0.8, 0.2), (0.2, 0.8)
# The app is asked for a sound as a screen would ask, since playing up to each would take minutes.
PLAY = """async (name) => (await (await import("./interpreter.js")).loadPyodide())
  .runPython(`from web.ui.browser.main import page; page.app.play_sound("${name}")`)"""


def test_every_sound_is_played_and_repeats_vary(visitor):
    listen(visitor.sit(Match.start("klondike", seed=1), sound="on"))
    for _ in range(4):
        visitor.tap(STOCK)
    snaps = played(visitor)
    assert len({snap["rate"] for snap in snaps}) == 4
    assert len({snap["seconds"] for snap in snaps}) == 3
    for name in get_args(SoundName):
        wait_until_sounding(visitor, False)
        visitor.page.evaluate(PLAY, name)
        assert len(played(visitor)) == len(MIXES[name]), name
        wait_until_sounding(visitor)


def test_a_photo_is_turned_cropped_and_rimmed_and_leaves_the_faces_alone(visitor):
    said = choose_photo(visitor.go("#/settings"), jpeg(visitor, is_turned=True))
    assert said.strip().endswith("Your photo is on the card backs.")
    assert colours_of(visitor, SAMPLE_BACK, RIM, TOP_RIGHT, BOTTOM_LEFT) == ["pale", "red", "blue"]
    assert colours_of(visitor, '[data-picture="AC"]', BOTTOM_LEFT) == ["pale"]
    size = """async () => {
      const image = Object.assign(new Image(), { src: JSON.parse(localStorage["square-deal:3:photo"]) });
      return await image.decode(), [image.width, image.height];
    }"""
    assert visitor.page.evaluate(size) == [360, 504]
    visitor.press("Remove the photo")
    visitor.press("Delete")
    assert colours_of(visitor, SAMPLE_BACK, TOP_RIGHT, BOTTOM_LEFT) == ["other", "other"]


def test_a_file_that_will_not_do_gets_its_cause_and_changes_nothing(visitor):
    choose_photo(visitor.go("#/settings"), good := jpeg(visitor))
    before = visitor.storage()["square-deal:3:photo"]
    for content, cause in (
        (b"", "is empty"),
        (b"Dear Ann,", "not a picture"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (good[:40], "damaged"),
        (black_png(8400), "70 megapixels"),
    ):
        assert cause in choose_photo(visitor, content)
        visitor.press("OK")
    assert visitor.storage()["square-deal:3:photo"] == before


def test_the_loader_shows_the_photo_before_python_and_follows_another_tab(visitor):
    choose_photo(visitor.go("#/settings"), jpeg(visitor))
    first_tab = visitor.page
    with visitor.context.new_page() as second_tab:
        second_tab.route("**/*.wasm", lambda route: None)  # Python never arrives.
        second_tab.goto(visitor.url, wait_until="domcontentloaded")
        back = "getComputedStyle(document.querySelector('.face:not([data-picture])'), '::before').backgroundImage"
        assert "image/jpeg" in second_tab.evaluate(back)
        first_tab.bring_to_front()
        visitor.press("Remove the photo")
        visitor.press("Delete")
        second_tab.wait_for_function(f"{back}.includes('image/svg')", polling=20)


# At each time: the cards that are on the screen, and those that are drawn over the dialog.
CASCADE = """(times) => times.map((time) => {
  for (const animation of document.getAnimations()) animation.pause(), (animation.currentTime = time);
  const cards = [...document.querySelectorAll(".confetti .face")];
  const shown = cards.filter((card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const isOver = shown.length > 0 && getComputedStyle(cards[0].parentElement).zIndex !== "-1";
  return [shown.length, isOver];
})"""


def test_the_cards_cascade_and_soon_leave_the_dialog_clear(visitor):
    play_to_the_end(visitor.sit(near_its_end("aces-up")), "aces-up")
    assert not visitor.page.is_visible(".confetti")
    visitor.page.emulate_media(reduced_motion="no-preference")
    assert visitor.page.evaluate(CASCADE, [2500, 6000]) == [[40, False], [0, False]]
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.resize((390, 844))
    visitor.page.emulate_media(reduced_motion="no-preference")
    assert visitor.page.evaluate(CASCADE, [1200, 3000]) == [[40, True], [0, False]]


@pytest.mark.parametrize("weight", [400, 700])
def test_a_zero_is_open_and_as_wide_as_a_tabular_figure(visitor, weight):
    measure = """async (font) => {
      await document.fonts.load(font, "0");
      const pen = new OffscreenCanvas(100, 100).getContext("2d");
      pen.font = font, pen.fillText("0", 0, 80);
      return [pen.measureText("0").width, ...[10, 31].map((x) => pen.getImageData(x, 46, 1, 1).data[3])];
    }"""
    width, *ink = visitor.page.evaluate(measure, f"{weight} 100px Atkinson")
    assert (round(width), ink) == (63, [255, 0])

"""Which language a visitor gets, what is fetched for it, and whether it fits."""

import pytest

from game import Match
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import NO_SNAPSHOT, Visitor
from tests.browser.test_everyone import (
    DIALOGS,
    FULLEST,
    PAGES,
    VOICES,
    for_pages,
    sit_with_long_names,
)
from tests.browser.test_offline import until_offline
from tests.engine.tables import play_out
from tests.engine.worst import WORST
from tests.languages import LONG, language, po_file
from tests.store.shelves import stored
from web.site.catalogues import po_files

PHONES = [(390, 844), (320, 568), (667, 331)]


@pytest.fixture
def visitor(visitor):
    yield visitor
    visitor.speak("en")


def page_language(visitor):
    return visitor.page.get_attribute("html", "lang")


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["es-MX"], "es"),
        (["it-IT", "FR-ca", "de"], "fr"),
        (["en-GB", "pl"], "en"),
        (["zh-TW", "zh", "en-US"], "en"),
        (["zh-TW"], "zh-Hans"),
        (["zh-SG", "en"], "zh-Hans"),
        (["nl", "constructor"], "en"),
    ],
)
def test_the_browser_chooses_and_even_a_failure_to_start_is_in_that_language(
    newcomer, site, wanted, tag
):
    page, site.refused = newcomer.page, {"style.css"}
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    page.goto(site.url)
    page.wait_for_selector("#failure")
    assert page_language(newcomer) == tag
    assert newcomer.text("#failure h2") == language(tag).translate(
        "Square Deal could not start", {}
    )


def test_one_language_is_loaded_at_the_start_and_all_work_offline_after_it(browser, site):
    visitor, held = Visitor(browser, site.url, locale="pl-PL"), []
    visitor.context.add_init_script(NO_SNAPSHOT)
    page, visitor.language = visitor.page, language("pl")
    page.route("**/app.zip.wasm", lambda route: held.append(route), times=1)
    page.goto(site.url, wait_until="commit")
    page.wait_for_selector(f".shelf >> text={visitor.worded('War')}")  # before Python is up
    page.wait_for_selector("#loading")
    assert {it.rpartition("/")[2][:2] for it in site.asked if "languages/" in it} == {"pl"}
    visitor.frames()
    held[0].continue_()
    until_offline(visitor.ready()).fill_storage(stored(Match.start("klondike", seed=1)))
    site.stop()
    visitor.context.set_offline(True)
    faces = visitor.go("#/klondike").faces()
    for tag in ("en", *po_files()):
        assert visitor.speak(tag).go("#/klondike").faces() == faces
        assert page_language(visitor) == tag
    assert visitor.speak("fr").reload().text("h1") == visitor.worded("Settings")
    visitor.context.close()


def test_the_picker_names_each_language_in_itself_and_says_who_translated_it(visitor):
    visitor.press("Language")
    names = visitor.page.locator(".languages [lang] b").all_inner_texts()
    assert names == ["English", "Deutsch", "Español", "Français", "Polski", "简体中文"]
    assert visitor.page.locator(".languages small").count() == 5
    assert_accessible(visitor)
    visitor.page.tap('[data-do="language:de"]')
    visitor.page.wait_for_selector(".shelf >> text=Schwarzer Peter")
    visitor.language = language("de")
    assert not visitor.page.locator(".dialog").count()


def test_courts_carry_local_letters_unless_that_is_switched_off(visitor):
    def faces():
        return visitor.page.eval_on_selector_all(
            ".cloth :is([data-picture=QS], [data-picture=AC])",
            "all => all.map(it => getComputedStyle(it, '::before').backgroundImage.split('svg%3E')[0])",
        )

    english = visitor.go("#/settings") and faces()
    visitor.speak("fr").page.wait_for_function("document.getElementById('letters').sheet")
    assert [one == other for one, other in zip(faces(), english, strict=True)] == [False, True]
    visitor.press("J Q K")
    assert faces() == english


def test_every_letter_of_the_latin_languages_is_in_our_own_fonts(visitor):
    said = (str(it.string) for tag in ("de", "es", "fr", "pl") for it in po_file(tag))
    letters = "".join({it for it in "".join(said) if it.isalpha()})
    page, session = visitor.page, visitor.context.new_cdp_session(visitor.page)
    page.evaluate(
        """async (letters) => {
          for (const it of document.querySelectorAll("h1, .shelf header p, .shelf nav span:last-child")) it.firstChild.data = letters;
          document.body.offsetWidth, await document.fonts.ready;
        }""",
        letters,
    )
    visitor.frames()
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    session.send("CSS.enable")
    for selector in ("h1", ".shelf header p", ".shelf nav span:last-child"):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {it["isCustomFont"] for it in fonts} == {True}, fonts
    session.detach()


def test_the_voice_is_the_languages_and_another_says_a_name_that_it_cannot(visitor):
    tags = ("zh-HK", "zh_CN", "pl-PL", "en-US")
    voices = [{"name": it, "lang": it, "localService": True, "default": False} for it in tags]
    visitor.speak("pl").page.evaluate(VOICES, voices)
    visitor.sit(
        match := Match.start("hearts", seed=1), ["小明", "小红", "小刚", "小丽"], needs=["aloud"]
    )
    visitor.press("Show my cards")
    visitor.make(match, match.moves()[0], frozenset(range(4)))
    visitor.settle()
    said = visitor.page.evaluate("said")
    assert {voice for voice, _ in said} == {"pl-PL", "zh_CN"}
    assert all((voice == "zh_CN") == (set(words) >= {"小"}) for voice, words in said)


def fitting_phones(visitor):
    for size in PHONES:
        visitor.resize(size)
        assert_fits(visitor)


@pytest.mark.parametrize("tag", ["de", LONG])
def test_tables_fit_a_phone_in_long_languages(visitor, tag):
    visitor.speak(tag)
    for fullest in FULLEST.values():
        fitting_phones(sit_with_long_names(visitor, fullest()))


@pytest.mark.parametrize("tag", ["de", LONG])
def test_pages_fit_a_phone_in_long_languages(visitor, tag):
    match = play_out(Match.start("crazy-eights", 3, seed=1))
    visitor.speak(tag).fill_storage(for_pages(match))
    for route in (*PAGES, "#/learn", "#/learn/glossary", "#/learn/circus", "#/learn/cutting"):
        for summary in visitor.go(route).page.locator("summary").all():
            summary.click()
        fitting_phones(visitor)


@pytest.mark.parametrize("tag", ["de", LONG])
def test_dialogs_fit_a_phone_in_long_languages(visitor, tag):
    visitor.speak(tag)
    for path in DIALOGS:
        visitor.resize(PHONES[0])
        sit_with_long_names(visitor, WORST["seven at Hearts"]())
        for name in path:
            visitor.press(name)
        fitting_phones(visitor)

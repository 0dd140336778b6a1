"""The essentials in WebKit and Firefox. Playwright's own builds of them cannot be assumed."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from game import Match
from tests.browser.programs import program
from tests.browser.versions import as_an_ipad, next_version
from tests.store.shelves import stored


@contextmanager
def webkit(home):
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x960x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            places = {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CACHE")}
            environment = os.environ | places | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.mark.parametrize(("engine", "is_ipad"), [(webkit, True), (webkit, False), (firefox, False)])
def test_start_move_update_hand_over_and_offline_start(engine, is_ipad, site, built, tmp_path):
    if is_ipad:
        site.folder = as_an_ipad(built, tmp_path / "first")
    with engine(tmp_path) as driver:

        def find(selector):
            return WebDriverWait(driver, 90, 0.05).until(
                lambda _: driver.find_element(By.CSS_SELECTOR, selector)
            )

        def faces():
            return set(
                driver.execute_script(
                    "return [...document.querySelectorAll('[data-card]')].map(it => it.dataset.card)"
                )
            )

        def reload():
            # Firefox's driver makes `refresh` a forced one, which passes by any service worker.
            old = find("html")
            driver.execute_script("location.reload()")
            WebDriverWait(driver, 90, 0.05).until(staleness_of(old))
            find("html[data-ready]")

        driver.set_window_size(1180, 900)
        driver.get(site.url + "worker.js")
        hearts = Match.start("hearts", 3, dealer=2, seed=1)
        driver.execute_script(
            "Object.assign(localStorage, arguments[0])", stored(hearts, ["Ann", "Bob", "easy"])
        )
        driver.get(site.url + "#/klondike?deal=7")
        find("html[data-ready]")
        solitaire = Match.start("klondike", seed=7)
        [head] = driver.execute_script(
            "return Object.entries(localStorage).filter(it => it[0].includes(':game:klondike:'))"
        )
        assert json.loads(head[1])["save"] == json.loads(solitaire.save())

        solitaire.play("draw")
        find('[data-key="stock/23"]').click()
        find(f'[data-key="talon/0"][data-card="{solitaire.view(0).top("talon")}"]')
        before = faces()
        find("html[data-snapshot=made]")

        reload()
        assert (faces(), find("html").get_attribute("data-snapshot")) == (before, "used")
        site.folder = next_version(site.folder, tmp_path / "next")
        driver.execute_script("navigator.serviceWorker.ready.then((found) => found.update())")
        find("html[data-update]")
        driver.execute_script("location.hash = '#/'")
        find("html[data-snapshot=made] body.next")
        driver.execute_script("location.hash = '#/klondike'")
        find("#felt")

        site.stop()
        reload()
        assert (faces(), find("html").get_attribute("data-snapshot")) == (before, "used")
        driver.execute_script("location.hash = '#/hearts'")
        for seat in (0, 1):
            find(
                f'.cover[aria-label$="{("Ann", "Bob")[seat]}"] button:not([aria-disabled])'
            ).click()
            assert faces() - set(hearts.view(None).pile("trick.0")) == set(hearts.view(seat).hand)
            if seat == 0:
                last = find('[data-key="hand.0/16"]')
                hearts.play(f"play {last.get_attribute('data-card')}")
                last.click()

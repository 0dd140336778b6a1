import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.rig import NO_SNAPSHOT, TABLET, Site, Visitor, launch
from tests.store.shelves import stored
from web.site.build import built_site


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return shutil.copytree(built_site(), tmp_path_factory.mktemp("built") / "site")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def _running(browser, built):
    site = Site(built)
    yield Visitor(browser, site.url, service_workers="block", reduced_motion="reduce").open()
    site.stop()


@pytest.fixture
def visitor(_running):
    """A page that is already running, on the shelf of an empty device. Starting one is slow."""
    _running.resize(TABLET)
    _running.page.emulate_media(reduced_motion="reduce", color_scheme="light", media="screen")
    _running.go("#/deal").fill_storage(stored())
    _running.errors.clear()
    yield _running.go("#/")
    assert not _running.errors


@pytest.fixture
def site(built):
    """A server that this test may stop."""
    site = Site(built)
    yield site
    site.stop()


@pytest.fixture
def newcomer(browser, site):
    """A browser that has never seen the site, and keeps no offline copy."""
    visitor = Visitor(browser, site.url, service_workers="block")
    yield visitor
    visitor.context.close()


@pytest.fixture
def keeper(browser, site):
    """A newcomer that keeps an offline copy."""
    visitor = Visitor(browser, site.url)
    visitor.context.add_init_script(NO_SNAPSHOT)
    yield visitor
    visitor.context.close()

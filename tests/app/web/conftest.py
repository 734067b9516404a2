import pytest
from playwright.sync_api import sync_playwright

from .screens import Visitors, launch
from .wire import LocalSite


@pytest.fixture(scope="session")
def running_site(tmp_path_factory):
    site = LocalSite(tmp_path_factory.mktemp("rooms"))
    yield site
    site.stop()


@pytest.fixture
def site(running_site):
    yield running_site
    running_site.hang_up()


@pytest.fixture
def own_site(tmp_path):
    """Starts a server with its own limits or bots."""
    started = []

    def start(**options):
        started.append(LocalSite(tmp_path, **options))
        return started[-1]

    yield start
    for site in started:
        site.stop()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visitors(browser, site):
    """Every browser test also checks for script errors, policy violations and other hosts."""
    visitors = Visitors(browser, site.link)
    yield visitors
    visitors.leave()
    assert visitors.faults == []

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scripts.browser import chromium
from tests.browser.hosting import hosted

DESKTOP = {"width": 1280, "height": 720}
PATIENCE_MILLISECONDS = 30_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@contextmanager
def watched_pages(browser):
    """Opens pages, and fails at the end if a script failed or asked another host for anything."""
    contexts, problems = [], []

    def on_console(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            problems.append(message.text)

    def on_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            problems.append(f"asked for {request.url}")

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", problems.append)
        page.on("console", on_console)
        page.on("request", on_request)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def new_page(browser):
    with watched_pages(browser) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def new_lasting_page(browser):
    """For pages that a file's tests share. A page's first visit costs far more than its next."""
    with watched_pages(browser) as open_page:
        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def _visited_page(new_lasting_page):
    return new_lasting_page()


@pytest.fixture
def visit(_visited_page, site):
    """Opens an address of the default site from file://.

    A file's tests share the page. One that adds a route, a listener or a script needs `page`.
    """
    page = _visited_page
    page.goto("about:blank")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(media="screen", color_scheme="light")
    page.mouse.move(0, 0)

    def go(address):
        page.goto(f"{site.as_uri()}/{address}")
        return page

    return go


@pytest.fixture(scope="session")
def server(site):
    """The default site's address, under a sub-path."""
    with hosted(site) as address:
        yield address


@pytest.fixture(params=["file", "sub-path"])
def root(request, site, server):
    return f"{site.as_uri()}/" if request.param == "file" else server

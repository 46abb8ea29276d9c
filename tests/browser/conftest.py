import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuild.browsers import installed
from sitebuild.places import DIST
from tests.browser.hosting import Host
from tests.browser.visitor import Visitor

PATIENCE = 45_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "Build the site first, or run `python3 build.py test`."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed())


@pytest.fixture
def new_host():
    hosts = []

    def start(folder=DIST):
        hosts.append(Host(folder))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def host(new_host):
    return new_host()


@pytest.fixture
def new_visitor(browser, host):
    """Each has a browser profile of its own, and any error on its console fails the test."""
    visitors = []

    def arrive(url=host.url, **options):
        usual = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE)
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()

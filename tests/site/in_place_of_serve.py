"""A pytest plugin that points the page's tests at the site in $SITE. `make test-site` uses it."""

import os
from contextlib import ExitStack

import pytest

from tests.site.hosting import built_site, hosting
from tests.site.shared_engine import SharedEngine
from tests.web.host import Host


def pytest_configure(config):
    stack = ExitStack()
    config.add_cleanup(stack.close)
    os.environ["PAGE_ADDRESS"] = stack.enter_context(hosting(built_site())).url


def pytest_collection_modifyitems(items):
    """The page's tests that open no page would only be run twice."""
    items[:] = [i for i in items if i.path.parent.name != "web" or "address" in i.fixturenames]


@pytest.fixture(scope="module")
def shared_engine(browser, address):
    return SharedEngine(browser, address)


@pytest.fixture(autouse=True)
def _one_engine_for_a_file(request, monkeypatch):
    if request.path.parent.name == "web" and "browser" in request.fixturenames:
        engine, arrive = request.getfixturevalue("shared_engine"), Host.arrive
        monkeypatch.setattr(Host, "arrive", lambda c, *rest: arrive(engine.lend_to(c), *rest))

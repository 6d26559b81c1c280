"""Browser tests run against `serve`, or against the page at the address in $PAGE_ADDRESS."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.host import Host

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]
PATIENCE = int(os.environ.get("PATIENCE", 60_000))  # ms; a passing test never waits this long


def without_browser(name):
    give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
    give_up(f"No {name} was found, so the web page was not tested in it.")


@contextmanager
def running_server(*arguments, port=0):
    command = [sys.executable, "-m", "generator", "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def address():
    if elsewhere := os.environ.get("PAGE_ADDRESS"):
        yield elsewhere
    else:
        with running_server() as url:
            yield url


@pytest.fixture
def serving():
    """Starts a server of the test's own. Such a test says nothing about another address."""
    if os.environ.get("PAGE_ADDRESS"):
        pytest.skip("This is about `serve` alone.")
    return running_server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        if not found and not Path(playwright.chromium.executable_path).exists():
            without_browser("Chromium")
        expect.set_options(timeout=PATIENCE)
        with playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS) as chromium:
            yield chromium


@pytest.fixture
def visit(browser, address, tmp_path):
    """Opens the page in a new profile. A script error, or a request elsewhere, fails the test."""
    contexts, faults = [], []

    def open_page(url=address, **settings):
        context = browser.new_context(**{"locale": "en-GB", "service_workers": "block", **settings})
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        origin = re.match(r"\w+://[^/]+", url)[0]
        context.on("request", lambda asked: origin in asked.url or faults.append(asked.url))
        return Host.arrive(context, url, tmp_path)

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def host(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(viewport={"width": 340, "height": 640}, has_touch=True)

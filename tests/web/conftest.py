import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.web.app import create_app

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]
PATIENCE = 60_000  # ms; a passing test never waits this long


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture
def decks(client):
    return client.get("/api/start").json["decks"]


@contextmanager
def running_server(*arguments):
    command = [sys.executable, "-m", "generator", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def address():
    with running_server() as url:
        yield url


@pytest.fixture
def serving():
    return running_server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        if not found and not Path(playwright.chromium.executable_path).exists():
            give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
            give_up("No Chromium was found, so the web page was not tested in a browser.")
        expect.set_options(timeout=PATIENCE)
        with playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS) as chromium:
            yield chromium


@pytest.fixture
def visit(browser, address):
    """Opens the page. A script error, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def open_page(url=address, **settings):
        contexts.append(browser.new_context(**{"locale": "en-GB", **settings}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda asked: url in asked.url or faults.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit):
    return visit()

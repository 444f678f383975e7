import asyncio
import os
import threading
from types import SimpleNamespace

import chromium
import pytest
from playwright.sync_api import expect, sync_playwright
from serving import Served

from scarbook import Campaign
from scarbook.analysis.risk import workers

from .relay import Relay

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
# uvicorn sleeps for a tenth of a second before it sees that it is to stop, and again afterwards.
BRISK_ASYNCIO = SimpleNamespace(**vars(asyncio) | {"sleep": lambda time: asyncio.sleep(time / 5)})


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Serves a new campaign after the given commands; with no rules, whatever is at the path."""
    monkeypatch.setattr("uvicorn.server.asyncio", BRISK_ASYNCIO)
    running = []

    def start(rules=None, *lines, path=tmp_path / "x.scarbook", port=0, lan=False, url=None):
        if rules:
            with Campaign.create(path, rules) as campaign:
                for line in lines:
                    campaign.do(line)
        running.append(Served(path, port, lan, url))
        return running[-1]

    yield start
    for served in running:
        served.stop()


@pytest.fixture(scope="package")
def browser():
    if not chromium.find():
        missing = "no Chromium was found on the PATH or in $CHROMIUM"
        if os.environ.get("CI") == "true":
            pytest.fail(f"The browser tests cannot run: {missing}.")
        pytest.skip(f"The browser tests were skipped: {missing}.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. A script error or a breach of the policy fails.

    Its clock runs as usual, but a test can put it forward instead of waiting.
    """
    contexts, faults = [], []

    def open_page(served, token, *, phone=False, before=None, **options):
        size = {"viewport": PHONE, "has_touch": True} if phone else {"viewport": LAPTOP}
        contexts.append(browser.new_context(reduced_motion="reduce", **size | options))
        contexts[-1].clock.install()
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        if before:
            before(page)
        page.goto(f"{served.url}/?token={token}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def relay():
    """Puts a relay before a table. `visit` takes it in the table's place."""
    relays = []

    def start(served):
        relays.append(Relay(served))
        return relays[-1]

    yield start
    for each in relays:
        each.close()


@pytest.fixture
def fights_over(monkeypatch):
    """Is released whenever the fights of a question stop."""
    stops, growing = threading.Semaphore(0), workers.growing_tallies

    def watched(*question):
        try:
            yield from growing(*question)
        finally:
            stops.release()

    monkeypatch.setattr("scarbook.campaign.commands.risk.growing_tallies", watched)
    return stops


@pytest.fixture
def few_fights(monkeypatch):
    """For a test that never reads the risk which the page works out for each encounter."""
    monkeypatch.setattr("scarbook.web.screens.risk._QUICK_FIGHTS", 2)


@pytest.fixture(autouse=True)
def no_route(monkeypatch):
    monkeypatch.setattr("scarbook.web.server.addresses.default_route", lambda: None)

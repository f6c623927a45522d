import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.clinic import Clinic
from tests.cds_service.support.live import serve_command


# Not for the session: while Playwright runs, no other test in this thread can call asyncio.run.
@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        options = ["--test-third-party-cookie-phaseout", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=program, args=options)


@pytest.fixture(scope="module")
def demo(chromium, tmp_path_factory):
    with serve_command(tmp_path_factory.mktemp("demo"), command="demo") as service:
        yield service


@pytest.fixture
def clinic(chromium, demo):
    """A fresh browser. Whatever a page's security policy had to block fails the test."""
    with chromium.new_context(base_url=demo.url, viewport={"width": 1280, "height": 900}) as tabs:
        page, messages = tabs.new_page(), []
        page.on("console", lambda message: messages.append(message.text))
        page.on("pageerror", lambda error: messages.append(f"Script failed: {error}"))
        yield Clinic(page, demo)
    assert [m for m in messages if "Content Security Policy" in m or "Script failed" in m] == []

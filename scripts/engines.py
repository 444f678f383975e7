"""Windows of WebKitGTK and of Firefox, driven alike. Each has its own cookies."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from marionette_driver.marionette import Marionette
from selenium import webdriver

Size = tuple[int, int]
ENTER, ESCAPE, DOWN = "\ue007", "\ue00c", "\ue015"
"""As WebDriver writes those keys."""


class Window(NamedTuple):
    driver: Any
    go: Callable[[str], object]
    press: Callable[[str], object]
    picture: Callable[[], bytes]

    def text(self, selector: str) -> str:
        """Of all that match and are drawn."""
        script = f"return [...document.querySelectorAll({selector!r})].map(it => it.innerText)"
        return " ".join(self.driver.execute_script(script))

    def click(self, selector: str) -> None:
        self.driver.find_element("css selector", selector).click()


@contextmanager
def webkit(size: Size) -> Iterator[Window]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(which("WebKitWebDriver") or "WebKitWebDriver")
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(*size)
        yield Window(
            driver,
            driver.get,
            lambda keys: webdriver.ActionChains(driver).send_keys(keys).perform(),
            driver.get_screenshot_as_png,
        )


@contextmanager
def firefox(size: Size) -> Iterator[Window]:
    logging.disable(logging.INFO)  # The driver would list Firefox's build.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as folder:
        driver = Marionette(
            port=port, bin=which("firefox-esr"), workspace=folder, gecko_log=os.devnull
        )
        try:
            driver.start_session()
            driver.set_window_rect(width=size[0], height=size[1])
            yield Window(
                driver,
                driver.navigate,
                lambda keys: driver.actions.sequence("key", "keys").send_keys(keys).perform(),
                lambda: driver.screenshot(format="binary", full=False),
            )
        finally:
            driver.quit()
            driver.cleanup()


ENGINES: dict[str, Callable[[Size], AbstractContextManager[Window]]] = {
    "WebKitGTK": webkit,
    "Firefox": firefox,
}

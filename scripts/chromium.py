"""The system's own browser, for the tests and the screenshots."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# With these, each window would draw its unseen address bar as web pages, and start a spare process.
_COSTLY = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# Chromium heeds only the last list of features, so what matters of Playwright's own is repeated.
_IN_THE_WAY = ("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "AimEnabled")
_CALLING_HOME = ("NetworkTimeServiceQuerying", "PreconnectToSearch")


def find() -> str | None:
    """From $CHROMIUM, or else on the PATH."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    features = ",".join(_COSTLY + _IN_THE_WAY + _CALLING_HOME)
    flags = ["--disable-gpu", f"--disable-features={features}"]
    return playwright.chromium.launch(executable_path=find(), args=flags)

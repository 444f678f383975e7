"""Take the README's pictures, of the real pages on the demo campaigns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import chromium
from playwright.sync_api import Browser, Page, expect, sync_playwright
from tables import served

from scarbook.cli.serve import demo_campaign

IMAGES = Path(__file__).parents[1] / "docs" / "images"


@contextmanager
def picture(
    browser: Browser, name: str, link: str, size: tuple[int, int], scheme: Literal["light", "dark"]
) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]}, color_scheme=scheme, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        page.goto(link)
        yield page
        page.screenshot(path=IMAGES / f"{name}.png")


def main(browser: Browser) -> None:
    with demo_campaign("pte") as path, served(path) as (campaign, link):
        with picture(browser, "battle", link, (1366, 640), "light") as page:
            page.get_by_role("button", name="Zubat 1", exact=True).click()
            expect(page.get_by_label("name")).to_have_value("Zubat 1")
            page.keyboard.type("14")
            expect(page.locator(".chosen .preview")).not_to_be_empty()
        with picture(browser, "phone", campaign.do("invite Mara").url, (390, 780), "dark") as page:
            page.get_by_role("button", name="7", exact=True).click()
            expect(page.locator("#said")).not_to_be_empty()
    with demo_campaign("odyssey") as path, served(path) as (campaign, link):
        campaign.do("battle end --roll 5")
        campaign.do("camp --cook --shelter --mend Doc:Aria --roll 9 --roll 7")
        with picture(browser, "recovery", link, (1366, 768), "dark") as page:
            expect(page.locator(".forecast")).to_be_visible()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(chromium.launch(playwright))

"""Take the pictures of the README and the manual, of the real pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import chromium
from playwright.sync_api import Browser, Page, expect, sync_playwright
from tables import served

from scarbook import Campaign
from scarbook.campaign.demo import demo_campaign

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


PARTY = """
add Mara --hp 48 --trainer --speed 6 --ap 5
add Zubat --level 12 --count 2 --encounter Cave
"""


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def aim(page: Page, target: str, move: str) -> None:
    press(page, target)
    expect(page.get_by_label("Name", exact=True)).to_have_value(target)
    page.keyboard.press(move)
    expect(page.locator(".chosen .attempt")).not_to_be_empty()


def of_preparing(browser: Browser, path: Path) -> None:
    Campaign.create(path, "ptu").close()
    with served(path) as (campaign, link):
        for line in PARTY.strip().splitlines():
            campaign.do(line)
        with picture(browser, "creature", link, (960, 680), "light") as page:
            press(page, "Add to the party")
            page.get_by_label("Search the book").fill("Pikachu")
            page.locator("#pick").get_by_label("Level").fill("14")
            page.locator("#pick").get_by_label("Owner").select_option(label="Mara")
            expect(page.get_by_label("What it brings")).to_contain_text("Static")
        campaign.do("add Pika --from Pikachu --level 14 --owner Mara")
        with picture(browser, "encounter", link, (1366, 560), "light") as page:
            expect(page.locator(".encounter")).to_contain_text("The party wins", timeout=20_000)


def main(browser: Browser) -> None:
    with TemporaryDirectory() as folder:
        of_preparing(browser, Path(folder) / "Kanto.scarbook")
    with demo_campaign("ptu") as path, served(path) as (campaign, link):
        with picture(browser, "battle", link, (1366, 600), "light") as page:
            aim(page, "Zubat 2", "3")
        with picture(browser, "phone", campaign.do("invite Mara").url, (390, 780), "dark") as page:
            expect(page.get_by_role("button", name="End turn")).to_be_visible()
    with demo_campaign("odyssey") as path, served(path) as (campaign, link):
        with picture(browser, "odyssey", link, (1366, 600), "dark") as page:
            aim(page, "Aria", "1")
        campaign.do("damage Aria 9")
        campaign.do("battle end --roll 5")
        campaign.do("camp --cook --shelter --mend Doc:Aria --roll 9")
        with picture(browser, "recovery", link, (1366, 768), "dark") as page:
            expect(page.get_by_role("button", name="All ways for Aria")).to_be_visible()
        campaign.do("inn --nights 2")
        with picture(browser, "scars", link, (960, 640), "dark") as page:
            press(page, "Book of scars")
            expect(page.locator(".book").first).to_be_visible()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(chromium.launch(playwright))

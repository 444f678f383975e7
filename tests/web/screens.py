"""Finding things on the pages, as a person would name them."""

import re
from html import unescape

from playwright.sync_api import expect

from scarbook import Campaign


def row(page, name):
    return page.locator("#table .row").filter(has=page.get_by_text(name, exact=True))


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def command(page, line):
    page.keyboard.press("/")
    page.keyboard.type(line)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")


def newest(page):
    return page.locator(".entry").first


def drawn(page, reply):
    """Wait until the page shows the table as it is after this reply."""
    expect(page.locator("#top")).to_have_attribute("data-revision", str(reply.entry))


def highlighted(page):
    return page.locator("#table .row.chosen .name")


def tap(phone, *keys):
    for key in keys:
        phone.get_by_role("button", name=key, exact=True).tap()


def after_a_moment(page):
    """Long enough that the next click is not the second half of a double one."""
    page.wait_for_timeout(450)


def table_of(served):
    with Campaign.open(served.path) as campaign:
        return campaign.table


def syntax_in(html):
    """Flags and backticks that a person would read, outside of an opened log entry."""
    opened = r'(<details class="entry.*?</summary>).*?(?=<details class="entry|</section>)'
    html = re.sub(opened, r"\1", html, flags=re.S)
    said = re.findall(r'(?:title|placeholder|aria-label)="([^"]*)"', html)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *said]))
    return re.findall(r".{0,20}(?:--[a-z]|`).{0,20}", text)


def on_the_sheet(page, name):
    """Press one of the buttons that the sheet has tucked away."""
    sheet = page.locator("#sheet:not([inert])")
    if not sheet.locator(".others[open]").count():
        sheet.get_by_text("Other things to do").click()
    sheet.get_by_role("button", name=name, exact=True).click()

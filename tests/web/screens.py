"""Finding things on the pages, as a person would name them."""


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

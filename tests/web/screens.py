"""Finding things on the pages in a browser, as a person would name them."""

from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def step(name):
    """A part of a journey, which a failure names."""
    try:
        yield
    except Exception as error:
        error.add_note(f"The step that failed: {name}")
        raise


def go_to(page, table, token):
    page.goto(f"{table.url}/?token={token}")


def row(page, name):
    return page.locator("#table .row").filter(has=page.get_by_text(name, exact=True))


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=True)


def press(page, name, within="body"):
    button(page, name, within).click()


def tap(phone, *keys):
    for key in keys:
        button(phone, key).tap()


def command(page, line):
    page.keyboard.press("/")
    page.keyboard.insert_text(line)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")


def on_the_sheet(page, name):
    """Press one of the buttons that the sheet has tucked away."""
    sheet = page.locator("#sheet:not([inert])")
    if not sheet.locator(".others[open]").count():
        sheet.get_by_text("Other things to do").click()
    sheet.get_by_role("button", name=name, exact=True).click()


def newest(page):
    return page.locator(".entry").first


def highlighted(page):
    return page.locator("#table .row.chosen .name")


def outbox(page):
    return page.locator(".outbox:not(dialog *)")


def drawn(page, reply):
    """Wait until the page shows the table as it is after this reply."""
    expect(page.locator("#top")).to_have_attribute("data-revision", str(reply.entry))


def after_a_moment(page):
    """By now a click is no second half of a double one, and an unanswered command is overdue."""
    page.clock.fast_forward(800)


@contextmanager
def in_no_time(page):
    """The page's clock stands still, so what is done is quick however busy the computer is."""
    now = page.evaluate("Math.ceil(Date.now() / 1000)")
    page.clock.set_fixed_time(now)  # Or that time might have passed before the clock is stopped.
    page.clock.pause_at(now)
    page.clock.set_system_time(now)
    yield
    page.clock.resume()


def read_the_question(page):
    """Its choices are held back until there has been time for that."""
    page.locator("#ask").wait_for()
    after_a_moment(page)


def answer(page, choice):
    read_the_question(page)
    press(page, choice, "#ask")


def roll(page, purpose, faces):
    expect(page.locator("#ask[open] #question")).to_contain_text(purpose)
    page.keyboard.type(f"{faces}\n")

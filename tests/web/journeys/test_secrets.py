from playwright.sync_api import expect

from ..planted import PLAY, SETUP, leaked
from ..screens import after_a_moment, step, tap


def test_a_phone_plays_and_receives_no_secret(serve, visit):
    table, responses = serve("pte", *SETUP), []
    phone = visit(
        table,
        table.invite("Ash"),
        phone=True,
        before=lambda page: page.on("requestfinished", responses.append),
    )

    with step("it attacks a foe who goes by another name"):
        table(*PLAY)
        expect(phone.locator("#top")).to_contain_text("Your turn")
        tap(phone, "Jab")
        phone.get_by_label("Pidgey").check()
        tap(phone, "Use it")
        expect(phone.locator("#said")).to_contain_text("Pidgey takes damage")

    with step("it reads the book of scars, and previews a hit"):
        after_a_moment(phone)
        tap(phone, "Book of scars")
        expect(phone.locator("#dialog")).to_contain_text("By Pidgey")
        tap(phone, "Close", "HP", "7")
        expect(phone.locator("#said")).to_contain_text("Damage:")

    with step("every byte that it received is searched"):
        bodies = [it.response().text() for it in responses if it.response().status == 200]
        assert len(bodies) > 5
        assert leaked("".join([*bodies, phone.content()]), table) == []

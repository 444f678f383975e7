"""Last Odyssey by name, on the pages."""

from playwright.sync_api import expect

from .screens import press, row


def test_a_boss_is_picked_and_fought_through_its_forms(serve, visit):
    table = serve("odyssey", 'add Sol --hp 99 --mp 30 --initiative 30 --rank "caster 4"')
    table('set Sol --rank "support 1"', "role Sol support")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Sol"), phone=True)
    press(gm, "Add")
    gm.get_by_label("Search the book").fill("Spider Queen")
    press(gm, "Add", "#dialog")
    expect(row(gm, "Spider Queen")).to_contain_text("Form 1")
    table("battle start")
    press(phone, "Play Caster")
    expect(row(gm, "Sol")).to_contain_text("caster")
    press(phone, "To the back row")
    expect(row(phone, "Sol")).to_contain_text("back row")
    table("damage spider 99", "next")
    press(gm, "Next Form", "#reminders")
    expect(row(gm, "Spider Queen")).to_contain_text("Form 2")
    press(gm, "Undo")
    press(gm, "Retreat, and end the battle")
    expect(gm.get_by_role("button", name="Start battle")).to_be_visible()


def test_ranks_are_changed_and_dropped_in_edit(serve, visit):
    table = serve("odyssey", 'add Sol --hp 9 --rank "caster 1" --rank "healer 1"')
    gm = visit(table, table.gm)
    press(gm, "Sol")
    gm.keyboard.press("e")
    ranks = gm.get_by_label("at rank")
    expect(ranks).to_have_count(2)
    ranks.first.fill("2")
    ranks.last.fill("0")
    press(gm, "Save")
    expect(gm.locator("#said")).to_contain_text("Caster rank 1 → 2")
    assert table["Sol"]["moves"] == ["Elemental Bolt", "Magic Missile"]

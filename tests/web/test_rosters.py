from playwright.sync_api import expect

from .screens import press, row

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "team.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_drop_or_paste_preview_confirm_and_download(serve, visit):
    table = serve("ptu")
    gm = visit(table, table.gm)
    gm.evaluate(DROP, "name;hp;nature\nFlabébé;12/40;3")
    expect(gm.get_by_label("Preview")).to_contain_text('not used: "nature"')
    assert table("show").table["creatures"] == []
    press(gm, "Import")
    expect(row(gm, "Flabébé")).to_contain_text("12/40")

    press(gm, "Roster")
    gm.get_by_label("or cells").fill("Name\tHP\nRat\tlots")
    expect(gm.get_by_label("Preview")).to_contain_text('row 2, column B (HP): "lots"')
    expect(gm.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="csv").click()
    assert '"Flabébé",40,12' in download.value.path().read_text("utf-8")


def test_the_server_never_reads_or_writes_a_file_that_a_request_names(serve, tmp_path):
    table, file = serve("pte", "add A --hp 9"), tmp_path / "r.csv"
    file.write_text("name,hp\nB,9")
    headers = {"Authorization": f"Bearer {table.gm}"}
    for words in (
        ["import", str(file)],
        ["export", str(file), "--force"],
        ["backup", str(file), "--force"],
    ):
        assert table.post(words).status_code == 403
        assert table.http.post("/upload", json={"command": words}, headers=headers).is_client_error
    assert (file.read_text(), table("log").entries[-1].number) == ("name,hp\nB,9", 1)
    assert table.get("/download?format=csv", table.player).status_code == 403


def test_taking_some_of_a_file_whose_names_are_partly_in_use(serve, visit):
    table = serve("odyssey", "add Rat --hp 50")
    gm = visit(table, table.gm)
    gm.evaluate(DROP, "name,hp\nRat,9\nBat,8\nMr. Cat,7")
    preview, button = (
        gm.get_by_label("Preview"),
        gm.get_by_role("button", name="Import", exact=True),
    )
    expect(preview).to_contain_text("already at the table")
    gm.get_by_label("Skip those at the table").check()
    expect(preview).to_contain_text("2 creatures added")
    gm.get_by_label("Update those at the table").check()
    expect(preview).to_contain_text("max hp 50 → 9")
    gm.get_by_label("Everybody").uncheck()
    expect(preview).to_be_hidden()
    expect(button).to_be_disabled()
    for label in ("Keep both", "Rat", "Mr. Cat"):
        gm.locator("#roster").get_by_label(label, exact=True).check()
    expect(preview).to_contain_text("2 creatures added")
    button.click()
    expect(row(gm, "Rat 2")).to_contain_text("9/9")
    assert [it["name"] for it in table("show").table["creatures"]] == ["Rat", "Rat 2", "Mr. Cat"]

import pytest

from scarbook import games
from scarbook.campaign.service import language_of

from .casts import demo
from .markup import Reader, syntax_in, table_of


@pytest.mark.parametrize("rules", games.names())
def test_every_command_has_a_form(serve, rules):
    table = serve(rules, *demo(rules))
    page, anybody = table.get("/").text, next(iter(table_of(table))).id
    for verb, kind in language_of(games.load(rules)).commands.items():
        if not kind.names_files and not kind.is_only_typed:
            assert f'data-form="{verb}"' in page
            form = table.get(f"/form?verb={verb}&selected={anybody}")
            assert form.status_code == 200
            assert syntax_in(form.text) == [], verb
    assert syntax_in(page) == []


def test_a_withdrawn_request_that_arrives_late_is_not_done(serve):
    table = serve("odyssey", "add A --hp 40")
    assert "never will" in table.post("damage A 5", id="x", page={"withdraw": True}).json()["error"]
    assert (table.post("damage A 5", id="x", page={}).status_code, table["A"]["hp"]) == (422, 40)


def test_names_stay_text(serve):
    name = "<img src=x onerror=alert(1)> '\"&"
    table = serve("odyssey", ["add", name, "--hp", "40"], ["damage", name, "3"])
    for reader in (Reader(table), Reader(table, table.invite(name))):
        assert "37/40" in reader.row(name)
        assert reader.page().all("main img", hidden=True) == []


def test_an_amended_entry_offers_its_new_words(serve):
    table = serve("pte", "add Onix --hp 60", "damage Onix 5")
    gm = Reader(table)
    gm.submit(gm.press("Correct entry 2").one("form.command"), {"Amount": "7"})
    assert "53/60" in gm.row("Onix")
    assert gm.press("Correct entry 2").control("Amount")["value"] == "7"
    table("undo")
    assert gm.press("Correct entry 2").control("Amount")["value"] == "5"

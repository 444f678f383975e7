"""The page's scripts know no game."""

from pathlib import Path

from msgspec import convert
from playwright.sync_api import expect

from scarbook import games
from scarbook.campaign.service import language_of
from scarbook.common.panels import Word
from scarbook.language.words import is_blank
from scarbook.web.forms.picked import Pieces, with_names

from ..markup import table_of
from ..screens import press, row, step

EXAMPLES = Path(__file__).parents[3] / "examples"
WORDS_OF_FORMS = """async (forms) => {
  const { wordsOf } = await import("/static/words.js");
  const { showDialog } = await import("/static/dialogs.js");
  return forms.map((html) => {
    showDialog(html);
    return wordsOf(document.querySelector("#dialog form.command"));
  });
}"""
ODD_ENTRIES = [
    "add 'Mr. \"Odd\"' --hp 30 --no-hidden --side foe --count 2",
    "damage foes 1d4 + 2",
    "note 'Mr. \"Odd\" 1' '--a coward'",
    "set 'Mr. \"Odd\" 2' --name Plain --max-hp +4",
    "remove Plain",
    "option dice auto",
]


def test_a_third_game_and_the_forms_of_every_evening(joust, serve, visit, tmp_path):
    table = serve("joust", "add Kay --hp 10 --armour 2", "add Bors --hp 10 --side foe")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Kay"), phone=True)

    with step("a third game works on the web untouched"):
        press(gm, "Start battle")
        expect(gm.locator("#top")).to_contain_text("Up Kay")
        gm.keyboard.type("j5\n")
        expect(row(phone, "Bors")).to_contain_text("bloodied")
        press(phone, "6")
        press(phone, "Damage")
        expect(row(gm, "Kay")).to_contain_text("6/10")

    for rules in (it for it in games.names() if it != "joust"):
        with step(f"the form of every entry says all that the entry did, in {rules}"):
            evening = (EXAMPLES / f"{rules}-evening.txt").read_text("utf-8")
            lines = [it for it in evening.splitlines() if not is_blank(it)]
            table = serve(rules, *lines, *ODD_ENTRIES, path=tmp_path / f"{rules}.scarbook")
            entries = [it for it in table("log --all").entries if it.script]
            drawn = [table.get(f"/correction?entry={it.number}").text for it in entries]
            forms = gm.evaluate(WORDS_OF_FORMS, drawn)
            parse, creatures = language_of(games.load(rules)).parse, table_of(table)
            for entry, words in zip(entries, forms, strict=True):
                typed, _ = with_names(creatures, convert(words, list[Word | Pieces]))
                assert parse(typed).command.command.command == parse(entry.script).command

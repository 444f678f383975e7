"""Secrets are planted, and every byte that a player receives is searched for them."""

import pytest

from scarbook import games

from .markup import table_of
from .planted import PLAY, SETUP, leaked

PROBES = [
    *("show", "show --as gm", "show Onix", "show all", "show Lurk", "show Pikag", "show team:Ash"),
    *(
        "log --all --as gm",
        "log Onix",
        "log --find sneak",
        "log --script",
        "recap",
        "help",
        "rules",
    ),
    *("damage Lurke 1", "damage Pikagh 1", "damage Pi 1 --preview", "damage Pika 1 --by Lur"),
    *("damage Onix 1 --preview", "damage all 1", "heal team:Ash 1", "damage . 1 --roll 3"),
    *("switch Pika Pikag", "switch Pika Ash --preview", "undo --preview", "undo", "undo 99"),
    *("odds Onix --attack 2d6", "odds all --attack 2d6", "odds Pika --strike Onix", "forecast all"),
    *("odds Pika --strike Lur", "odds Pika --attack 5 --if 'damage Onix 1'", "forecast"),
    *("scars", "scars all", "scars Pidgey", "scars Lurk", "encounters", "show encounter:Amb"),
    *("use Pika Jab Pidgey --preview", "use Pika Jab Pidgey", "use Pika Jab foes", "undo"),
    *(
        "use Pika Jab Lurk",
        "use Pika Jab Zoro",
        "use Pika moonbrow Onix",
        "use Pika Jab encounter:A",
    ),
    *("use Pika Jab Onix --roll 3", "use Pidgey Jab Pika", "save Pidgey asleep", "log Pidgey"),
    *("next --preview", "next", "next", "log --find Zoro", "risk --encounter Amb", "recap"),
]


@pytest.mark.parametrize("rules", games.names())
def test_by_page_stream_error_and_preview(serve, rules):
    table = serve(rules, *SETUP)
    tokens, received = [table.player, table.invite("Ash")], []
    ids = [each.id for each in table_of(table) if each.name in ("Pika", "Pikaghost", "Zoroark")]
    with table.stream("/api/events", tokens[1]) as response:
        stream = response.iter_lines()
        for line in PLAY:
            revision = table(line).entry
            while f'"revision":{revision},' not in "".join(received[-1:]):
                received.append(next(stream))
            for token in tokens:
                pages = [
                    "/",
                    "/screen?me=Onix&sheet=Onix",
                    "/screen?me=Lurk&as=gm",
                    "/api/table",
                    "/complete?line=d+",
                    *(f"/{it}" for it in ("forecast", "ways", "outlooks", "encounter?name=Amb")),
                    *(f"/targets?user={it}{move}" for it in ids for move in ("", "&move=Jab")),
                ]
                received += [table.get(path, token).text for path in pages]
    for token in tokens:
        for probe in PROBES:
            received += [table.post(probe, token).text, table.post(probe, token, page={}).text]
    for told in ("Pika takes 3", "Pidgey hits Pika", "On whom?", "The book of scars"):
        assert told in "".join(received)
    assert leaked("".join(received), table) == []

"""Secrets are planted, and every byte that a player receives is searched for them."""

import pytest
from playwright.sync_api import expect

from scarbook import games

SECRETS = ["Lurker", "Pikaghost", "77173", "77160", "sneaking", "twist", "charges"]
SETUP = [
    "add Ash --hp 40",
    "add Pika --hp 40 --owner Ash",
    "add Pikaghost --hp 40 --owner Ash --hidden",
    "add Onix --hp 77173 --side foe",
    "add Lurker --hp 40 --side foe --hidden",
    "note Pika Onix twist",
]
PLAY = [
    "battle start Pika Onix Lurker",
    "status Lurker sneaking",
    "damage Onix 13 --by Lurker",
    "counter Onix charges 3",
    "damage Pika 3 --by Lurker",
    "next Lurker",
    "damage Lurker 1",
    "undo",
    "amend 9 damage Onix 13",
    "next Pika",
]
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
]


def leaked(received, table):
    return [secret for secret in [*SECRETS, table.gm] if secret in received]


@pytest.mark.parametrize("rules", games.names())
def test_by_page_stream_error_and_preview(serve, rules):
    table = serve(rules, *SETUP)
    tokens, received = [table.player, table.invite("Ash")], []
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
                ]
                received += [table.get(path, token).text for path in pages]
    for token in tokens:
        for probe in PROBES:
            received += [table.post(probe, token).text, table.post(probe, token, page={}).text]
    assert "Pika takes 3" in "".join(received)
    assert leaked("".join(received), table) == []


def test_in_a_real_browser(serve, visit):
    table, responses = serve("pte", *SETUP), []
    phone = visit(
        table,
        table.invite("Ash"),
        phone=True,
        before=lambda page: page.on("requestfinished", responses.append),
    )
    table(*PLAY)
    expect(phone.locator("#top")).to_contain_text("Your turn")
    phone.get_by_role("button", name="7", exact=True).tap()
    expect(phone.locator("#said")).to_contain_text("Damage:")
    bodies = [it.response().text() for it in responses if it.response().status == 200]
    assert len(bodies) > 5
    assert leaked("".join([*bodies, phone.content()]), table) == []

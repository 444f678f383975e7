"""No traceback, no 500, and no change on a refusal, whatever is typed."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seeds import seeds
from serving import Served

from scarbook import Campaign, NotUnderstood, ScarbookError, games, limits
from scarbook.engine.clock import duration
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.arguments import flags_of
from scarbook.language.completion import complete
from scarbook.language.durations import read_duration, read_time
from scarbook.language.words import split
from scarbook.wording import UNPRINTABLE

ODD = [
    "",
    " ",
    ".",
    "-",
    "--",
    "-1",
    "+0",
    "0",
    "1",
    "2",
    "7",
    "999",
    "1e9",
    "٣",
    "²",
    "nan",
    "1.5",
]
ODD += ["2d6", "d", "50%", "3t", "8h", "07:00", "a:b", "a=1", "team:", "team:mara", "all", "boxed"]
ODD += ["\x1b[31m", "\udc80", "\0", '"', "“x", "[]", "[{}]", "on", "burned", "evasion", "é" * 70]


@settings(max_examples=300)
@given(st.text("0123456789dDhmt%+-./: \"'“”\\٣") | st.text())
def test_the_small_parsers(text):
    for parse in (split, read_amount, read_multiplier, read_time):
        with suppress(NotUnderstood):
            parse(text)
    with suppress(NotUnderstood):
        minutes = read_duration(text)
        assert read_duration(duration(minutes)) == minutes


def mangled(language, table, random):
    """Each command's own example, or its verb, with words put in, taken out and swapped."""
    kind = random.choice([it for it in language.commands.values() if not it.names_files])
    names = [creature.name for creature in table] or ["x"]
    words = [random.choice(names) if it[0].isupper() else it for it in split(kind.example)]
    first = len(kind.verb.split())
    for _ in range(random.randint(0, 3)):
        at, flag = random.randint(first, len(words)), random.choice([*flags_of(kind), "--x"])
        value = random.choice([*ODD, *names])
        words[at : at + random.randint(0, 1)] = random.choice([[], [value], [flag], [flag, value]])
    return words + ["--fights", "9"] * (kind.verb == "risk" and "--fights" not in words)


@pytest.mark.parametrize("seed", seeds(2, at_most=4))
@pytest.mark.parametrize("rules", games.names())
def test_mangled_commands(rules, seed, monkeypatch):
    monkeypatch.setattr(limits, "ODDS_PLAYS", 4_800)  # No answer's precision matters here.
    monkeypatch.setattr(limits, "ODDS_SAMPLES", 100)
    random = Random(seed)
    with Campaign.in_memory(rules, seed=seed) as campaign:
        for line in campaign.game.demo.strip().splitlines():
            campaign.do(line)
        for _ in range(500):
            before = campaign.revision, campaign.table
            words = mangled(campaign.language, before[1], random)
            complete(campaign.language, campaign.game, before[1], " ".join(words))
            try:
                told = campaign.do(words).text
            except ScarbookError as error:
                told = str(error)
                assert (campaign.revision, campaign.table) == before, words
            assert not UNPRINTABLE.search(told.replace("\n", "")), words
        campaign.do("check")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("fuzz") / "x.scarbook"
    with Campaign.create(path, "pte") as campaign:
        campaign.do("add A --hp 9")
    served = Served(path)
    yield served
    served.stop()


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(min_value=2**63)
    | st.text()
    | st.sampled_from(["show", "d a 1d6", "next"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["seen", "answers", "settled", "a"]), inner)
    ),
    max_leaves=5,
)
KEYS = st.sampled_from(["id", "revision", "page", "files", "campaign", "backup"])


@settings(max_examples=200)
@given(
    st.sampled_from(["/api/command", "/upload", "/campaigns/open", "/campaigns/restore"]),
    st.binary()
    | st.builds(
        lambda command, more: {"command": command, **more},
        VALUES,
        st.dictionaries(KEYS, VALUES, max_size=2),
    ),
)
def test_request_bodies(table, path, body):
    before = table.get("/api/table").json()
    sent = {"content": body} if isinstance(body, bytes) else {"json": body}
    response = table.http.post(path, headers={"Authorization": f"Bearer {table.gm}"}, **sent)
    assert response.status_code < 500
    assert response.is_success or table.get("/api/table").json() == before


@settings(max_examples=200)
@given(
    st.sampled_from(["/", "/screen", "/form", "/complete", "/download", "/static/x", "/api/table"]),
    st.dictionaries(
        st.sampled_from(
            [
                "as",
                "token",
                "sheet",
                "find",
                "pages",
                "about",
                "me",
                "verb",
                "who",
                "line",
                "format",
            ]
        ),
        st.text()
        | st.sampled_from([it for it in ODD if it.isprintable()] + ["switch", "--help", "-h"]),
    ),
    st.booleans(),
)
def test_addresses(table, path, params, as_gm):
    headers = {"Authorization": f"Bearer {table.gm if as_gm else table.player}"}
    assert table.http.get(path, params=params, headers=headers).status_code < 500

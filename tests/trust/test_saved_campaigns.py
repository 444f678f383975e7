"""Campaigns saved by released versions. These files are never made again."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from scarbook import Campaign, FileTrouble, games
from scarbook.campaign.storage import format

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def saved(tmp_path):
    return lambda rules: Path(shutil.copy(FIXTURES / f"format-1-{rules}.scarbook", tmp_path))


def holds(now, then):
    """A later version may tell more than was told then, but nothing else."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("rules", [*games.names(), "moves-ptu", "moves-odyssey", "encounters"])
def test_format_1_opens_undoes_to_its_beginning_and_redoes_to_its_end(saved, rules):
    then = json.loads((FIXTURES / f"format-1-{rules}.json").read_text("utf-8"))
    with Campaign.open(saved(rules)) as campaign:
        campaign.do("check")
        end = campaign.table
        assert holds(campaign.view(), then["table"])
        assert campaign.do("log --script").text.splitlines() == then["script"]
        for _ in range(then["steps"]):
            campaign.do("undo")
        assert campaign.table == campaign.game.table_type()
        campaign.do(f"redo {then['steps']}")
        assert campaign.table == end


def test_a_migration_backs_up_first(saved, monkeypatch):
    path = saved("pte")
    with Campaign.open(path) as before:
        table = before.table
    with monkeypatch.context() as later:
        later.setattr(
            format,
            "MIGRATIONS",
            [*format.MIGRATIONS, lambda db: db.execute("CREATE TABLE new (x)")],
        )
        for _ in range(2):
            with Campaign.open(path) as migrated:
                assert migrated.table == table
    with Campaign.open(f"{path}.format-1.bak") as backup:
        assert backup.table == table
    with pytest.raises(FileTrouble, match="newer"):
        Campaign.open(path)


def test_a_migration_that_fails_changes_nothing(saved, monkeypatch):
    def migration(db):
        db.execute("DELETE FROM entries")
        raise sqlite3.OperationalError

    path = saved("pte")
    content = path.read_bytes()
    monkeypatch.setattr(format, "MIGRATIONS", [*format.MIGRATIONS, migration])
    with pytest.raises(FileTrouble):
        Campaign.open(path)
    assert path.read_bytes() == content


def opened_then_checked(name, folder):
    with Campaign.open(shutil.copy(FIXTURES / f"{name}.scarbook", folder)) as campaign:
        yield campaign
        campaign.do("check")


@pytest.fixture
def tangled(tmp_path):
    """Saved by 0.1.0, with a knockout, numbered copies, a wrong side, a disguise and an ally."""
    yield from opened_then_checked("format-1-tangled", tmp_path)


def standing(campaign):
    return [(it["name"], it["hp"], it["injury_list"]) for it in campaign.view()["creatures"]]


def test_format_1_entries_keep_their_creatures_and_rolls(tangled):
    tangled.do("amend 1 add Aria --hp 20 --initiative 9")
    tangled.do("amend 2 add Rat --hp 20 --count 3 --side foe --initiative 1")
    assert standing(tangled)[:7] == [
        ("Aria", 20, ["initiative", "evasion"]),
        *[(f"Rat {n}", 20, []) for n in (1, 2, 3)],
        ("Rat 4", 50, []),
        ("Rat 5", 80, []),
        ("Merc", 1, ["physical-attack"]),  # No d10 was rolled for an ally then, and none is now.
    ]


def test_format_1_entries_keep_their_turns(tangled):
    assert tangled.view()["battle"]["round"] == 3
    tangled.do("amend 16 damage Bo 1")
    assert (tangled.view()["battle"]["round"], tangled.view()["battle"]["turn"]) == (3, "Aira")
    assert (tangled.creature("Cy").hp, tangled.creature("Bo").hp) == (32, 39)


def test_format_1_entries_keep_their_secrets(tangled):
    told = tangled.do("recap").text
    assert "Aira joins the table" in told
    assert not any(secret in told for secret in ("7717", "Giovanni"))


@pytest.fixture
def ruled(tmp_path):
    """Saved by 0.1.0: Shells replaced, a downed ally sure to live, and anybody able to treat."""
    yield from opened_then_checked("format-1-old-rules", tmp_path)


def test_a_new_name_changes_nothing_that_older_rules_gave(ruled):
    before = ruled.view()
    assert ruled.do("amend 3 add Merc --hp 10 --side ally").rolls == ()
    before["creatures"][2]["name"] = "Merc"
    assert ruled.view() == before
    assert "Merk" not in ruled.do("recap").text


def test_a_newer_rule_touches_no_bystander_of_an_amendment(ruled):
    ruled.do("amend 11 --drop")
    before = ruled.view()["creatures"]
    assert len(ruled.do("amend 9 damage Hero 25 --roll 8").rolls) == 1
    assert ruled.view()["creatures"][1:] == before[1:]
    assert ruled.view()["creatures"][0]["injury_list"] == ["evasion"]

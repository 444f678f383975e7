"""A fault in a file that somebody hands in is that file's, and never the campaign's."""

from pathlib import Path

import pytest
from msgspec import json

READERS = {
    "team.csv": ("import", "name,max hp\nFlabébé,30\nPoké"),
    "team.json": ("import", '[{"name": "Flabébé", "max hp": 30}, {"name": "Poké'),
    "foes.md": ("import", "# Flabébé\n\n# Poké"),
    "evening.txt": ("run", "add Flabébé --hp 30\nadd Poké"),
    "house.toml": ("define --file", "# Flabébé\n# Poké"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", READERS)
def test_a_file_that_is_cut_in_mid_letter_is_refused_by_its_name(shell, name, encoding):
    shell("new", "k.scarbook", "--rules", "pte")
    command, text = READERS[name]
    Path(name).write_bytes(text.encode(encoding)[:-1])
    status, printed, errors = shell(*command.split(), name)
    assert (status, printed) == (1, "")
    assert f"{name} breaks off in the middle of a letter" in errors


@pytest.mark.parametrize("slip", [bytes.decode, json.decode])
def test_not_even_a_readers_own_slip_is_taken_for_damage(shell, monkeypatch, slip):
    shell("new", "k.scarbook", "--rules", "pte")
    Path("house.toml").write_bytes(b"\xc3")
    monkeypatch.setattr("scarbook.campaign.commands.define.decoded", lambda it, _: slip(it))
    with pytest.raises(ValueError, match=r"can't decode|malformed"):
        shell("define", "--file", "house.toml")

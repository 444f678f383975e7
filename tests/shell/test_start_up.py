"""A plain command imports nothing that only other commands need."""

import subprocess
import sys

from scarbook import Campaign
from scarbook.campaign.storage.backups import back_up_once_a_day

SLOW = {
    *("chardet", "inspect", "numpy", "prompt_toolkit", "random", "rich", "starlette"),
    *("scarbook.campaign.history.replay", "scarbook.campaign.storage.format_1", "scarbook.rosters"),
    *("ipaddress", "msgspec.inspect", "platform", "textwrap", "zlib", "scarbook.effects.names"),
    *("datetime", "scarbook.effects.describing"),
}


def test_damage_leaves_the_slow_modules_alone(tmp_path):
    with Campaign.create(tmp_path / "x.scarbook", "pte") as campaign:
        campaign.do("add Pika --hp 40")
    back_up_once_a_day(tmp_path / "x.scarbook")
    command = [sys.executable, "-X", "importtime", "-m", "scarbook", "damage", "Pika", "1"]
    done = subprocess.run(
        [*command, "-c", tmp_path / "x.scarbook"], capture_output=True, check=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert ("sqlite3" in imported, imported & SLOW) == (True, set())


def test_a_module_that_was_put_off_is_there_when_it_is_wanted():
    program = """
from scarbook.cli import start
start._import_libraries_lightly()
import msgspec, platform, urllib.parse
print(msgspec.json.schema(int), urllib.parse.urlsplit("//[::1]").hostname, type(platform))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.decode().strip() == "{'type': 'integer'} ::1 <class 'module'>"

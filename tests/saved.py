"""The campaigns that released versions saved. These files are never made again."""

import json
import shutil
from pathlib import Path

_FOLDER = Path(__file__).with_name("fixtures")
NAMES = sorted(path.stem for path in _FOLDER.glob("*.scarbook"))


def copied(name, folder):
    """Opening one migrates it, so every test takes a copy."""
    return Path(shutil.copyfile(_FOLDER / f"{name}.scarbook", Path(folder, f"{name}.scarbook")))


def as_it_was_shown(name):
    """By the version that saved it: its table, its script, and how many steps it has to undo."""
    return json.loads((_FOLDER / f"{name}.json").read_text("utf-8"))

"""Where campaigns are looked for, and where a new one is put."""

import os
from pathlib import Path

from scarbook import limits
from scarbook.campaign.storage.backups import FOLDER_ENDING
from scarbook.campaign.storage.format import ENDING
from scarbook.errors import NotUnderstood, Refused
from scarbook.files import make_folder, path_of
from scarbook.wording import UNPRINTABLE, printable, quoted

# A leading dot marks the side files that macOS leaves on a USB stick.
_CAMPAIGNS = f"[!.]*{ENDING}"


def own_folder() -> Path:
    """Not in Documents, which often syncs, and syncing can damage a campaign."""
    return path_of(os.environ.get("SCARBOOK_FOLDER") or "~/Scarbook campaigns").absolute()


def campaigns_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob(_CAMPAIGNS) if path.is_file())


def backed_up_in(folder: Path) -> list[Path]:
    """The campaigns that have backups there, whether or not they are still there themselves."""
    return sorted(path.with_suffix("") for path in folder.glob(_CAMPAIGNS + FOLDER_ENDING))


def name_of(campaign: Path) -> str:
    return printable(campaign.name.removesuffix(ENDING))


def place_for(name: str) -> Path:
    """A new campaign's file in the user's own folder, under a name that every system allows."""
    from unicodedata import normalize  # Both are seldom needed.

    from pathvalidate import sanitize_filename

    typed = UNPRINTABLE.sub(" ", normalize("NFC", name)).strip().removesuffix(ENDING)
    if len(typed) > limits.NAME:
        raise Refused(f"A campaign's name may have {limits.NAME} characters at most.")
    if not any(map(str.isalnum, typed)):
        raise NotUnderstood("The campaign needs a name with a letter or a digit in it.")
    stem = " ".join(sanitize_filename(typed, " ", platform="universal").lstrip(". ").split())
    folder = own_folder()
    # The backups of one that is gone would be mixed up with the new one's.
    for taken in [*campaigns_in(folder), *backed_up_in(folder)]:
        if name_of(taken).casefold() == stem.casefold():
            what = "a campaign called" if taken.exists() else "backups of"
            raise Refused(f"You have {what} {quoted(name_of(taken))}. Choose another name.")
    make_folder(folder)
    return folder / (stem + ENDING)

"""The backups that Scarbook names itself, and finding them again."""

import os
import time
from contextlib import closing, suppress
from pathlib import Path

from scarbook.campaign.storage.store import Store
from scarbook.errors import FileTrouble
from scarbook.files import make_folder

DAILY_KEPT = 7
FOLDER_ENDING = ".backups"
_DAILY = "????-??-??.bak"
_ON_CLOSING = "last closed.bak"
_ASKED_FOR = "????-??-?? ??.??.??.bak"


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(campaign.name + FOLDER_ENDING)


def back_up_once_a_day(campaign: Path) -> str:
    """Gives a warning if that fails, since it is no reason to keep anybody from playing."""
    today = folder_of(campaign) / time.strftime("%Y-%m-%d.bak")
    try:
        if campaign.suffix != ".bak" and not today.exists() and _can_change(campaign):
            _copy(campaign, today, even_if_empty=False)
            earlier = sorted(set(today.parent.glob(_DAILY)) - {today}, reverse=True)
            for old in earlier[DAILY_KEPT - 1 :]:
                old.unlink(missing_ok=True)
    except (FileTrouble, OSError) as error:
        return f"Today's backup has run into trouble: {error}"
    return ""


def _can_change(campaign: Path) -> bool:
    effective = os.access in os.supports_effective_ids
    return all(
        os.access(it, os.W_OK, effective_ids=effective) for it in (campaign, campaign.parent)
    )


def back_up_on_closing(campaign: Path) -> None:
    """Or the latest evening would be in no backup until the next one."""
    with suppress(FileTrouble):  # Nobody is left to tell, and the next opening does.
        if campaign.suffix != ".bak":
            _copy(campaign, folder_of(campaign) / _ON_CLOSING, even_if_empty=False)


def back_up_now(campaign: Path) -> None:
    """This one stays until somebody deletes it."""
    name = time.strftime("%Y-%m-%d %H.%M.%S.bak")
    _copy(campaign, folder_of(campaign) / name, even_if_empty=True)


def _copy(campaign: Path, backup: Path, *, even_if_empty: bool) -> None:
    with closing(Store.open(campaign)) as store, store.transaction(write=False):
        if not (store.revision() or even_if_empty):
            return
        store.check_pages()  # Or damaged copies would push the sound ones out.
        make_folder(backup.parent)
        store.copy_to(backup, overwrite=True)


def backups_of(campaign: Path) -> dict[Path, str]:
    """Each with the reason why it was made."""
    from glob import escape

    folder, name = folder_of(campaign), escape(campaign.name)
    sorts = {
        "Daily": folder.glob(_DAILY),
        "When last closed": folder.glob(_ON_CLOSING),
        "Made by you": folder.glob(_ASKED_FOR),
        "Before a restore": campaign.parent.glob(f"{name}.replaced-*.bak"),
        "Before an upgrade": campaign.parent.glob(f"{name}.format-*.bak"),
    }
    return {path: why for why, paths in sorts.items() for path in paths}

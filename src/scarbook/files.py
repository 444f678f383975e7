"""Reading the files that people hand in, and writing those that they ask for."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scarbook import limits
from scarbook.errors import FileTrouble

PRIVATE = 0o600
# Not every encoding: in a short roster, one accent would pass for any of a dozen.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp1251", "cp932", "gb18030", "big5", "cp949"),
)


def path_of(typed: str) -> Path:
    """No shell has expanded the ~ in a script, at the prompt of `play`, or on Windows."""
    return Path(os.path.expanduser(typed))


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE + 1)
    except OSError as error:
        raise FileTrouble(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > limits.FILE:
        raise FileTrouble(f"{path} is too large: the limit is {limits.FILE // 2**20} MB.")
    return content


def refuse_unfit_name(path: Path) -> None:
    """Windows takes con.csv for its console, and hides a:b.csv inside a file named a."""
    from pathvalidate import ErrorReason, ValidationError, validate_filename  # Seldom needed.

    try:
        validate_filename(path.name, platform=sys.platform)  # "auto" would ask Windows' slow WMI.
    except ValidationError as error:
        why = {
            ErrorReason.RESERVED_NAME: f"keeps the name {error.reserved_name} for itself",
            ErrorReason.INVALID_LENGTH: "allows no name of that length",
            ErrorReason.NULL_NAME: "needs a name for a file",
        }.get(error.reason, "does not allow one of the characters in that name")
        raise FileTrouble(
            f"{path} cannot be created: this computer {why}. Choose another name."
        ) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileTrouble(f"{folder} cannot be created: {error.strerror}.") from error


@contextmanager
def new_file(path: Path, *, overwrite: bool, mode: int = 0o666) -> Iterator[Path]:
    """Gives a draft to write. An old file stays whole until the draft takes its place."""
    refuse_unfit_name(path)
    draft = path.parent / f".scarbook-{os.urandom(6).hex()}.part"
    try:
        if path.exists() and not overwrite:
            raise FileTrouble(f"{path} already exists. --force overwrites it.")
        try:
            draft.touch(mode, exist_ok=False)
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileTrouble(f"{path} cannot be written: {error.strerror}.") from error


def decoded(content: bytes, name: str) -> tuple[str, list[str]]:
    """The text, and a remark if its encoding had to be guessed."""
    from chardet import detect  # Slow to import, and only files need it.

    found = detect(
        content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if (encoding := found["encoding"]) is None:
        raise FileTrouble(f"{name} is not text, or holds control characters. Save it as UTF-8.")
    is_certain = encoding.lower().startswith(("utf", "ascii"))
    guessed = f"{name} is not Unicode, and was read as {encoding}."
    remarks = [] if is_certain else [f"{guessed} If any letters look wrong, save it as UTF-8."]
    try:
        return content.decode(encoding), remarks
    except UnicodeDecodeError:
        raise FileTrouble(
            f"{name} breaks off in the middle of a letter, so it was not saved or copied whole. "
            "Save it again, as UTF-8."
        ) from None

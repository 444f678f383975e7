"""Reading the files that people hand in, and writing those that they ask for."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from scarbook.kernel import limits
from scarbook.kernel.errors import FileTrouble


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE + 1)
    except OSError as error:
        raise FileTrouble(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > limits.FILE:
        raise FileTrouble(f"{path} is too large: the limit is {limits.FILE // 2**20} MB.")
    return content


@contextmanager
def new_file(path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Gives a draft to write. An old file stays whole until the draft takes its place."""
    draft = path.parent / f".scarbook-{os.getpid()}.part"
    try:
        if path.exists() and not overwrite:
            raise FileTrouble(f"{path} already exists. --force overwrites it.")
        try:
            draft.write_bytes(b"")
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileTrouble(f"{path} cannot be written: {error.strerror}.") from error


def decoded(content: bytes, name: str) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and only files need it.

    readings = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    if not readings:
        raise FileTrouble(f"{name} is not text. Save it as UTF-8.")
    # Not `best()`: it takes UTF-8 with a few Chinese names for Windows-1252, which fits anything.
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252"))

"""The note by which a second start of Scarbook finds the table that is running."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from msgspec import DecodeError, Struct, json
from platformdirs import user_state_path

from scarbook.errors import FileTrouble
from scarbook.files import PRIVATE, make_folder, new_file
from scarbook.web.server.access import FIRST_PAGE
from scarbook.web.server.addresses import LOOPBACK

# Both in seconds. Windows takes two to say that nothing listens.
_TO_CONNECT = 0.3
_TO_ANSWER = 30


class _Answer(Struct):
    go_to: str


def _note(port: int) -> Path:
    return user_state_path("scarbook", appauthor=False) / f"running-{port}"


@contextmanager
def noted_as_running(port: int, key: str) -> Iterator[None]:
    """The key dies with this run, so a note that a crash leaves behind gives nothing away."""
    note = _note(port)
    with suppress(OSError, FileTrouble):  # The table does not need it.
        make_folder(note.parent)
        with new_file(note, overwrite=True, mode=PRIVATE) as draft:
            draft.write_text(key, "ascii")
    try:
        yield
    finally:
        with suppress(OSError):
            if note.read_bytes() == key.encode():  # Else the next run has the port already.
                note.unlink()


def running_table(ports: Iterable[int]) -> str | None:
    """The GM's link to this user's Scarbook on one of those ports."""
    for port in ports:
        with (
            suppress(OSError, ValueError, HTTPException, DecodeError),
            closing(HTTPConnection(LOOPBACK, port, timeout=_TO_CONNECT)) as table,
        ):
            bearer = {"Authorization": f"Bearer {_note(port).read_text('ascii')}"}
            table.request("GET", f"{FIRST_PAGE}running", headers=bearer)
            table.sock.settimeout(_TO_ANSWER)
            path = json.decode(table.getresponse().read(), type=_Answer).go_to
            return f"http://{LOOPBACK}:{port}/{path.lstrip('/')}"
    return None

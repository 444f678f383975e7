import gc
import io

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("sitting", "serving", "brute_force", "quick_table", "book_entries")

from sitting import Sitting  # noqa: E402
from third_game import Joust  # noqa: E402

from scarbook import games  # noqa: E402
from scarbook.cli.main import main  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    gc.set_threshold(100_000)  # As the program does.


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests live to the end.


@pytest.fixture(autouse=True, scope="session")
def subprocesses_keep_their_bytecode():
    """Or each would spend most of its time compiling Scarbook."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True, scope="session")
def not_the_users_own_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCARBOOK_FOLDER", str(tmp_path_factory.mktemp("campaigns")))
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def pte():
    with Sitting.of("pte") as sitting:
        yield sitting


@pytest.fixture
def odyssey():
    with Sitting.of("odyssey") as sitting:
        yield sitting


@pytest.fixture
def ptu():
    with Sitting.of("ptu") as sitting:
        yield sitting


@pytest.fixture(params=["pte", "ptu", "odyssey"])
def game(request):
    with Sitting.of(request.param) as sitting:
        yield sitting


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    """Runs `scarbook` in an empty folder, and gives (exit status, output, errors)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    for variable in ("SCARBOOK_CAMPAIGN", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(variable, raising=False)

    def run(*words, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def joust(monkeypatch):
    """Makes the tests' own game known, for one test."""
    monkeypatch.setattr(games, "_registered", {})
    games.register(Joust())

"""Within the limits things work, and past them comes a refusal, under caps on memory and time."""

import json
import subprocess
import sys
from contextlib import ExitStack
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from serving import Served
from workbook_files import ods, xlsx

from scarbook import Campaign, limits

MEMORY, CPU_SECONDS = 700 * 2**20, 60


def capped(tmp_path, rules, *lines):
    """The answers of a process that the system would stop, were it to run away."""
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY,) * 2)

    Campaign.create(tmp_path / "x.scarbook", rules).close()
    command = [sys.executable, "-m", "scarbook", "--json", "run", "--keep-going", "-"]
    script = "\n".join(lines).encode()
    done = subprocess.run(command, input=script, capture_output=True, cwd=tmp_path, preexec_fn=cap)
    assert done.stderr == b""
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(answers) == len(lines)
    return answers


@pytest.mark.parametrize("rules", ["pte", "ptu"])
def test_the_largest_that_a_table_may_need(tmp_path, rules):
    rows = (f"M{n},100000,3,{'x' * 10_000}\n" for n in range(2000))
    (tmp_path / "r.csv").write_text("name,hp,injuries,story\n" + "".join(rows))
    lines = ["import r.csv", "damage all 100d100", "battle start", "next", "battle end"]
    lines += ["odds M7 --attack 100d100", "wait 3653d", "undo", "rest 3653d", "check"]
    lines += ['odds M7 --attack 5 --if "heal M7 2d20"', "show M7"]
    answers = capped(tmp_path, rules, *lines)
    assert [answer.get("error") for answer in answers] == [None] * len(lines)
    assert answers[-1]["table"]["creatures"][0]["hp"] == 100_000


def test_past_the_limits(tmp_path):
    with (
        ZipFile(tmp_path / "bomb.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as bomb,
        bomb.open("xl/a.xml", "w") as part,
    ):
        for _ in range(300):
            part.write(b" " * 2**20)
    xlsx(tmp_path / "far.xlsx", {"A": {"A1": "name", "B1": "hp", "XFD1048576": 1}})
    ods(tmp_path / "long.ods", [["name", "hp"]], repeats=900_000_000)
    ods(tmp_path / "wordy.ods", [["x" * 2000] * 3], repeats=1_000_000)
    with ZipFile(tmp_path / "bare.xlsx", "w") as bare:
        bare.writestr(
            "a.xml", f'<sheetData><row r="90000">{"<c/>" * 999}<c><v>1</v></c></row></sheetData>'
        )
    with ZipFile(tmp_path / "echo.xlsx", "w") as echo:
        echo.writestr("xl/worksheets/a.xml", "<row>" + '<c t="s"><v>0</v></c>' * 5000 + "</row>")
        echo.writestr("xl/sharedStrings.xml", f"<si><t>{'x' * 30_000}</t></si>")
    (tmp_path / "many.csv").write_text("name,hp\n" + "A,1\n" * 5_000_000)
    (tmp_path / "huge.csv").write_bytes(b"x" * (limits.FILE + 1))
    refusals = {
        "damage A 999999999d999999999": "1,000 dice",
        "damage A " + "+".join(["1d6"] * 200_000): "1,000 dice",
        "add B --hp 9 --count 999999999": "1 to 5,000",
        "add B --hp 9 --count 5000": "5,000 creatures",
        "add B --hp 1000001": "1,000,000",
        "injure A --count 999999999": "1 to 1,000",
        "wait 99999999d": "36,525 days",
        "undo 999999999": "only 2 steps",
        f"odds A {'--attack 100d100 ' * 20}--rounds 200": "too large",
        "odds Gnat --attack 9 --rounds 200": "too large",
        "import bomb.xlsx": "unpacks to 300 MB",
        "import far.xlsx": "5,000,000 cells",
        "import long.ods": "5,000,000 cells",
        "import bare.xlsx": "5,000,000 cells",
        "import wordy.ods": "100,000,000 characters",
        "import echo.xlsx": "100,000,000 characters",
        "import many.csv": "5,000 creatures",
        "import huge.csv": "32 MB",
        "note A " + "x" * 3000: "2,000 characters",
        "damage " + "A " * 20_000_000: "characters",
        "damage " + "A " * 1_000_000: "words",
    }
    rows = '[{"name": "A", "max hp": "100000"}, {"name": "Gnat", "max hp": "1"}]'
    answers = capped(tmp_path, "pte", f"enrol '{rows}'", "option death off", *refusals)
    for answer, reason in zip(answers[2:], refusals.values(), strict=True):
        assert reason in answer["error"]


def test_a_command_that_would_write_too_much_is_refused(tmp_path):
    lines = ["add A --hp 9 --count 2000", "injure all --count 1000", "doctor --days 366"]
    _, injure, doctor = capped(tmp_path, "odyssey", *lines)
    assert "10,000 injuries" in injure["error"]
    assert "100,000 lines" in doctor["error"]


def test_request_bodies_and_open_streams(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 3)
    Campaign.create(tmp_path / "x.scarbook", "pte").close()
    table = Served(tmp_path / "x.scarbook")
    with ExitStack() as stack:
        stack.callback(table.stop)
        assert table.post("note " + "x" * limits.REQUEST).status_code == 413
        unmeasured = iter([b" " * limits.REQUEST, b"{}"])
        headers = {"Authorization": f"Bearer {table.gm}"}
        assert (
            table.http.post("/api/command", content=unmeasured, headers=headers).status_code == 413
        )
        lines = [
            stack.enter_context(table.stream("/api/events", table.player)).iter_lines()
            for _ in range(3)
        ]
        assert all(next(each).startswith("data:") for each in lines)
        assert table.get("/api/events", table.player).status_code == 429
        assert stack.enter_context(table.stream("/api/events", table.gm)).status_code == 200

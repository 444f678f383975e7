"""A GM's evening with the Windows zip, from the double-click to Quit. Run it through wine.sh."""

import json
import re
import shutil
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from computer import PATIENCE, Computer, Window, is_running, wait_for
from make_zip import VERSION, WORK, ZIP
from websockets.sync.client import connect

from scarbook import Campaign

AWKWARD = "Jeux & Cafés (2) [été]!"
NAME = "Île d'Émeraude"
FIGHT = [
    "add Sacha --hp 60 --trainer",
    "odds Sacha --attack 2d6+20 --rounds 3",
    "add Éclair --from Pikachu --level 20",
    "add Zubat --level 18 --side foe",
    "learn Éclair Thunderbolt",
    "battle start",
    "use Éclair Thunderbolt Zubat --roll 12 --roll 8",
]
RISK = "risk --fights 1000 --seed 1"
WORKER = "scarbook.analysis.risk.processes"


class Browser:
    def __init__(self, link: str) -> None:
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE, follow_redirects=True)
        page = self.http.get(link)
        assert "Your campaigns" in page.text
        self.first_page = self.screen = page.url

    def post(self, url: httpx.URL, **body: object) -> Any:
        answer = self.http.post(url, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def press(self, deed: str, **body: object) -> None:
        """A button of the first page. Unless it is told what to send, the first such."""
        html = self.http.get(self.first_page).text
        button = re.search(f"data-post=\"{deed}\" data-body='([^']*)'", html)
        sent = body or (json.loads(button[1]) if button else {})
        if go_to := self.post(self.first_page.join(deed), **sent).get("go_to"):
            self.screen = self.get(go_to).url

    def get(self, path: str) -> httpx.Response:
        return self.http.get(self.screen.join(path)).raise_for_status()

    def do(self, command: str) -> Any:
        return self.post(self.screen.join("api/command"), command=command)

    def hp(self) -> dict[str, int]:
        return {it["name"]: it["hp"] for it in self.do("show")["table"]["creatures"]}


def double_click(computer: Computer, folder: Path) -> Window:
    return computer.start(folder, "cmd", "/c", "Scarbook.cmd")


def fight(gm: Browser) -> None:
    """Every answer must be the one that this checkout gives on Linux."""

    def compare(command: str, answer: Any) -> None:
        there = [line["text"] for line in answer["lines"]]
        assert there == [line.text for line in here.do(command).lines], there

    with Campaign.in_memory("ptu") as here, ThreadPoolExecutor() as background:
        for command in FIGHT:
            compare(command, gm.do(command))
        assert gm.hp()["Zubat"] < here.creature("Zubat").max_hp
        assert "numpy" in sys.modules, "No command has put NumPy to the test."
        risk = background.submit(gm.do, RISK)
        wait_for("a worker of risk", lambda: is_running(WORKER))
        compare(RISK, risk.result())
    wait_for("the workers to end", lambda: not is_running(WORKER))


def spreadsheet(gm: Browser) -> None:
    before = gm.hp()
    sent = {"équipe.xlsx": b64encode(gm.get("download?format=xlsx").content).decode()}
    gm.post(gm.screen.join("upload"), command="import équipe.xlsx --keep-both", files=sent)
    assert gm.hp() == before | {f"{name} 2": hp for name, hp in before.items()}


def backup(gm: Browser) -> None:
    before = gm.hp()
    gm.press("backup")
    gm.do("damage Éclair 5")
    assert gm.hp() != before
    gm.press("restore")
    assert gm.hp() == before


def phones(gm: Browser) -> None:
    def gets_in() -> bool:
        with suppress(httpx.ConnectError):
            return "Éclair" in httpx.get(link, trust_env=False, follow_redirects=True).text
        return False

    gm.press("phones", on=True)
    link = gm.do("invite Éclair")["url"]
    assert httpx.URL(link).host != gm.screen.host
    assert "<svg" in gm.get("phones").text
    assert gets_in()
    gm.press("phones", on=False)
    assert not gets_in()


def live_page(gm: Browser) -> None:
    scripts_and_styles = re.findall(r'"(/static/[^"]+)"', gm.get(gm.screen.path).text)
    assert scripts_and_styles
    assert all(gm.get(path).content for path in scripts_and_styles)
    cookies = "; ".join(f"{it.name}={it.value}" for it in gm.http.cookies.jar)
    url = str(gm.screen.join("live").copy_with(scheme="ws"))
    with connect(url, additional_headers={"Cookie": cookies}, proxy=None) as live:
        first = live.recv(PATIENCE)
        gm.do("damage Éclair 1")
        wait_for("news of the damage", lambda: live.recv(PATIENCE) != first)


def evening(computer: Computer, top: Path) -> None:
    window = double_click(computer, top)
    gm = Browser(link := computer.link_opened(1))
    window.shows(link)
    gm.press("new", name=NAME, rules="ptu")
    assert (computer.home / "Scarbook campaigns" / f"{NAME}.scarbook").is_file()
    for part in (fight, live_page, spreadsheet, backup, phones):
        print(f"  {part.__name__}", flush=True)
        part(gm)
    second = double_click(computer, top)
    second.shows("already running")
    assert second.status() == 0
    assert "Éclair" in gm.get(computer.link_opened(2)).text
    for rules in ("odyssey", "pte", "ptu"):
        gm.press("demo", rules=rules)
        assert gm.hp()
    gm.press("quit")
    assert window.status() == 0
    assert "Traceback" not in window.text


def typed_commands(computer: Computer, top: Path) -> None:
    computer.environment["WINEPATH"] = "C:\\" + "\\".join(top.relative_to(computer.drive).parts)
    folder, scarbook = computer.home / "Scarbook campaigns", ("cmd", "/c", "scarbook")
    computer.run(folder, *scarbook, "--version").shows(VERSION)
    computer.run(folder, *scarbook, "export", "mon équipe.xlsx")
    assert (folder / "mon équipe.xlsx").is_file()
    computer.run(folder, *scarbook, "show", "Éclair").shows("Thunderbolt")
    assert computer.start(folder, *scarbook, "damage", "Nobody", "1").status() != 0


def mishaps(computer: Computer, top: Path) -> None:
    """Explorer unpacks only the file that was clicked. Then a part of the program is lost."""
    shutil.copy(top / "Scarbook.cmd", computer.home)
    shutil.rmtree(top / "program" / "lib" / "uvicorn")
    for folder, words in ((computer.home, "unpack the zip first"), (top, "Scarbook has stopped")):
        window = double_click(computer, folder)
        window.shows(words)
        window.shows("Press any key")
        assert window.process.poll() is None
        window.press("\r")
        assert window.status() == 1


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        computer = Computer(Path(folder))
        shutil.unpack_archive(ZIP, computer.drive / AWKWARD)
        top = computer.drive / AWKWARD / "Scarbook"
        shutil.copy(WORK / "win-64" / "ucrtbase.dll", top / "program")  # Windows has its own.
        try:
            for part in (evening, typed_commands, mishaps):
                print(part.__name__, flush=True)
                part(computer, top)
        except BaseException:
            print(*(f"A window showed: {it.text}" for it in computer.windows), sep="\n")
            raise
    print(f"{ZIP.name} has passed.")


if __name__ == "__main__":
    main()

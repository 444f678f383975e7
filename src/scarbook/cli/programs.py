"""The commands that only the shell has, since they name files or start programs."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Struct

from scarbook import games
from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.backups import back_up_once_a_day
from scarbook.campaign.storage.folders import campaigns_in
from scarbook.campaign.storage.format import ENDING
from scarbook.cli.output import Output
from scarbook.errors import FileTrouble, NotUnderstood
from scarbook.files import path_of
from scarbook.language.command import SWITCH, Arg, Command, Flag
from scarbook.language.kinds import Choice, Number, Text, Verbatim
from scarbook.language.parser import Language
from scarbook.language.words import quote
from scarbook.views.reply import Reply, plain_lines
from scarbook.wording import listed

if TYPE_CHECKING:
    from scarbook.web.serving import Server

PORT = 8377
_PORTS_TRIED = 10
_GAMES = "|".join(games.BUILT_IN)
VARIABLE = "SCARBOOK_CAMPAIGN"


class Shell(Struct, frozen=True):
    file: str | None
    output: Output

    def named_file(self) -> str | None:
        return self.file if self.file is not None else os.environ.get(VARIABLE) or None

    def campaign_path(self) -> Path:
        if (named := self.named_file()) is not None:
            return path_of(named)
        found = campaigns_in(Path())
        if len(found) > 1:
            raise FileTrouble(f"This folder holds {listed(map(str, found))}. Choose with -c FILE.")
        if not found:
            raise FileTrouble(
                f"There is no campaign in this folder. Name one with -c FILE, or: {New.example}"
            )
        return found[0]

    def refuse_file(self, verb: str) -> None:
        if self.file is not None:
            raise NotUnderstood(f"`{verb}` makes a campaign of its own, so leave out -c.")

    def campaign(self) -> Campaign:
        campaign = Campaign.open(path := self.campaign_path())
        if warning := back_up_once_a_day(path):
            self.output.advise(warning)
        return campaign


def _game_named(word: str) -> str:
    return str(Choice(*games.names()).read(word, "--rules"))


class Program(Command, frozen=True):
    def run(self, shell: Shell) -> int:
        """Do the work, and give the exit status."""
        raise NotImplementedError


class New(Program, frozen=True):
    """Create a campaign. An existing file is never overwritten."""

    verb = "new"
    example = f"scarbook new kanto{ENDING} --rules pte"

    file: Annotated[str, Arg(Verbatim("FILE"))]
    rules: Annotated[str, Flag(Text(_GAMES), "the game")]

    def run(self, shell: Shell) -> int:
        shell.refuse_file(self.verb)
        with Campaign.create(path_of(self.file), _game_named(self.rules)) as campaign:
            title = campaign.game.title
        found = campaigns_in(Path()) == [Path(self.file)] and not os.environ.get(VARIABLE)
        advice = f"Next: scarbook {'' if found else f'-c {quote(self.file)} '}serve (or play)"
        shell.output.reply(
            Reply(plain_lines([f"Created {self.file}, for {title}."]), advice=advice, wrote=True)
        )
        return 0


class Run(Program, frozen=True):
    """Do the commands of a file, one a line; - is standard input."""

    verb = "run"
    example = "scarbook run evening.txt"

    script: Annotated[str, Arg(Verbatim("SCRIPT"))]
    keep_going: Annotated[bool, Flag(SWITCH, "go on after a line that is not done")] = False

    def run(self, shell: Shell) -> int:
        from scarbook.cli.script import read_script, run_script

        with shell.campaign() as campaign:
            script = read_script(self.script, shell.output)
            return run_script(campaign, script, shell.output, self.keep_going)


class Play(Program, frozen=True):
    """A prompt for the table, with completion and history."""

    verb = "play"
    example = "scarbook play"

    def run(self, shell: Shell) -> int:
        from scarbook.cli.play import play

        with shell.campaign() as campaign:
            play(campaign, shell.output)
        return 0


Port = Annotated[int | None, Flag(Number(0, 65_535), f"{PORT} unless given; 0 picks a free one")]
Lan = Annotated[bool, Flag(SWITCH, "let phones on this network in")]
Url = Annotated[
    str | None, Flag(Verbatim("https://NAME"), "where a tunnel or a proxy makes the table public")
]
NoBrowser = Annotated[bool, Flag(SWITCH, "do not open the GM's screen")]


class _Serving(Program, frozen=True):
    port: Port = None
    lan: Lan = False
    url: Url = None
    no_browser: NoBrowser = False

    def server(self, path: Path | None) -> "Server":
        from scarbook.web.serving import Server

        return Server(path, PORT if self.port is None else self.port, lan=self.lan, url=self.url)


class Serve(_Serving, frozen=True):
    """Start the web table. With no campaign named or in this folder, its first page lists yours."""

    verb = "serve"
    example = "scarbook serve --lan"

    def run(self, shell: Shell) -> int:
        from scarbook.cli.serve import serve, serve_or_join

        is_meant = shell.named_file() is not None or len(campaigns_in(Path())) == 1
        if is_meant or self.lan or self.url is not None or shell.output.json:
            server = self.server(shell.campaign_path() if is_meant else None)
            serve(server, shell.output, browser=not self.no_browser)
        else:
            ports = range(PORT, PORT + _PORTS_TRIED) if self.port is None else [self.port]
            serve_or_join(ports, shell.output, browser=not self.no_browser)
        return 0


class Demo(_Serving, frozen=True):
    """Serve a ready-made campaign, in mid-battle. It is thrown away afterwards."""

    verb = "demo"
    example = "scarbook demo --rules odyssey"

    rules: Annotated[str, Flag(Text(_GAMES), "the game; pte unless given")] = "pte"

    def run(self, shell: Shell) -> int:
        from scarbook.cli.serve import serve

        shell.refuse_file(self.verb)
        rules = _game_named(self.rules)
        server = self.server(None)
        server.lobby.open_demo(rules)
        serve(server, shell.output, browser=not self.no_browser)
        return 0


PROGRAMS = Language({"In the shell": (New, Serve, Demo, Play, Run)})

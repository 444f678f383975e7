"""`scarbook [-c FILE] [--json] COMMAND ...`"""

import gc
import io
import os
import sys
from collections.abc import Sequence

from scarbook.campaign.reference import help_for
from scarbook.campaign.reply import Reply, plain_lines
from scarbook.cli.output import Output
from scarbook.cli.programs import PROGRAMS, Program, Shell
from scarbook.commands.language import HELP_FLAGS
from scarbook.commands.usage import overview
from scarbook.commands.words import with_plain_dashes
from scarbook.kernel.errors import NotUnderstood, ScarbookError

_INTRO = (
    "Scarbook keeps the wounds of a tabletop RPG party.",
    "",
    "Usage: scarbook [-c FILE] [--json] COMMAND ...",
    "  -c FILE    the campaign; else $SCARBOOK_CAMPAIGN, else the only *.scarbook in this folder",
    "  --json     one JSON object for each command",
    "  --version  which Scarbook this is",
)
_INTERRUPTED = 130


def run() -> int:
    """The program. What was imported lives until it ends, so the collector need not look at it."""
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # Its threads only cost time and memory here.
    gc.set_threshold(50_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(map(with_plain_dashes, sys.argv[1:] if argv is None else argv))
    output = Output(json="--json" in words)
    words = [word for word in words if word != "--json"]
    try:
        status = _dispatch(Shell(_take_file(words), output), words)
        sys.stdout.flush()
    except ScarbookError as error:
        output.error(error)
        return error.exit_status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # As after `scarbook log | head`. Python would try again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _take_file(words: list[str]) -> str | None:
    for index, word in enumerate(words):
        if word.startswith("--campaign="):
            return words.pop(index).partition("=")[2]
        if word in ("-c", "--campaign"):
            if index + 1 == len(words):
                raise NotUnderstood(f"{word} needs the campaign's file: {word} FILE.")
            del words[index]
            return words.pop(index)
    return None


def _dispatch(shell: Shell, words: list[str]) -> int:
    plain = [word for word in words if word not in HELP_FLAGS]
    if plain[:1] == ["help"]:
        plain = plain[1:]
    is_program = bool(plain) and plain[0].lower() in PROGRAMS.commands
    if words == ["--version"]:
        from importlib.metadata import version

        shell.output.reply(Reply(plain_lines([f"scarbook {version('scarbook')}"])))
    elif not plain:
        shell.output.reply(_overview(shell))
    elif is_program and plain != words:
        shell.output.reply(help_for(PROGRAMS, plain))
    elif is_program:
        program = PROGRAMS.parse(words).command
        assert isinstance(program, Program)
        return program.run(shell)
    else:
        with shell.campaign() as campaign:
            shell.output.reply(campaign.do(words))
    return 0


def _overview(shell: Shell) -> Reply:
    lines = plain_lines([*_INTRO, *overview(PROGRAMS.topics), ""])
    try:
        with shell.campaign() as campaign:
            lines += campaign.do("help").lines
    except ScarbookError as error:
        lines += plain_lines([str(error), "With a campaign, this help lists its game's commands."])
    return Reply(lines, prose=True)

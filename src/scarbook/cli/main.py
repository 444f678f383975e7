"""`scarbook [-c FILE] [--json] COMMAND ...`"""

import errno
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from scarbook.campaign.commands.reference import help_for
from scarbook.campaign.commands.restore import restore
from scarbook.campaign.commands.upkeep import Backup
from scarbook.cli.output import Output
from scarbook.cli.programs import PROGRAMS, Program, Shell
from scarbook.cli.streams import ForgivingStream
from scarbook.errors import NotUnderstood, ScarbookError
from scarbook.language.parser import HELP_FLAGS, Language
from scarbook.language.usage import overview
from scarbook.language.words import with_plain_dashes
from scarbook.views.reply import Reply, plain_lines

_INTRO = (
    "Scarbook keeps the wounds of a tabletop RPG party.",
    "",
    "Usage: scarbook [-c FILE] [--json] COMMAND ...",
    "  -c FILE    the campaign; else $SCARBOOK_CAMPAIGN, else the only *.scarbook in this folder",
    "  --json     one JSON object for each command",
    "  --version  which Scarbook this is",
)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(map(with_plain_dashes, sys.argv[1:] if argv is None else argv))
    output = Output(json="--json" in words)
    words = [word for word in words if word != "--json"]
    with (
        redirect_stdout(ForgivingStream(sys.stdout, is_prose=not output.json)) as stdout,
        redirect_stderr(ForgivingStream(sys.stderr)),
    ):
        try:
            status = _dispatch(Shell(_take_file(words), output), words)
        except ScarbookError as error:
            output.error(error)
            status = error.exit_status
        stdout.flush()
        return _after_lost_output(stdout.failure, output, status) if stdout.failure else status


def _after_lost_output(failure: OSError, output: Output, status: int) -> int:
    """What was done must not look refused, or a script would do it again."""
    # A closed pipe, as in `scarbook log | head`, is no news. Windows calls it EINVAL.
    if failure.errno not in (errno.EPIPE, errno.EINVAL):
        done = " What was done is saved." if output.changed_something else ""
        output.advise(f"The answer could not be printed: {failure.strerror}.{done}")
    return status or (0 if output.changed_something else 1)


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
    elif plain == words and words[0].lower() == Backup.verb and "--restore" in words:
        # The campaign is not opened first, since it may well be damaged or gone.
        backup = Language({"": [Backup]}).parse(words).command
        assert isinstance(backup, Backup)
        shell.output.reply(restore(shell.campaign_path(), backup))
    else:
        with shell.campaign() as campaign:
            shell.output.reply(campaign.do(words, progress=shell.output.progress))
    return 0


def _overview(shell: Shell) -> Reply:
    lines = plain_lines([*_INTRO, *overview(PROGRAMS.topics), ""])
    try:
        with shell.campaign() as campaign:
            lines += campaign.do("help").lines
    except ScarbookError as error:
        lines += plain_lines([str(error), "With a campaign, this help lists its game's commands."])
    return Reply(lines, prose=True)

"""Running a file of commands."""

import io
from collections.abc import Iterable

from scarbook.campaign.service import Campaign
from scarbook.cli.output import Output
from scarbook.cli.streams import standard_input
from scarbook.errors import ScarbookError
from scarbook.files import decoded, path_of, read_file
from scarbook.language.words import is_blank


def read_script(name: str, output: Output) -> Iterable[str]:
    if name != "-":
        text, remarks = decoded(read_file(path_of(name)), name)
        for remark in remarks:
            output.advise(remark)
        return io.StringIO(text, newline=None)
    return standard_input()  # Line by line, so that a program can wait for each answer.


def run_script(campaign: Campaign, lines: Iterable[str], output: Output, keep_going: bool) -> int:
    """Each line is committed by itself. Gives the exit status of the first that was not done."""
    status = 0
    for number, line in enumerate(lines, 1):
        output.echo(line.strip())
        if is_blank(line):
            continue
        try:
            output.reply(campaign.do(line, progress=output.progress))
        except ScarbookError as error:
            output.error(error, (number, line.strip()))
            status = status or error.exit_status
            if not keep_going:
                break
    return status

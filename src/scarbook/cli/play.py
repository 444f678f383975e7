"""The prompt at the table."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import randint

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from scarbook.campaign.service import Campaign
from scarbook.cli.output import Output
from scarbook.cli.streams import standard_input
from scarbook.engine.dice import RollNeeded
from scarbook.errors import FileTrouble, ScarbookError
from scarbook.language.completion import complete
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Number
from scarbook.language.words import is_blank
from scarbook.views.reply import Reply, plain_lines

Reader = Callable[[str], str]
GREETING = (
    "Type what happens. Tab completes, Enter alone shows the table, `help` helps, `quit` quits."
)


class TableCompleter(Completer):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.table = campaign.table

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        campaign = self.campaign
        begun, found = complete(
            campaign.language, campaign.game, self.table, document.text_before_cursor
        )
        for each in found:
            yield Completion(each.word, -len(begun), display_meta=each.about)


def play(campaign: Campaign, output: Output) -> None:
    is_typed = standard_input().isatty()
    read_command, read_roll = _at_a_terminal(campaign) if is_typed else (input, input)
    output.styled = True
    output.reply(Reply(plain_lines([f"{campaign.game.title}. {GREETING}", ""]), prose=True))
    output.reply(campaign.do("show"))
    while True:
        try:
            line = read_command(_prompt(campaign))
            if line.strip().lower() in ("quit", "exit", "q"):
                return
            if not line.strip() or not is_blank(line):
                output.reply(_do(campaign, line.strip() or "show", read_roll, output))
        except ScarbookError as error:
            output.error(error)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _at_a_terminal(campaign: Campaign) -> tuple[Reader, Reader]:
    # The log is the history, so there is no second file to keep beside the campaign.
    earlier = campaign.do("log --last 200").entries or []
    completer = TableCompleter(campaign)
    session: PromptSession[str] = PromptSession(
        history=InMemoryHistory([entry.words for entry in earlier]), completer=completer
    )

    def read_command(prompt: str) -> str:
        with suppress(FileTrouble):
            completer.table = campaign.table
        return session.prompt(prompt)

    return read_command, lambda prompt: PromptSession[str]().prompt(prompt)


def _prompt(campaign: Campaign) -> str:
    """It ends with the number that the next entry will have, for `amend`."""
    try:
        revision, view = campaign.snapshot()
    except FileTrouble as trouble:
        return f"\n{trouble}\n> "  # The GM must still be able to type `backup --restore`.
    heading = view.heading()
    return f"\n{' · '.join(heading[-2:] if view.table.battle else heading[:1])} · {revision + 1}> "


def _do(campaign: Campaign, line: str, read: Reader, output: Output) -> Reply:
    """The file is not locked while the table looks for its dice."""
    answers: list[int] = []
    while True:
        try:
            return campaign.do(line, answers=answers, progress=output.progress)
        except RollNeeded as needed:
            answers.append(_ask(needed, read, output))


def _ask(needed: RollNeeded, read: Reader, output: Output) -> int:
    pool = needed.pool
    while True:
        word = read(f"  {pool} for {needed.purpose} (Enter rolls it, Ctrl-C gives up): ")
        word = in_ascii(word).strip()
        try:
            total = (
                str(sum(map(int, word.split())))
                if re.fullmatch(r"([0-9]{1,4} +)+[0-9]{1,4}", word)
                else word
            )
            faces = Number(pool.lowest, pool.highest)
            return int(faces.read(total, str(pool))) if word else pool.throw(randint)
        except ScarbookError as error:
            output.error(error)

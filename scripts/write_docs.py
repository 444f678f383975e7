"""Write the pages of docs/ that are made from the code. A test holds them up to date."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from scarbook import games, limits
from scarbook.campaign.commands.reference import paragraphs
from scarbook.campaign.service import language_of
from scarbook.cli.programs import PROGRAMS
from scarbook.common.commands.defining import about_definition
from scarbook.common.game import AnyGame
from scarbook.common.house_rules import option_text
from scarbook.common.rulebook import Rule
from scarbook.effects.figures import KINSHIP
from scarbook.effects.vocabulary import Verb, Vocabulary
from scarbook.language.arguments import PREVIEW, ROLL, flags_of
from scarbook.language.parser import Language
from scarbook.language.usage import flag_usage, summary, usage
from scarbook.wording import listed

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "<!-- Written by `make docs`. Change the code, not this page. -->"


def rules_page(game: AnyGame) -> Iterator[str]:
    yield f"# {game.title}: the rules as Scarbook applies them"
    yield (
        "Open an entry of the log to read the rules behind it, or type `rules` and an id. A "
        "**Reading** is Scarbook's choice where the game is silent or unclear. An **Option** is a "
        "[house rule](../house-rules.md). This is no substitute for the game's own books. "
        + (
            "Page numbers are given where they are known."
            if game.pages
            else "Their page numbers are not known for this game."
        )
    )
    for heading, rules in game.rulebook().items():
        yield f"## {heading}"
        for rule in rules:
            yield f"### {rule.title} (`{rule.id}`)"
            yield from _rule(game, rule)
    table = game.table_type()
    for sort, heading in (
        ("status", "Statuses"),
        ("trait", "Traits"),
        ("item", "Items"),
        ("move", "Moves"),
        ("keyword", "Keywords"),
        ("weather", "Kinds of weather"),
    ):
        built_in = [it for it in table.built_in() if it.sort == sort]
        if table.vocabulary.has_book:  # `book` lists the rest, and each element's own variant.
            is_listed = sort in ("status", "keyword")
            built_in = [it for it in built_in if is_listed and not (it.is_mark or "(" in it.name)]
        columns = 3 if any(it.page for it in built_in) else 2
        rows = [[it.name, about_definition(game, table, it), it.page][:columns] for it in built_in]
        if rows:
            yield f"## {heading} that are built in"
            yield _table([sort, "what it does", "page"][:columns], rows)
    if game.vocabulary:
        yield from _vocabulary(game.vocabulary)


def _rule(game: AnyGame, rule: Rule) -> Iterator[str]:
    for label, text in paragraphs(game, rule):
        if label:
            yield f"**{label}.** {text}"
        elif chart := rule.matchups:
            yield rule.text
            rows = [[attack, *map(", ".join, row)] for attack, row in chart.rows.items()]
            yield _table(["attack", *chart.outcomes], rows)
        else:
            yield text


def _vocabulary(it: Vocabulary) -> Iterator[str]:
    def in_code(words: Iterable[str]) -> str:
        return ", ".join(f"`{word}`" for word in words)

    def where(verb: Verb) -> str:
        if verb.moments is None:
            return ""
        return " It is only for a trigger" + (
            f" at {in_code(verb.moments)}." if verb.moments else "."
        )

    yield "## Words for [your own definitions](../effects.md)"
    yield "### Steps"
    steps = [
        [f"`{f'{name} {verb.takes.placeholder}'.strip()}`", verb.about + where(verb)]
        for name, verb in it.verbs.items()
    ]
    yield _table(["step", "what it does"], steps)
    yield "### Numbers that a change can alter"
    whose = {"attacker": "the attacker's", "target": "the target's", "creature": "on its sheet"}
    numbers = [[f"`{name}`", whose[each.of], each.about] for name, each in it.numbers.items()]
    yield _table(["number", "whose", "what it is"], numbers)
    yield "### Conditions and figures"
    own = [name for name, figure in it.figures.items() if not figure.needs]
    yield _table(
        ["what", "words"],
        [
            [
                "a creature can be",
                "a status, a trait, a type, "
                + in_code([*KINSHIP, *it.creature_facts, *it.relations]),
            ],
            [
                "a move can be",
                "a type, a keyword, a defined move, " + in_code([*it.hit_facts, *it.hit_relations]),
            ],
            ["figures of a creature", in_code(own)],
            ["other figures", in_code(name for name in it.figures if name not in own)],
            ["limits", in_code(it.limits)],
            *[["words in a step that go by its user", in_code(it.stand_ins)]] * bool(it.stand_ins),
            *[["`kinds`", in_code(it.kinds)]] * bool(it.kinds),
        ],
    )
    if it.picks:
        yield "### Picks"
        yield _table(["`pick`", "what it is"], [[f"`{k}`", v.about] for k, v in it.picks.items()])
    yield "### Properties"
    properties = [[f"`{name}`", does] for name, does in it.properties.items()]
    yield _table(["property", "what it does"], properties)


def commands_page(title: str, language: Language) -> Iterator[str]:
    yield f"# {title}: every command"
    yield "[The command language](../language.md) explains names, amounts and `--roll`."
    for topic, commands in language.topics.items():
        yield f"## {topic}"
        for kind in commands:
            yield f"### `{usage(kind)}`"
            yield f"{summary(kind)} Example: `{kind.example}`"
            flags = {
                flag_usage(it): it for it in flags_of(kind).values() if it not in (ROLL, PREVIEW)
            }
            if flags:
                yield _table(
                    ["flag", "meaning"], [[f"`{n}`", it.mark.help] for n, it in flags.items()]
                )


def game_commands_page(game: AnyGame) -> Iterator[str]:
    yield from commands_page(game.title, language_of(game))
    yield "## The columns of a [roster](../rosters.md)"
    columns = game.roster().columns.values()
    yield _table(
        ["column", "also"], [[f"`{it.name}`", ", ".join(it.other_names)] for it in columns]
    )


def limits_page() -> Iterator[str]:
    def megabytes(size: int) -> str:
        return f"{size // 2**20} MB"

    yield "# Limits"
    yield "Past any of these, a command is refused, names the limit, and changes nothing."
    most: dict[str, int | str] = {
        "creatures at a table, the boxed included": limits.CREATURES,
        "max HP": limits.HP,
        "any other statistic": limits.NUMBER,
        "HP, injuries, temporary HP or a Shell, in `set` or a roster": limits.TALLY,
        "dice in an amount": limits.DICE,
        "sides of a die": limits.SIDES,
        "injuries given to one creature by one `injure`": limits.INJURIES,
        "injuries rolled by one `injure`": limits.INJURY_ROLLS,
        "rounds of a timed status": limits.ROUNDS,
        "definitions of your own": limits.DEFINITIONS,
        "rows of your own tables of moves and species": limits.OWN_ROWS,
        "steps of one definition at one moment": limits.STEPS,
        "moves of one creature": limits.MOVES,
        "bars of a boss, and its turns in a round": limits.BARS,
        "days in one `wait` or `rest`": limits.DAYS,
        "nights in one `inn` or `doctor`": limits.NIGHTS,
        "characters in a name or label": limits.NAME,
        "characters in a note": limits.NOTE,
        "characters in a command": limits.LINE,
        "words in a command": limits.WORDS,
        "log lines from one command": limits.LOG_LINES,
        "a roster, in or out, or a script": megabytes(limits.FILE),
        "a workbook, unpacked": f"{megabytes(limits.UNPACKED)}, or {limits.PACKING} times its size",
        "cells of a workbook, up to the furthest value on each tab": limits.SHEET_CELLS,
        "characters in a workbook's cells": limits.SHEET_TEXT,
        "characters in a cell of an exported xlsx": limits.XLSX_CELL,
        "`odds`: rounds": limits.ODDS_ROUNDS,
        "`odds`: attacks": limits.ODDS_ATTACKS,
        "`odds`: attacks played to count for one creature, and half as many to sample": (
            limits.ODDS_PLAYS
        ),
        "`odds`: the same, for all its creatures together": limits.ODDS_ALL_PLAYS,
        "`odds`: samples, of which it needs at least 100": limits.ODDS_SAMPLES,
        "strikes or attacks in one use of a move": limits.STRIKES,
        "`odds --if`: ways that its command's dice can fall": limits.ODDS_BRANCHES,
        "`odds --if`: those ways, times the creatures at the table and the rounds asked about": (
            limits.ODDS_FUTURES
        ),
        "`odds`, `forecast` and `scars`: creatures": limits.ODDS_CREATURES,
        "`risk`: fights": limits.RISK_FIGHTS,
        "`risk`: commands after `--if`": limits.RISK_IFS,
        "`risk`: actions that all fighters take in a round": limits.RISK_ACTIONS,
        "`risk`: fights, times those actions or the creatures at the table": limits.RISK_WORK,
        "`forecast`: injuries of one creature": limits.FORECAST_INJURIES,
        "`forecast`: states of one character's recovery": limits.FORECAST_STATES,
        "bytes in a request, other than an upload": limits.REQUEST,
        "open pages and streams, for the players and again for the GM": limits.STREAMS,
        "questions of one link at once that take over a second": limits.LONG_QUESTIONS,
    }
    rows = [[what, n if isinstance(n, str) else f"{n:,}"] for what, n in most.items()]
    yield _table(["what", "at most"], rows)
    yield "The log and `undo` have no limit. `amend` takes longer the further back it reaches."


def house_rules_page() -> Iterator[str]:
    yield "# House rules"
    yield (
        "Press **More** and then **House rules**, or type `option NAME VALUE`. A house rule holds "
        "from that moment on, and **Undo** takes it back."
    )
    games_with: dict[tuple[str, ...], list[str]] = {}
    for game in map(games.load, games.BUILT_IN):
        for it in game.house_rules():
            row: tuple[str, ...] = (it.caption, f"`{it.word}`", option_text(it))
            games_with.setdefault(row, []).append(game.title)
    sections: dict[str, list[list[str]]] = {}
    for row, titles in games_with.items():
        heading = "Every game" if len(titles) == len(games.BUILT_IN) else listed(titles)
        sections.setdefault(heading, []).append(list(row))
    for heading, rows in sections.items():
        yield f"## {heading}"
        yield _table(["house rule", "name", "values and effect"], rows)


def _table(head: list[str], rows: list[list[str]]) -> str:
    cells = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(it.replace("|", r"\|") for it in row) + " |" for row in cells
    )


def _wrapped(block: str) -> str:
    if block.startswith(("#", "|", "<!--")):
        return block
    return textwrap.fill(block, 100, break_long_words=False, break_on_hyphens=False)


def pages() -> dict[Path, str]:
    blocks = {
        "house-rules.md": house_rules_page(),
        "limits.md": limits_page(),
        "commands/shell.md": commands_page("The shell", PROGRAMS),
    }
    for game in map(games.load, games.BUILT_IN):
        blocks[f"rules/{game.name}.md"] = rules_page(game)
        blocks[f"commands/{game.name}.md"] = game_commands_page(game)
    return {
        DOCS / name: "\n\n".join(map(_wrapped, [NOTICE, *it])) + "\n" for name, it in blocks.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")

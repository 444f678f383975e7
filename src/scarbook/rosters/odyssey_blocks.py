"""Last Odyssey's stat blocks, in Markdown or as a browser copies them."""

import html
import re
from collections.abc import Sequence
from contextlib import suppress

from scarbook import limits
from scarbook.common.roster import MAX_HP, MOVES, NAME, STAT_BLOCK, Roster
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.rosters.plain import Headings
from scarbook.rosters.records import Cell, Findings, Record
from scarbook.rosters.sheet_moves import move_line, reminding
from scarbook.wording import listed, quoted

_HEADING = re.compile(
    r"#*\s*([^|\t()]{1,200}?)\s*\(\s*[^\W\d]+ ([0-9]{1,2})\s*(?:,([^()]{0,200}))?\)"
)
_COLUMNS = {"hp": MAX_HP, "mana": "mp", "actionpoints": "ap"}
_COST = re.compile(r"\b([0-9]{1,4})\s*(AP|MP)\b", re.IGNORECASE)
_PLAIN = re.compile(
    r"(?:the )?(?P<subject>[^.,]{1,80}?) (?:makes|uses|casts) an? "
    r"(?P<words>(?:[a-z]+,? ){0,4})(?P<verb>strike|spell|attack)"
    r"(?: (?:against|on) (?:a single|one|an?) (?:target|opponent|enemy|character))?\.?"
)
_SAYS_NOTHING = {"basic", "melee", "ranged"}


def _plain_text(line: str) -> str:
    """Without tags, links or emphasis."""
    line = re.sub(r"</?[a-zA-Z][^<>]{0,300}>", "", line)
    line = re.sub(r"\[([^\[\]]{0,300})\]\([^()]{0,500}\)", r"\1", line)
    return html.unescape(line.replace("**", "")).replace("\N{NO-BREAK SPACE}", " ")


def _cells(line: str) -> list[str]:
    if "\t" in line.strip():
        return [it.strip() for it in line.strip().split("\t")]
    return [it.strip() for it in line.strip().strip("|").split("|")] if "|" in line else []


def _is_rule(row: Sequence[str]) -> bool:
    return all(re.fullmatch(r":?-+:?", it) for it in row)


def has_stat_blocks(text: str) -> bool:
    rows = (
        {key(it[:60]) for it in _cells(_plain_text(line))}
        for line in text.splitlines()
        if "hell" in line
    )
    return any({"hp", "shell", "actionpoints"} <= row and "name" not in row for row in rows)


class _Block:
    def __init__(self, place: str, heading: re.Match[str] | None, roster: Roster) -> None:
        self.record = Record(place, {STAT_BLOCK: Cell("yes", "its shape")})
        self.abilities: list[str] = []
        self.reminders: list[str] = []
        if heading:
            self.record.cells |= {
                NAME: Cell(heading[1], "its heading"),
                "tier": Cell(heading[2], "its heading"),
            }
            *others, last = (heading[3] or "").split(",")
            if others or _is_element(last, roster):
                self.record.cells["element"] = Cell(last.strip(), "its heading")


def read_stat_blocks(name: str, text: str, headings: Headings, into: Findings) -> None:
    roster = headings.roster
    if "shell" not in roster.columns:
        into.refuse_file("holds Last Odyssey's stat blocks, and this campaign plays another game")
        return
    blocks: list[_Block] = []
    head: list[str] = []
    for number, line in enumerate(map(_plain_text, text.splitlines()), 1):
        place, row = f"{name}, line {number}", _cells(line)
        if heading := _HEADING.fullmatch(line.strip()):
            blocks.append(_Block(place, heading, roster))
        if not row:
            head = head if not line.strip() else []
        elif key(row[0][:60]) in ("hp", "evasion", "name", "result"):
            head = [key(it[:60]) for it in row]
            if head[0] == "hp" and (not blocks or MAX_HP in blocks[-1].record.cells):
                blocks.append(_Block(place, None, roster))
        elif head and blocks and not _is_rule(row):
            _take_row(blocks[-1], head, row, place, headings, into)
    for block in (it for it in blocks if MAX_HP in it.record.cells):
        if NAME not in block.record.cells:
            example = "Wolf (Normal 1, Beast, Wood)"
            into.faults.append(f"{block.record.place} needs a heading above it, such as {example}.")
            continue
        block.record.cells[MOVES] = Cell("\n".join(block.abilities), "its abilities")
        into.records.append(block.record)
        if block.reminders:
            called, kept = block.record.cells[NAME], listed(block.reminders, most=limits.MOVES)
            into.remarks.append(f"Kept as reminders for {called.text}: {kept}.")
    if len(blocks) > 1:
        into.remarks.append(
            "To keep foes from the players until their battle, import them with --encounter."
        )


def _take_row(
    block: _Block, head: list[str], row: list[str], place: str, headings: Headings, into: Findings
) -> None:
    if head[0] == "name":
        _take_ability(block, row, headings.roster)
    elif head[0] != "result":
        if len(row) != len(head):
            into.faults.append(f"{place} has {len(row)} numbers under {len(head)} headings.")
        for heading, value in zip(head, row, strict=False):
            if column := _COLUMNS.get(heading) or headings.known.get(heading):
                block.record.cells[column] = Cell(value, f"its {column}")
            else:
                into.remarks.append(f"{place}: the column {quoted(heading)} was not used.")


def _take_ability(block: _Block, row: list[str], roster: Roster) -> None:
    name, *middle, description = row if len(row) > 1 else [*row, ""]
    # Some pages have the cost and the type the other way round.
    cost = next((it for it in middle if re.search(r"[0-9]", it)), "")
    costs = {unit.lower(): count for count, unit in _COST.findall(cost)}
    flags = ["--ap", costs.get("ap", "0"), "--mp", costs.get("mp", "0")]
    has_other_cost = bool(_COST.sub("", cost).strip(" ,;+&"))
    attack = None if has_other_cost or not costs else _attack_flags(description, block, roster)
    if attack is None:
        block.reminders.append(name)
        attack = reminding(
            f"It costs {cost}. {description}" if has_other_cost else description or name
        )
    block.abilities.append(move_line(name, [*flags, *attack]))


def _attack_flags(description: str, block: _Block, roster: Roster) -> list[str] | None:
    """Only if the description is a plain strike or spell, and says nothing more."""
    text = " ".join(description.lower().split())
    name = called.text.lower() if (called := block.record.cells.get(NAME)) else ""
    if not (found := _PLAIN.fullmatch(text)):
        return None
    if not set(found["subject"].split()) <= {"it", *name.split()}:
        return None
    words = set(found["words"].replace(",", "").split())
    if found["verb"] == "attack" and "basic" not in words:
        return None
    flags = ["--spell" if found["verb"] == "spell" else "--strike"]
    if not (others := words - _SAYS_NOTHING):
        return flags
    element = " ".join(others)
    return [*flags, "--element", element] if _is_element(element, roster) else None


def _is_element(text: str, roster: Roster) -> bool:
    with suppress(NotUnderstood):
        return bool(text.strip() and roster.columns["element"].read(text.strip()))
    return False

"""Last Odyssey's stat blocks, in Markdown or as a browser copies them."""

import html
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count, pairwise

from scarbook import limits
from scarbook.common import cells
from scarbook.common.move_lines import as_note, move_line
from scarbook.common.roster import MAX_HP, MOVES, NAME, STAT_BLOCK, Roster
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.rosters.plain import Headings
from scarbook.rosters.records import Cell, Findings, Record
from scarbook.wording import as_name, listed, quoted

_HEADING = re.compile(
    r"#*\s*([^|\t()]{1,200}?)\s*\(\s*[^\W\d]+ ([0-9]{1,2})\s*(?:,([^()]{0,200}))?\)"
)
_COLUMNS = {"hp": MAX_HP, "mana": "mp", "actionpoints": "ap"}
_OF_ABILITIES = ("name", "ability", "type", "cost", "description", "effect")
_UP_TO_THE_GM = ("variable", "varies", "any", "random")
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
        self.abilities: dict[str, str] = {}
        """By the key of its name, the line of each."""
        self.passives: list[str] = []
        self.notes: list[str] = []
        self.from_the_book: list[str] = []
        self.reminders: list[str] = []
        self.in_the_book: dict[str, str] = {}
        self.is_of_the_book = False
        if heading:
            self.record.cells |= {
                NAME: Cell(heading[1], "its heading"),
                "tier": Cell(heading[2], "its heading"),
            }
            self.in_the_book = roster.book_cells(heading[1], int(heading[2]))
            self.record.cells |= {
                it: Cell(text, "the book") for it, text in self.in_the_book.items()
            }
            self.is_of_the_book = bool(self.in_the_book)
            self.in_the_book["tier"] = str(int(heading[2]))
            *others, last = (it.strip() for it in (heading[3] or "").split(","))
            if key(last) in _UP_TO_THE_GM:
                self.record.remarks.append(
                    f"{self.record.name}'s element is {last}, so it is yours to choose with `set`."
                )
            elif others or _is_element(last, roster):
                self.record.cells["element"] = Cell(last, "its heading")

    def finish(self, into: Findings) -> None:
        record = self.record
        if NAME not in record.cells:
            example = "Wolf (Normal 1, Beast, Wood)"
            into.faults.append(f"{record.place} needs a heading above it, such as {example}.")
            return
        if MAX_HP not in record.cells:
            into.remarks.append(f"{record.place}: {record.name} has no HP, and was left out.")
            return
        record.cells[MOVES] = Cell("\n".join(self.abilities.values()), "its abilities")
        if self.passives:
            record.cells["traits"] = Cell(cells.joined(self.passives), "its passives")
        if self.notes:
            record.cells["notes"] = Cell("\n".join(self.notes), "its passives")
        into.records.append(record)
        if known := listed(self.from_the_book, most=limits.MOVES):
            record.remarks.append(f"From the book for {record.name}: {known}.")
        if not (self.abilities or self.passives):
            record.remarks.append(f"No table of abilities was found for {record.name}.")
        if kept := listed(self.reminders, most=limits.MOVES):
            record.remarks.append(f"Left to you, as reminders, for {record.name}: {kept}.")


def _kind_of_table(keys: Sequence[str], headings: Headings) -> str | None:
    """If this row is a table's headings. Any one of them may be misspelt."""
    known = sum(it in _COLUMNS or it in headings.known for it in keys)
    if sum(it in _OF_ABILITIES for it in keys) > 1:
        return "abilities"
    if 2 * known > len(keys) and not any(map(re.compile(r"\d").search, keys)):
        return "statistics"
    return "items" if keys[0] == "result" and len(keys) == 2 else None


def read_stat_blocks(name: str, text: str, headings: Headings, into: Findings) -> None:
    roster = headings.roster
    if "shell" not in roster.columns:
        into.refuse_file("holds Last Odyssey's stat blocks, and this campaign plays another game")
        return
    blocks: list[_Block] = []
    kind, head = None, list[str]()
    for number, line in enumerate(map(_plain_text, text.splitlines()), 1):
        place, row = f"{name}, line {number}", _cells(line)
        keys = [key(it[:60]) for it in row]
        if heading := _HEADING.fullmatch(line.strip()):
            blocks.append(_Block(place, heading, roster))
        if not any(row) or _is_rule(row):
            kind = None if line.strip() and not row else kind
        elif begins := _kind_of_table(keys, headings):
            kind, head = begins, keys
            if "hp" in head and (not blocks or MAX_HP in blocks[-1].record.cells):
                blocks.append(_Block(place, None, roster))
        elif blocks and kind == "statistics":
            _take_statistics(blocks[-1].record, head, row, place, headings)
        elif blocks and kind == "abilities":
            _take_ability(blocks[-1], head, row, roster)
        elif blocks and kind is None:
            unused = (
                f"{place}: {quoted(row[0])} is under no headings that are known, and was not used."
            )
            blocks[-1].record.remarks.append(unused)
    _box_later_forms(blocks, roster)
    for block in blocks:
        block.finish(into)


def _box_later_forms(blocks: Sequence[_Block], roster: Roster) -> None:
    for earlier, block in pairwise(blocks):
        if roster.is_next_form(earlier.in_the_book, block.in_the_book):
            record = block.record
            record.cells["boxed"] = Cell("yes", "the book")
            record.remarks.append(f"{record.name} waits in the box, since `form` brings it on.")


def _take_statistics(
    record: Record, head: list[str], row: list[str], place: str, headings: Headings
) -> None:
    if len(row) != len(head):
        record.faults.append(f"{place} has {len(row)} numbers under {len(head)} headings.")
    for heading, value in zip(head, row, strict=False):
        if not (column := _COLUMNS.get(heading) or headings.known.get(heading)):
            record.remarks.append(f"{place}: the column {quoted(heading)} was not used.")
        elif record.cells.setdefault(column, Cell(value, f"its {column}")).text != value:
            record.faults.append(f"{place} gives the {column} a second time.")


def _take_ability(block: _Block, head: list[str], row: list[str], roster: Roster) -> None:
    name, *middle = row
    told = head.index("description") if "description" in head[1 : len(row)] else len(row) - 1
    # A bar in the last cell splits it.
    end = told + 1 if told < len(head) - 1 else len(row)
    description, middle = " | ".join(row[told:end] if middle else ()), [*row[1:told], *row[end:]]
    # Some pages have the cost and the type the other way round.
    cost = next((it for it in middle if re.search(r"[0-9]", it)), "")
    costs = {unit.lower(): amount for amount, unit in _COST.findall(cost)}
    kinds = {key(it) for it in middle}
    has_other_cost = bool(_COST.sub("", cost).strip(" ,;+&"))
    attack = None if has_other_cost or not costs else _attack_flags(description, block, roster)
    if not costs and _take_passive(block, name, description, "passive" in kinds, roster):
        return
    paid = {unit: int(amount) for unit, amount in costs.items() if int(amount)}
    # Its own plain words count for more than a name, unless the whole creature is the book's.
    is_trusted = attack is None or block.is_of_the_book
    entry = roster.book_entry(block.in_the_book, name, paid) if is_trusted else ""
    if entry and key(name) not in block.abilities:
        block.abilities[key(name)] = as_name(entry)
        block.from_the_book.append(name)
        return
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    name = next(it for it in names if key(it) not in block.abilities)
    flags = ["--ap", costs.get("ap", "0"), "--mp", costs.get("mp", "0")]
    flags += ["--keyword", "melee"] * ("melee" in kinds)
    if attack is None:
        block.reminders.append(name)
        words = f"It costs {cost}. {description}" if has_other_cost else description or name
        attack = ["--does", as_note(f"remind {words}")]
    block.abilities[key(name)] = move_line(name, [*flags, *attack])


def _take_passive(block: _Block, name: str, description: str, is_one: bool, roster: Roster) -> bool:
    """One that the book lacks is a trait without effects, and a note that says what it does."""
    entry = roster.book_entry(block.in_the_book, name, None)
    is_own = entry and block.is_of_the_book and not roster.book_entry(block.in_the_book, name, {})
    if not (is_one or is_own):
        return False
    block.passives.append(entry or name)
    (block.from_the_book if entry else block.reminders).append(name)
    if not entry:
        block.notes.append(f"Left to the GM, {name}: {description}"[: limits.NOTE])
    return True


def _attack_flags(description: str, block: _Block, roster: Roster) -> list[str] | None:
    """Only if the description is a plain strike or spell, and says nothing more."""
    text = " ".join(description.lower().split())
    name = block.record.name.lower()
    if not (found := _PLAIN.fullmatch(text)):
        return None
    if not set(found["subject"].split()) <= {"it", *name.split()}:
        return None
    words = set(found["words"].replace(",", "").split())
    if found["verb"] == "attack" and "basic" not in words:
        return None
    flags = ["--spell" if found["verb"] == "spell" else "--strike"]
    flags += ["--keyword", "basic"] * ("basic" in words)
    if not (others := words - _SAYS_NOTHING):
        return flags
    element = " ".join(others)
    return [*flags, "--element", element] if _is_element(element, roster) else None


def _is_element(text: str, roster: Roster) -> bool:
    with suppress(NotUnderstood):
        return bool(text.strip() and roster.columns["element"].read(text.strip()))
    return False

"""Markdown for a chat channel, in pieces that fit a message."""

import re
from collections.abc import Iterable, Iterator

from scarbook.views.board import Row
from scarbook.views.view import View
from scarbook.wording import injuries, those_true

PIECE = 2_000
# Markdown's marks, the colon of a link or an emoji, and whatever opens a line as a list would.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#&]|:(?=[^\s0-9])|^[-+=]|(?<=www)\.")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def as_text(text: str) -> str:
    """Escaped so that chat shows it as it is. No backslash stops a mention, but a gap does."""
    escaped = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def bullets(sentences: Iterable[str]) -> list[str]:
    return [f"- {each}" for each in packed(map(as_text, sentences), " ", PIECE // 2)]


def standing(view: View) -> Iterator[str]:
    board = view.board()
    yield f"**{as_text(', '.join(view.game.sheets.heading(view.table))) or 'The table'}**"
    for section in board.sections:
        for row in section.rows:
            yield from bullets(_described(row))
    yield ""
    battle, acting = view.table.battle, view.table.whose_turn()
    if battle is None:
        yield "No battle is on, so it is nobody's turn."
    else:
        turn = f"It is {as_text(acting.name)}'s turn." if acting else "It is the GM's turn."
        yield f"**Round {battle.round}. {turn}**"


def _described(row: Row) -> list[str]:
    parts = [row.health]
    if vitals := row.vitals:
        wounds = {row.condition: row.condition != "up", injuries(vitals.injuries): vitals.injuries}
        parts = [f"{vitals.hp}/{vitals.cap} HP", *those_true(wounds)]
    *most, last = parts + row.statuses
    return [f"{row.name}:", *(f"{part}," for part in most), last]


def packed(texts: Iterable[str], gap: str = "\n", most: int = PIECE) -> Iterator[str]:
    """Join texts into as few pieces as fit, cutting one only if it alone is too long."""
    piece: str | None = None
    for text in texts:
        for part in _cut(text, most):
            if piece is not None and _length(piece + gap + part) <= most:
                piece += gap + part
            else:
                yield from filter(None, [piece and piece.strip()])
                piece = part
    yield from filter(None, [piece and piece.strip()])


def _cut(text: str, most: int) -> list[str]:
    if _length(text) <= most:
        return [text]
    return re.findall(rf"(?:\\.|@.|.){{1,{most // 2}}}", text)


def _length(text: str) -> int:
    """As chat programs count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2

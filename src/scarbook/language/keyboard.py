"""What the keyboards of phones and of other countries type in place of plain digits and dashes."""

import re
import unicodedata

DASHES = "-‐‑‒–—―−－"


def wide(letter: str) -> str:
    """The full-width form of an ASCII character."""
    return chr(ord(letter) + 0xFEE0)


_PLAIN = str.maketrans(
    {wide(chr(code)): chr(code) for code in range(0x21, 0x7F)} | dict.fromkeys(DASHES, "-")
)


def in_ascii(word: str) -> str:
    """For numbers and flags. Unicode's own folding is no use here, since it turns 5² into 52."""
    if word.isascii():
        return word
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), word.translate(_PLAIN))

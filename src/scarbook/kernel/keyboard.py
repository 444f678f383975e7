"""What the keyboards of phones and of other countries type in place of plain digits and dashes."""

import re
import unicodedata

DASHES = "-‐‑‒–—―−－"
WIDE = 0xFEE0
"""How far the full-width form of an ASCII character lies from it."""
_PLAIN = {wide: wide - WIDE for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    map(ord, DASHES), ord("-")
)


def in_ascii(word: str) -> str:
    """For numbers and flags. Unicode's own folding is no use here, since it turns 5² into 52."""
    if word.isascii():
        return word
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), word.translate(_PLAIN))

"""Sums that work on one whole number or on an array of them.

The table runs a rule on one creature, and `odds` runs the same lines on thousands of states at
once. Such a rule uses `&` and `|` for logic, multiplies by a condition in place of `if`, and takes
its minimum and maximum from here.
"""

from typing import Any

Numbers = Any
"""An int or bool, or a NumPy array of them. NumPy is never imported for the table's sake."""


def lesser(one: Numbers, other: Numbers) -> Numbers:
    arrays = _arrays(one, other)
    return arrays.minimum(one, other) if arrays else min(one, other)


def greater(one: Numbers, other: Numbers) -> Numbers:
    arrays = _arrays(one, other)
    return arrays.maximum(one, other) if arrays else max(one, other)


def _arrays(one: Numbers, other: Numbers) -> Any:
    either = other if isinstance(one, int) else one
    return None if isinstance(either, int) else either.__array_namespace__()

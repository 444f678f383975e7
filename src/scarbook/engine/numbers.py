"""Sums that work on one whole number or on an array of them.

The table runs a rule on one creature, and `odds` runs the same lines on thousands of states at
once. Such a rule has no `if` on its numbers. It uses `&`, `|` and the functions here instead.
"""

from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

if TYPE_CHECKING:  # NumPy is never imported for the table's sake.
    from numpy import bool_, int64
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[int64]"
Truths: TypeAlias = "bool | NDArray[bool_]"
N = TypeVar("N", int, Array)


def lesser(one: N, other: N | int) -> N:
    if isinstance(one, int) and isinstance(other, int):
        return one if one < other else other
    return cast("N", _numpy(one, other).minimum(one, other))


def greater(one: N, other: N | int) -> N:
    if isinstance(one, int) and isinstance(other, int):
        return one if one > other else other
    return cast("N", _numpy(one, other).maximum(one, other))


def only_if(condition: Truths, number: N) -> N:
    """The number where the condition holds, and 0 where it does not."""
    product: Any = number if condition is True else number * condition
    return cast("N", product)


def and_not(one: Truths, other: Truths) -> Truths:
    return one > other


def anywhere(condition: Truths) -> bool:
    """`argmax` finds the first that holds, in half the time that `any` takes."""
    return condition if isinstance(condition, bool) else condition.item(condition.argmax())


def _numpy(one: Any, other: Any) -> Any:
    return (other if isinstance(one, int) else one).__array_namespace__()

"""The sums of a Shell, in whole numbers. The table and the odds both run these very lines."""

from scarbook.engine.dice import dice
from scarbook.engine.numbers import N, greater, lesser, only_if

D10 = dice(1, 10)


def through_shell(hp: N, shell: N, amount: N) -> tuple[N, N]:
    """The Shell that is left, and the damage to HP: none, unless the leftover takes them all."""
    leftover = amount - shell
    return greater(-leftover, 0), only_if((shell == 0) | (leftover >= hp), leftover)


def shell_after(shell: N, gained: N, cap: int | None) -> N:
    """One that is over its cap already stays as it is."""
    return shell + gained if cap is None else greater(shell, lesser(shell + gained, cap))

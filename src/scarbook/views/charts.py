"""Probabilities as bars, for a terminal or a page to draw."""

from msgspec import Struct

_NOISE = 1e-12


class Bar(Struct, frozen=True):
    label: str
    share: float
    inner: float = 0.0
    """The part of the share that is worse."""
    aside: str = ""


class Chart(Struct, frozen=True):
    title: str
    bars: list[Bar]
    inner: str = ""
    """What the inner parts stand for."""

    def caption(self, bar: Bar) -> str:
        inner = f"{percent(bar.inner)} {self.inner}" if bar.inner else ""
        return ", ".join(filter(None, [percent(bar.share), inner, bar.aside]))


def percent(share: float) -> str:
    """Never 0% for what can happen, nor 100% for what might not."""
    if 0 < share < 0.01:
        return f"{share:.1%}" if share >= 0.001 else "<0.1%"
    if 0.99 < share < 1 - _NOISE:
        return f"{share:.1%}" if share <= 0.999 else ">99.9%"
    return f"{share:.0%}"


def within(margin: float) -> str:
    """In points of percent."""
    points = 100 * margin
    return f"±{points:.0f}" if points >= 0.95 else f"±{max(0.1, points):.1f}"

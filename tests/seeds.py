"""The seeds of a slow property test. `pytest -m ""` plays them all."""

import pytest


def seeds(count, *, at_most):
    """The first `count` are played in every run."""
    rest = range(count, at_most)
    return [*range(count), *(pytest.param(it, marks=pytest.mark.more_seeds) for it in rest)]

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sitting import Sitting


@pytest.mark.parametrize(
    ("max_hp", "before", "after", "injuries"),
    [
        (40, 40, 21, 0),
        (40, 21, 20, 1),
        (40, 20, 1, 0),
        (40, 1, 0, 1),
        (40, 0, -19, 0),
        (40, 0, -20, 1),
        (40, 40, -60, 5),
        (21, 12, 11, 0),
        (21, 11, 10, 1),
        (21, 0, -10, 0),
        (21, -10, -11, 1),
        (1, 1, 0, 2),
    ],
)
def test_a_marker_counts_when_reached_from_above(pte, max_hp, before, after, injuries):
    pte(f"add Pika --hp {max_hp}", f"set Pika --current-hp {before}")
    pte(f"damage Pika {before - after} --kind loss")
    pte.expect("Pika", hp=after, injuries=injuries)


@pytest.mark.parametrize(("after", "injuries"), [(1, 0), (0, 1), (-39, 1), (-40, 2)])
def test_robust_markers_are_a_whole_maximum_apart(pte, after, injuries):
    pte("add Onix --hp 40 --robust", f"damage Onix {40 - after} --kind loss")
    pte.expect("Onix", injuries=injuries)
    assert "robust" in pte.cited


def test_healing_arms_a_marker_only_above_it(pte):
    pte("add Pika --hp 40", "damage Pika 21 --kind loss", "heal Pika 1", "damage Pika 1")
    pte.expect("Pika", injuries=1)
    pte("heal Pika 2", "damage Pika 1")
    pte.expect("Pika", injuries=2)


def test_a_half_marker_is_named_unrounded(pte):
    pte("add Pika --hp 21", "damage Pika 32 --kind loss")
    assert "50% marker (10.5)" in pte.last.text
    assert "-50% marker (-10.5)" in pte.last.text


def test_a_huge_hit_is_told_in_a_few_lines(pte):
    pte("add Gnat --hp 1", "damage Gnat 1000000 --kind loss")
    pte.expect("Gnat", injuries=2_000_000, condition="dead")
    assert len(pte.last.lines) < 6


@given(st.integers(1, 90), st.integers(-90, 90), st.integers(1, 200), st.booleans())
def test_the_count_is_that_of_walking_down_the_markers(max_hp, hp, damage, robust):
    hp = min(hp, max_hp)
    first, gap = (0, max_hp) if robust else (Fraction(max_hp, 2),) * 2
    expected = sum(hp > first - gap * n >= hp - damage for n in range(700))
    with Sitting.of("pte", f"add A --hp {max_hp}" + " --robust" * robust) as pte:
        pte(f"set A --current-hp {hp}", f"damage A {damage} --kind loss")
        pte.expect("A", injuries=expected)

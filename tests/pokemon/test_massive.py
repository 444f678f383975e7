import pytest


@pytest.mark.parametrize(
    ("max_hp", "damage", "massive"),
    [(40, 19, False), (40, 20, True), (21, 10, False), (21, 11, True), (2, 1, True)],
)
def test_half_of_max_hp_is_massive_and_is_not_rounded(pte, max_hp, damage, massive):
    pte(f"add Onix --hp {max_hp} --robust", f"damage Onix {damage}")
    assert ("massive" in pte.cited) == massive
    pte.expect("Onix", injuries=int(massive))


@pytest.mark.parametrize(
    ("kind", "injuries"), [("attack", 2), ("hazard", 2), ("direct", 1), ("loss", 1)]
)
def test_only_attacks_and_hazards_are_massive_but_markers_count_for_all(pte, kind, injuries):
    pte("add Pika --hp 40", f"damage Pika 20 --kind {kind}")
    pte.expect("Pika", injuries=injuries)


def test_overkill_counts(pte):
    pte("add Pika --hp 40", "set Pika --current-hp 5", "damage Pika 20")
    pte.expect("Pika", hp=-15, injuries=2)


def test_it_is_measured_against_the_real_maximum(pte):
    pte("add Onix --hp 100 --robust --injuries 4", "damage Onix 49")
    pte.expect("Onix", injuries=4)


@pytest.mark.parametrize(("damage", "injuries"), [(9, 0), (10, 1), (19, 1), (20, 2)])
def test_the_house_rule_moves_the_threshold_and_not_the_markers(pte, damage, injuries):
    pte("option massive-percent 25", "add Pika --hp 40", f"damage Pika {damage}")
    pte.expect("Pika", injuries=injuries)


def test_the_result_explains_itself(pte):
    pte("add Onix --hp 60", "damage Onix 31")
    assert [(line.text, line.rule) for line in pte.last.lines] == [
        ("Onix takes 31: 60 → 29.", "kinds"),
        ("Massive damage (31 is half of 60 or more): injury 1.", "massive"),
        ("Reached the 50% marker (30): injury 2.", "markers"),
        ("Max HP is now 48.", "cap"),
    ]

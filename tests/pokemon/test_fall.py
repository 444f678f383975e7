import pytest


@pytest.mark.parametrize(
    ("size", "rounds", "speed_tier"),
    [(1, 9, 1), (2, 9, 1), (3, 9, 2), (4, 1, 1), (4, 3, 2), (5, 9, 3), (7, 3, 3), (8, 9, 4)],
)
def test_speed_grows_each_round_up_to_a_limit_by_size(pte, size, rounds, speed_tier):
    pte(f"add Pika --hp 500 --size {size} --weight-class 5", f"fall Pika --rounds {rounds}")
    pte.expect("Pika", hp=500 - speed_tier * size * 5)


def test_a_fall_can_be_massive_and_does_not_drain(pte):
    pte("add Pika --hp 24 --injuries 5", "fall Pika")
    pte.expect("Pika", hp=0, injuries=7)

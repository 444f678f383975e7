import pytest

STAYS = ["09:00", "09:30", "10:00", "10:30", "11:00", "12:00", "13:00", "14:00", "15:00", "16:00"]


@pytest.mark.parametrize(("injuries", "ends"), list(enumerate(STAYS)))
def test_the_stay_goes_by_the_worst_hurt(pte, injuries, ends):
    pte("add Fit --hp 40", f"add Pika --hp 40 --injuries {injuries}", "center")
    assert pte.table["time"] == ends
    pte.expect("Pika", injuries=max(0, injuries - 3))


def test_it_wakes_the_down_and_restores_all_but_pp(pte):
    pte("add Ash --hp 40 --pp 2 --daily X", "use Ash X", "spend Ash --pp 1")
    pte("status Ash frozen --tier 4", "status Ash confused", "damage Ash 60", "center")
    pte.expect("Ash", injuries=1, hp=36, condition="up", statuses=[], daily_spent=[], pp=1)


def test_the_allowance_is_that_of_the_day_on_which_it_ends(pte):
    pte("add Pika --hp 40 --injuries 7", "mend Pika --count 3", "center")
    pte.expect("Pika", injuries=4)
    pte("wait --until 21:00", "center")
    pte.expect("Pika", injuries=1)


def test_the_house_rule_heals_all_and_uses_no_allowance(pte):
    pte("option center-ignores-limit on", "add Pika --hp 40 --injuries 8", "center")
    pte.expect("Pika", injuries=0, hp=40)
    pte("injure Pika --count 3", "mend Pika --count 3")


def test_it_is_not_rest_but_the_others_may_rest(pte):
    pte("add Pika --hp 40", "add Ash --hp 40", "damage Ash 10", "center Pika")
    pte.expect("Ash", hp=30)
    pte("center Pika --others-rest")
    pte.expect("Ash", hp=34)

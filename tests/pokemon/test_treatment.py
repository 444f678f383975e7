import pytest


@pytest.fixture
def team(pte):
    pte("add Ash --hp 40 --trainer --pp 5", "add Pika --hp 40 --injuries 6", "add Eevee --hp 40")
    pte("damage Ash Eevee 10")
    return pte


def test_it_costs_an_hour_and_a_pp_and_is_not_rest(team):
    team("treat Pika --by Ash")
    assert (team["Pika"]["injuries"], team["Ash"]["pp"], team.table["time"]) == (5, 4, "09:00")
    assert (team["Ash"]["hp"], team["Eevee"]["hp"]) == (30, 30)


def test_the_others_may_rest_meanwhile(team):
    team("treat Pika --by Ash --others-rest")
    assert (team["Ash"]["hp"], team["Eevee"]["hp"]) == (30, 34)


def test_trainers_can_treat_themselves(team):
    team("injure Ash", "treat Ash --by Ash")
    team.expect("Ash", injuries=0, pp=4)


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ("set Ash --no-trainer", "not a trainer"),
        ("damage Ash 30", "is down"),
        ("spend Ash --pp 5", "no PP"),
        ("set Pika --injuries 0", "no injuries"),
    ],
)
def test_what_it_needs(team, before, reason):
    team(before)
    team.refuses("treat Pika --by Ash", reason)


def test_with_the_allowance_spent_the_hour_must_end_tomorrow(team):
    team("mend Pika --count 3", "wait --until 22:59")
    team.refuses("treat Pika --by Ash", "after midnight")
    team("wait 1m", "treat Pika --by Ash", "mend Pika --count 2")
    team.expect("Pika", injuries=0)


@pytest.mark.parametrize(
    ("before", "left"), [("set Pika --injuries 1", 0), ("mend Pika --count 2", 3)]
)
def test_the_pp_is_kept_if_the_hour_did_the_work(team, before, left):
    team("wait 23h", before, "treat Pika --by Ash")
    assert (team["Pika"]["injuries"], team["Ash"]["pp"]) == (left, 5)


def test_more_pp_than_there_are_cannot_be_spent(team):
    team.refuses("spend Ash --pp 6", "only 5 PP")


def test_the_last_pp_is_enough_and_setting_pp_refills_them(team):
    team("spend Ash --pp 4", "treat Pika --by Ash")
    team.expect("Ash", pp=0)
    team("set Ash --pp 2")
    team.expect("Ash", pp=2)

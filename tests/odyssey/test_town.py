import pytest


@pytest.fixture
def town(odyssey):
    odyssey(
        "add A --hp 20 --mp 5",
        "add B --hp 20",
        "injure A --count 7" + " --roll 1" + " --roll 4" * 6,
    )
    return odyssey


@pytest.mark.parametrize(
    ("before", "left"), [("heal A 0", 4), ("damage A 1", 5), ("spend A --mp 1", 5)]
)
def test_only_a_night_begun_full_heals_and_each_one_after_does(town, before, left):
    town(before, "inn --nights 3")
    town.expect("A", injuries=left, hp=20, mp=5)
    assert town.table["day"] == 4


def test_at_the_inn_the_shell_ends_before_poison_bites(town):
    town("shell B 5", "status B poisoned", "inn --roll 1")
    town.expect("B", shell=0, hp=18)


def test_treatment_at_the_inn_adds_to_the_night(town):
    town("inn --mend B:A --nights 2")
    town.expect("A", injuries=3)


def test_the_doctor_rolls_day_by_day_and_head_by_head(town):
    town("shell A 3", "status A poisoned", "status A frostbitten", "status A blinded")
    town("doctor --days 2 --roll 1 --roll 4 --roll 1 --roll 4")
    town.expect("A", injuries=1, hp=20, shell=0, statuses=["blinded"])
    assert "200 coins" in town.last.text


def test_the_gms_own_terms(town):
    assert town("purse 10", "doctor A --injuries 5 --fee 7").rolls == ()
    assert (town["A"]["injuries"], town.table["purse"]) == (2, 3)


def test_the_purse_pays_for_all_of_a_stay_or_none(town):
    assert "costs 2 coins" in town("inn").text
    assert town.table["purse"] is None
    town("purse 5")
    town.refuses("inn --nights 3", "costs 6 coins")
    town("purse +1", "inn --nights 3", "inn --free")
    assert town.table["purse"] == 0
    town.refuses("purse -1", "only 0 coins")
    assert town("purse").entry is None


def test_the_purse_can_be_emptied_by_a_step(town):
    town("purse 5", "purse -5")
    assert town.table["purse"] == 0


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["inn --poultice"], 5),
        (["damage A 1", "inn --poultice"], 6),
        (["damage A 1", "inn --poultice --nights 2"], 4),
        (["set B --healer-rank 1", "inn --poultice --mend B:A"], 5),
    ],
)
def test_a_poultice_at_the_inn_heals_one_more_whatever_the_hp(town, lines, left):
    town(*lines)
    town.expect("A", injuries=left)


def test_the_others_spend_the_doctors_days_at_an_inn(town):
    town("injure B --roll 4", "damage B 5", "purse 101")
    town.refuses("doctor A --days 2 --others-inn", "the purse holds 101")
    town("purse +1", "doctor A --days 2 --others-inn --roll 1 --roll 1")
    assert (town["A"]["injuries"], town["B"]["injuries"], town["B"]["hp"]) == (1, 0, 20)
    assert (town.table["day"], town.table["purse"]) == (3, 0)
    assert "nobody needs the inn" in town("doctor --others-inn --fee 0").text

import pytest


@pytest.fixture
def team(ptu):
    ptu("add Ash --hp 40 --trainer --speed 9", "add Pika --hp 200 --owner Ash --speed 5")
    return ptu


@pytest.mark.parametrize(
    ("item", "hp"),
    {
        "potion": 20,
        "super potion": 35,
        "hyper potion": 70,
        "energy powder": 25,
        "energy root": 70,
        "full restore": 80,
    }.items(),
)
def test_what_each_heals(team, item, hp):
    team("set Pika --current-hp 1", f"use Ash {item} Pika")
    team.expect("Pika", hp=1 + hp, statuses=[])


@pytest.mark.parametrize(
    ("item", "cured"),
    {
        "antidote": ["badly poisoned"],
        "paralyze heal": ["paralyzed"],
        "burn heal": ["burned"],
        "ice heal": ["frozen"],
        "full heal": ["badly poisoned", "paralyzed", "burned", "frozen"],
        "heal powder": ["badly poisoned", "paralyzed", "burned", "frozen"],
        "full restore": ["badly poisoned", "paralyzed", "burned", "frozen", "asleep"],
    }.items(),
)
def test_what_each_cures(team, item, cured):
    had = ["asleep", "badly poisoned", "burned", "frozen", "paralyzed", "seeded"]
    team(*(["status", "Pika", it] for it in had), ["use", "Ash", item, "Pika"])
    team.expect("Pika", statuses=[it for it in had if it not in cured])


@pytest.mark.parametrize(("item", "hp"), [("revive", 20), ("revival herb", 100)])
def test_revivals(team, item, hp):
    team("set Pika --current-hp -30", f"use Ash {item} Pika")
    team.expect("Pika", hp=hp, condition="up")
    assert "does nothing" in team(f"use Ash {item} Pika").text


@pytest.mark.parametrize("waking", ["wait 10m", "rest 10m", "revive Pika", "heal Pika 0"])
def test_a_potion_leaves_the_fainted_down_for_a_while(team, waking):
    team("set Pika --current-hp -2", "use Ash potion Pika")
    team.expect("Pika", hp=18, condition="down")
    team("wait 9m", "undo", waking)
    team.expect("Pika", hp=18, condition="up")


def test_the_ten_minutes_are_counted_exactly_and_end_with_new_harm(team):
    team("set Pika --current-hp -2", "use Ash potion Pika", "wait 9m")
    team.expect("Pika", condition="down")
    team("damage Pika 19 --kind loss", "wait 1m", "heal Pika 2")
    team.expect("Pika", hp=1, condition="up")


def test_a_patient_loses_its_next_turn(team):
    team("battle start", "use Ash potion Pika", "use Ash potion", "next")
    assert (team["Ash"]["statuses"], team["Pika"]["statuses"]) == ([], ["treated"])
    team.refuses("use Pika Thunder", "treated")
    team("next")
    team.expect("Pika", statuses=[])


def test_neither_a_medic_nor_a_thrown_rock_costs_a_turn(team):
    team('define item rock --does "lose 3"', "battle start", "use Ash rock Pika")
    team('set Ash --trait "medic training"', "use Ash potion Pika")
    team.expect("Pika", statuses=[])


@pytest.mark.parametrize("counter", ["potion", "Potions"])
def test_an_item_comes_out_of_the_bag(team, counter):
    team(f"counter Ash {counter} 1", "counter Ash super-potions 4", "use Ash potion Pika")
    team.refuses("use Ash potion Pika", "is 0")
    team("use Ash potion Pika --free", "use Ash super potion Pika")
    team.expect("Ash", counters={counter.lower(): 0, "super-potions": 3})


def test_an_item_is_a_standard_action(team):
    team("set Ash --injuries 5", "battle start", "use Ash potion Pika")
    team.expect("Ash", hp=15)


def test_a_name_that_is_no_item_takes_no_target(team):
    team.refuses("use Ash potoin Pika", "Did you mean potion?")


def test_mend_stops_at_the_days_allowance(pte):
    pte("add A --hp 50 --injuries 5", 'define item salve --does "mend 2"', *["use A salve"] * 2)
    pte.expect("A", injuries=2)

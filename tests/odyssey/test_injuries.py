import pytest

NINE = ["physical-attack", "magical-attack", "physical-defense", "magical-defense", "evasion"]
NINE += ["resistance", "physical-accuracy", "magical-accuracy", "status-accuracy"]


@pytest.mark.parametrize(("roll", "stat"), list(enumerate(NINE, 4)))
def test_nine_statistics_lose_one_and_may_go_negative(odyssey, roll, stat):
    odyssey("add Aria --hp 20", f"injure Aria --roll {roll}")
    assert {name: n for name, n in odyssey["Aria"]["stats"].items() if n} == {stat: -1}
    odyssey.expect("Aria", injury_list=[stat])


@pytest.mark.parametrize(("base", "totals"), [(12, [7, 2, 1]), (6, [1, 1, 1]), (5, [1, 1, 1])])
@pytest.mark.parametrize(("roll", "pool"), [(1, "hp"), (2, "mp")])
def test_maximums_lose_five_down_to_one_and_heal_back_exactly(odyssey, roll, pool, base, totals):
    odyssey(f"add Aria --hp {base} --mp {base}")
    for total in totals:
        odyssey(f"injure Aria --roll {roll}")
        odyssey.expect("Aria", **{pool: total, f"{pool}_cap": total})
    for total in [totals[1], totals[0], base]:
        odyssey("mend Aria")
        odyssey.expect("Aria", **{pool: 1, f"{pool}_cap": total})


@pytest.mark.parametrize(("base", "total"), [(3, 1), (2, 0), (1, 0), (0, 0), (-2, -2)])
def test_initiative_stops_at_zero_and_a_lower_base_stays(odyssey, base, total):
    odyssey(f"add Aria --hp 9 --initiative {base}", "injure Aria --count 2 --roll 3 --roll 3")
    assert odyssey["Aria"]["stats"]["initiative"] == total


def test_no_mp_stays_no_mp(odyssey):
    odyssey("add Aria --hp 9", "injure Aria --roll 2")
    odyssey.expect("Aria", mp=0, mp_cap=0)


def test_they_heal_oldest_first_and_only_as_many_as_there_are(odyssey):
    odyssey("add Aria --hp 9", "injure Aria --count 3 --roll 9 --roll 8 --roll 4", "mend Aria")
    odyssey.expect("Aria", injury_list=["evasion", "physical-attack"])
    odyssey("mend Aria --count 5")
    odyssey.refuses("mend Aria", "no injuries")


def test_the_base_is_halved_before_injuries_and_glamors(odyssey):
    odyssey("add Aria --hp 9 --evasion 5 --magical-accuracy -1 --status-accuracy 3", "battle start")
    odyssey("injure Aria --roll 8", "charm Aria evasion", "charm Aria evasion")
    odyssey("status Aria petrified", "status Aria blinded", "bonus Aria role --evasion 2")
    stats = odyssey["Aria"]["stats"]
    assert (stats["evasion"], stats["magical-accuracy"], stats["status-accuracy"]) == (6, -1, 1)
    assert sheet(odyssey)["Evasion"].parts == "5 base − 3 petrified − 1 injury + 2 role + 3 charm"


def sheet(sitting):
    return {it.label: it for it in sitting("show Aria").board.sections[0].rows[0].details}


def test_each_injury_tells_when_and_how_it_came(odyssey):
    odyssey("add Aria --hp 9", "add Cop --hp 9 --side foe", "camp --unfed Aria --roll 4")
    odyssey("battle start", "damage Aria 9 --by Cop", "battle end --roll 8")
    first, second = sheet(odyssey)["Injury 1"], sheet(odyssey)["Injury 2"]
    assert (first.value, first.parts) == ("Physical Attack", "day 1, went unfed")
    assert (second.parts, second.aside) == ("day 2, left downed in battle", "by Cop")


def test_a_bonus_is_replaced_by_its_label_and_removed_by_a_bare_one(odyssey):
    odyssey("add Aria --hp 20", "bonus Aria role --evasion 2", "bonus Aria ring --max-hp 5")
    odyssey("heal Aria 9", "bonus Aria ROLE --resistance -1")
    stats = odyssey["Aria"]["stats"]
    assert (stats["evasion"], stats["resistance"], odyssey["Aria"]["hp"]) == (0, -1, 25)
    odyssey("bonus Aria ring")
    odyssey.expect("Aria", hp=20, hp_cap=20)

import pytest


@pytest.fixture
def road(odyssey):
    odyssey("add A --hp 21 --mp 11", "add Doc --hp 20 --spirit 7 --healer-rank 5", "add C --hp 20")
    odyssey("injure A --count 2 --roll 8 --roll 9", "damage A 20", "spend A --mp 11")
    return odyssey


@pytest.mark.parametrize(
    ("jobs", "hp", "mp"),
    [
        ("", 1, 0),
        ("--cook", 11, 0),
        ("--shelter", 1, 5),
        ("--cook --recover A", 11, 0),
        ("--cook --shelter", 11, 5),
        ("--cook --shelter --recover A", 21, 5),
        ("--cook --shelter --mend Doc:A --roll 10", 21, 5),
    ],
)
def test_cooking_shelter_and_recovering(road, jobs, hp, mp):
    road(f"camp {jobs}")
    road.expect("A", hp=hp, mp=mp, injuries=2)
    assert road.table["day"] == 2


def test_recovering_at_full_hp_fills_mp(road):
    road("heal A 20", "camp --cook --shelter --recover A")
    road.expect("A", mp=11)


def test_hunger_comes_before_treatment_and_brings_no_hp(road):
    road("camp --cook --shelter --unfed A --mend Doc:A --roll 4 --roll 1")
    road.expect("A", hp=1, mp=0, injury_list=["resistance", "physical-attack"])


@pytest.mark.parametrize(
    ("job", "left"),
    [("Doc:A --roll 4", 1), ("Doc:A --roll 5", 2), ("Doc:A --poultice", 1)],
)
def test_a_healer_must_roll_under_half_spirit_plus_half_rank(road, job, left):
    assert len(road(f"camp --mend {job}").rolls) == job.count("--roll")
    road.expect("A", injuries=left)


def test_a_status_can_be_treated_instead_before_poison_bites(road):
    assert road("status A poisoned", "camp --mend Doc:A:poisoned --poultice").rolls == ()
    road.expect("A", injuries=2, statuses=[])


@pytest.mark.parametrize(
    ("jobs", "reason"),
    [
        ("--mend A:A", "themselves"),
        ("--mend Doc:A --mend Doc:C", "once a night"),
        ("--mend C:A", "C is no Healer"),
        ("--cook --poultice", "nobody is treated"),
        ("--mend Doc:A --recover Doc", "recovering"),
        ("Doc --mend Doc:A", "not among"),
        ("--mend Doc", "HEALER:PATIENT"),
        ("--again", "no camp to repeat"),
    ],
)
def test_jobs_that_cannot_be(road, jobs, reason):
    road.refuses(f"camp {jobs}", reason)


def test_again_repeats_the_jobs_through_renames_and_partings(road):
    road("set Doc --healer-rank 0")
    road("camp --cook --mend C:A --recover Doc", "set C --name Cid", "remove Doc", "camp --again")
    road.expect("A", hp=21, injuries=0)
    assert "nothing to treat" in road("camp --again --shelter").text
    road.expect("A", mp=11)


def test_a_name_with_a_colon_can_heal(road):
    road('set Doc --name "Type: Null"', "camp --mend type:A --poultice")
    road.expect("A", injuries=1)


@pytest.mark.parametrize("line", ["camp", "inn", "doctor"])
def test_no_night_passes_in_battle(road, line):
    road("battle start")
    road.refuses(line, "during a battle")


@pytest.mark.parametrize(("roll", "hp", "rolls_next"), [(2, 27, 1), (3, 30, 1), (4, 30, 0)])
def test_poison_on_the_road(odyssey, roll, hp, rolls_next):
    odyssey("add A --hp 30 --resistance 2", "status A poisoned", f"camp --roll {roll}")
    odyssey.expect("A", hp=hp, statuses=["poisoned"])
    assert len(odyssey("camp --preview").rolls) == rolls_next
    assert len(odyssey("battle start", "battle end", "camp").rolls) == 1


def test_everybody_up_and_not_boxed_rolls_and_it_follows_the_rule_outside_battle(odyssey):
    odyssey(
        "add Cop --hp 1 --side foe", "add A --hp 9", "add B --hp 9", "status all poisoned", "box B"
    )
    odyssey("camp --roll 1 --roll 4 --roll 5")
    odyssey.expect("Cop", hp=1, injury_list=["physical-attack"])
    odyssey.expect("A", hp=9)


def test_a_status_is_treated_in_the_uninjured_and_the_boxed_lose_their_jobs(road):
    road("set Doc --healer-rank 0", "status C burned", "camp --mend A:C:burned --unfed Doc")
    road.expect("C", statuses=[])
    road("box Doc", "camp --again")
    road.expect("Doc", injuries=1)


def test_being_poisoned_again_wakes_a_sleeping_poison(odyssey):
    odyssey("add A --hp 30", "status A poisoned", "camp --roll 10")
    assert odyssey("camp --preview").rolls == ()
    odyssey("status A poisoned", "camp --roll 1")
    odyssey.expect("A", hp=27)


@pytest.mark.parametrize("gone", ["set Doc --healer-rank 0", "box Doc", "kill Doc"])
def test_anybody_treats_while_nobody_at_hand_has_a_rank(road, gone):
    assert road(gone, "camp --mend C:A").rolls == ()
    assert "nobody in the party has a Healer rank" in road.last.text
    road.expect("A", injuries=1)


def test_groups_go_hungry_and_recover_as_far_as_they_are_in_camp(road):
    road("camp A C --unfed party --roll 4 --roll 5")
    assert [road[name]["injuries"] for name in ("A", "Doc", "C")] == [3, 0, 1]
    road("camp --cook --shelter --recover party")
    road.expect("A", hp=21)


def test_recovering_without_the_comforts_says_that_it_brought_nothing(road):
    assert "takes both cooking and shelter" in road("camp --cook --recover A").text


def test_a_shell_ends_in_camp_before_poison_bites_even_for_the_unfed(road):
    road("shell C 9", "status C poisoned", "camp --unfed C --roll 4 --roll 1")
    road.expect("C", shell=0, hp=18)

"""Where Pokémon Tabletop United differs."""

import pytest


@pytest.mark.parametrize(
    ("max_hp", "injuries", "cap"), [(50, 5, 25), (50, 6, 20), (90, 9, 9), (9, 9, 1)]
)
def test_the_cap_has_no_floor_at_half(ptu, max_hp, injuries, cap):
    ptu(f"add Pika --hp {max_hp} --injuries {injuries}")
    ptu.expect("Pika", hp=cap, hp_cap=cap)


def test_dropping_to_a_cap_under_half_reaches_no_marker(ptu):
    ptu("add Pika --hp 50", "injure Pika --count 7")
    ptu.expect("Pika", hp=15, injuries=7)


@pytest.mark.parametrize(
    "line",
    [
        "set A --robust",
        "set A --pp 1",
        "status A burned --tier 2",
        "fall A --rounds 1",
        "option extended-rest-hp ticks",
    ],
)
def test_what_it_does_not_have(ptu, line):
    ptu("add A --hp 9")
    assert ptu.refuses(line, "").exit_status == 2


@pytest.mark.parametrize("line", ["bandage A", "suffocate A", "next --idle", "set A --ap 1"])
def test_what_only_it_has(pte, line):
    pte("add A --hp 9")
    assert pte.refuses(line, "").exit_status == 2


def test_morale_is_off_until_it_is_turned_on(ptu):
    assert ptu("add Rat --hp 40 --side foe", "injure Rat").rolls == ()
    assert len(ptu("option morale on", "injure Rat").rolls) == 1


def test_going_down_clears_every_status_and_plain_healing_wakes_at_once(ptu):
    ptu("add Pika --hp 40", "status Pika frozen", "status Pika confused", "damage Pika 39")
    ptu.expect("Pika", statuses=["confused", "frozen"])
    ptu("damage Pika 1")
    ptu.expect("Pika", statuses=[])
    ptu("heal Pika 1")
    ptu.expect("Pika", condition="up")
    ptu.expect("Pika", condition="up")


def test_asleep_is_volatile_and_statuses_do_not_grow(ptu):
    ptu("add Pika --hp 40", "battle start", "status Pika asleep", "status Pika frozen")
    ptu("status Pika frozen", "battle end")
    ptu.expect("Pika", statuses=["frozen"])
    ptu("rest 4h")
    ptu.expect("Pika", statuses=[])


@pytest.mark.parametrize(("flags", "hp"), [("", 70), ("--idle", 90)])
def test_an_idle_turn_spares_only_burn_and_poison(ptu, flags, hp):
    ptu("add Pika --hp 100", "battle start", "status Pika burned", "status Pika poisoned")
    ptu("status Pika seeded --ticks 1", f"next {flags}")
    ptu.expect("Pika", hp=hp)


@pytest.mark.parametrize(
    ("lines", "spells"),
    [
        (["rest 29m"], 0),
        (["rest 30m"], 1),
        (["rest 15h"], 16),
        (["rest 24h"], 16),
        (["rest 24h30m"], 17),
        (["rest 10m", "wait 1m", "rest 8h"], 15),
        (["rest 8h", "wait --until 07:30", "rest 30m"], 16),
        (["rest 8h", "wait --until 07:31", "rest 30m"], 17),
        (["set Pika --injuries 5", "rest 8h"], 0),
        (["set Pika --rest-ticks 2", "rest 1h"], 4),
    ],
)
def test_rest_heals_a_sixteenth_each_half_hour_of_the_days_first_eight(ptu, lines, spells):
    ptu("add Pika --hp 175", "set Pika --current-hp -100", *lines)
    ptu.expect("Pika", hp=-100 + 10 * spells)


def test_an_extended_rest_needs_no_downtime_and_restores_yesterdays_moves(ptu):
    ptu("add Ash --hp 160 --ap 5 --daily X", "use Ash X", "spend Ash --ap 2", "damage Ash 79")
    ptu("set Ash --current-hp 1", "rest 3h59m --no-downtime")
    ptu.expect("Ash", ap=3)
    ptu("rest 1m --no-downtime")
    ptu.expect("Ash", ap=5, hp=81, daily_spent=["X"])
    ptu("rest --until 23:59")
    ptu.expect("Ash", daily_spent=["X"])
    ptu("rest 1m")
    ptu.expect("Ash", daily_spent=[])


def test_treatment_drains_two_ap(ptu):
    ptu("add Ash --hp 40 --trainer --ap 3 --injuries 2", "treat Ash --by Ash")
    ptu.expect("Ash", ap=1, injuries=1)
    ptu.refuses("treat Ash --by Ash", "has 1 AP, and this takes 2")


@pytest.mark.parametrize(
    ("injuries", "ends"), [(0, "09:00"), (4, "11:00"), (5, "14:00"), (9, "18:00")]
)
def test_the_centers_time(ptu, injuries, ends):
    ptu(f"add Pika --hp 50 --injuries {injuries}", "center")
    assert ptu.table["time"] == ends


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["wait 5h59m"], 5),
        (["wait 6h"], 4),
        (["wait 3h", "damage A 1 --kind loss", "wait 3h"], 5),
        (["temp A 1", "damage A 1 --kind loss", "wait 6h"], 4),
        (["wait 3h", "bandage A", "wait 5h59m"], 5),
        (["wait 3h", "bandage A", "wait 12h"], 4),
        (["mend A --count 3", "wait 20h"], 2),
    ],
)
def test_a_bandage_that_lasts_heals_an_injury(ptu, lines, left):
    ptu("add A --hp 80 --injuries 5", "bandage A", *lines)
    ptu.expect("A", injuries=left)


def test_a_bandage_makes_rest_an_eighth_for_its_six_hours(ptu):
    ptu("add A --hp 175", "set A --current-hp -200", "bandage A", "rest 7h")
    ptu.expect("A", hp=-200 + 12 * 21 + 2 * 10)


@pytest.mark.parametrize(
    ("weight", "flags", "roll", "damage", "injuries"),
    [
        (2, "--meters 3", 6, 11, 0),
        (3, "--meters 3", 12, 20, 0),
        (2, "--meters 4", 8, 14, 2),
        (2, "--meters 4 --flier", 8, 14, 1),
        (1, "--meters 1 --defense 30", 6, 1, 0),
        (2, "--meters 21 --flier", 72, 107, 7),
        (3, "--meters 15", 96, 176, 7),
    ],
)
def test_a_fall_goes_by_height_and_weight(ptu, weight, flags, roll, damage, injuries):
    ptu(f"add A --hp 1000 --weight-class {weight}", f"fall A {flags} --roll {roll}")
    assert f"takes {damage}" in ptu.last.text
    ptu.expect("A", injuries=injuries)


def test_each_faller_rolls_and_it_is_an_attack_whose_injuries_count_in_the_drain(ptu):
    ptu("add A --hp 200 --injuries 5 --weight-class 1", "add B --hp 200 --weight-class 1")
    ptu("damage A 30 --kind loss", "fall A B --meters 4 --roll 8 --roll 1")
    ptu.expect("A", hp=70 - 14 - 7, injuries=7)
    ptu.expect("B", hp=160)


def test_suffocation_counts_across_commands_and_only_air_heals_it(ptu):
    ptu("add A --hp 50 --injuries 1", "suffocate A --rounds 6")
    ptu.expect("A", injuries=1)
    ptu(
        "suffocate A",
        "suffocate A --rounds 3",
        "mend A --count 3",
        "center",
        "bandage A",
        "wait 9d",
    )
    ptu.expect("A", injuries=4)
    ptu.refuses("mend A --uncapped", "Only `breathe`")
    ptu("breathe A", "suffocate A --rounds 6")
    ptu.expect("A", injuries=0)


@pytest.mark.parametrize(
    ("lines", "spells"),
    [
        (["rest 7h59m", "rest 1m"], 16),
        (["rest 1m", "wait 1m", "rest 8h"], 15),
        (["rest 8h", "rest 29m", "rest 1m"], 16),
    ],
)
def test_the_days_eight_hours_are_counted_to_the_minute(ptu, lines, spells):
    ptu("add Pika --hp 175", "set Pika --current-hp -100", *lines)
    ptu.expect("Pika", hp=-100 + 10 * spells)


def test_after_a_breath_the_six_rounds_start_over(ptu):
    ptu(
        "add A --hp 50",
        "suffocate A --rounds 7",
        "breathe A",
        "suffocate A --rounds 6",
        "set A --speed 1",
    )
    ptu.expect("A", injuries=0)
    ptu("injure A", "wait 1d")
    ptu.expect("A", injuries=0)


def test_after_a_breath_no_injury_is_kept_for_the_air_to_heal(ptu):
    ptu("add A --hp 50 --injuries 2", "suffocate A --rounds 7", "breathe A", "breathe A")
    ptu.expect("A", injuries=2)
    ptu("mend A --count 2")
    ptu.expect("A", injuries=0)


def test_a_nights_sleep_does_not_spend_the_next_days_rest(ptu):
    ptu("add A --hp 80", "wait --until 22:00", "rest --until 08:00", "damage A 32", "rest 3h")
    ptu.expect("A", hp=78)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (
            ["rest 8h", "damage A 9", "rest 1h"],
            "first 8h of rest heal, and the next day begins on day 2",
        ),
        (["damage A 9", "rest 29m"], "takes 30m without a break"),
        (["set A --injuries 5", "damage A 1", "rest 1h"], "Heavily Injured"),
        (["set A --rest-ticks 0", "damage A 1", "rest 1h"], "0 Ticks"),
        (["injure A", "rest 1h"], "72 is all that it can have with 1 injury"),
    ],
)
def test_a_rest_that_heals_nothing_says_why(ptu, lines, why):
    assert why in ptu("add A --hp 80", *lines).text


@pytest.mark.parametrize(
    ("blow", "wakes"),
    [
        ("3", True),
        ("3 --kind direct", True),
        ("3 --kind loss", False),
        ("3 --kind hazard", False),
        ("0", False),
    ],
)
def test_an_attack_wakes_a_sleeper(ptu, pte, blow, wakes):
    for game in (ptu, pte):
        game("add A --hp 60", "status A asleep", f"damage A {blow}")
    assert (ptu["A"]["statuses"] == [], pte["A"]["statuses"]) == (wakes, ["asleep"])


@pytest.mark.parametrize(
    ("lines", "hp"),
    [(["act B", "next"], 60), (["next", "act B"], 54), (["next", "use B Shove"], 54)],
)
def test_only_an_action_on_record_for_that_turn_overrides_idle(ptu, lines, hp):
    ptu("add A --hp 60 --speed 9", "add B --hp 60", "battle start", "status B poisoned")
    ptu(*lines, "next --idle")
    ptu.expect("B", hp=hp)


def test_temporary_hp_fade_5_minutes_after_their_grant(ptu, pte):
    for game in (ptu, pte):
        game("add A --hp 60", "temp A 5", "wait 4m", "temp A 10", "wait 4m", "temp A 3")
        game.expect("A", temp_hp=10)
        game("rest 1m")
    assert (ptu["A"]["temp_hp"], pte["A"]["temp_hp"]) == (0, 10)
    ptu("set A --temp-hp 7", "wait 4m")
    ptu.expect("A", temp_hp=7)


def test_the_fainted_cannot_be_caught(ptu, pte):
    for game in (ptu, pte):
        game("add T --hp 50 --trainer", "add B --hp 60 --side foe", "damage B 60")
    ptu.refuses("catch B --by T", "`set B --owner T --side pc`")
    pte("catch B --by T")
    pte.expect("B", owner="T")


@pytest.mark.parametrize(
    ("start", "before", "flags", "last"),
    [
        ("--league", "show", "", "2 Ash"),
        ("--league", "show", "--forced", "1 Bulba"),
        ("--league", "damage Pika 40", "", "1 Bulba"),
        ("", "order Onix --after Pika", "", "1 Bulba"),
    ],
)
def test_a_league_switch_costs_the_newcomer_its_turn(ptu, start, before, flags, last):
    ptu("add Ash --hp 40 --trainer --speed 15", "add Pika --hp 40 --owner Ash --speed 9")
    ptu("add Bulba --hp 40 --owner Ash --speed 3", "add Onix --hp 60 --side foe --speed 7")
    ptu(f"battle start {start}", before, f"switch Pika Bulba {flags}")
    assert ptu.turns(2) == ["1 Onix", last]


def test_downtime_is_said_to_make_no_difference(ptu):
    assert "same in Downtime or out of it" in ptu("add A --hp 9", "rest 1h --no-downtime").text

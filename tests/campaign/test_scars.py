from random import Random

import pytest
import saved
from random_games import attempt, random_lines
from sitting import Sitting

from scarbook import Campaign


def moments(sitting, name):
    return [tuple(it.values()) for it in sitting(f"scars {name}").scars[0]["moments"]]


def scars(sitting, line):
    (book,) = sitting(line).scars
    return [(it["day"], it["foe"], it["healed_on"]) for it in book["scars"]]


def test_each_injury_has_its_day_its_foe_and_its_healing(pte):
    pte("add Pika --hp 40", "add Onix --hp 60 --side foe", "wait 1d", "damage Pika 20 --by Onix")
    pte("wait 1d", "set Onix --name Rocky", "injure Pika")
    assert scars(pte, "scars Pika") == [(2, "Rocky", 3), (2, "Rocky", None), (3, "", None)]
    moments = [tuple(it.values()) for it in pte.last.scars[0]["moments"]]
    assert moments == [(1, 40, 40, 0), (2, 20, 32, 2), (3, 20, 36, 1), (3, 20, 32, 2)]


def test_it_follows_undo_and_amend_and_outlasts_the_foe(pte):
    pte("add Pika --hp 40", "add Onix --hp 60 --side foe", "damage Pika 1 --by Onix")
    pte("injure Pika", "undo", "amend 3 damage Pika 20 --by Onix", "remove Onix")
    assert scars(pte, "scars") == [(1, "Onix", None)] * 2


def test_an_injury_at_the_end_of_a_battle_is_put_down_to_whoever_downed_them(odyssey):
    odyssey("add Aria --hp 9", "add Cop --hp 9 --side foe", "battle start")
    odyssey("damage Aria 9 --by Cop", "battle end --roll 8", "inn --nights 2")
    assert scars(odyssey, "scars") == [(1, "Cop", 2)]
    assert (
        "Day 1, Evasion, by Cop. Left downed in battle. Healed on day 2 (Inn)." in odyssey.last.text
    )


def test_a_night_that_heals_one_injury_and_brings_another_shows_both(odyssey):
    odyssey("add Aria --hp 9", "add Doc --hp 9 --healer-rank 1", "injure Aria --roll 8")
    odyssey("camp --unfed Aria --mend Doc:Aria --poultice --roll 9")
    assert scars(odyssey, "scars Aria") == [(1, "", 1), (1, "", None)]


def test_players_learn_nothing_of_the_hidden_or_of_a_life_as_a_foe(pte):
    pte("add Ash --hp 40 --trainer", "add Lurker --hp 9 --side foe --hidden")
    pte("add Onix --hp 7717 --side foe", "injure Ash Onix --by Lurker --no-morale")
    pte.refuses("scars Onix --as player", "cannot read")
    pte("set Onix --max-hp 50", "catch Onix --by Ash", "reveal Lurker")
    assert scars(pte, "scars Ash") == [(1, "Lurker", None)]
    seen = str(pte("scars --as player"))
    assert "Lurker" not in seen
    assert "7717" not in seen


def test_the_log_has_game_days_finds_words_in_any_order_and_follows_renames(pte):
    pte("add Pika --hp 40", "damage Pika 21", "wait 2d", "heal Pika 1", "set Pika --name Volt")
    assert [it.day for it in pte("log").entries] == [1, 1, 1, 3, 3]
    assert [it.day for it in pte("log --before 4 --as player").entries] == [1, 1, 1]
    (found,) = pte('log --find "massive volt 21"').entries
    assert (found.number, found.renames) == (2, "Pika is now Volt")
    assert pte('log --find "massive heal"').entries == []


def test_a_rest_of_days_shows_each_change_on_its_own_day(pte):
    pte("add Pika --hp 40", "damage Pika 41", "rest 3d")
    assert moments(pte, "Pika") == [
        *[(1, 40, 40, 0), (1, -1, 28, 3), (1, 28, 28, 3)],
        *[(2, 32, 32, 2), (3, 36, 36, 1), (4, 40, 40, 0)],  # An Extended Rest keeps HP full.
    ]
    assert [it["healed_on"] for it in pte.last.scars[0]["scars"]] == [2, 3, 4]
    assert "Healed on day 3 (Natural healing)" in pte.last.text


def test_hp_from_rest_come_on_the_day_of_their_last_spell(ptu):
    ptu("add Pika --hp 160", "wait 15h", "damage Pika 30", "rest 3d")  # From 23:00, 10 HP in 30m.
    assert moments(ptu, "Pika")[1:] == [(1, 130, 160, 0), (2, 160, 160, 0), (4, 160, 160, 0)]


def test_nights_at_an_inn_heal_one_after_another(odyssey):
    odyssey("add Aria --hp 9", "injure Aria --count 3 --roll 8 --roll 8 --roll 9", "inn --nights 6")
    assert scars(odyssey, "scars") == [(1, "", 1), (1, "", 2), (1, "", 3)]
    assert [(day, count) for day, *_, count in moments(odyssey, "Aria")][1:] == [
        *[(1, 3), (1, 2), (2, 1), (3, 0), (7, 0)]
    ]


def test_a_boxed_foe_heals_without_lines_but_on_the_right_days(pte):
    pte("add Onix --hp 60 --side foe --injuries 2", "box Onix", "wait 5d")
    assert scars(pte, "scars Onix") == [(1, "", 2), (1, "", 3)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["status Pika poisoned", "next"], "Reached the 50% marker (50), from poison."),
        (["status Pika burned", "next"], "from its burn."),
        (["use Pika Ram Onix"], "from recoil."),
        (["set Pika --injuries 5 --current-hp 5", "act Pika"], "from the cost of acting"),
        (["use Onix Ram Pika"], "by Onix. Reached the 50% marker (50), from Ram."),
        (["fall Pika --meters 1 --roll 2"], "from a fall."),
    ],
)
def test_an_injury_names_its_cause(ptu, lines, cause):
    ptu("add Pika --hp 100 --speed 9", "add Onix --hp 900 --side foe", "damage Pika 49")
    ptu("learn Pika Onix Ram --dice 9 --recoil 1/3", "battle start", *lines)
    assert cause in ptu("scars Pika").text


def test_a_natural_healing_during_a_treatment_is_natural(pte):
    pte("add Ash --hp 40 --trainer --pp 1", "add Pika --hp 40 --injuries 1", "wait 23h30m")
    pte("injure Ash", "treat Ash --by Ash")
    assert "(Natural healing)" in pte("scars Pika").text
    assert "(Treatment)" in pte("scars Ash").text


def test_air_heals_the_injuries_of_suffocation_and_no_older_one(ptu):
    ptu("add Pika --hp 40 --injuries 1", "suffocate Pika --rounds 7", "breathe Pika")
    assert scars(ptu, "scars") == [(1, "", None), (1, "", 1)]


def test_a_death_is_told_and_so_is_a_return(pte):
    pte("add Pika --hp 30", "add Onix --hp 9 --side foe", "damage Pika 92 --by Onix")
    assert pte("scars").text.startswith("Pika: Died on day 1.")
    assert "Died, by Onix. -62 HP is at or below -60. Never brought back." in pte.last.text
    assert pte.last.charts[0].bars[0].aside == "-62 HP, 7 injuries, died"
    pte("wait 1d", "set Pika --current-hp 1")
    assert "Brought back on day 2." in pte("scars").text


def test_an_ally_who_is_left_to_die_is_put_down_to_whoever_downed_them(odyssey):
    odyssey("add Merc --hp 2 --side ally", "add Cop --hp 9 --side foe", "battle start")
    odyssey("learn Cop Bash --strike", "use Cop Bash Merc --free --roll 1", "battle end --roll 1")
    assert "Died, by Cop. Left downed in battle, from Bash." in odyssey("scars").text


def test_an_injury_from_another_campaign_dates_from_its_arrival(odyssey):
    odyssey("""enrol '[{"name": "Aria", "max hp": "9", "injuries": "evasion (day 6, fell)"}]'""")
    odyssey("inn")
    assert scars(odyssey, "scars") == [(1, "", 1)]
    assert "It came with this injury." in odyssey.last.text


@pytest.mark.parametrize(
    "secrecy",
    [
        ["set Lurker --alias Bush", "remove Lurker"],
        ["hide Lurker"],
        ["hide Lurker", "set Lurker --name Imp", "reveal Imp"],
    ],
)
def test_players_are_not_told_of_a_foe_who_has_since_become_a_secret(pte, secrecy):
    pte("add Ash --hp 40", "add Lurker --hp 9 --side foe", "injure Ash --by Lurker", *secrecy)
    assert scars(pte, "scars --as player") == [(1, "Bush" * ("Bush" in secrecy[0]), None)]


def test_players_are_not_told_who_once_gave_a_status(pte):
    pte("add Ash --hp 40 --speed 9", "add Lurker --hp 9 --side foe --hidden", "damage Ash 19")
    pte("status Ash poisoned --by Lurker", "reveal Lurker", "battle start", "next")
    assert scars(pte, "scars") == [(1, "Lurker", None)]
    assert scars(pte, "scars --as player") == [(1, "", None)]


def agrees_with_the_table(campaign):
    for creature in campaign.table:
        viewers = ["gm"] + ["player"] * (creature.in_party and not creature.hidden)
        for viewer in viewers:
            (book,) = campaign.do(["scars", creature.name, "--as", viewer]).scars
            assert sum(it["healed_on"] is None for it in book["scars"]) == creature.injury_count
            assert any(it["undone_on"] is None for it in book["deaths"]) == creature.dead
            assert all(it["day"] <= (it["healed_on"] or it["day"]) for it in book["scars"])
            days = [it["day"] for it in book["moments"]]
            assert days == sorted(days)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_played_the_book_adds_up_to_the_table(game, seed):
    for line in random_lines(game.campaign, Random(seed), 250):
        attempt(game.campaign, line)
    agrees_with_the_table(game.campaign)


@pytest.mark.parametrize("name", saved.NAMES)
def test_so_does_that_of_a_saved_campaign_that_is_played_on(name, tmp_path):
    with Campaign.open(saved.copied(name, tmp_path), seed=0) as campaign:
        agrees_with_the_table(campaign)
        for line in random_lines(campaign, Random(0), 30):
            attempt(campaign, line)
        agrees_with_the_table(campaign)
        campaign.do("check")


def test_entries_without_facts_keep_what_their_lines_tell(tmp_path):
    with Campaign.open(saved.copied("format-1-scars", tmp_path)) as campaign:
        assert Sitting(campaign)("scars Pika").text.splitlines() == [
            "Pika: Died on day 2. 11 injuries, 10 never healed.",
            "Day 1, by Onix. Reached the 50% marker (20), from Ram. "
            "Healed on day 2 (Natural healing).",
            "Day 2. Reached the 50% marker (20), from poison. Never healed.",
            *["Day 2, by Onix. Never healed."] * 9,
            "Day 2, Died, by Onix. Never brought back.",
        ]


def test_a_slip_that_is_corrected_leaves_no_scar(pte):
    pte("add Ash --hp 40", "injure Ash", "set Ash --injuries 4", "wait 1h", "set Ash --injuries 2")
    assert scars(pte, "scars") == [(1, "", None)] * 2

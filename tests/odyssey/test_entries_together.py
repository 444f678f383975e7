"""Entries of the book that meet one another. A and B are heroes, and F acts before them."""

import pytest

HEROES = (
    "add A --hp 200 --mp 50 --initiative 2 --physical-attack 10 --magical-attack 10"
    " --physical-accuracy 20 --magical-accuracy 20",
    "add B --hp 200 --mp 50 --initiative 1",
)
DUMMY = "add F --hp 100 --mp 50 --side foe --initiative 30"


@pytest.fixture
def table(odyssey):
    odyssey(*HEROES)
    return odyssey


def test_two_creatures_that_one_command_brings_forth_are_two(table):
    table('add Q --from "spider queen" --side foe', "battle start")
    table('use Q "Lay Egg"', 'use Q "Lay Egg"', *["next"] * 6)
    names = [it.name for it in table.campaign.table.fighters()]
    assert {"Spiderling 1", "Spiderling 2"} <= set(names)


def test_a_move_that_has_brought_an_offer_can_be_used_again(table):
    table(DUMMY, "learn F Tentacle", "battle start", "use F Tentacle A --roll 2")
    table("use F Tentacle B --roll 3")
    assert (table["A"]["row"], table["B"]["hp"]) == ("front", 200 - 2 * 3)
    table("use F Tentacle")
    assert table["B"]["row"] == "back"


def test_a_chain_on_its_first_target_is_paid_for(table):
    table("role A caster", 'learn A Arc --spell --effects-of "magic chain"')
    table("add F --hp 99 --side foe --shell 1 --count 2", "battle start")
    table("use A Arc f1 --roll 1", "use A Arc f1 --roll 1")
    assert table["A"]["ap"] == 0


def test_what_binds_a_creature_does_not_stop_its_passive(table):
    table(f"{DUMMY} --trait spines", "battle start", "status F focused")
    table("strike A F --roll 2 --roll 1")
    assert table["A"]["statuses"] == ["poisoned"]


def test_a_passive_sees_the_status_that_a_downing_ends(table):
    table(f'{DUMMY} --trait "spectral remnants"', "add G --hp 5 --side foe", "battle start")
    table("status G sacrifice", "spend F --mp 50", "damage G 9")
    assert table["F"]["mp"] == 25


def test_vulnerable_holds_beside_a_scan(table):
    table(f"{DUMMY} --element water", "battle start", 'status F "vulnerable (fire)"')
    table("status F scanned", "spell A F --element fire --roll 2")
    assert table["F"]["hp"] == 100 - (10 + 2) * 2


def test_a_weakness_from_vulnerable_downs_the_devourer(table):
    table(f'{DUMMY} --trait "devourer of worlds"', "battle start", "damage F 99")
    table("spell A F --element fire --roll 2")
    assert table["F"]["hp"] == 1
    table('status F "vulnerable (fire)"', "spell A F --element fire --roll 2")
    assert table["F"]["hp"] == 0


def test_a_miss_ends_focus_before_the_second_attack(table):
    table(
        f"{DUMMY} --evasion 20", "set A --trait melee", "role A striker", 'learn A "Double Attack"'
    )
    table("battle start", "next", "status A focused")
    table('use A "Double Attack" F --roll 9 --roll 2 --free')
    assert table["F"]["hp"] == 100 - (10 + 2) * 2


def test_surgery_injures_the_one_it_downs(table):
    table(f'{DUMMY} --physical-attack 200 --trait "unlicensed surgery"', "battle start")
    table("strike F A --roll 1 --roll 5")
    assert (table["A"]["hp"], len(table.campaign.creature("A").injuries)) == (0, 1)


def test_a_test_subject_loses_one_more_to_anything(table):
    table(DUMMY, "battle start", 'status A "test subject" --by F')
    table("damage A 10", "strike F A --roll 2")
    assert table["A"]["hp"] == 200 - (10 + 1) - (2 * 2 + 1)


def test_reciprocity_gives_back_a_status_and_a_hex(table):
    table(DUMMY, "set A --trait reciprocity", 'learn F Slip --does "hex evasion"', "battle start")
    table("status A poisoned --by F", "use F Slip A")
    assert table["F"]["statuses"] == ["poisoned"]
    assert table.campaign.creature("F").glamors == table.campaign.creature("A").glamors != {}


def test_a_lover_shares_all_but_marks(table):
    table(DUMMY, "battle start", "status A lover --by F", "status F poisoned", "charm F evasion")
    assert table["A"]["statuses"] == ["lover", "poisoned"]
    assert table.campaign.creature("A").glamors == table.campaign.creature("F").glamors != {}


def test_no_help_reaches_the_banished(table):
    table(DUMMY, 'learn A Mist --all --does "heal 5"', "battle start")
    table("damage party 10", "status B banished", "next")
    table.refuses("use A Elixir B", "Banished forbids")
    table("use A Mist")
    assert (table["A"]["hp"], table["B"]["hp"]) == (195, 190)


def test_an_eidolon_keeps_the_party_from_a_free_attack_on_all(table):
    table(DUMMY, "set A --eidolon striker --anima 5 --body 9", "learn F Cut --strike --all")
    table("battle start", "next", "summon A", "use F Cut --free --roll 1")
    assert (table["A"]["hp"], table["B"]["hp"]) == (200, 200)


def test_a_mimic_uses_an_enemys_ability_once_and_for_nothing(table):
    table(DUMMY, "learn F Zap --spell --times 2 --mp 9 --ap 2", "learn A Mimic", "battle start")
    table("use F Zap B --roll 1", "next", "use A Mimic", "use A Zap F --roll 2")
    assert (table["F"]["hp"], table["A"]["mp"], table["A"]["ap"]) == (100 - 12 * 2, 30, 1)
    table.refuses("use A Zap F", "has no move")


def test_a_copycat_copies_only_allies(table):
    table(DUMMY, "learn F Zap --spell", "learn B Copycat", "learn A Jab --strike", "battle start")
    table("use F Zap B --roll 1", "next", "use A Jab F --roll 1", "next", "use B Copycat")
    table.refuses("use B Zap F", "has no move")
    table("use B Jab F --roll 3")
    assert table["F"]["hp"] == 100 - 11 * 2 - 3 * 2


def test_tango_copies_all_that_one_enemy_did(table):
    table(DUMMY, "learn F Zap --spell", "learn F Jab --strike", 'learn A "tango [unveiled]"')
    table("set A --anima 1", "battle start", "use F Zap B --roll 1", "use F Jab B --roll 1", "next")
    table("use A Tango F", "use A Zap F --roll 1", "use A Jab F --roll 1")
    assert table["F"]["hp"] == 100 - 11 - 11 * 2


def test_a_share_of_mp_that_is_lost_keeps_to_its_floor(table):
    table('learn A Leech --does "lose-mp 1/10 at least 8"', "use A Leech B")
    assert table["B"]["mp"] == 50 - 8

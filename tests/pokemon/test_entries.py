"""Single entries of the book, each against its page. Damage is set, so that DB 4 is 11."""

import pytest

STATS = "--hp 200 --level 20 --attack 10 --special-attack 10"


@pytest.fixture
def four(ptu):
    """A and B against F and G, who act in that order. Nobody has a defence."""
    ptu("option damage set", "option morale off")
    ptu(f"add A {STATS} --speed 4", f"add B {STATS} --speed 3")
    ptu(f"add F {STATS} --speed 2 --side foe", f"add G {STATS} --speed 1 --side foe")
    ptu("learn A B F G Tackle", "battle start")
    return ptu


def play(sitting, lines):
    return sitting(*lines.replace("'", '"').split(" | "))


def offered(sitting):
    return [it["name"] for it in sitting.battle["offers"]]


HP_AFTER = {
    "five strike: a 4 is three strikes": (
        "learn A Fury Attack | use A Fury Attack F --roll 10 --roll 4", "F", 200 - 15 - 10
    ),
    "double strike: one of two hits": (
        "learn A Double Kick | use A Double Kick F --roll 10 --roll 1", "F", 200 - 9 - 10
    ),
    "smite: a miss is resisted one step": (
        "learn A Fire Blast | use A Fire Blast F --roll 1", "F", 200 - (27 + 10) // 2
    ),
    "recoil": ("learn A Take Down | use A Take Down F --roll 10", "A", 200 - (21 + 10) // 3),
    "execute: the d100 is at most 30": ("learn A Fissure | use A Fissure F --roll 30", "F", 0),
    "execute: it is over 30": ("learn A Fissure | use A Fissure F --roll 31", "F", 200),
    "set-up: nothing yet": ("learn A Solar Beam | use A Solar Beam F", "F", 200),
    "set-up: in the sun at once": (
        "learn A Solar Beam | weather sun | use A Solar Beam F --roll 10", "F", 200 - 30 - 10
    ),
    "a blessing": (
        "learn F Reflect | use F Reflect | use A Struggle G --roll 10 | use G Reflect", "G", 190
    ),
    "a shield": ("learn F Protect | use A Struggle F --roll 10 | use F Protect", "F", 200),
    "feint leaves a shield nothing": (
        "learn F Spiky Shield | learn A Feint | use A Struggle F --roll 10 "
        "| use F Spiky Shield | use A Feint", "A", 200
    ),
    "flame burst reaches a neighbour": (
        "learn A Flame Burst | use A Flame Burst F --roll 10 | use A Flame Burst G", "G", 195
    ),
    "copycat cannot miss": (
        "learn A Copycat | use F Struggle A --roll 1 | use A Copycat F --roll 1", "F", 179
    ),
    "chip away passes a curl": (
        "learn A Chip Away | status F 'curled up' | use A Chip Away F --roll 10", "F", 200 - 17 - 10
    ),
    "final gambit downs its user on a miss": (
        "learn A Final Gambit | use A Final Gambit F --roll 1", "A", 0
    ),
    "mirror coat answers a fixed loss": (
        "learn A Sonic Boom | learn F Mirror Coat | use A Sonic Boom F --roll 10 "
        "| use F Mirror Coat", "A", 170
    ),
    "revenge goes by a fixed loss": (
        "learn A Seismic Toss | learn F Revenge | use A Seismic Toss F --roll 10 "
        "| use F Revenge A --roll 10", "A", 200 - 30 - 10
    ),
    "wide guard spares the side": (
        "learn A Explosion | learn F Wide Guard | use A Explosion B G --roll 10 "
        "| use F Wide Guard", "G", 200
    ),
    "wide guard does not spare the user its cost": (
        "learn A Explosion | learn F Wide Guard | use A Explosion G --roll 10 "
        "| use F Wide Guard", "A", -100
    ),
    "a dodged kick crashes": (
        "learn A Jump Kick | set F --trait dodge | use A Jump Kick F --roll 10 | use F dodge",
        "A", 150,
    ),
    "a dodged smite grazes": (
        "learn A Fire Blast | set F --trait dodge | use A Fire Blast F --roll 10 | use F dodge",
        "F", 200 - (27 + 10) // 2,
    ),
    "mold breaker passes a foe's levitate, whoever is named first": (
        "learn A Earthquake | set A --trait 'mold breaker' | set B --trait levitate "
        "| set F --trait levitate | use A Earthquake B F --roll 10", "F", 200 - 24 - 10
    ),
    "mold breaker leaves an ally's be": (
        "learn A Earthquake | set A --trait 'mold breaker' | set B --trait levitate "
        "| set F --trait levitate | use A Earthquake F B --roll 10", "B", 200
    ),
    "aftermath follows its own explosion": (
        "learn A Explosion | set A --trait aftermath | use A Explosion F --roll 10 "
        "| use A aftermath G", "G", 150
    ),
    "rough skin needs its owner up": (
        "set F --trait 'rough skin' --current-hp 1 | use A Struggle F --roll 10", "A", 200
    ),
    "unaware keeps a default stage": (
        "set A --trait 'choice item (attack)' | set F --trait unaware | stage A attack +4 "
        "| use A Struggle F --roll 10", "F", 200 - 11 - 14
    ),
    "early bird adds to the save against confusion": (
        "set A --trait 'early bird' | status A confused | save A confused --roll 6", "A", 200
    ),
    "filter goes by the chart after a blessing's step": (
        "learn A Peck | learn F Reflect | set F --type grass --trait filter | use F Reflect "
        "| use A Peck F --roll 10 | use F Reflect", "F", 200 - 11 - 10
    ),
    "tinted lens lifts what thick fat resists": (
        "learn A Ember | set A --trait 'tinted lens' | set F --trait 'thick fat' "
        "| use A Ember F --roll 10", "F", 200 - 11 - 10
    ),
    "a bodyguard in the area does not spare its ally": (
        "learn A Earthquake | set F --trait bodyguard | use A Earthquake G F --roll 10 "
        "| use F bodyguard", "G", 200 - 24 - 10
    ),
    "a bodyguard takes a hit that it would have evaded": (
        "set F --trait bodyguard --speed 30 | use A Tackle G --roll 2 | use F bodyguard",
        "F", 200 - (13 + 10) // 2
    ),
    "a bodyguard spares its ally": (
        "set F --trait bodyguard | use A Tackle G --roll 2 | use F bodyguard", "G", 200
    ),
    "temporary HP are lost first, even to a substitute": (
        "learn A Substitute | set A --temp-hp 20 | use A Substitute", "A", 200 - (50 - 20)
    ),
    "each of two has its own download": (
        "set A --trait download | set B --trait download | set F --special-defense 1 "
        "| use A download F | next | use B download F "
        "| use A Tackle F --roll 10 | use B Tackle F --roll 10", "F", 200 - 2 * (13 + 10 + 5)
    ),
    "each of two has its own lock": (
        "learn A B Lock-On | use A Lock-On F | use B Lock-On F "
        "| use A Tackle F --roll 1 | use A Tackle F --roll 1 | use B Tackle F --roll 1",
        "F", 200 - 2 * (13 + 10)
    ),
    "a mind that it has read itself": (
        "learn A B Mind Reader | use A Mind Reader F | use B Mind Reader F "
        "| use A Tackle F --roll 1 | use A reading a mind", "F", 200 - 13 - 10
    ),
    "the first of two future sights": (
        "learn A B Future Sight | use A Future Sight F | next | use B Future Sight F "
        "| next | next | next | next --roll 10", "F", 200 - 30 - 10
    ),
    "the second of two future sights": (
        "learn A B Future Sight | use A Future Sight F | next | use B Future Sight F "
        "| next | next | next | next --roll 10 | next --roll 10", "F", 200 - 2 * (30 + 10)
    ),
    "sleep talk heeds the ban of the move that it picks": (
        "learn A Sleep Talk | learn A Dream Eater | status A asleep "
        "| use A Sleep Talk F --pick 'dream eater'", "F", 200
    ),
    "sleep talk heeds a ban on its user": (
        "learn A Sleep Talk | status A asleep | status A disabled --move Tackle "
        "| use A Sleep Talk F", "F", 200
    ),
    "sleep talk uses a move that nothing forbids": (
        "learn A Sleep Talk | status A asleep | use A Sleep Talk F --roll 10", "F", 200 - 13 - 10
    ),
    "a copied move can be answered": (
        "learn A Mirror Move | set F --trait parry | use F Tackle A --roll 1 "
        "| use A Mirror Move F --roll 10 | use F parry", "F", 200
    ),
    "a copied move can be guarded against": (
        "learn A Mirror Move | learn F Wide Guard | use F Tackle A --roll 1 "
        "| use A Mirror Move F --roll 10 | use F Wide Guard", "F", 200
    ),
    "an ability goes by the type that a move has become": (
        "learn A Hidden Power | set A --trait 'winters kiss' | damage A 30 "
        "| use A Hidden Power F --pick ice --roll 10", "A", 190
    ),
    "a band saves once in a battle": (
        "set F --trait 'focus band' | damage F 200 --roll 20 | damage F 1 | heal F 1 "
        "| damage F 1", "F", 0
    ),
    "bad sleep costs a boss once a round": (
        "set A --turns 2 | status A asleep | status A 'bad sleep' | save A asleep --roll 1 "
        "| save A asleep --roll 1", "A", 160
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", HP_AFTER)
def test_hp(four, case):
    lines, who, hp = HP_AFTER[case]
    play(four, lines)
    assert four[who]["hp"] == hp


STATUSES_AFTER = {
    "uproar wakes those who are named": (
        "learn A Uproar | status B asleep | use A Uproar F --roll 1 | use A Uproar B", "B", []
    ),
    "uproar wakes a target that it misses": (
        "learn A Uproar | status F asleep | use A Uproar F --roll 1", "F", []
    ),
    "uproar wakes nobody else": (
        "learn A Uproar | status B asleep | use A Uproar F --roll 1", "B", ["asleep"]
    ),
    "powder passes grass": (
        "learn A Spore | set F --type grass | use A Spore F", "F", []
    ),
    "exhaust": ("learn A Hyper Beam | use A Hyper Beam F --roll 10", "A", ["exhausted"]),
    "spirit surge": ("learn A Rage | use A Rage F --roll 1", "A", ["enraged", "raging"]),
    "a rollout ends with any miss": (
        "learn A Rollout | set G --speed 30 | use A Rollout F G --roll 5", "A", []
    ),
    "an embargo frees only its user's last": (
        "learn A B Embargo | use A Embargo F --roll 10 | use B Embargo G --roll 10", "F",
        ["embargoed"],
    ),
    "rapid spin ends a vortex": (
        "learn A Rapid Spin | status A vortex | use A Rapid Spin F --roll 10", "A", []
    ),
    "a ghost is never trapped": ("set F --type ghost | status F trapped", "F", []),
    "bad sleep needs sleep": ("status F 'bad sleep'", "F", []),
    "lum cures what brought its offer": (
        "learn A Confuse Ray | status F burned | set F --trait 'lum berry' "
        "| use A Confuse Ray F --roll 10 | use F lum berry", "F", ["burned", "fed"]
    ),
    "a pick may be any name of a status": (
        "set A --trait 'shed skin' | status A burned | status A asleep "
        "| use A shed skin --pick sleep", "A", ["burned"]
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", STATUSES_AFTER)
def test_statuses(four, case):
    lines, who, statuses = STATUSES_AFTER[case]
    play(four, lines)
    assert sorted(four[who]["statuses"]) == statuses


@pytest.mark.parametrize(
    ("lines", "refused", "saying"),
    [
        ("learn A Growl | status A enraged", "use A Growl F", "Enraged forbids"),
        ("status A disabled --move Tackle", "use A Tackle F", "Disabled forbids"),
        ("status A suppressed | use A Tackle F --roll 1", "use A Tackle F", "two turns running"),
        ("status A infatuated --by F | save A infatuated --roll 10", "use A Tackle F", "forbids"),
        ("add C --hp 9 | status A trapped", "switch A C", "--forced"),
        ("learn A Aqua Jet | status A stuck | learn A Slam", "use A Slam F", "stuck"),
        ("set A --trait intimidate | status A asleep", "use A intimidate F", "asleep"),
        ("learn A Return", "use A Return F", "Loyalty"),
        ("learn A Judgment", "use A Judgment F", "--pick"),
        ("learn A Dig | use A Dig", "use A Tackle F", "Setting Up forbids"),
    ],
)
def test_what_is_refused(four, lines, refused, saying):
    play(four, lines)
    four.refuses(refused, saying)


TWO_READINGS = "learn A B Mind Reader | use A Mind Reader F | use B Mind Reader G"


@pytest.mark.parametrize(
    "lines",
    [
        "set F --trait bodyguard | use A Tackle G --roll 1",
        f"{TWO_READINGS} | use A Tackle G --roll 1",
        f"{TWO_READINGS} | use G Tackle A --roll 9",
    ],
)
def test_what_is_not_offered(four, lines):
    play(four, lines)
    assert offered(four) == []


@pytest.mark.parametrize("move", ["Overheat", "Draco Meteor", "Leaf Storm", "Psycho Boost"])
def test_a_hit_for_nothing_still_lowers_its_users_stages(four, move):
    play(
        four, f"learn A {move} | set F --special-defense 99 | use A {move} F --roll 19 --times 0.5"
    )
    assert (four["F"]["hp"], four["A"]["stages"]) == (200, {"special-attack": -2})


def test_moxie_comes_once_for_each_move(four):
    play(four, "set A --trait moxie | learn A Earthquake | set F --current-hp 1")
    play(four, "set G --current-hp 1 | set B --current-hp 1")
    four("use A Earthquake F G --roll 10", "use A moxie")
    assert offered(four) == []
    four("use A Tackle B --roll 10", "use A moxie")
    assert four["A"]["stages"] == {"attack": 2}


@pytest.mark.parametrize(
    ("ability", "item", "is_kept"),
    [
        ("bone wielder", "thick club", True),
        ("bone wielder", "leftovers", False),
        ("leek mastery", "rare leek", True),
        ("leek mastery", "thick club", False),
        ("sticky hold", "leftovers", True),
    ],
)
def test_which_item_an_ability_keeps(four, ability, item, is_kept):
    play(
        four, f"set F --trait '{ability}' --trait '{item}' | learn A Thief | use A Thief F --roll 9"
    )
    assert (item in four.campaign.creature("F").traits) == is_kept


def test_the_gm_is_told_of_a_pick_that_a_copied_move_makes_unasked(four):
    play(four, "learn F Hidden Power | learn A Mirror Move")
    four("use F Hidden Power A --pick ice --roll 1")
    assert "Nobody is asked what Hidden Power picks" in four("use A Mirror Move F --roll 9").text


def test_a_failed_save_against_infatuation_stands(four):
    four("status A infatuated --by F", "use A Tackle F --save --roll 3")
    four.refuses("use A Tackle F", "Infatuated forbids")


def test_perish_song_takes_one_bar_of_a_boss(four):
    play(four, "set F --bars 3 --turns 2 | learn A Perish Song | use A Perish Song F")
    four(*["next"] * 30)
    assert four.campaign.creature("F").bars == 2


def test_nothing_more_is_offered_against_a_hit_that_is_stopped(four):
    play(four, "learn F Reflect | use F Reflect | learn F Protect | use A Tackle F --roll 10")
    assert sorted(offered(four)) == ["protect", "reflect"]
    four("use F Protect")
    assert offered(four) == []


def test_a_hidden_foes_blessing_is_a_secret(four):
    play(four, "add H --hp 9 --side foe --hidden --join --move Mist | use H Mist")
    assert "Mist for the foes" in four("show").text
    assert "Mist" not in four("show --as player").text + four("log --as player").text


def test_players_do_not_read_what_a_foes_mark_names(four):
    play(four, "set G --trait drought | learn F Transform | use F Transform G")
    assert "Drought" not in four("show --as player").text + four("log --as player").text


def test_a_decoy_takes_a_fixed_loss(four):
    play(four, "learn F Substitute | learn A Seismic Toss | use F Substitute")
    assert "has 31 HP left" in four("use A Seismic Toss F --roll 10").text
    assert four["F"]["hp"] == 150


def test_each_target_of_captivate_has_its_own_offer(four):
    play(four, "learn A Captivate | use A Captivate F G --roll 10 | use A Captivate G")
    assert [four[it]["stages"] for it in "FG"] == [{}, {"special-attack": -2}]


def test_a_die_that_a_shield_made_needless_is_the_same_after_feint(four):
    play(four, "learn A Fissure | learn A Feint | learn F Detect | use A Fissure F --roll 1")
    four("use F Detect", "use A Feint")
    assert "shows 1," in four.last.text


def test_priority_pauses_one_that_has_not_acted(four):
    play(four, "learn G Quick Attack | use G Quick Attack A --roll 10")
    assert four.battle["turn"] == "G"
    assert four.turns(4) == ["1 A", "1 B", "1 F", "2 A"]


@pytest.mark.parametrize(
    ("who", "turns"), [("A", ["1 F", "1 G", "1 A"]), ("F", ["1 B", "1 G", "1 F"])]
)
def test_a_move_that_waits_is_declared_on_or_before_its_turn(four, who, turns):
    four(f"learn {who} Revenge", f"use {who} Revenge")
    assert four.turns(3) == turns


def test_slow_start_counts_from_the_first_round_to_the_third(ptu):
    ptu('add A --hp 9 --speed 10 --trait "slow start"', "add F --hp 9 --speed 8 --side foe")
    ptu("battle start")
    assert [ptu.battle["turn"], *ptu.turns(6)] == ["F", "1 A", "2 F", "2 A", "3 F", "3 A", "4 A"]


def test_baton_pass_hands_on_stages_and_a_lock(four):
    play(four, "add C --hp 9 --attack 10 | learn A Lock-On | learn A Baton Pass")
    play(four, "use A Lock-On F | stage A attack +5 | use A Baton Pass | switch A C")
    four("use C Struggle F --roll 1")
    assert four["F"]["hp"] == 200 - 11 - 20


def test_regenerator_comes_again_in_the_next_battle(four):
    four("set A --trait regenerator", "damage A 60")
    for _ in range(2):
        four("battle leave A")
        assert offered(four) == ["regenerator"]
        four("use A regenerator", "battle end --keep", "damage A 60", "battle start")


def test_a_boss_loses_one_turn_in_a_round_to_flinching(ptu):
    ptu("add Boss --hp 99 --speed 20 --turns 3 --side foe", "add A --hp 9", "battle start")
    ptu("status Boss flinched", "next", "status Boss flinched", "use Boss Struggle A --roll 1")
    assert "flinched" not in ptu["Boss"]["statuses"]


def test_a_drowsy_boss_still_saves_against_confusion(four):
    play(four, "set A --turns 2 | status A asleep | status A confused | save A confused --roll 16")
    assert four["A"]["statuses"] == ["asleep"]


@pytest.fixture
def wild(ptu):
    """Its capture rate is 100 − 20 − 30."""
    ptu("add Ash --hp 40 --trainer --level 5", "add W --hp 40 --level 10 --side foe")
    ptu("battle start")
    return ptu


@pytest.mark.parametrize(
    ("throw", "is_caught"),
    [
        ("--roll 5", False),
        ("--roll 6 --roll 55", True),
        ("--roll 6 --roll 56", False),
        ("great --roll 6 --roll 65", True),
        ("--roll 20 --roll 65", True),
        ("--roll 6 --roll 100", True),
    ],
)
def test_a_ball(wild, throw, is_caught):
    wild(f"throw Ash W {throw}")
    assert (wild["W"]["owner"] == "Ash") == is_caught


def test_a_boss_is_caught_only_on_its_last_bar_and_is_then_no_boss(wild):
    wild("set W --bars 2 --turns 2")
    wild.refuses("throw Ash W", "last bar")
    wild("damage W 40", "throw Ash W master --roll 10 --roll 50")
    caught = wild.campaign.creature("W")
    assert (caught.turns, caught.all_bars, caught.side) == (1, 1, "pc")


def test_the_turn_of_one_who_has_acted_is_not_moved(four):
    told = play(four, "learn B After You | next | use B After You A")
    assert "It does nothing for A." in told.text
    assert four.turns(1) == ["1 F"]


def test_only_a_move_that_waits_takes_wait(four):
    four.refuses("use A Tackle F --wait", "--wait is for a move such as Revenge")


def test_effects_are_taken_only_from_a_move_that_there_is(four):
    four.refuses("learn A Zap --db 4 --effects-of embre", "Did you mean ember")


def test_the_frozen_cannot_take_an_offer_that_is_an_action(four):
    four.define('trait.x.offer = { when = "chosen", does = "heal 5", standard-action = 1 }')
    play(four, "set A --trait x | status A frozen")
    four.refuses("use A x", "A is frozen")

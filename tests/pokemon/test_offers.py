"""Static and Protect. With set damage Pound deals 11, and Ember 11 and a burn on 18."""

import pytest

from scarbook import ScarbookError
from scarbook.campaign.access.callers import Caller
from scarbook.campaign.access.links import Link

POUND = "Pound --db 4 --ac 2 --keyword melee"


@pytest.fixture
def duel(ptu):
    ptu("option damage set", f'add A --hp 200 --speed 4 --side foe --move "{POUND}"')
    ptu('learn A Ember --db 4 --ac 2 --type fire --special --on 18 --does "status burned"')
    ptu("add B --hp 200 --speed 3 --trait static --move Protect", "add C --hp 200 --speed 2")
    ptu("battle start")
    return ptu


def offers(sitting):
    return [f"{it['who']} {it['name']}" for it in sitting.battle["offers"]]


def test_an_offer_is_made_taken_and_spent(duel):
    assert "B may use Static." in duel("use A Pound B --roll 10").text
    assert offers(duel) == ["B protect", "B static"]
    duel.expect("A", statuses=[])
    duel("use B Static")
    duel.expect("A", statuses=["paralyzed"])
    duel("cure A paralyzed", "use A Pound B --roll 10")
    assert offers(duel) == ["B protect"]
    duel.refuses("use B Static", "no use of Static left")
    duel("use B Static A --free")
    duel.expect("A", statuses=["paralyzed"])


@pytest.mark.parametrize("line", ["next", "damage C 1", "use C Struggle A", "use C potion"])
def test_an_offer_lapses_unspent(duel, line):
    duel("use A Pound B --roll 10", line)
    assert offers(duel) == []
    duel.refuses("use B Static", "no such offer is open")
    duel.refuses("use B Protect", "no such offer is open")
    duel("use A Pound B --roll 10")
    assert len(offers(duel)) == 2


def test_a_miss_makes_no_offer_and_a_shot_makes_none_of_static(duel):
    duel("use A Pound B --roll 1")
    assert offers(duel) == []
    duel("use A Ember B --roll 10")
    assert offers(duel) == ["B protect"]


def test_protect_takes_the_hit_back_and_one_undo_returns_to_it(duel):
    duel("use A Ember B --roll 18")
    duel.expect("B", hp=189, statuses=["burned"])
    duel("use B Protect")
    duel.expect("B", hp=200, statuses=[])
    duel.refuses("use B Protect", "as often as one battle allows")
    duel("undo")
    duel.expect("B", hp=189, statuses=["burned"])
    duel("use B Protect", "use A Ember B --roll 10")
    assert offers(duel) == []


def test_an_interrupt_takes_the_next_standard_action(duel):
    duel("use A Pound B --roll 10", "use B Protect")
    assert "gave up this turn's Standard Action" in duel("next").text
    assert duel.campaign.table.has_acted(duel.campaign.creature("B"))
    duel("next", "next", "next")
    assert not duel.campaign.table.has_acted(duel.campaign.creature("B"))


def test_the_others_keep_their_dice_when_an_attack_is_played_again(duel):
    duel("option damage rolled", "use A Pound B C --roll 10 --roll 8")
    assert duel("use B Protect").rolls == ()
    assert (duel["B"]["hp"], duel["C"]["hp"]) == (200, 186)


def test_dice_that_an_offer_changes_are_rolled_anew(duel):
    duel.define('trait.link.offer = { when = "hitting", change = { strikes = "=5" } }')
    duel("option damage rolled", "set A --trait link")
    duel(
        'learn A Jab --db 2 --ac 2 --keyword "five strike"',
        "use A Jab C --roll 9 --roll 1 --roll 6",
    )
    duel.expect("C", hp=191)
    duel("use A link --roll 20")  # Damage Base 10 is 3d8+10.
    duel.expect("C", hp=170)


def test_what_was_done_in_between_stays_done(duel):
    duel("set B --current-hp 100", "use A Ember B --roll 18", "heal B 5", "status B confused")
    duel("stage B attack +1", "set B --name Bee")
    assert "It has 105 HP." in duel("use Bee Protect").text
    duel.expect("Bee", hp=105, statuses=["confused"], stages={"attack": 1})


def test_an_offer_that_the_hit_brought_goes_back_with_it(duel):
    duel("use A Pound B --roll 10", "use B Static", "use B Protect")
    duel.expect("A", statuses=[])
    duel("use A Pound B --roll 10")
    assert offers(duel) == ["B static"]


def test_a_death_that_is_taken_back_leaves_no_scar(duel):
    duel("use A Pound B --roll 10 --bonus 900")
    assert (duel["B"]["condition"], offers(duel)) == ("dead", ["B protect"])
    duel("use B Protect")
    duel.expect("B", hp=200, injuries=0, condition="up")
    (book,) = duel("scars B").scars
    assert (book["scars"], book["deaths"]) == ([], [])


def test_an_attack_is_not_taken_back_from_under_a_revival(duel):
    duel("use A Pound B --roll 10 --bonus 195", "revive B --hp 20")
    duel.refuses("use B Protect", "B is not as it left them")


def test_endure_stops_at_1_hp_and_reaches_no_marker(duel):
    duel.define(
        'move.endure = { frequency = "daily", offer = { when = "downed", does = "endure" } }'
    )
    duel("learn C Endure", "set C --current-hp 20", "use A Pound C --roll 10 --bonus 30")
    duel.expect("C", hp=-21, injuries=1)
    duel("use C Endure")
    duel.expect("C", hp=1, injuries=0, daily_spent=["Endure"])


def test_a_screen_serves_its_side_until_it_is_used_up(duel):
    offer = '{ when = "hit", if = "move is physical", change = { resistance = "+1" } }'
    duel.define(f"status.screen = {{ shared = true, charges = 2, offer = {offer} }}")
    duel("status B screen", "stage A attack +1", "set A --attack 8")  # 11 + 9 is 20.
    for hp in (190, 180):
        duel("use A Pound C --roll 10", "use C screen")
        duel.expect("C", hp=hp)
    duel.expect("B", statuses=[])


def test_an_offer_of_the_turn_stands_through_it(duel):
    duel.define('trait.mood.offer = { when = "turn-start", does = "stage speed +1" }')
    duel("set B --trait mood", "next", "use B Struggle A")
    assert offers(duel) == ["B mood"]
    duel("next")
    assert offers(duel) == []


def test_an_ability_with_no_trigger_is_used_as_a_move_is(duel):
    duel.define(
        'trait.glare.offer = { when = "chosen", to = "target", does = "stage attack -1", '
        'limit = "day" }'
    )
    duel("set C --trait glare")
    duel.refuses("use C glare", "Name whom")
    duel("use C glare A")
    duel.expect("A", stages={"attack": -1})
    duel("battle end", "battle start")
    duel.refuses("use C glare A", "no use of Glare left")
    duel("battle end", "center", "use C glare A")


def test_an_amendment_plays_the_offer_again(duel):
    number = duel("use A Pound B C --roll 10").entry
    duel("use B Protect", f"amend {number} use A Pound B C --roll 10 --bonus 4")
    assert (duel["B"]["hp"], duel["C"]["hp"]) == (200, 185)
    duel.refuses(f"amend {number} use A Pound B C --roll 1", "no such offer is open")


def test_outside_a_battle_the_gm_is_told_that_nothing_is_offered(duel):
    assert "Static is offered only in a battle" in duel("battle end", "use A Pound B --hit").text


def link(name):
    return Caller(Link(ord(name), f"token {name}", "team", name), settled=[])


def test_a_player_takes_their_own_offer_off_their_turn(duel):
    do = duel.campaign.do
    duel("use A Pound B --roll 10")
    assert len(do("show", caller=link("B")).table["battle"]["offers"]) == 2
    assert do("show", caller=link("C")).table["battle"]["offers"] == []
    with pytest.raises(ScarbookError, match="your own team"):
        do("use B Protect", caller=link("C"))
    assert "Pound" not in do("use B Protect --preview", caller=link("B")).text
    do("use B Protect", caller=link("B"))
    duel.expect("B", hp=200)
    with pytest.raises(ScarbookError, match="turn is not with your team"):
        do("use B Struggle A", caller=link("B"))


def test_a_foes_offer_and_its_traits_tell_the_players_nothing(duel):
    def seen(*lines):
        count = len([duel(line) for line in lines])
        told = duel(f"log --as player --last {count}"), duel("show --as player").table
        duel(f"undo {count}")
        return [[it.text for it in entry.lines] for entry in told[0].entries], told[1]

    attack = "use C Struggle A --roll 10"
    plain = seen(attack)
    duel("set A --trait static --trait levitate --trait blaze --move Protect")
    assert seen(attack) == plain
    assert "A uses Static" in str(seen(attack, "use A Static"))


def test_the_odds_and_risk_take_offers(duel):
    duel("set B --current-hp 11", "learn A Sure --dice 11 --keyword melee")
    reply = duel("odds B --use A:Sure --rounds 2")
    assert [it["down"] for it in reply.odds["by_round"]] == [0, 1]
    assert "B's Protect is used whenever it is offered" in reply.text
    duel("forget B Protect", "set B --current-hp 22")
    # After the first hit A is paralyzed, and needs a save of 5 for the second.
    assert duel("odds B --use A:Sure --rounds 2").odds["down"] == pytest.approx(16 / 20)
    duel("learn B Protect", "remove C", "set B --current-hp 100")
    deeds = [entry.words for entry in duel("risk --fights 1 --seed 1 --replay").replay]
    assert {"use B protect", "use B static"} <= set(deeds)


def test_an_offer_is_gone_with_its_move_or_its_owner(duel):
    duel("use A Pound B --roll 10", "learn B Protect --db 2")
    assert "B protect" not in offers(duel)
    duel("battle leave B")
    assert offers(duel) == []
    duel.refuses("use B Static", "no such offer is open")


def test_the_odds_and_risk_name_an_offer_that_is_still_open(duel):
    duel("use A Pound B --roll 10")
    assert "the offer of Protect that B has now" in duel("odds B --attack 1").odds["uncounted"]
    assert "Not counted: B may use Protect" in duel("risk --fights 5").text


def test_players_read_that_an_attack_was_taken_back_by_somebody_hidden(duel):
    duel.define('trait.lure.offer = { when = "targeted", for = "allies", does = "redirect" }')
    duel("add Lurker --hp 50 --side foe --hidden --trait lure --join")
    duel("use C Struggle A --roll 10", "use Lurker lure")
    assert (duel["A"]["hp"], duel["Lurker"]["hp"]) == (200, 39)
    told = duel("log --as player").text
    assert ("taken back" in told, "Lurker" in told, "Lure" in told) == (True, False, False)


def test_leaving_brings_an_offer_unless_the_battle_is_over(duel):
    duel.define('trait.mend.offer = { when = "leaving", does = "cure all" }')
    duel("set C --trait mend", "status C burned", "battle leave C", "use C mend")
    duel.expect("C", statuses=[])
    assert "may use" not in duel("battle join C", "battle end").text


def test_what_was_entered_since_has_no_say_in_the_attack(duel):
    duel("set C --defense 5", "use A Pound B C --roll 10", "stage C defense +6", "temp C 20")
    duel("weather rain", "add D --hp 9 --join", "status D confused", "remove D", "status B asleep")
    assert "What was done to C since still holds." in duel("use B Protect").text
    duel.expect("C", hp=194, temp_hp=20, stages={"defense": 6})
    duel.expect("B", hp=200, statuses=["asleep"])


def test_two_offers_can_be_taken_around_other_commands(duel):
    duel("set C --defense 5", "add D --hp 50 --move Protect --join", "use A Pound B C D --roll 10")
    duel("stage C defense +6", "use B Protect", "heal C 1", "use D Protect")
    assert [duel[it]["hp"] for it in "BCD"] == [200, 195, 50]
    duel.expect("C", stages={"defense": 6})


def test_a_worse_hit_is_not_played_under_a_change_of_hp(duel):
    duel.define('trait.power.offer = { when = "hitting", change = { damage = "+5" } }')
    duel("set A --trait power", "use A Pound C --roll 10", "set C --current-hp 5")
    duel.refuses("use A power", "C has changed since")
    duel("undo", "use A power")
    duel.expect("C", hp=200 - 16)


def test_an_offer_that_goes_back_with_an_attack_is_named_and_made_again(duel):
    duel("learn C Protect", "use A Pound B C --roll 10", "use B Static")
    assert "B's Static is taken back with it." in duel("use C Protect").text
    assert "B static" in offers(duel)


def test_one_use_pays_once_for_the_whole_attack(duel):
    duel.define('move.twice = { db = 4, change = { attacks = "=2" } }')
    duel.define('trait.veil.offer = { when = "hit", does = "block", limit = "battle", uses = 2 }')
    duel("learn A Twice", "set C --trait veil", "use A Twice B", "use B Protect")
    for _ in range(2):
        assert duel("use A Twice C", "use C veil").text.count("C uses Veil") == 1
    assert (duel["B"]["hp"], duel["C"]["hp"]) == (200, 200)
    duel("use A Twice C")
    assert offers(duel) == []


def test_an_offer_keeps_what_its_moment_knew(duel):
    duel.define('trait.a.offer = { when = "using", does = "heal 5*hits" }')
    duel.define('trait.b.offer = { when = "hit", to = "attacker", does = "lose damage-base" }')
    duel.define('trait.c.offer = { when = "using", to = "target", does = "status burned" }')
    duel.define('status.d.offer = { when = "expiring", does = "heal source.level" }')
    duel("set A --trait a --trait c --current-hp 150 --level 7", "set C --trait b")
    duel("use A Pound B C --roll 10", "use A a", "use C b", "use A c")
    duel.expect("A", hp=150 + 10 - 4)
    assert duel["B"]["statuses"] == duel["C"]["statuses"] == ["burned"]
    duel("cure B burned", "status B d --by A --until-start B", "next", "use B d")
    duel.expect("B", hp=200 - 11 + 7)


def test_a_chosen_ability_keeps_to_its_conditions_and_its_battle(duel):
    offer = '{ when = "chosen", if = "hp under 1/2", does = "heal 10", limit = "battle" }'
    duel.define(f"trait.rally.offer = {offer}")
    duel("set C --trait rally --current-hp 100")
    duel.refuses("use C rally", "only if")
    duel("set C --current-hp 50", "use C rally", "battle end")
    duel.refuses("use C rally", "counted in a battle")
    duel.expect("C", hp=60)


def test_a_player_cannot_choose_an_ability_from_the_bench(duel):
    duel.define('trait.glare.offer = { when = "chosen", to = "target", does = "stage attack -1" }')
    duel("add Kit --hp 9 --owner B --trait glare", "next")
    with pytest.raises(ScarbookError, match="not Kit's turn"):
        duel.campaign.do("use Kit glare A", caller=link("B"))


def test_a_block_does_not_name_the_move_of_somebody_hidden(duel):
    duel('add Ghost --hp 9 --side foe --hidden --join --move "Quake --db 4 --type ground"')
    duel("set C --trait levitate", "use Ghost Quake B C", "use B Protect")
    assert "Quake" not in duel("log --as player").text
    assert "Levitate: The hit has" in duel("damage C 10 --type ground").text


def test_an_offer_is_told_after_the_hit_that_brings_it(duel):
    text = duel("use A Pound B --roll 10").text
    assert text.index("B takes 11") < text.index("B may use Protect")


def test_a_turn_without_its_action_has_a_reminder(duel):
    def reminders():
        return [it.text for _, it in duel.campaign.snapshot()[1].reminders()]

    duel("use A Pound B --roll 10", "use B Protect", "next")
    assert reminders() == ["B has spent this turn's Standard Action on an Interrupt."]
    duel("next")
    assert reminders() == []


POWER = 'trait.power.offer = { when = "hitting", change = { damage = "+5" } }'
COVER = 'trait.cover.offer = { when = "targeted", for = "allies", does = "redirect" }'
HIT = "use A Pound B --roll 10"


@pytest.mark.parametrize(
    ("lines", "offer"),
    [
        (["set C --trait cover", HIT, "set C --current-hp 10"], "C cover"),
        (["set C --trait cover --current-hp 10", HIT, "heal C 20"], "C cover"),
        (["set B --current-hp 105", HIT, "mend B"], "B Protect"),
        (["temp B 10", HIT, "temp B 10"], "B Protect"),
        (["temp B 30", HIT, "breather B"], "A power"),
        (["use A Growl B", "stage B attack +8"], "B Protect"),
        (["set B --current-hp 14", HIT, "status B confused"], "A power"),
        ([HIT, "add D --hp 9 --side foe --trait aura --join"], "A power"),
        ([HIT, "option massive-percent 5"], "A power"),
    ],
)
def test_an_attack_is_not_played_again_where_later_commands_would_need_a_rule(duel, lines, offer):
    for it in (POWER, COVER, 'trait.aura.change = { damage = "+20", for = "allies" }'):
        duel.define(it)
    duel("set A --trait power", 'learn A Growl --does "stage attack -2"', *lines)
    duel.refuses(f"use {offer}", "cannot be played again")
    duel("undo", f"use {offer}")


def test_an_offer_that_another_overtakes_is_not_used(duel):
    duel.define(COVER)
    duel("set C --trait cover", "add D --hp 40 --trait cover --join", HIT, "use D cover")
    assert "D uses" not in duel("use C cover").text
    assert [duel[it]["hp"] for it in "BCD"] == [200, 189, 40]

"""Nothing is accepted that could only be ignored."""

import pytest
import saved

from scarbook import Campaign


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ('define status reraise --turn-start "revive 10"', "would never run"),
        ("""define text "trait.reraise = {round-end = 'revive 1'}\"""", "would never run"),
        ('learn A Rise --self "revive 10"', "would never run"),
        ('learn A Block --does "status stuck --rounds 1"', 'a flag such as "--rounds"'),
        ('learn A Block --does "status stuck —rounds 1"', "cannot hold a flag"),
        ('define item rope --does "cure stuck --all"', "cannot hold a flag"),
        ('status A "stuck --rounds 1"', "cannot hold a flag"),
        ("""enrol '[{"name": "B", "max hp": "9", "statuses": "stuck --rounds 1"}]'""", "a flag"),
        ('odds A --attack 1 --if "heal A 1 --preview"', "leave out --preview"),
        ('risk --if "heal A 1 --preview"', "leave out --preview"),
    ],
)
def test_refusals(game, line, saying):
    game("add A --hp 20")
    game.refuses(line, saying)


def test_a_revival_that_can_run_is_accepted(odyssey):
    odyssey("add A --hp 20", "add B --hp 20", "battle start", "damage B 20")
    odyssey("""define text "status.hymn = {round-end = 'revive 3', properties = 'whole-side'}\"""")
    odyssey("status A hymn", "next")
    odyssey.expect("B", hp=3)


def test_a_cure_of_something_unknown_is_called_a_label_and_a_known_spelling_is_not(game):
    game("add A --hp 20")
    assert "only a label" in game('learn A Rinse --does "cure gloom"').text
    assert "only a label" not in game('learn A Sting --does "status poison"').text


@pytest.mark.parametrize(
    ("word", "left"), [("hexes", (4, 1)), ("hex", (4, 1)), ("charms", (3, 0)), ("glamors", (4, 0))]
)
@pytest.mark.parametrize("way", ["use Ann Rinse Bo --free", "cure Bo {}"])
def test_hexes_and_charms_are_cured(odyssey, word, left, way):
    odyssey("add Ann --hp 20", "add Bo --hp 20 --evasion 4", "battle start", "hex Bo evasion")
    odyssey("charm Bo resistance", f'learn Ann Rinse --does "cure {word}"', way.format(word))
    stats = odyssey["Bo"]["stats"]
    assert (stats["evasion"], stats["resistance"]) == left


def test_stages_are_cured(ptu):
    ptu("add A --hp 20", "stage A attack -2", 'learn A Haze --does "cure stages"', "use A Haze")
    ptu.expect("A", stages={})


def test_a_move_for_all_that_only_helps_takes_the_allies(game):
    game("add Odo --hp 40", "add Ann --hp 40 --side ally", "add Imp --hp 40 --side foe")
    game("battle start", "damage all 10", 'learn Odo Aura --all --does "heal 5"')
    assert "every ally" in game.last.text
    game("use Odo Aura --free")
    assert [game[it]["hp"] for it in ("Odo", "Ann", "Imp")] == [35, 35, 30]


@pytest.mark.parametrize(
    ("steps", "side"),
    [
        (["stage attack +2", "status confused"], "enemy"),
        (["cure stages"], "enemy"),
        (["heal 5", "lose 1"], "enemy"),
        (["remind the floor shakes"], "enemy"),
        (["heal 5", "status ingrain"], "ally"),
        (["stage attack +1", "cure all"], "ally"),
    ],
)
def test_one_that_may_do_harm_takes_the_enemies(ptu, steps, side):
    flags = " ".join(f'--does "{step}"' for step in steps)
    assert f"every {side}" in ptu("add A --hp 9", f"learn A Wave --all {flags}").text


def test_a_saved_entry_that_is_refused_today_keeps_no_amendment_out(tmp_path):
    with Campaign.open(saved.copied("format-1-idle-steps", tmp_path)) as campaign:
        campaign.do("amend 1 add Ash --hp 41")
        (ash,) = campaign.view()["creatures"]
        assert (ash["max_hp"], ash["moves"]) == (41, ["Zap"])
        assert "phoenix" in campaign.do("define").text
        campaign.do("check")

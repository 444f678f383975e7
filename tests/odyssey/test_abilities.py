import pytest


@pytest.fixture
def duel(odyssey):
    odyssey("add A --hp 40 --mp 20 --initiative 9 --magical-attack 4 --physical-attack 2")
    odyssey("add F --hp 200 --side foe --element water", "battle start")
    return odyssey


@pytest.mark.parametrize(
    ("element", "damage"),
    {"thunder": 28, "earth": 14, "ice": 7, "fire": 4, "wind": 2, "colorless": 7}.items(),
)
def test_the_chart_is_rounded_half_up(duel, element, damage):
    duel(f"spell A F --element {element} --roll 3")
    duel.expect("F", hp=200 - damage)


def test_all_multipliers_are_rounded_once(duel):
    duel("strike A F --element wind --times 1.5 --roll 1")
    duel.expect("F", hp=200 - 2)  # 3 × 2 × 1/4 × 1.5 is 2.25.


def test_a_shells_element_counts_while_it_lasts(odyssey):
    odyssey(
        "add A --hp 9 --element ice --shell 9", "add F --hp 99 --side foe --element ice --shell 50"
    )
    odyssey("strike F A --element fire --roll 2", "strike A F --element fire --roll 2")
    assert (odyssey["A"]["shell"], odyssey["F"]["shell"]) == (7, 42)
    odyssey("set F --shell 0", "shell F 20", "strike A F --element fire --roll 2")
    odyssey.expect("F", shell=18)


@pytest.mark.parametrize(
    ("status", "highest"),
    {"paralyzed": 10, "petrified": 7, "poisoned": 5, "burned": 3, "fatigued": 0}.items(),
)
def test_a_sleight_goes_by_the_element_of_its_status(duel, status, highest):
    for d10 in range(1, 11):
        duel(f"sleight A F {status} --roll {d10}")
        assert duel["F"]["statuses"] == ([status] if d10 <= highest else [])
        duel("undo")


def test_an_ability_pays_rolls_and_applies_everything(duel):
    steps = '--does "hex evasion" --self "shell 2"'
    duel(f"learn A Bolt --spell --element thunder --mp 3 --drain 1/4 {steps}")
    duel("damage A 20", "status A fatigued", "use A Bolt F --roll 3")
    duel.expect("A", hp=27, mp=14, ap=1, shell=2, moves=["Bolt"])
    assert (duel["F"]["hp"], duel["F"]["stats"]["evasion"]) == (172, -1)
    duel("use A Bolt F --roll 10")
    assert (duel["F"]["stats"]["evasion"], duel["A"]["shell"]) == (-1, 4)
    duel.refuses("use A Bolt F", "0 AP")
    duel("use A Bolt F --free", "battle end --keep", "use A Bolt F")
    duel.expect("A", mp=5)


def test_everybody_has_a_basic_attack(duel):
    duel("use A attack F --roll 3")
    assert (duel["F"]["hp"], duel["A"]["ap"], duel["A"]["moves"]) == (190, 1, [])
    duel.refuses("use A attack", "name its target")


def test_an_attack_on_all_takes_every_enemy(duel):
    duel("add G --hp 50 --side foe --join", "learn A Wave --spell --all", "use A Wave --roll 1")
    assert [duel[it]["hp"] for it in "AFG"] == [40, 195, 45]


def test_a_sleight_can_be_learnt(duel):
    duel('learn A Dust --sleight blind --does "lose 2"', "use A Dust F --roll 5")
    duel.expect("F", hp=198, statuses=["blinded"])


def test_the_burned_get_no_healing_from_abilities(duel):
    duel('learn A Patch --does "heal 5"', "damage A 20", "status A burned")
    duel.refuses("use A Patch", "burned")
    duel("use A novice mend", "heal A 1")
    duel.expect("A", hp=31)


@pytest.mark.parametrize("name", ["attack F", "Patch", "Focus"])
def test_what_the_frostbitten_cannot_use(duel, name):
    duel(
        'learn A Patch --does "heal 5"', 'learn A Focus --self "restore 5"', "learn A Cut --strike"
    )
    duel("status A frostbitten", "use A Cut F")
    duel.refuses(f"use A {name}", "frostbitten")


def test_an_ability_that_makes_no_sense(duel):
    duel.refuses("learn A X --strike --spell", "only one")
    duel.refuses("learn A X --element fire", "would do nothing")


@pytest.mark.parametrize(
    ("role", "stats"),
    {
        "striker": "physical-attack evasion physical-defense",
        "caster": "resistance magical-attack magical-defense",
        "healer": "evasion physical-attack magical-attack",
        "defender": "physical-defense resistance magical-defense",
        "support": "physical-defense magical-defense magical-attack",
        "saboteur": "resistance physical-attack evasion",
    }.items(),
)
def test_a_role_takes_the_place_of_the_last(odyssey, role, stats):
    odyssey("add A --hp 9 --body 1 --mind 2 --spirit 3", "role A caster", f"role A {role}")
    raised = {stat: value for stat, value in odyssey["A"]["stats"].items() if value}
    assert raised == dict(zip(stats.split(), (1, 2, 3), strict=True))


@pytest.mark.parametrize(("second", "condition"), [(4, "dead"), (5, "down")])
def test_devour(duel, second, condition):
    duel.refuses("devour F A", "only the downed")
    duel("damage A 40", f"devour F A --roll 9 --roll {second}")
    duel.expect("A", condition=condition)


def test_a_villain_pays_anima_to_kill(duel):
    duel("set F --anima 10", "add B --hp 9", "damage A 40", "kill A --by F")
    duel.expect("F", anima=7)
    duel.refuses("kill B --by F", "that takes 10")


@pytest.mark.parametrize(
    ("night", "trait", "statuses", "injuries"),
    [
        ("bright", "none", ["burned"], 0),
        ("bright", "sunproof", [], 0),
        ("hot --roll 1", "none", [], 1),
        ("hot --roll 2", "none", [], 0),
        ("hot", "heatproof", [], 0),
        ("humid --roll 6", "heatproof", ["poisoned"], 0),
        ("humid --roll 1", "waterproof", [], 1),
        ("snowy --roll 4", "none", ["frostbitten"], 0),
        ("snowy --roll 3", "none", [], 0),
        ("thunderstorm", "none", [], 1),
        ("thunderstorm --shelter --cook", "none", [], 0),
        ("snowstorm --shelter", "coldproof", ["frostbitten"], 1),
        ("snowstorm --shelters 2", "coldproof", [], 0),
        ("snowstorm --shelters 2", "none", ["frostbitten"], 0),
        ("sandstorm", "none", [], 0),
    ],
)
def test_weather_on_the_road(odyssey, night, trait, statuses, injuries):
    odyssey(f"add A --hp 20 --trait {trait}", f"camp --weather {night}")
    odyssey.expect("A", statuses=statuses, injuries=injuries)


def test_a_job_that_the_storm_forbids_is_refused(odyssey):
    odyssey("add A --hp 20", "camp --cook --shelter")
    odyssey.refuses("camp --again --weather sandstorm", "nobody can cook")
    odyssey.refuses("camp --recover A --weather thunderstorm", "nobody can recover")
    odyssey("camp --cook --shelters 2", "camp --again --weather sandstorm")


def test_an_ability_that_changes_nothing_says_so(duel):
    duel("status A burned", 'learn A Poise --does "charm evasion"')
    assert "It does nothing for A" in duel("use A Poise").text

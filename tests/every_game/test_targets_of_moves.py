import pytest


@pytest.fixture
def battle(game):
    game("add A --hp 50", "add B --hp 50", "add Bench --hp 50", "add F --hp 50 --side foe")
    game("add G --like F", "add Later --like F", "battle start A B F G")
    return game


def hurt(game):
    return [each["name"] for each in game.table["creatures"] if each["hp"] < 50]


def test_in_a_battle_a_group_means_its_fighters(battle):
    battle('learn A Sap --does "lose 3"', "use A Sap foes --free")
    assert hurt(battle) == ["F", "G"]
    battle("use A Sap Later --free")
    assert hurt(battle) == ["F", "G", "Later"]


def test_an_attack_on_a_group_spares_its_user(battle):
    attack = "--strike" if battle.table["rules"] == "odyssey" else "--dice 1d10"
    battle(f"learn A Spin {attack}", "use A Spin party --free --roll 1")
    assert hurt(battle) == ["B"]


def test_a_move_for_all_takes_every_enemy_and_never_its_user(battle):
    battle('learn A Sap --does "lose 3" --all', "use A Sap --free")
    assert hurt(battle) == ["F", "G"]


def test_the_start_of_a_name_will_do_and_so_will_many_words(battle):
    battle('learn A "Knock Some Sense Into Em" --does "lose 3"', "use A knock F --free")
    battle("use A knock some sense into em G --free")
    assert hurt(battle) == ["F", "G"]


def test_the_move_of_a_hidden_foe_is_not_named_to_players(battle):
    battle('learn F Sneak --does "lose 3" --does "injure 1"', "hide F", "use F Sneak A --free")
    seen = battle("log --all --as player").entries[-1].lines
    assert "takes 3" in seen[0].text
    assert not any("Sneak" in line.text for line in seen)


def test_learning_anew_tells_what_is_lost(battle):
    reply = battle('learn A Sap --does "lose 3"', 'learn A Sap --does "status paralysis"')
    assert "loses 3 HP" in reply.text
    assert "label" not in reply.text

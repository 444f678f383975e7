from random import Random

import pytest
from random_games import attempt, random_lines


def told(sitting):
    return sitting("log --all --as player").text + sitting("recap").text


@pytest.fixture
def masked(game):
    game("add Ash --hp 40", "add Zoroark --hp 99 --side foe", "damage Ash 3 --by Zoroark")
    game("set Zoroark --alias Pidgey")
    return game


def test_old_lines_and_the_table_go_by_it_until_it_is_taken_away(masked):
    masked("battle start", "status Ash marked --until-end Zoroark")
    assert "Zoroark" not in told(masked) + str(masked("show Pidgey Ash --as player"))
    assert "Pidgey hits Ash." in told(masked)
    assert "Zoroark hits Ash." in masked("log").text
    masked.refuses("show Zoroark --as player", "Nobody is called")
    assert masked("log --as player --find Zoroark").entries == []
    masked("set Zoroark --no-alias")
    assert "Pidgey" not in told(masked)


@pytest.mark.parametrize(
    "afterwards",
    [["remove Zoroark"], ["set Zoroark --name Zed"], ["set Zo --name Zed", "remove Zed"]],
)
def test_it_outlasts_a_rename_and_a_removal(masked, afterwards):
    masked(*afterwards)
    assert "Pidgey hits Ash." in told(masked)
    assert "Z" not in told(masked)
    assert "Zoroark" not in masked("log --as player --before 4").text


def test_a_longer_name_that_holds_it_is_left_alone(game):
    game("add Rat --hp 9 --side foe --alias Shadow", 'add "Rat King" --hp 9 --side foe')
    assert "Rat King hits Shadow." in game("damage Rat 1 --by ratking", "log --as player").text


def test_copies_get_numbered_ones(masked):
    masked("add --like Zoroark", "add Grunt --hp 9 --side foe --count 2 --alias ???")
    names = [it["name"] for it in masked.campaign.view(player=True)["creatures"]]
    assert names == ["Ash", "Pidgey", "Pidgey 1", "??? 1", "??? 2"]


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("set Ash --alias Red", "Only a foe"),
        ("set Zoroark --alias ash", "would know two"),
        ("add Pidgey --hp 9", "would know two"),
        ("set Zoroark --alias foes", "could not type"),
        ("set Zoroark --alias X --no-alias", "not both"),
    ],
)
def test_refusals(masked, line, saying):
    masked.refuses(line, saying)


@pytest.mark.parametrize("seed", range(4))
def test_no_line_of_a_random_evening_keeps_a_real_name(game, seed):
    for line in random_lines(game.campaign, Random(seed), 120):
        attempt(game.campaign, line.replace("remove", "hide"))
    foes = [each for each in game.campaign.table if not each.in_party]
    for number, foe in enumerate(foes):
        game(["set", foe.name, "--name", f"Secret{number}", "--alias", f"Cloak{number}"])
    names = {each.name for each in game.campaign.table}
    gone = [it.name for it in foes if not any(it.name in name for name in names)]
    lines = game("log --all --as player").lines
    assert [it.text for it in lines if "Secret" in it.text] == []
    by_number = [name for name in gone if name[-1].isdigit()]
    assert [it.text for it in lines if any(name in it.text for name in by_number)] == []


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Shadow", "Pika uses Shadow Ball.\nShadow Ball hits Pidgey."),
        ("Ball", "Pika uses Shadow Ball.\nShadow Ball hits Pidgey."),
        ("Shadow Ball", "Pika uses Shadow Ball.\nShadow Ball hits Pidgey."),
        ("damage", "Pidgey takes damage, but"),
    ],
)
def test_it_leaves_alone_the_words_that_are_only_spelt_like_the_name(ptu, name, told):
    ptu('add Pika --hp 50 --move "Shadow Ball --dice 4"', f'add "{name}" --hp 99 --side foe')
    ptu(f'use Pika "Shadow Ball" "{name}"', 'forget Pika "Shadow Ball"')
    assert "\x01" not in ptu("log --as player").text
    ptu(f'set "{name}" --alias Pidgey')
    assert told in ptu("log --as player").text

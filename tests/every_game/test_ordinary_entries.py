"""What people type when they have not read the manual."""

import pytest
from sitting import Sitting

from scarbook.errors import Refused


@pytest.mark.parametrize(
    "amount", [["1d8", "+", "8"], ["1d8", "+8"], ["1d8+", "8"], ["1d8 + 8"], ["1d8 + 10 − 2"]]
)
def test_an_amount_may_have_spaces(game, amount):
    game("add Pika --hp 100", ["damage", "Pika", *amount, "--roll", "3"])
    game.expect("Pika", hp=89)


def test_so_may_that_of_a_flag_or_a_step(game):
    game("add Pika --hp 100", 'define item dart --does "lose 1d8 + 2 * tier at least 2"')
    game("use Pika dart --roll 3")
    game.expect("Pika", hp=95)
    spaced = game("odds Pika --attack 2d6 + 80 --rounds 1").text
    assert spaced == game("odds Pika --attack 2d6+80 --rounds 1").text


@pytest.mark.parametrize(("amount", "hp"), [("1 tick", 90), ("2 Ticks", 80), ('"2 ticks"', 80)])
def test_ticks_may_be_written_out(ptu, amount, hp):
    ptu("add A --hp 100", "add B --hp 100", f"damage A {amount}")
    ptu(["define", "item", "dart", "--does", f"lose {amount.strip(chr(34))}"], "use B dart")
    assert (ptu["A"]["hp"], ptu["B"]["hp"]) == (hp, hp)


def test_a_number_that_could_end_a_name_is_asked_about(game):
    game("add Zubat --hp 50", 'add "Zubat 1" --hp 50')
    game.refuses("damage Zubat 1 + 8", '"1" could end the name Zubat 1')
    game("damage Zubat 2 + 8", 'damage Zubat "1 + 8"', "damage Zubat 1+1", "damage zubat1 1 + 2")
    assert (game["Zubat"]["hp"], game["Zubat 1"]["hp"]) == (29, 47)


@pytest.mark.parametrize(
    ("typed", "stat"),
    {
        "atk": "attack",
        "Def": "defense",
        "Sp. Atk": "special-attack",
        "spa": "special-attack",
        "sp def": "special-defense",
        "SDEF": "special-defense",
        "spe": "speed",
    }.items(),
)
def test_a_pokemons_stats_have_short_forms(pte, typed, stat):
    pte("add A --hp 9", f"stage A {typed} +1")
    assert {name: by for name, by in pte["A"]["stages"].items() if by} == {stat: 1}
    for flags in ('item x --does "stage {} -1"', 'status y --modify "{} - 1"'):
        short, full = (pte(f"define {flags.format(it)} --preview").text for it in (typed, stat))
        assert short == full


def test_spd_could_be_either(ptu):
    ptu("add A --hp 9")
    ptu.refuses("stage A spd +1", "could be speed or special-defense")


@pytest.mark.parametrize("typed", ["Magical Attack", '"Magical Attack"', "mag atk", "M.Atk"])
def test_a_characters_statistics_have_them_too(odyssey, typed):
    odyssey("add A --hp 9 --mag-atk 2", "add B --hp 9 --side foe", "battle start")
    odyssey(f"charm A {typed}", "bonus A ring --matk 4")
    assert "Magical Attack 3 → 7" in odyssey.last.text
    told = odyssey(["learn", "A", "X", "--does", f"hex {typed.strip(chr(34))} 1 + tier"]).text
    assert "a hex on Magical Attack (steps: its tier + 1)" in told


@pytest.mark.parametrize(
    "types", ["grass/poison", "Grass,Poison", "grass, poison", "grass / poison"]
)
def test_two_types_in_one_flag(pte, types):
    pte(f"add --type {types} Bulba --hp 9")
    pte.expect("Bulba", types=["grass", "poison"])
    pte.refuses("damage Bulba 3 --type grass/poison", "--type takes")


def test_a_status_of_several_words_needs_no_quotes(ptu):
    ptu.define('status."deep sleep".save = { at = "turn-end", needs = 16 }')
    ptu('add "Mr. Mime" --hp 9', "add B --hp 9", "status B deep sleep", "status B in an arena trap")
    ptu("save B deep sleep --roll 16")
    ptu.expect("B", statuses=["in an arena trap"])
    ptu.refuses("save Mr. Mime paralyzed", '"Mime" could end the name Mr. Mime')


@pytest.mark.parametrize(
    ("line", "wanted"),
    {
        "set A --current-hp lots": 'a whole number, not "lots"',
        "set A --injuries x": "a whole number of 0 or more",
        "set A --temp-hp -5": "a whole number of 0 or more",
        "set A --current-hp 1234567890123": "a shorter number",
        "set A --max-hp 2000000": "from 1 to 1,000,000",
        "set A --tier 9": "from 1 to 4",
        "damage A 1d6 --roll x": 'a whole number, not "x"',
    }.items(),
)
def test_an_error_names_only_a_limit_that_matters(pte, line, wanted):
    pte("add A --hp 9")
    pte.refuses(line, wanted)


@pytest.mark.parametrize("name", ["Reflect", "Rain Dance", "rain dance Foe", "Zap", "Zap Zap"])
def test_a_real_move_that_is_not_known_is_refused(ptu, name):
    ptu("add Bulba --hp 9", "add Foe --hp 9")
    ptu.define('move = { zap.db = 2, "zap zap".db = 4 }')
    error = ptu.refuses(f"use Bulba {name}", "teaches it")
    assert isinstance(error, Refused)
    ptu(str(error).split("`")[1])
    assert ptu["Bulba"]["moves"] == [name.title().removesuffix(" Foe")]


def test_a_daily_move_and_a_mere_name_are_still_logged(ptu):
    ptu("add Bulba --hp 9 --daily Reflect")
    assert "uses Reflect" in ptu("use Bulba Reflect").text
    assert "uses Wiggle" in ptu("use Bulba Wiggle").text


def test_an_entry_from_before_its_move_was_defined_is_played_again():
    with Sitting.of("ptu", "add A --hp 9", "damage A 1", "use A Zap") as ptu:
        ptu("amend 2 define text 'move.zap.db = 2'", "amend 1 add A --hp 20")
        assert "A uses Zap" in ptu("log").text
        ptu.refuses("use A Zap", "teaches it")


def test_a_signed_number_after_a_plain_one_is_no_sum(game):
    game("add A --hp 50")
    game.refuses("damage A 10 -5", "An amount has no sign")

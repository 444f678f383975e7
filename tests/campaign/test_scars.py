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
    assert scars(odyssey, "scars") == [(1, "Cop", 3)]
    assert (
        "Day 1, Evasion, by Cop. Left downed in battle. Healed by day 3 (Inn)." in odyssey.last.text
    )


def test_a_night_that_heals_one_injury_and_brings_another_shows_both(odyssey):
    odyssey("add Aria --hp 9", "add Doc --hp 9 --healer-rank 1", "injure Aria --roll 8")
    odyssey("camp --unfed Aria --mend Doc:Aria --poultice --roll 9")
    assert scars(odyssey, "scars Aria") == [(1, "", 2), (1, "", None)]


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

from .casts import DUEL
from .markup import Reader


def test_the_web_table_reads_no_file_of_definitions(serve):
    table = serve("ptu")
    assert table.post("define --file own.toml").status_code == 403
    assert table.post("define").status_code == 200


def test_the_definitions_are_listed_one_by_one(serve):
    (rain,) = (it for it in Reader(serve("ptu")).send("define").all("p") if "rain (weather)" in it)
    assert "Damage +5" in rain


def test_a_reminder_can_be_cured_and_is_not_for_players(serve):
    table = serve("odyssey", "add Aria --hp 9", "status Aria confused", "battle start")
    table('define status confused --turn-start "remind A coin decides."', "next")
    gm, phone = Reader(table), Reader(table, table.invite("Aria"))
    assert "confused" in phone.part("#table")
    assert "coin" not in phone.get("").text
    assert "A coin decides" in gm.part("#reminders")
    gm.press("Cure", gm.part("#reminders"))
    assert gm.page().all("#reminders") == []
    assert gm.row("Aria").all(".chip.status") == []


def test_an_offer_is_a_button_for_its_own_team_alone(serve):
    table = serve("ptu", *DUEL, "add Misty --hp 9", "set Pika --trait static --move Protect")
    own, other = (Reader(table, table.invite(it)) for it in ("Pika", "Misty"))
    table("next", "use Onix Struggle Pika --roll 10 --roll 4")
    assert "hits Pika for 10 → 30" in other.part("#table")
    assert other.page().all(".offer", hidden=True) == []
    own.press("Use Protect")
    assert "40/40" in Reader(table).row("Pika")
    assert own.page().all(".offer", hidden=True) == []


def test_an_offer_for_those_who_are_near_asks_who_they_are(serve):
    table = serve("ptu", "add A --hp 40 --speed 9", "add B --hp 40", "add C --hp 40")
    table("add K --hp 5 --side foe --trait aftermath", "battle start")
    table("use A Struggle K --roll 10 --roll 8")
    gm = Reader(table)
    gm.submit(gm.press("Aftermath…"), {"B 40/40": True, "C 40/40": True})
    assert "30/40" in gm.row("C")
    assert "40/40" in gm.row("A")


def test_a_chosen_ability_has_a_card_and_a_move_says_what_else_it_brings(serve, tmp_path):
    (own := tmp_path / "own.toml").write_text(
        'trait.rally.offer = { when = "chosen", does = "stage attack +1" }\n'
        'trait.thorns.trigger = { when = "hit", to = "attacker", does = "lose 99" }\n'
        'trait.tag.forbid = { if = "move is water", for = "attacker" }\n'
    )
    table = serve("ptu", *DUEL, f"define --file {own}", "set Pika --trait rally")
    table("set Onix --trait thorns --trait tag", "learn Pika Jab --db 2 --ac 5")
    table("learn Pika Squirt --db 2 --type water")
    gm = Reader(table)
    assert "forbidden" in gm.outlook("Squirt", "Onix")["brief"]
    assert "80% that Pika is downed" in gm.outlook("Jab", "Onix")["full"]
    assert gm.part("#moves").named("Rally")


def test_a_figure_on_the_gms_screen_carries_what_it_left_out(serve):
    slam = 'learn Onix Slam --dice 1 --does "lose 1d6+30" --does "remind It is pushed."'
    table = serve("ptu", *DUEL, slam, "use Onix Slam Pika --roll 1")
    assert "100% down, without what Slam leaves to the GM" in Reader(table).row("Pika")

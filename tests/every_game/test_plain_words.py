"""The words that people read of statuses and effects."""

import pytest

from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.one_hit import HitOdds
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY
from scarbook.language.captions import without_syntax
from scarbook.views.odds import another_hit_in_words


def row_of(sitting, name, *, player=False):
    view = sitting.campaign.snapshot(player=player)[1]
    return view.row(next(it for it in view.table if it.name == name))


@pytest.mark.parametrize(
    ("status", "gained", "lost"),
    [
        ("vortex", "is caught in a vortex", "is no longer caught in a vortex"),
        ("aqua ring", "has Aqua Ring", "no longer has Aqua Ring"),
        ("badly poisoned", "is badly poisoned", "is no longer badly poisoned"),
        ("airy blessing", "has Airy Blessing", "no longer has Airy Blessing"),
        ("bleed", "has Bleed", "no longer has Bleed"),
        ("bleeding", "is bleeding", "is no longer bleeding"),
        ("on fire", "is on fire", "is no longer on fire"),
    ],
)
def test_one_is_an_adjective_but_has_a_noun(ptu, status, gained, lost):
    assert f"A {gained}" in ptu("add A --hp 9", f'status A "{status}"').text
    assert f"A {lost}." in ptu(f'cure A "{status}"').text


def test_a_definition_can_say_how_it_reads(game):
    game.define('status.rot.reads-as = "rotten"')
    game("add A --hp 9", "status A rot", "status A doom")
    assert "A is no longer rotten, and no longer has Doom." in game("cure A all").text


@pytest.mark.parametrize("flags", ["--sleight burn", "--sleight 'burn for 2 rounds'"])
def test_another_name_of_a_status_is_no_label(odyssey, flags):
    odyssey("add A --hp 9")
    for line in (f"learn A Torch {flags}", f'set A --move "Brand {flags}"'):
        assert "gives burned" in odyssey(line).text
        assert "label" not in odyssey.last.text


def test_nor_is_it_in_a_step(game):
    game("add A --hp 9")
    for line in ("learn A Torch --does 'status burn'", "set A --move \"B --does 'status burn'\""):
        assert "status burned" in game(line).text
        assert "label" not in game.last.text


def test_a_chip_does_not_name_a_hidden_one(pte):
    pte("add A --hp 9 --side pc", "add B --hp 9 --side foe --hidden", "battle start")
    pte("status A confused --until-end B", "status A asleep --rounds 2")
    assert row_of(pte, "A", player=True).statuses == ["confused (for now)", "asleep (2 rounds)"]


def test_a_loss_that_is_given_replaces_the_usual_one(ptu):
    ptu('define status rot --turn-end "lose 1t" --modify "speed -2"', "add B --hp 50")
    ptu("status B rot --ticks 2")
    told, table = "At the end of its turn it loses 2 Ticks. Speed -2.", ptu.campaign.table
    assert row_of(ptu, "B").about == {"rot": told}
    details = ptu.campaign.game.sheets.details(table, next(iter(table)))
    assert [it.aside for it in details if it.label == "Rot"] == [told]


@pytest.mark.parametrize(("side", "players_read"), [("foe", ""), ("ally", " from Barbs")])
def test_players_do_not_learn_the_trait_that_hurt_them(game, side, players_read):
    game.define('trait.barbs.trigger = { when = "hit", to = "attacker", does = "lose 5" }')
    game("add A --hp 50 --side pc", f"add B --hp 50 --side {side} --trait barbs")
    assert "A takes 5 from Barbs: 50 → 45." in game("damage B 1 --by A").text
    seen = game("log --as player").text
    assert f"A takes 5{players_read}: 50 → 45." in seen
    assert ("barbs" in seen.lower()) == bool(players_read)


def test_nor_from_the_book_of_scars(ptu):
    ptu("add A --hp 20 --side pc --move Tackle", 'add B --hp 50 --side foe --trait "rough skin"')
    ptu("damage A 9", "use A Tackle B --hit")
    assert "from rough skin" in ptu("scars A").text
    assert "rough skin" not in ptu("scars A --as player").text.lower()


def test_a_storms_refusal_names_the_camps_own_switch(odyssey):
    odyssey("add A --hp 9 --side pc")
    error = odyssey.refuses("camp --cook --weather snowstorm", "--shelters 2")
    told = without_syntax(str(error), odyssey.campaign.language)
    assert told == "In a snowstorm nobody can cook, unless two build shelter."


@pytest.mark.parametrize(
    ("name", "told"),
    {
        "lightning rod": "When it would be hit by an electric move, the hit has no effect",
        "keen eye": "When its Accuracy would fall, that is prevented. When it would gain the "
        "status blinded (but not totally blinded), that is prevented.",
        "shed skin": "When used, if it has a major status and paralysis has not cost it this turn,",
        "rough skin": "When it is hit by a damaging melee move, if it is up, the attacker loses",
        "mummy": "Optional, once a day.",
        "mimicking": "It cannot use Mimic.",
        "confused": "At the start of its turn, unless it is asleep, a save of 16 ends it.",
    }.items(),
)
def test_conditions_are_worked_into_the_sentence(name, told):
    assert told in PTU_VOCABULARY.built_in().statuses[name].about


def test_a_move_that_only_answers_says_so(ptu):
    ptu('add A --hp 9 --move "Sucker Punch"', "add B --hp 9")
    ptu.refuses("use A Sucker Punch B", "Sucker Punch can be used only when it is offered.")


def test_define_gives_the_keywords_one_line(game):
    assert len([it for it in game("define").lines if "keyword" in it.text]) == 1


def test_risk_tells_offers_from_reminders(ptu):
    ptu("add A --hp 9 --side pc --trait unnerve --move Tackle", "add B --hp 9 --side foe")
    reply = ptu("risk --fights 1")
    assert (reply.risk["left_out"]["offers"], reply.risk["left_out"]["reminders"]) == (
        ["unnerve"],
        [],
    )
    assert "Never chosen, though they could be: Unnerve." in reply.text


def test_another_such_hit_names_each_owner_once():
    left_out = ["Sparky's Reflect", "Onix's King's Shield", "Sparky's Static", "Onix's Endure"]
    hit = HitOdds(OddsAnswer([0.18], [0], uncounted=left_out))
    assert another_hit_in_words(hit, "Sparky") == (
        "another such hit: 18% down, "
        "without its Reflect and Static, and Onix's King's Shield and Endure"
    )

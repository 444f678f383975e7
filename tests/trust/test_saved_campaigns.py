"""Campaigns saved by released versions open whole, and can be played on."""

import pytest
import saved
from sitting import Sitting

from scarbook import Campaign, games

OF_THE_FIRST_RELEASE = [f"format-1-{rules}" for rules in games.BUILT_IN]
"""Saved by commit bfe7cc1."""
EVENINGS = [f"format-1-evening-{rules}" for rules in games.BUILT_IN]
"""Saved by commit 5a2d963: the example evening, and then secrets, an amendment and an undo."""
OTHERS = ["format-1-moves-ptu", "format-1-moves-odyssey", "format-1-encounters"]


def holds(now, then):
    """A later version may tell more than was told then, but nothing else."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", [*OF_THE_FIRST_RELEASE, *EVENINGS, *OTHERS])
def test_format_1_opens_undoes_to_its_beginning_and_redoes_to_its_end(name, tmp_path):
    then = saved.as_it_was_shown(name)
    with Campaign.open(saved.copied(name, tmp_path)) as campaign:
        campaign.do("check")
        end = campaign.table
        assert holds(campaign.view(), then["table"])
        assert campaign.do("log --script").text.splitlines() == then["script"]
        for _ in range(then["steps"]):
            campaign.do("undo")
        assert campaign.table == campaign.game.table_type()
        campaign.do(f"redo {then['steps']}")
        assert campaign.table == end


@pytest.mark.parametrize("name", EVENINGS)
def test_an_evening_keeps_its_secrets_its_old_names_and_what_could_be_redone(name, tmp_path):
    with Campaign.open(saved.copied(name, tmp_path)) as campaign:
        told = campaign.do("log --all --as player").text
        assert ("Bush" in told, "Lurker" in told) == (True, False)
        assert campaign.do("log Vera --before 2").entries[0].renames.endswith("is now Vera")
        campaign.do("redo")
        (book,) = campaign.do("scars Lurker").scars
        assert [it["hp"] for it in book["moments"][-2:]] == [30, campaign.creature("Lurker").hp]


def opened_then_checked(name, folder):
    with Campaign.open(saved.copied(name, folder)) as campaign:
        yield campaign
        campaign.do("check")


@pytest.fixture
def tangled(tmp_path):
    """Saved by 0.1.0, with a knockout, numbered copies, a wrong side, a disguise and an ally."""
    yield from opened_then_checked("format-1-tangled", tmp_path)


def standing(campaign):
    return [(it["name"], it["hp"], it["injury_list"]) for it in campaign.view()["creatures"]]


def test_format_1_entries_keep_their_creatures_and_rolls(tangled):
    tangled.do("amend 1 add Aria --hp 20 --initiative 9")
    tangled.do("amend 2 add Rat --hp 20 --count 3 --side foe --initiative 1")
    assert standing(tangled)[:7] == [
        ("Aria", 20, ["initiative", "evasion"]),
        *[(f"Rat {n}", 20, []) for n in (1, 2, 3)],
        ("Rat 4", 50, []),
        ("Rat 5", 80, []),
        ("Merc", 1, ["physical-attack"]),  # No d10 was rolled for an ally then, and none is now.
    ]


def test_format_1_entries_keep_their_turns(tangled):
    assert tangled.view()["battle"]["round"] == 3
    tangled.do("amend 16 damage Bo 1")
    assert (tangled.view()["battle"]["round"], tangled.view()["battle"]["turn"]) == (3, "Aira")
    assert (tangled.creature("Cy").hp, tangled.creature("Bo").hp) == (32, 39)


def test_format_1_entries_keep_their_secrets(tangled):
    told = tangled.do("recap").text
    assert "Aira joins the table" in told
    assert not any(secret in told for secret in ("7717", "Giovanni"))


@pytest.fixture
def ruled(tmp_path):
    """Saved by 0.1.0: Shells replaced, a downed ally sure to live, and anybody able to treat."""
    yield from opened_then_checked("format-1-old-rules", tmp_path)


def test_a_new_name_changes_nothing_that_older_rules_gave(ruled):
    before = ruled.view()
    assert ruled.do("amend 3 add Merc --hp 10 --side ally").rolls == ()
    before["creatures"][2]["name"] = "Merc"
    assert ruled.view() == before
    assert "Merk" not in ruled.do("recap").text


def test_a_newer_rule_touches_no_bystander_of_an_amendment(ruled):
    ruled.do("amend 11 --drop")
    before = ruled.view()["creatures"]
    assert len(ruled.do("amend 9 damage Hero 25 --roll 8").rolls) == 1
    assert ruled.view()["creatures"][1:] == before[1:]
    assert ruled.view()["creatures"][0]["injury_list"] == ["evasion"]


def test_a_list_that_an_old_creature_lacks_can_be_added_to(tangled):
    tangled.do("learn Cy Zap")
    assert "is sound" in tangled.do("check").text


@pytest.fixture
def shifted(tmp_path):
    """Saved by 0.1.0, whose `amend 1 --drop` handed Al's id to Bo, and Bo's to Cy.

    Then the day that passed before Cy lost HP was dropped too, and that was undone.
    """
    yield from opened_then_checked("format-1-shifted-ids", tmp_path)


def test_ids_that_were_handed_out_afresh_move_no_link(shifted):
    token = shifted.do("invite Cy").token
    for line in ("undo", "redo", "set Cy --name Di", "undo"):
        shifted.do(line)
        assert shifted.do(f"invite {'Di' if 'Di' in line else 'Cy'}").token == token


def test_an_entry_that_an_amendment_did_not_retell_moves_to_its_new_day(shifted):
    def day_of_the_loss():
        (book,) = shifted.do("scars Cy").scars
        return next(it["day"] for it in book["moments"] if it["hp"] == 30)

    assert day_of_the_loss() == 2
    shifted.do("redo")
    assert day_of_the_loss() == 1


def test_definitions_of_format_1_act_as_they_did_after_an_undo_too(tmp_path):
    """Saved by 5a2d963. Dazed has steps at two moments, Speed −2 and a stage; fog adds 7."""
    with Campaign.open(saved.copied("format-1-definitions", tmp_path)) as campaign:
        sitting = Sitting(campaign)
        sitting("undo 9", "redo 9", "use Gastly Lick Rat", "next", "next", "check")
        assert (sitting["Gastly"]["stats"]["speed"], sitting["Gastly"]["hp"]) == (7, 48)
        sitting.expect("Rat", hp=50 - 4 - 12 - 7, counters={"stages": 2})


def test_an_ability_of_format_1_still_goes_by_its_users_statistic(tmp_path):
    with Campaign.open(saved.copied("format-1-moves-odyssey", tmp_path)) as campaign:
        amounts = [s.amount for it in campaign.table for move in it.moves for s in move.does]
        terms = [term for it in amounts if it for term in it.terms]
        assert [(it.figure, it.times) for it in terms] == [("magical-attack", 1)]

"""A hero's element is that of their Shells, and they count as it only if it is innate."""

import pytest
import saved
from sitting import Sitting

from scarbook import Campaign

IMP = "add Imp --hp 20 --side foe --magical-attack 4"


@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        (["add Bo --hp 40 --element wind"], 32),
        (["add Bo --hp 40 --element wind --innate"], 38),
        (["add Bo --hp 40 --element wind --side ally"], 38),
        (["add Bo --hp 40", "set Bo --element wind"], 32),
        (["add Bo --hp 40 --element ice --innate", "set Bo --element wind"], 38),
        (["add Bo --hp 40 --element wind --innate", "set Bo --no-innate"], 32),
        (["add Al --hp 40 --element wind", "add Bo --like Al"], 32),
        (["add Al --hp 40 --element wind --innate", "add Bo --like Al"], 38),
        (["add Bo --hp 40 --element wind --side foe", "set Bo --side pc"], 38),
        (["""enrol '[{"name": "Bo", "max hp": "40", "element": "wind"}]'"""], 32),
    ],
)
def test_fire_does_a_quarter_only_against_innate_wind(odyssey, lines, hp):
    odyssey(IMP, *lines, "spell Imp Bo --element fire --roll 4")
    odyssey.expect("Bo", hp=hp)


def test_innate_is_refused_where_it_could_do_nothing(odyssey):
    odyssey.refuses("add Bo --hp 9 --innate", "--element")
    odyssey.refuses("add Bo --hp 9 --side foe --element ice --no-innate", "always count")


def test_a_saved_hero_keeps_counting_as_their_element(tmp_path):
    with Campaign.open(saved.copied("format-1-innate", tmp_path)) as campaign:
        table = Sitting(campaign)
        table("amend 1 add Imp --hp 21 --side foe --magical-attack 4")
        table.expect("Bo", hp=38, innate=True)
        table("spell Imp Bo --element fire --roll 4")
        table.expect("Bo", hp=36)


def test_a_shell_from_an_ability_has_its_users_element_and_one_from_an_item_has_none(odyssey):
    odyssey(
        IMP, "add Al --hp 60", "add Bo --hp 60 --element fire --move \"Ward --does 'shell 30'\""
    )
    odyssey('define item orb --does "shell 30"', "use Bo Ward Bo", "use Bo orb Al")
    odyssey("spell Imp Bo Al --element water --roll 2")
    assert (odyssey["Bo"]["shell"], odyssey["Al"]["shell"]) == (6, 18)


@pytest.mark.parametrize("secrecy", ["--side foe", "--side ally --hidden"])
def test_a_players_odds_rest_on_no_number_of_whoever_gave_a_status(odyssey, secrecy):
    odyssey("add Aria --hp 30", f"add Mage --hp 50 --magical-attack 11 {secrecy}")
    odyssey('define status scorched --round-end "lose magical-attack"')
    odyssey("status Aria scorched --by Mage")
    assert odyssey("odds Aria --attack 19").odds["down"] == 1
    seen = odyssey("odds Aria --attack 19 --as player")
    assert "Not counted: an effect that goes by the numbers of whoever" in seen.text
    assert odyssey("set Mage --magical-attack 2", "odds Aria --attack 19 --as player") == seen

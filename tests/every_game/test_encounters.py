import pytest

BITE = {"odyssey": "Bite --strike", "pte": "Bite --dice 5", "ptu": "Bite --dice 5"}


@pytest.fixture
def planned(game):
    bite = BITE[game.table["rules"]]
    game(f'add Ash --hp 40 --move "{bite}"', "add Stray --hp 9 --side foe")
    game(f'add Rat --hp 9 --count 2 --encounter "Old Bridge" --move "{bite}"')
    return game


def seen(sitting):
    return sitting("recap").text + str(sitting.campaign.view(player=True))


def fighters(sitting):
    return sorted(sitting.battle["order"])


def test_its_foes_wait_unseen_and_out_of_every_group(planned):
    planned("damage foes 1", "battle start")
    planned.expect("Rat 1", side="foe", hp=9, encounter="Old Bridge")
    assert fighters(planned) == ["Ash", "Stray"]
    assert "Rat" not in seen(planned)
    assert planned("encounters").encounters == {"Old Bridge": ["Rat 1", "Rat 2"]}


def test_it_starts_against_the_party_alone_and_undo_puts_it_back(planned):
    planned("battle start --encounter old")
    assert fighters(planned) == ["Ash", "Rat 1", "Rat 2"]
    assert "Rat 2 appears." in seen(planned)
    assert "Bridge" not in seen(planned)
    assert planned("encounters").encounters == {}
    planned("undo")
    assert "Rat" not in seen(planned)
    planned.expect("Rat 2", encounter="Old Bridge", boxed=True)


def test_it_joins_a_battle_with_one_of_each_team_and_the_hidden_stay_hidden(planned):
    planned("add Boss --hp 9 --encounter Gym", "add Pet --hp 9 --owner Boss --count 2")
    planned("hide pet1", "battle start Ash", "battle join --encounter Gym")
    assert fighters(planned) == ["Ash", "Boss", "Pet 1"]
    planned.expect("Pet 2", boxed=False, encounter=None)
    assert "Pet 1" not in seen(planned)


def test_a_copy_waits_with_its_model_unless_it_joins_the_battle(planned):
    planned("add --like rat1", "battle start", "add --like rat1 --join")
    planned.expect("Rat 3", encounter="Old Bridge", moves=["Bite"])
    planned.expect("Rat 4", encounter=None, boxed=False)
    assert "Rat 3" not in seen(planned)


def test_a_foe_that_the_players_only_glimpsed_leaves_their_log(planned):
    planned("add Pup --hp 9 --owner Stray", "prepare oldbridge Stray")
    assert planned("encounters").encounters == {"Old Bridge": ["Stray", "Rat 1", "Rat 2", "Pup"]}
    assert "Stray" not in seen(planned)


def test_preparing_a_foe_whom_they_have_fought_tells_them_nothing(planned):
    planned("battle start", "battle end")
    before = seen(planned)
    planned("prepare Revenge Stray")
    assert seen(planned) == before


def test_it_is_renamed_and_removed_as_a_group(planned):
    planned("prepare Cellar encounter:old")
    assert list(planned("encounters").encounters) == ["Cellar"]
    planned("remove encounter:Cellar")
    assert [it["name"] for it in planned.table["creatures"]] == ["Ash", "Stray"]


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("prepare X Ash", "only foes"),
        ("add Bo --hp 9 --side ally --encounter X", "only foes"),
        ("set rat1 --side pc", "only foes"),
        ("battle start --encounter Cave", "There is Old Bridge"),
        ("risk --encounter Cave", "No encounter is called"),
        ("add Bo --hp 9 --encounter X --join", "not both"),
        ("add encounter:x --hp 9", "name of a group"),
    ],
)
def test_refusals(planned, line, saying):
    planned.refuses(line, saying)


def test_its_risk_is_that_of_the_battle_that_it_starts(planned):
    ahead = planned("risk --encounter old --fights 30 --seed 1").risk
    planned("remove Stray", "unbox encounter:old")
    assert planned("risk --fights 30 --seed 1").risk["each"] == ahead["each"]
    assert ahead["each"][0]["name"] == "Ash"


def test_an_amendment_before_it_keeps_its_fighters(planned):
    planned("battle start --encounter old", "damage rat2 3", "amend 1 add Ash --hp 50")
    assert fighters(planned) == ["Ash", "Rat 1", "Rat 2"]
    planned.expect("Rat 2", hp=6)


def test_a_roster_goes_into_one_and_comes_back_out_of_an_export(planned, tmp_path):
    (tmp_path / "a.csv").write_text("name,hp,alias\nMewtwo,9,A shape")
    planned(["import", str(tmp_path / "a.csv"), "--encounter", "Lab"])
    planned(["export", str(tmp_path / "b.csv")], "remove boxed all")
    planned(["import", str(tmp_path / "b.csv")])
    planned.expect("Mewtwo", side="foe", encounter="Lab", alias="A shape")
    assert "shape" not in seen(planned)


def test_set_replaces_a_move_where_it_stands_and_refuses_a_bad_one_whole(planned):
    planned(
        'set Ash --move "Roar --for self" --move "Howl --for self"',
        'set Ash --no-move Bite --move "Bite --all" --no-move Roar',
    )
    assert [(it.name, it.takes_all) for it in planned.campaign.creature("Ash").moves] == [
        ("Bite", True),
        ("Howl", False),
    ]
    planned.refuses('set Ash --max-hp 5 --move "Zap --nonsense"', '"Zap"')
    planned.refuses('set Ash --move "Yell --all" --move "yell --all"', "Two of the moves")


def test_a_team_moves_to_another_encounter_with_its_owner(planned):
    planned("add Pup --hp 9 --owner rat1", "set rat1 --encounter Cave")
    assert planned("encounters").encounters == {"Cave": ["Rat 1", "Pup"], "Old Bridge": ["Rat 2"]}


def test_the_dot_after_a_move_is_its_target(planned):
    planned("battle start Ash", 'learn Ash Sap --does "lose 3"', "use Ash Sap .")
    assert planned("log").entries[-1].script == "use Ash Sap Ash"

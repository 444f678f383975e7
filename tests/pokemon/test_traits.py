import pytest


@pytest.mark.parametrize(
    ("before", "blow", "hp", "injuries"),
    [
        ("heal A 0", "70", 1, 1),
        ("heal A 0", "30", 30, 1),
        ("damage A 1", "59", 0, 2),
        ("heal A 0", "60 --kind loss", 0, 2),
        ("set A --injuries 2", "48", 1, 3),
    ],
)
def test_sturdy(ptu, before, blow, hp, injuries):
    ptu("add A --hp 60 --trait Sturdy", before, f"damage A {blow}")
    ptu.expect("A", hp=hp, injuries=injuries, traits=["sturdy"], statuses=[])


def test_sturdy_does_not_save_one_whose_full_is_1(ptu):
    ptu("add A --hp 1 --trait sturdy", "damage A 1")
    ptu.expect("A", condition="down")


def test_abominable_has_no_injury_from_massive_damage(ptu):
    ptu("add A --hp 60 --trait abominable", "damage A 60")
    ptu.expect("A", hp=0, injuries=2)


def test_magic_guard_stops_statuses_and_nothing_else(ptu):
    ptu('add A --hp 60 --trait "magic guard" --speed 9', "add B --hp 60", "damage B 20")
    ptu("battle start", "status A tox", "status A seeded --by B", "next", "next")
    assert (ptu["A"]["hp"], ptu["B"]["hp"]) == (60, 40)
    ptu("damage A 5 --kind loss")
    ptu.expect("A", hp=55)


def test_the_soulless(ptu):
    ptu("add A --hp 1 --trait soulless", "temp A 9", "injure A", "suffocate A --rounds 9")
    ptu("damage A 500", "rest 3h")
    ptu.expect("A", injuries=0, temp_hp=0, condition="down")
    ptu("rest 1h")
    ptu.expect("A", hp=1, condition="up")


def test_the_soulless_rest_the_same_in_pieces(ptu):
    ptu("add A --hp 32 --trait soulless", "add B --like A", "damage all 500")
    ptu("rest A 6h", "rest B 4h", "rest B 2h")
    assert ptu["A"]["hp"] == ptu["B"]["hp"] == 1 + 4 * 2


def test_nothing_ends_a_trait_but_set(game):
    game("add A --hp 9 --trait Lucky", "battle start", "cure A all", "damage A 9", "battle end")
    game("set A --trait brave")
    game.expect("A", traits=["brave", "lucky"])
    game("set A --no-trait lucky")
    game.expect("A", traits=["brave"])
    game.refuses("set A --no-trait lucky", "no trait")


def test_players_learn_nothing_of_a_foes_traits(ptu):
    ptu("add Geo --hp 60 --side foe --trait sturdy", "damage Geo 99")
    seen = ptu("log --as player").text + str(ptu("show --as player").as_json())
    assert "sturdy" not in seen.lower()

"""What a fight keeps in order to be quick is what it would find by looking afresh."""

from random import Random

import pytest
from random_effects import random_battle, words_of
from random_games import attempt
from seeds import seeds
from sitting import Sitting

from scarbook import games
from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import matchup_of
from scarbook.analysis.risk.tactics import Tactics
from scarbook.effects import taking_back, triggers
from scarbook.effects.hits import Hit
from scarbook.effects.occasions import MOMENTS
from scarbook.engine.bearers import REACHES_OTHERS, Bearers
from scarbook.games.pokemon.fight import PokemonFight
from scarbook.games.pokemon.species import species_names
from scarbook.language.words import quote

FIGHTS = range(4)
ASKING = {
    "figure": ['damage = "+{}"', 'reduction = "+2", if = "source.{} over 9"', 'attack = "+{}"'],
    "creature": ['damage = "+5", if = "target is {}"', 'defense = "+5", if = "self is {}"'],
    "move": ['damage = "+5", if = "move is {}"'],
}


def fights_at(sitting):
    campaign = sitting.campaign
    risk = campaign.language.parse("risk").command
    return Fights(matchup_of(campaign.game, risk, 1, campaign.table, ()))


@pytest.fixture(scope="module", params=seeds(6, at_most=12))
def seed_of_the_battle(request):
    return request.param


@pytest.fixture(scope="module", params=games.names())
def battle(request, seed_of_the_battle):
    """Y and Z begin with no effect, and give out some."""
    rules, seed = request.param, seed_of_the_battle
    attack, step = (
        ("--strike", "hex evasion") if rules == "odyssey" else ("--dice 9", "stage defense -1")
    )
    with Sitting.of(rules) as sitting:
        random_battle(sitting, Random(f"kept {seed}"))
        sitting("add Y --hp 60 --join", "add Z --hp 60 --side foe --join")
        sitting(f'learn Y X {attack} --does "status odd"', f'learn Z X {attack} --does "{step}"')
        yield sitting


@pytest.fixture
def fights(battle):
    return fights_at(battle)


def check_worths(fights, monkeypatch, numbers=FIGHTS):
    remembered = Tactics._worths

    def checked(tactics, user, kit, target):
        worths, moves = remembered(tactics, user, kit, target), fights.fight.moves_of(user)
        assert worths == {it: fights.fight.worth(user, moves[it], target) for it in worths}
        return worths

    monkeypatch.setattr(Tactics, "_worths", checked)
    fights.tally(numbers)


def test_a_worth_that_is_remembered_is_the_one_that_holds(fights, monkeypatch):
    check_worths(fights, monkeypatch)


@pytest.mark.parametrize("word", [it for it in words_of("ptu") if it[0] in ASKING], ids=str)
def test_a_worth_holds_whatever_an_effect_goes_by(ptu, word, monkeypatch):
    sort, name = word
    for place, change in enumerate(ASKING[sort]):
        definition = f"status.s{place} = {{change = {{{change.format(name)}}}, stacks = 3}}"
        attempt(ptu.campaign, f"define text {quote(definition)}")
    given = " ".join(f'--does "status {it.name}"' for it in ptu.campaign.table.defined)
    assert given or name in ("damage", "hits", "misses", "stages")  # Those come after the aim.
    ptu("add A --from Ivysaur --level 20", "add B --from Pikachu --level 20")
    ptu("add F --from Ekans --level 20 --side foe", "add G --from Mankey --level 20 --side foe")
    ptu(f"learn A B F G X --db 9 --type fire {given}")
    check_worths(fights_at(ptu), monkeypatch)


@pytest.mark.parametrize(
    "fields",
    [
        'change = {damage = "+5", for = "source"}',
        'change = {damage = "+stacks", for = "allies"}, stacks = 3',
        'change = {damage = "+stacks"}, stacks = 3, shared = true',
        'change = {damage = "+5", if = "target is s"}, properties = "one-for-each-giver"',
        'change = {damage = "+hp"}, trigger = {when = "hit", for = "allies", does = "cure s"}',
    ],
)
def test_a_worth_holds_under_a_status_that_involves_a_third(ptu, fields, monkeypatch):
    ptu(f"define text {quote(f'status.s = {{{fields}}}')}")
    ptu("add P --hp 60 --count 3", "add F --hp 60 --side foe --count 3 --fearless")
    ptu('learn all X --db 5 --ac 4 --does "status s"')
    check_worths(fights_at(ptu), monkeypatch, range(30))


@pytest.mark.parametrize("seed", seeds(6, at_most=12))
def test_fights_of_the_books_species_go_as_they_do_with_nothing_kept(ptu, seed, monkeypatch):
    names = Random(seed).sample(species_names(ptu.campaign.table), 6)
    for place, name in enumerate(names):
        ptu(f"add X{place} --from {quote(name)} --level 45 --side {('pc', 'foe')[place % 2]}")
    scripts = list(map(fights_at(ptu).script, FIGHTS))
    monkeypatch.setattr(PokemonFight, "stance_of", lambda *_: None)
    monkeypatch.setattr(PokemonFight, "could_be_forbidden", lambda *_: True)
    monkeypatch.setattr(Hit, "may_change", lambda *_: True)
    monkeypatch.setattr(Bearers, "having", lambda bearers, _: list(bearers.values()))
    monkeypatch.setattr(Bearers, "moments_of", lambda *_: set(MOMENTS))
    monkeypatch.setattr(triggers, "is_awaited", lambda *_: True)
    assert list(map(fights_at(ptu).script, FIGHTS)) == scripts


def test_what_an_item_brings_is_known_of_while_the_item_is_silenced(ptu):
    ptu('add A --hp 9 --trait klutz --trait "full incense"')
    table = ptu.campaign.table
    (holder,) = table
    assert "stall" not in [it.name for it in table.effects_on(holder)]
    assert "stall" in [it.name for it in table.all_definitions_on(holder)]


def test_the_bearers_are_never_too_few(fights):
    scene = fights.fight.scene

    def check(_):
        afresh = Bearers(scene.table)
        assert [it for it in scene.bearers if it in afresh] == list(afresh)
        assert all(
            it in scene.bearers.having(REACHES_OTHERS) for it in afresh.having(REACHES_OTHERS)
        )
        for it in afresh.values():
            in_force = (each.definition.moments for each in triggers.effects_of(scene.table, it))
            assert scene.bearers.moments_of(it) >= set().union(*in_force)

    scene.hear = check
    fights.tally(FIGHTS)


def test_no_offer_is_lost_where_an_attack_is_not_kept_on_record(fights, monkeypatch):
    scripts = list(map(fights.script, FIGHTS))
    monkeypatch.setattr(taking_back, "_could_be_changed", lambda *_: True)
    assert list(map(fights.script, FIGHTS)) == scripts


def test_two_without_effects_are_weighed_once_and_no_effect_is_read_for_them(ptu, monkeypatch):
    ptu("add A --hp 60", "add F --hp 60 --side foe --fearless", "learn A F X --dice 2d6")
    ptu("add T --hp 9 --trainer --trait blaze")
    fights, weighed, read = fights_at(ptu), [], []
    worth, holdings = fights.fight.worth, Bearers.holdings
    monkeypatch.setattr(fights.fight, "worth", lambda *it: weighed.append(it) or worth(*it))
    monkeypatch.setattr(Bearers, "holdings", lambda *it: read.append(it[1]) or holdings(*it))
    assert fights.tally(FIGHTS).attacks > 20
    assert len(weighed) == 4  # X and Struggle, each way.
    assert read == []

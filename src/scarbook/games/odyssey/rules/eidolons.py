"""A hero's eidolon: a creature of their team that waits in the box until it is summoned."""

from scarbook import limits
from scarbook.engine import order
from scarbook.engine.names import spelling
from scarbook.errors import Refused
from scarbook.games.odyssey.ability import Keyword
from scarbook.games.odyssey.events import Dismissed, StaysImmaterial, Summoned
from scarbook.games.odyssey.rules import anima, turns
from scarbook.games.odyssey.rules.warriors import teach_entries
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.the_book import BOOK


def eidolon_of(table: OdysseyTable, hero: Character) -> Character | None:
    return next((it for it in table if it.is_eidolon and it.owner == hero.id), None)


def why_no_summons(table: OdysseyTable, hero: Character) -> str | None:
    battle = table.battle
    if not hero.eidolon:
        return f"{hero.name} has no eidolon. Give its class with `set` and --eidolon."
    if battle is None or battle.turn != hero.id:
        return f"{hero.name} can summon only on their own turn."
    if hero.id in battle.fleeing:
        return f"{hero.name} is fleeing."
    if battle.eidolon:
        return "An eidolon is on the field already."
    if (until := battle.no_summons.get(hero.id, -1)) >= battle.round:
        when = "this round" if until == battle.round else "this battle"
        return f"{hero.name}'s eidolon cannot come again in {when}."
    return turns.unless_short(table, hero, 0, 0, anima.TO_SUMMON)


def unless_immaterial(table: OdysseyTable, target: Character) -> str | None:
    is_so = target.is_eidolon and not table.in_battle(target)
    return f"{target.name} is not summoned, and only Full Restore helps it." if is_so else None


def _made_for(scene: OdysseyScene, hero: Character) -> Character:
    stem, taken = (
        f"{hero.name[: limits.NAME - 15]}'s Eidolon",
        {spelling(it.name) for it in scene.table},
    )
    names = (stem, *(f"{stem} {number}" for number in range(2, len(taken) + 3)))
    name = next(it for it in names if spelling(it) not in taken)
    eidolon = Character(name=name, owner=hero.id, is_eidolon=True)
    scene.admit([eidolon])
    return eidolon


def _shape(table: OdysseyTable, eidolon: Character, hero: Character) -> None:
    """It keeps its wounds. Its class adds to it as the role of that name would."""
    body, mind, spirit, tier = hero.body, hero.mind, hero.spirit, hero.tier
    lost = eidolon.max_hp - eidolon.hp
    for field in (
        "side",
        "hidden",
        "tier",
        "body",
        "mind",
        "spirit",
        "archetype",
        "element",
        "own_ap",
    ):
        setattr(eidolon, field, getattr(hero, field))
    eidolon.role, eidolon.max_hp = hero.eidolon, 5 * (body + spirit + tier)
    eidolon.hp = max(1, eidolon.max_hp - lost)
    eidolon.physical_attack = eidolon.physical_defense = body + tier
    eidolon.magical_attack = eidolon.evasion = mind + tier
    eidolon.magical_defense = eidolon.resistance = spirit + tier
    eidolon.physical_accuracy = eidolon.magical_accuracy = body + mind + spirit
    eidolon.status_accuracy = body + mind + spirit
    eidolon.moves = []
    teach_entries(table, eidolon, [*BOOK.lists[f"{hero.eidolon} eidolon"], *BOOK.lists["eidolon"]])
    eidolon.moves += [it for it in hero.moves if Keyword.CAPSTONE in it.keywords]


def summon(scene: OdysseyScene, hero: Character) -> None:
    """It takes over the turn, with the AP that are left of it."""
    battle = turns.ongoing(scene)
    turns.pay(scene, hero, anima=anima.TO_SUMMON)
    eidolon = eidolon_of(scene.table, hero) or _made_for(scene, hero)
    _shape(scene.table, eidolon, hero)
    scene.bearers.watch(eidolon)
    eidolon.boxed, eidolon.ap, hero.ap = False, hero.ap, 0
    place = battle.place_of(hero)
    order.seat(battle, eidolon, place.rank, after=place)
    battle.turn = battle.eidolon = eidolon.id
    battle.had_turn.append(eidolon.id)
    battle.note_action(hero)
    scene.show_turn(eidolon)
    scene.emit(Summoned(hero, eidolon))


def dismiss(scene: OdysseyScene, eidolon: Character, *, is_unpaid: bool = False) -> None:
    """The turn that it has goes back to its hero, whose own it was."""
    table = scene.table
    if not table.in_battle(eidolon):
        return
    battle, hero, ap = turns.ongoing(scene), table.owner_of(eidolon), eidolon.ap
    is_before_the_round = battle.is_paradigm_phase and battle.turn
    scene.emit(Dismissed(eidolon, is_unpaid))
    order.release(scene, eidolon)
    if hero and eidolon.id in battle.had_turn and hero.id not in battle.had_turn:
        battle.had_turn.append(hero.id)
    for ally in table.fighters() if is_before_the_round else ():
        if ally.in_party == eidolon.in_party and ally is not eidolon:
            turns.keep_turn(battle, ally)
    if order.vacate(scene, [eidolon]):
        battle.turn = hero.id if hero and table.in_battle(hero) else None
        if hero and battle.turn:
            hero.ap = ap
            scene.show_turn(hero)


def leave(scene: OdysseyScene, eidolon: Character) -> None:
    """However it comes to leave the battle, it loses all but its wounds."""
    battle = turns.ongoing(scene)
    if not eidolon.up and eidolon.owner:
        battle.no_summons[eidolon.owner] = battle.round + limits.ROUNDS
    eidolon.hp, eidolon.dead, eidolon.boxed = max(1, eidolon.hp), False, True
    eidolon.statuses, eidolon.glamors, eidolon.shell, eidolon.shell_element = [], {}, 0, ""
    battle.eidolon = None


def pay_upkeep(scene: OdysseyScene) -> None:
    table = scene.table
    if eidolon := table.creatures.get(turns.ongoing(scene).eidolon or 0):
        if turns.unless_short(table, eidolon, 0, 0, anima.TO_KEEP_EIDOLON):
            dismiss(scene, eidolon, is_unpaid=True)
        else:
            turns.pay(scene, eidolon, anima=anima.TO_KEEP_EIDOLON)


def keep_bound(scene: OdysseyScene) -> None:
    """Whatever a command has done, an eidolon is in the box unless its hero has it on the field."""
    table, battle = scene.table, scene.table.battle
    if battle and battle.eidolon not in table.creatures:
        battle.eidolon = None
    for eidolon in [it for it in table if it.is_eidolon]:
        hero = table.owner_of(eidolon)
        if battle and battle.eidolon == eidolon.id:
            if not (eidolon.up and hero and table.in_battle(hero) and not hero.dead):
                dismiss(scene, eidolon)
                if battle.turn is None:
                    order.pass_turn(scene)
        elif table.in_battle(eidolon):
            raise Refused(f"{eidolon.name} comes into a battle only by `summon`.")
        elif not eidolon.boxed:
            eidolon.boxed = True
            scene.emit(StaysImmaterial(eidolon))

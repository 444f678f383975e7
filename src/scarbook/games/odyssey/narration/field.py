"""The words for rows, Antagonists, eidolons, and what abilities do besides damage."""

from scarbook.common.narration.causes import tell_with_cause
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.common.narration.triggers import part_in_words, tell_of_sum
from scarbook.effects.changes import changed
from scarbook.engine.definitions import short_name
from scarbook.games.odyssey import events
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.state import Character
from scarbook.games.odyssey.statistics import STATS
from scarbook.wording import as_name, as_sentence, listed, title

NARRATION = Narration()


@NARRATION.of
def _row_changed(it: events.RowChanged, tell: Narrator) -> None:
    who = it.character
    tell.announce("rows", f"{who.name} goes to the {who.row} row.", who)


@NARRATION.of
def _stood_firm(it: events.StoodFirm, tell: Narrator) -> None:
    stays = f"{it.character.name} is not moved."
    tell.say("rows", f"{short_name(it.by)}: {stays}", it.character, vaguely=stays)


@NARRATION.of
def _advanced(it: events.Advanced, tell: Narrator) -> None:
    who = "The party advances" if it.side == "party" else "The foes advance"
    tell.announce("advance", f"{who}, and all of the other side are now in the front row.")


@NARRATION.of
def _began_to_flee(it: events.BeganToFlee, tell: Narrator) -> None:
    text = f"{it.character.name} flees, and will be gone when the round ends."
    tell.announce("flee", text, it.character)


@NARRATION.of
def _departed(it: events.Departed, tell: Narrator) -> None:
    """Its leaving has been told."""


@NARRATION.of
def _ap_granted(it: events.ApGranted, tell: Narrator) -> None:
    text = f"{it.character.name} gains {it.ap} AP, to use before this turn ends."
    tell.say("granted-ap", text, it.character, vaguely=f"{it.character.name} may act at once.")


@NARRATION.of
def _held_turn_called(it: events.HeldTurnCalled, tell: Narrator) -> None:
    text = f"{it.holder.name} takes their held turn as soon as this turn ends."
    tell.say("held-turn", text, it.holder)


@NARRATION.of
def _role_chosen(it: events.RoleChosen, tell: Narrator) -> None:
    hero = it.character
    role = "no role" if hero.next_role == "none" else f"the role of {hero.next_role}"
    does = f"will take {role}" if hero.next_role else "keeps their role"
    tell.say("role", f"{hero.name} {does} when the next round begins.", hero)


@NARRATION.of
def _coin_flipped(it: events.CoinFlipped, tell: Narrator) -> None:
    user, name = it.user, it.ability.name
    if not it.is_astray:
        tell.announce("confused", f"{user.name} is confused, and wins the coin.", user)
        return
    picks = "the GM picks" if user.in_party else "the players pick"
    text = f"{user.name} is confused, and loses the coin: {picks} the target of {name}."
    tell.announce("confused", text, user)
    tell.secret("confused", f"Nothing is paid yet. Use {name} again, on that target.", user)


@NARRATION.of
def _fate_bent(it: events.FateBent, tell: Narrator) -> None:
    tell.announce("fate", f"{it.user.name} bends fate: the hit die is a {it.d10}.", it.user)


@NARRATION.of
def _better_die_taken(it: events.BetterDieTaken, tell: Narrator) -> None:
    thrown = listed(map(str, it.thrown))
    tell.say(
        "attack", f"{it.user.name} has two hit dice, {thrown}, and takes the {it.taken}.", it.user
    )


@NARRATION.of
def _attack_became(it: events.AttackBecame, tell: Narrator) -> None:
    tell.say("attack", f"{it.user.name}'s {it.name} is {it.what}.", it.user)


@NARRATION.of
def _random_drawn(it: events.RandomDrawn, tell: Narrator) -> None:
    tell.say("random", f"The d10 shows {it.d10}: {title(it.result)}.", it.who)


@NARRATION.of
def _element_changed(it: events.ElementChanged, tell: Narrator) -> None:
    who = it.character
    tell.say("elements", f"{who.name}'s element is now {who.element or COLORLESS}.", who)


@NARRATION.of
def _scanned(it: events.Scanned, tell: Narrator) -> None:
    target, write = it.target, tell.announce if it.by.in_party else tell.secret
    if it.is_blocked:
        write("scan", f"The scan learns nothing of {target.name}.", target)
        return
    element = tell.table.counts_as(target) or COLORLESS
    pools = f"{target.hp} HP, {target.mp} MP and a Shell of {target.shell}"
    write("scan", f"The scan shows that {target.name} has {pools}, and is {element}.", target)


@NARRATION.of
def _stack_spent(it: events.StackSpent, tell: Narrator) -> None:
    tell.say("statuses", f"{it.bearer.name} has {it.left} {it.name} left.", it.bearer)


@NARRATION.of
def _mp_lost(it: events.MpLost, tell: Narrator) -> None:
    who = it.character
    loses, change = f"{who.name} loses {it.before - who.mp} MP", f"{it.before} → {who.mp}"
    tell_with_cause(tell, it.cause, " to {}", lambda by: f"{loses}{by}: {change}.", who)


@NARRATION.of
def _healing_changed(it: events.HealingChanged, tell: Narrator) -> None:
    sums = ", ".join([str(it.before), *map(part_in_words, it.parts)])
    text = f"Healing: {sums} is {max(0, changed(it.before, it.parts))}."
    tell_of_sum(tell, "move", text, [it.healer, it.patient], [part.bearer for part in it.parts])


@NARRATION.of
def _anima_passed(it: events.AnimaPassed, tell: Narrator) -> None:
    taker = it.taker
    text = f"The Anima passes to {taker.name}: {it.before} → {taker.anima}."
    tell.say("anima", text, taker, vaguely=f"The Anima passes to {taker.name}.")


@NARRATION.of
def _interrupt_bought(it: events.InterruptBought, tell: Narrator) -> None:
    who = it.antagonist
    tell.announce("antagonists", f"{who.name} interrupts, and takes one action at once.", who)


def _tell_what_it_has(tell: Narrator, who: Character, lead: str) -> None:
    own = [*(it.name for it in who.moves), *(short_name(it) for it in who.traits)]
    tell.secret("book", f"{lead} It has {listed(own, most=len(own)) or 'no abilities'}.", who)
    _tell_what_is_left(tell, who, who.traits)


def _tell_what_is_left(tell: Narrator, who: Character, traits: list[str]) -> None:
    """A passive has no card, and no use at which to say so."""
    for trait in map(tell.table.definition, traits):
        if trait.left_to_the_gm:
            text = f"Left to you of {short_name(trait.name)}: {trait.left_to_the_gm}"
            tell.secret("book", as_sentence(text), who)


@NARRATION.of
def _form_taken(it: events.FormTaken, tell: Narrator) -> None:
    who = it.antagonist
    tell.announce("forms", f"{who.name} rises in a new Form.", who)
    pools = f"{who.hp} HP, a Shell of {who.shell} and {who.mp} MP"
    _tell_what_it_has(tell, who, f"Form {who.form} is {who.element or COLORLESS}, with {pools}.")


@NARRATION.of
def _came_from_the_book(it: events.CameFromTheBook, tell: Narrator) -> None:
    who = it.character
    stats = ", ".join(f"{title(stat)} {tell.table.total(who, stat)}" for stat in STATS)
    lead = f"That is the book's {as_name(it.entry)}, of tier {who.tier}"
    _tell_what_it_has(tell, who, f"{lead}: Shell {who.shell}, MP {who.mp}, {stats}.")
    if it.lacks_element:
        text = (
            "Its element is yours to choose, with `set` and --element. Until then it is colorless."
        )
        tell.secret("book", text, who)
    if who.antagonist and not who.anima:
        tell.secret("anima", "It has no Anima yet. `set` with --anima gives up to 10.", who)


@NARRATION.of
def _trained(it: events.Trained, tell: Narrator) -> None:
    who = it.character
    for does, names in (("gains", it.gained), ("no longer has", it.lost)):
        if names:
            told = listed((short_name(name) for name in names), most=len(names))
            tell.say("book", f"{who.name} {does} {told}.", who)
    if it.gained and who.ranks and who.is_hero and not who.role:
        tell.secret(
            "book", f"{who.name} can use a role's abilities once `role` gives them that role."
        )
    _tell_what_is_left(tell, who, [name for name in it.gained if name in who.traits])


@NARRATION.of
def _spawned(it: events.Spawned, tell: Narrator) -> None:
    tell.say("turns", f"{it.creature.name} acts from the next round on.", it.creature)


@NARRATION.of
def _summoned(it: events.Summoned, tell: Narrator) -> None:
    text = f"{it.hero.name} summons {it.eidolon.name}, who fights in their side's place."
    tell.announce("eidolons", text, it.hero, it.eidolon)
    tell.say("eidolons", f"It has {it.eidolon.hp} HP, and {it.eidolon.ap} AP now.", it.eidolon)


@NARRATION.of
def _immaterial(it: events.StaysImmaterial, tell: Narrator) -> None:
    text = f"{it.eidolon.name} goes back into the box, where it waits until it is summoned."
    tell.secret("eidolons", text)


@NARRATION.of
def _dismissed(it: events.Dismissed, tell: Narrator) -> None:
    why = ", since there is no Anima to keep it" if it.is_unpaid else ""
    tell.announce("eidolons", f"{it.eidolon.name} disappears{why}.", it.eidolon)


@NARRATION.of
def _copied(it: events.Copied, tell: Narrator) -> None:
    who, copies = it.copier, it.copier.copies
    if not copies:
        tell.say("copying", f"{who.name} has seen nothing of theirs to copy.", who)
        return
    names = listed(
        (each.name for each in copies), "and" if copies[0].is_one_of_many else "or", len(copies)
    )
    tell.say("copying", f"{who.name} can now use {names}, at no cost.", who)

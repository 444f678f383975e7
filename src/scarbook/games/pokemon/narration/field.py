"""The words for the weather, the field, held items, balls and what else the book's moves do."""

from scarbook.common.narration.effects import lasting
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.status_words import state_of
from scarbook.games.pokemon import events
from scarbook.games.pokemon.battle_state import FieldEffect
from scarbook.games.pokemon.narration.moves import roll_to_hit
from scarbook.wording import as_name, counted, listed, plus, title

NARRATION = Narration()


@NARRATION.of
def _weather_began(it: events.WeatherBegan, tell: Narrator) -> None:
    name, rounds = it.weather.name, counted(it.rounds, "round")
    tell.announce("weather", f"The weather turns to {name}, for {rounds}.")
    tell.secret("weather", f"{name.capitalize()}: {it.weather.about}")


@NARRATION.of
def _weather_ended(it: events.WeatherEnded, tell: Narrator) -> None:
    tell.announce("weather", f"The {it.name} ends." if it.name else "The weather is clear already.")


def field_effect_in_words(it: FieldEffect) -> str:
    whose = {None: "", True: " for the party", False: " for the foes"}[it.of_party]
    return f"{as_name(it.name)}{whose}"


@NARRATION.of
def _field_effect_began(it: events.FieldEffectBegan, tell: Narrator) -> None:
    length = lasting(tell.table, it.effect.timer)
    write = tell.secret if it.effect.is_secret else tell.announce
    write("field", f"{field_effect_in_words(it.effect)} begins{length and ', '}{length}.")


@NARRATION.of
def _field_effect_ended(it: events.FieldEffectEnded, tell: Narrator) -> None:
    write = tell.secret if it.effect.is_secret else tell.announce
    write("field", f"{field_effect_in_words(it.effect)} ends.")


@NARRATION.of
def _status_needs_another(it: events.StatusNeedsAnother, tell: Narrator) -> None:
    name, status = it.creature.name, it.definition
    lacks = state_of(tell.table, status.needs, "not")
    tell.announce(
        "status",
        f"{name} {lacks}, so {as_name(status.name)} has no effect.",
        it.creature,
    )


@NARRATION.of
def _stages_set(it: events.StagesSet, tell: Narrator) -> None:
    name, stages = it.creature.name, it.creature.stages.items()
    told = listed((f"{title(stat)} {stage:+}" for stat, stage in stages), most=len(stages))
    text = f"{name}'s stages are now {told or 'all 0'}."
    tell.say("stages", text, it.creature, vaguely=f"{name}'s stages change.")


@NARRATION.of
def _decoy_hurt(it: events.DecoyHurt, tell: Narrator) -> None:
    takes = f"{it.bearer.name}'s decoy takes"
    text = f"{takes} {it.amount}, and has {it.decoy.amount} HP left."
    tell.say("status", text, it.bearer, vaguely=f"{takes} the hit.")


@NARRATION.of
def _drawn(it: events.Drawn, tell: Narrator) -> None:
    tell.say("picks", f"{as_name(it.name)} picks {as_name(it.picked)} at random.", it.user)


@NARRATION.of
def _move_became(it: events.MoveBecame, tell: Narrator) -> None:
    text = f"{it.move.name} is of the {it.move.type} type this time."
    tell.announce("move", f"It becomes {it.move.name}." if it.is_another else text, it.user)


@NARRATION.of
def _moves_borrowed(it: events.MovesBorrowed, tell: Narrator) -> None:
    names = listed(it.names, most=len(it.names)) or "no new move"
    text = f"For now, {it.user.name} knows {names}."
    tell.say("move", text, it.user, it.lender, vaguely=it.user.in_party and text)


@NARRATION.of
def _item_moved(it: events.ItemMoved, tell: Narrator) -> None:
    what = f"goes to {it.to.name}" if it.to else "falls to the ground"
    text = f"{it.holder.name}'s {as_name(it.item)} {what}."
    tell.announce("held-items", text, *filter(None, [it.holder, it.to]))


@NARRATION.of
def _item_used_up(it: events.ItemUsedUp, tell: Narrator) -> None:
    tell.announce("held-items", f"{it.holder.name}'s {as_name(it.item)} is used up.", it.holder)


@NARRATION.of
def _turn_paused(it: events.TurnPaused, tell: Narrator) -> None:
    text = f"{it.creature.name} has not acted yet, and has its turn afterwards."
    tell.announce("priority", text, it.creature)


@NARRATION.of
def _acts_last(it: events.ActsLast, tell: Narrator) -> None:
    tell.announce("priority", f"{it.creature.name} acts at the end of this round.", it.creature)


@NARRATION.of
def _ball_thrown(it: events.BallThrown, tell: Narrator) -> None:
    thrower, target = it.hit.attacker, it.hit.target
    assert thrower
    seen = (
        f"{thrower.name}'s {as_name(it.ball.name)} {'hits' if it.lands else 'misses'} {target.name}"
    )
    roll = "" if it.hit.roll is None else f" ({roll_to_hit(it.hit)})"
    tell.say("throw", f"{seen}{roll}.", thrower, target, vaguely=f"{seen}.")


@NARRATION.of
def _capture_rolled(it: events.CaptureRolled, tell: Narrator) -> None:
    terms = "".join(f" {plus(number)} for {what}" for what, number in it.terms if number)
    total = it.d100 + sum(number for _, number in it.terms)
    end = "The ball holds." if it.is_caught else f"{it.target.name} breaks free."
    sums = f"d100: {it.d100}{terms}{f' = {total}' if terms else ''}, against a rate of {it.rate}."
    sums += " A natural 100 always captures." * (it.d100 == 100)
    tell.say("throw", f"{sums} {end}", it.thrower, it.target, vaguely=end)
    if not it.thrower.level:
        text = f"{it.thrower.name} has no level, so none was taken off. `set` gives it a --level."
        tell.secret("throw", text, it.thrower)


@NARRATION.of
def _no_longer_a_boss(it: events.NoLongerABoss, tell: Narrator) -> None:
    tell.say("catch", f"{it.creature.name} is a boss no more.", it.creature)

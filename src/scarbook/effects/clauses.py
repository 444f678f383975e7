"""Reading the changes, bans and triggers of a declaration. One that could never act is refused."""

import re
from collections.abc import Collection
from typing import Any

from msgspec import structs

from scarbook.effects import keys, words
from scarbook.effects.arguments import read_step
from scarbook.effects.conditions import (
    NEEDED_FOR_ROLE,
    check_amount,
    read_condition,
    read_plain_amount,
    refuse_unknown,
    subject_of,
)
from scarbook.effects.occasions import MOMENTS, REACHES, WHILE_IN_USE
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Ban, Change, Result, Sort, Step, Trigger, any_step
from scarbook.engine.dice import Pool
from scarbook.errors import NotUnderstood
from scarbook.language.amounts import read_amount
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Factor, Number
from scarbook.wording import listed

_BEFORE_THE_ROLL = ("hit", "other", "stats")
_BEFORE_THE_DAMAGE = ("using", "targeted", "hitting", "hit", "missing", "missed")
_ALSO = {"scene": "battle", "daily": "day", "user": "self"}


class Clauses:
    """Those of one declaration."""

    def __init__(self, vocabulary: Vocabulary, sort: Sort, has_stacks: bool = False) -> None:
        self.vocabulary, self.sort = vocabulary, sort
        self.is_of_move = sort in ("move", "keyword")
        self._always = ("effect",) if has_stacks else ()

    def _conditions(self, known: Collection[str]) -> keys.Reader:
        known = (*known, *self._always)
        return keys.phrases(lambda it: read_condition(it, self.vocabulary, known))

    def _reach(self, value: Any) -> str:
        word = keys.text(value).lower()
        reach = words.nearest_of(_ALSO.get(word, word), REACHES, "somebody that it can be about")
        if reach == "source" and self.sort != "status":
            raise NotUnderstood("Only a status has a source.")
        return reach

    def _for(self, value: Any) -> str:
        reach = self._reach(value)
        if reach == "named":
            raise NotUnderstood("Only the `to` of an offer can be whoever is named.")
        if self.sort == "weather" and reach not in ("self", "attacker", "target"):
            raise NotUnderstood("A weather lies on everybody already, so leave that out.")
        return reach

    def step(self, text: str, moment: str = "") -> Step:
        if moment and (own := re.fullmatch(r"(?:self|user) (?!self |user )(.+)", text, re.I)):
            return structs.replace(self.step(own[1], moment), is_own=True)
        step = read_step(text, self.vocabulary, moment)
        known = MOMENTS[moment].knows if moment else ()
        if step.amount:
            check_amount(step.amount, self.vocabulary, (*known, "other", "stats", *self._always))
        return step

    def changes(self, value: Any, moment: str = "") -> tuple[Change, ...]:
        found = keys.several(lambda it: self._changes(it, moment))(value)
        return tuple(change for each in found for change in each)

    def _changes(self, value: Any, moment: str) -> list[Change]:
        """`moment` is that of their trigger, if they stand in one."""
        numbers, is_to_attack = self.vocabulary.numbers, bool(moment) or self.is_of_move
        fields = keys.table(value, '{ damage = "+5", if = "move is fire" }')
        given = keys.by_key(fields, [*numbers, "if", *([] if is_to_attack else ["for"])])
        if not (altered := [name for name in given if name in numbers]):
            raise NotUnderstood(f"It names no number. This game has {listed(numbers, most=40)}.")
        changes = []
        for name in altered:
            is_own = numbers[name].of == "creature"
            is_paid = numbers[name].is_paid
            of_a_hit = _BEFORE_THE_ROLL if name == "attacks" else (*_BEFORE_THE_ROLL, "roll")
            known = () if is_own else ("hit", "stats") if is_paid else of_a_hit
            readers = {"if": self._conditions(known), "for": self._for}
            values = keys.read_keys({it: given[it][1] for it in readers if it in given}, readers)
            with keys.at_place(given[name][0]):
                is_for_others = values.get("for", "self") != "self"
                if moment and is_paid != (moment == "paying"):
                    raise NotUnderstood(
                        "A trigger changes costs at `paying`, and nothing else then."
                    )
                if (is_own and is_to_attack) or ((is_own or is_paid) and is_for_others):
                    raise NotUnderstood(
                        "That number changes only for whoever has a status or a trait, "
                        "by a `change` that stands outside any trigger."
                    )
                if values.get("for") in {"attacker", "target"} - {numbers[name].of}:
                    raise NotUnderstood(f"That number is the {numbers[name].of}'s.")
                how = self._how(name, given[name][1], known)
            changes.append(
                Change(
                    name, **how, conditions=values.get("if", ()), reach=values.get("for", "self")
                )
            )
        return changes

    def _how(self, name: str, value: Any, known: Collection[str]) -> dict[str, Any]:
        text = f"{value:+}" if type(value) is int else keys.text(value)
        text = in_ascii(re.sub(r"^[x×]", "*", text.lower().replace(" ", "")))
        sign, rest, number = text[:1], text[1:], self.vocabulary.numbers[name]
        if sign not in ("+", "-", "=", "*") or not rest:
            raise NotUnderstood('Write a change like "+5", "-2", "x1/2" or "=5".')
        if number.only_adds and sign in "=*":
            raise NotUnderstood("That number can only be added to or taken from.")
        if sign == "*":
            return {"how": "×", "times": Factor("0", "100").parse(rest, "A multiplier")}
        known = (*known, *self._always)
        if sign == "=" and rest.startswith("-"):
            return {"how": sign, "amount": read_plain_amount(rest, self.vocabulary, known)}
        amount = words.read_formula(rest, self.vocabulary, "It")
        if number.of == "creature" or number.is_paid or not amount.pool:
            amount = read_plain_amount(rest, self.vocabulary, known)
        return {"how": sign, "amount": check_amount(amount, self.vocabulary, known)}

    def ban(self, value: Any) -> Ban:
        readers: dict[str, keys.Reader] = {"if": self._conditions(_BEFORE_THE_ROLL)}
        readers |= {} if self.is_of_move else {"for": self._for}
        values = keys.read_keys(keys.table(value, '{ if = "move is fire" }'), readers)
        if values.get("for") == "target":
            raise NotUnderstood("A ban is for whoever uses a move, which the target does not.")
        return Ban(values.get("if", ()), values.get("for", "self"))

    def trigger(self, value: Any, *, is_offer: bool) -> Trigger:
        fields = keys.table(value, '{ when = "hit", to = "attacker", does = "lose 5" }')
        when = next((it for name, it in fields.items() if name.lower() == "when"), None)
        moments = self.vocabulary.moments
        if when is None:
            raise NotUnderstood(f"It needs a `when`: {listed(moments, 'or', most=len(moments))}.")
        moment = keys.one_of(moments, "a moment")(when)
        known = (*MOMENTS[moment].knows, "stats")
        steps = keys.phrases(lambda it: self.step(it, moment))
        readers: dict[str, keys.Reader] = {
            "when": str,
            "if": self._conditions(known),
            "for": self._for,
            "to": self._reach,
            "only": self._conditions(("other", "stats")),
            "does": steps,
            "change": lambda it: self.changes(it, moment),
            "roll": _die,
            "results": lambda it: _results(it, steps),
            "at-most": lambda it: read_plain_amount(str(it), self.vocabulary, known),
            "provided": keys.text,
            "limit": self._limit,
            "uses": self._uses,
        }
        if points := self.vocabulary.costs.points.lower().replace(" ", "_"):
            readers[points.replace("_", "-")] = lambda it: read_plain_amount(
                str(it), self.vocabulary, known
            )
        values = keys.read_keys(fields, readers)
        every_step = [
            *values.get("does", ()),
            *(s for r in values.get("results", ()) for s in r.does),
        ]
        verbs = [self.vocabulary.verbs[step.verb] for step in every_step]
        trigger = Trigger(
            when=moment,
            reach=values.get("for", "self"),
            conditions=values.get("if", ()),
            to=values.get("to", "self"),
            does=values.get("does", ()),
            changes=values.get("change", ()),
            die=values.get("roll"),
            results=values.get("results", ()),
            at_most=values.get("at_most"),
            provided=values.get("provided", ""),
            limit=values.get("limit", ""),
            only=values.get("only", ()),
            **values.get("uses", {}),
            cost=values.get(points),
            is_offer=is_offer,
            # An offer has the attack itself to hand only while that is played again.
            interrupts="change" in values
            or any(it.interrupts or (is_offer and bool(it.moments)) for it in verbs),
        )
        if fault := self._fault_of(trigger):
            raise NotUnderstood(fault)
        for reach in (trigger.reach, trigger.to):
            refuse_unknown(NEEDED_FOR_ROLE.get(reach, ""), known)
        return trigger

    def _uses(self, value: Any) -> dict[str, Any]:
        if isinstance(value, str) and not value.isdecimal():
            return {"uses_by": read_plain_amount(value, self.vocabulary, ("stats",))}
        return {"uses": Number(1, 100).checked(value, "It")}

    def _limit(self, value: Any) -> str:
        word = keys.text(value).lower()
        return words.nearest_of(_ALSO.get(word, word), self.vocabulary.limits, "a limit")

    def _fault_of(self, it: Trigger) -> str:
        moment, die = MOMENTS[it.when], it.die
        is_own = moment.is_timed or it.when == "chosen"
        rolled = [n for row in it.results for n in range(row.lowest, row.highest + 1)]
        amounts = [amount for each in it.conditions for amount in (each.left, each.right)]
        amounts += [step.amount for step in it.all_steps if any_step(it.all_steps, "block")]
        asked = {term.figure for amount in amounts if amount for term in amount.terms}
        asked |= {subject_of(each, self.vocabulary) for each in it.conditions}
        in_use = [each for each in WHILE_IN_USE if each in self.vocabulary.moments]
        faults = {
            "It needs `does`, `change` or `results`.": not (it.all_steps or it.changes),
            "`roll` and `results` go together, or else `roll` and `at-most`.": bool(die)
            != bool(it.results or it.at_most),
            "Only an `offer` has `provided`.": it.provided and not it.is_offer,
            "Only an `offer` that changes no attack can be to whoever is named.": it.to == "named"
            and (it.interrupts or not it.is_offer),
            f"Its results must be numbers that {die} can show, each only once.": die
            and (
                len(set(rolled)) < len(rolled)
                or not all(die.lowest <= n <= die.highest for n in rolled)
            ),
            "`uses` goes with a `limit`.": (it.uses > 1 or it.uses_by) and not it.limit,
            "`free` is the only step of an offer that comes after its moment.": it.frees
            and not (it.is_offer and len(it.all_steps) == 1 and not is_own and not it.changes),
            "At `paying`, a trigger changes a cost, and is no offer.": it.when == "paying"
            and (it.is_offer or it.cost or it.reach != "self" or not it.changes),
            f"A `change` is for {listed(_BEFORE_THE_DAMAGE, 'or')}.": it.changes
            and it.when not in (*_BEFORE_THE_DAMAGE, "paying"),
            "The number of attacks is settled at `using`.": it.when != "using"
            and any(each.number == "attacks" for each in it.changes),
            "That moment comes only to whoever has the effect, so leave out `for`.": is_own
            and it.reach != "self",
            f"That moment does not come to the {it.reach}.": it.reach
            == ("target" if it.when in WHILE_IN_USE else "attacker"),
            "Before a hit there is no damage to go by. Use the moment `damaged`.": it.interrupts
            and it.when in _BEFORE_THE_DAMAGE
            and "damage" in asked,
            "Before a move is used there is no roll or hit to go by.": it.interrupts
            and it.when == "using"
            and asked & {"roll", "hits"},
            "Only an `offer` can be chosen.": it.when == "chosen" and not it.is_offer,
            "A move is chosen by using it.": it.when == "chosen" and self.is_of_move,
            "Only a status runs out.": it.when == "expiring" and self.sort != "status",
            "Only a creature's own effect can be offered.": it.is_offer
            and self.sort in ("keyword", "weather"),
            f"While a move is used, the moments are {listed(in_use)}.": self.is_of_move
            and not it.is_offer
            and (it.when not in WHILE_IN_USE or it.reach != "self"),
        }
        return next((fault for fault, is_so in faults.items() if is_so), "")


def _die(value: Any) -> Pool:
    amount = read_amount(keys.text(value))
    if amount.pool is None or amount.flat or amount.pool.highest > 1_000:
        raise NotUnderstood('It takes a few plain dice, such as "1d6".')
    return amount.pool


def _results(value: Any, steps: keys.Reader) -> tuple[Result, ...]:
    rows = []
    for faces, does in keys.table(value, '{ "1-2" = "status poisoned", 3 = "lose 5" }').items():
        with keys.at_place(faces):
            found = re.fullmatch(r"([0-9]{1,4})(?: ?- ?([0-9]{1,4}))?", in_ascii(faces))
            if found is None or int(found[1]) > int(found[2] or found[1]):
                raise NotUnderstood('Give a number, or a range such as "1-2".')
            rows.append(Result(int(found[1]), int(found[2] or found[1]), steps(does)))
    return tuple(rows)

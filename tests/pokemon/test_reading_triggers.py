"""Definitions that `define` refuses, since they could never act as they are written."""

import pytest


@pytest.mark.parametrize(
    ("toml", "fault"),
    [
        ('trait.x.change = { damge = "+5" }', "Did you mean damage"),
        ('trait.x.change = { damage = "5" }', 'like "+5"'),
        ('trait.x.change = { damage = "+5", if = "move is melle" }', "Did you mean melee"),
        ('trait.x.change = { damage = "+5", if = "is asleeep" }', "Did you mean asleep"),
        ('trait.x.change = { damage = "+5", if = "whenever" }', "Write a condition like"),
        ('trait.x.change = { attack = "+5", if = "move is fire" }', "here there is none"),
        ('trait.x.change = { attack = "+speed" }', "cannot go by a statistic"),
        ('trait.x.change = { attack = "+1", for = "allies" }', "only for whoever has"),
        ('trait.x.change = { damage = "+stacks" }', "goes by stacks"),
        ('trait.x.change = { damage = "+1d4[1,2]" }', "needs 4 results"),
        ('trait.x.trigger = { does = "heal 1" }', "needs a `when`"),
        ('trait.x.trigger = { when = "hit" }', "needs `does`"),
        ('trait.x.trigger = { when = "hit", does = ["block", "heal damage"] }', "`damaged`"),
        ('trait.x.change = { damage = "+10*hp/max-hp" }', "only by a plain number"),
        ('trait.x.properties = "takes-next-action"', "A trait cannot have"),
        ('trait.x.change = { evasion = "+1", for = "attacker" }', "is the target's"),
        ('trait.x.trigger = { when = "hit", for = "attacker", does = "heal 1" }', "not come to"),
        ('trait.x.trigger = { when = "hit", if = "damage under 5", does = "block" }', "`damaged`"),
        ('trait.x.trigger = { when = "turn-end", does = "block" }', "only for a trigger whose"),
        (
            'trait.x.trigger = { when = "entering", to = "attacker", does = "lose 1" }',
            "there is none",
        ),
        ('trait.x.trigger = { when = "downed", change = { damage = "+1" } }', "is for using"),
        ('trait.x.trigger = { when = "expiring", does = "heal 1" }', "Only a status runs out"),
        (
            'trait.x.trigger = { when = "hit", roll = "1d4", results = { 5 = "heal 1" } }',
            "can show",
        ),
        ('status.x = { charges = 2, change = { damage = "+1" } }', "used up by triggers"),
        ('move.x.trigger = { when = "hit", does = "heal 1" }', "While a move is used"),
        ('move.x = { db = 4, keyword = "psionic" }', "not a keyword"),
        ("move.x = { power = 4 }", "--power"),
        ('move.a = { db = 2, change = { attacks = "=2", if = "roll is even" } }', "a roll"),
        (
            'trait.a.trigger = { when = "targeted", if = "move is critical", does = "block" }',
            "a roll",
        ),
        (
            'trait.a.trigger = { when = "using", if = "move is critical", does = "block" }',
            "no roll",
        ),
        ('weather.a.change = { damage = "+5", for = "everybody" }', "on everybody already"),
    ],
)
def test_what_could_never_act_is_refused(ptu, toml, fault):
    ptu.refuses(["define", "text", toml], fault)

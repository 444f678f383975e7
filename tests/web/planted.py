"""A table with secrets planted in it, and the search for them."""

SECRETS = ["Lurker", "Pikaghost", "77173", "77160", "sneaking", "twist", "charges"]
SECRETS += ["Zoroark", "Ambush", "Sneak", "77191", "Moonbrew", "moonbrew"]
SETUP = [
    "add Ash --hp 40",
    "add Pika --hp 40 --owner Ash",
    "add Pikaghost --hp 40 --owner Ash --hidden",
    "add Onix --hp 77173 --side foe",
    "add Lurker --hp 40 --side foe --hidden",
    "note Pika Onix twist",
    "add Zoroark --hp 77191 --side foe",
    "set Zoroark --alias Pidgey",
    "add Sneak --hp 40 --encounter Ambush",
    'learn Pika Jab --does "lose 2" --does "remind twist"',
    'define item moonbrew --does "heal 5"',
]
PLAY = [
    "battle start Pika Onix Lurker Zoroark",
    "status Lurker sneaking",
    "damage Onix 13 --by Lurker",
    "counter Onix charges 3",
    "damage Pika 3 --by Lurker",
    "next Lurker",
    "damage Lurker 1",
    "undo",
    "amend 14 damage Onix 13",
    "injure Pika",
    "damage Pika 21 --by Zoroark",
    "status Pika marked --until-end Zoroark",
    "next Pika",
]


def leaked(received, table):
    return [secret for secret in [*SECRETS, table.gm] if secret in received]

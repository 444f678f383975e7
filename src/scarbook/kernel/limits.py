"""How large things may be. Each is far above real use; past it comes a quick refusal."""

CREATURES = 5_000
COPIES = 500
HP = 1_000_000
NUMBER = 1_000_000
INJURIES = 1_000
DICE = 1_000
SIDES = 1_000
ROUNDS = 1_000
DAYS = 36_525
NIGHTS = 366
NAME = 60
NOTE = 2_000
LINE = 200_000
FILE = 32 * 2**20
REQUEST = 64 * 2**10
STREAMS = 200

"""How large things may be. Each is far above real use; docs/limits.md says what each one counts."""

CREATURES = 5_000
HP = 1_000_000
NUMBER = 1_000_000
TALLY = 999_999_999_999
"""For what play adds up, such as injuries or a Shell, so that any export can be imported."""
DICE = 1_000
SIDES = 1_000
INJURIES = 1_000
INJURY_ROLLS = 10_000
ROUNDS = 1_000
DEFINITIONS = 500
STEPS = 20
STRIKES = 20
MOVES = 100
BARS = 20
DAYS = 36_525
NIGHTS = 366

NAME = 60
NOTE = 2_000
LINE = 32 * 2**20  # An import is one line of `log --script`.
WORDS = 250_000  # Room for a --roll for each of the log lines below.
LOG_LINES = 100_000

FILE = 32 * 2**20
UNPACKED = 256 * 2**20
PACKING = 200
SHEET_CELLS = 5_000_000
SHEET_TEXT = 100_000_000
XLSX_CELL = 32_767

ODDS_ROUNDS = 200
ODDS_ATTACKS = 20
# Past these four the short cut gives way to a sample.
ODDS_SUMS = 10_000
ODDS_STATES = 150_000
ODDS_CELLS = 2_500_000
ODDS_WORK = 200_000_000
ODDS_BRANCHES = 2_000
ODDS_FUTURES = 200_000
ODDS_PLAYS = 24_000
ODDS_ALL_PLAYS = 48_000
ODDS_SAMPLES = 10_000
ODDS_CREATURES = 100
RISK_FIGHTS = 1_000_000
RISK_IFS = 20
RISK_ACTIONS = 200
RISK_WORK = 20_000_000
FORECAST_INJURIES = 50
FORECAST_STATES = 300

REQUEST = 64 * 2**10
STREAMS = 200
LONG_QUESTIONS = 4

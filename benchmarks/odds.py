"""101 questions in one `run`, against icepool 2.2.2, whole process against whole process.

Usage: python benchmarks/odds.py PYTHON, where that Python (3.12 or later) has icepool 2.2.2.
"""

import json
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import SCARBOOK, timed

from scarbook import Campaign

SIZES = range(40, 241, 2)


def main(python):
    version = timed(python, "-c", "import icepool; print(icepool.__version__)")[1].decode().strip()
    if version != "2.2.2":
        sys.exit(f"That Python has icepool {version}; the comparison is with 2.2.2.")
    with TemporaryDirectory() as folder:
        path, script = Path(folder, "odds.scarbook"), Path(folder, "questions.txt")
        with Campaign.create(path, "pte") as campaign:
            for hp in SIZES:
                campaign.do(f"add P{hp} --hp {hp}")
        questions = (f"odds P{hp} --attack 3d10+12 --hit 75 --rounds 20\n" for hp in SIZES)
        script.write_text("".join(questions))
        ours = [timed(SCARBOOK, "-c", path, "--json", "run", script) for _ in range(9)]
    theirs = [timed(python, Path(__file__).with_name("odds_icepool.py")) for _ in range(3)]
    for mine, other in zip(ours[0][1].splitlines(), theirs[0][1].splitlines(), strict=True):
        for name, chance in json.loads(other).items():
            assert abs(json.loads(mine)["odds"][name] - chance) < 1e-9
    fast, slow = (median(seconds for seconds, _ in runs) for runs in (ours, theirs))
    print(f"scarbook {fast:.3f} s, icepool {slow:.1f} s: {slow / fast:.0f} times as fast")
    print(f"All {len(SIZES)} answers agree within 1e-9.")


if __name__ == "__main__":
    main(*sys.argv[1:2] or [sys.executable])

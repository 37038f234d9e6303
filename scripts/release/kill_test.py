"""Kill the real program at random moments, and check that no move it had shown is lost.

python -m scripts.release.kill_test [KILLS]
"""

import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path

from tests.support.kills import MOMENTS, kill_at_random


def main(kills):
    outcomes = Counter()
    for seed, moment in zip(range(kills), cycle(MOMENTS)):
        with tempfile.TemporaryDirectory() as home:
            outcomes[kill_at_random(Path(home), moment, seed)] += 1
    for (whole, when), count in sorted(outcomes.items()):
        print(f"{count:4} {when}: {'nothing lost' if whole else 'LOST DATA'}")
    return not all(whole for whole, _ in outcomes)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))

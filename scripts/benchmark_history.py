"""Whether a long history slows anything down.

python -m scripts.benchmark_history FOLDER

The histories are made in the folder, and used again if they are there.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import monotonic

from harness.window import DNIEPER, RIGHT, Window
from scripts.sample_history import make_history
from scripts.timing import SIZE, answer, leave_a_game, start_up, until_seen

SIZES = (0, 10_000, 100_000)
# The key that opens each screen, and words that show once it is drawn.
SCREENS = {
    "games": ("g", "Result"),
    "statistics": ("s", "Recent results"),
    "charts": (RIGHT, "Winning times"),
    "calendar": (RIGHT, "Days played"),
    "records": (RIGHT, "Longest streaks"),
}


def measure(home, times):
    with Window(*DNIEPER, size=SIZE, DNIEPER_HOME=home) as window:
        times["start-up"].append(start_up(window, "♠"))
        window.quiet()
        times["a move"] += [answer(window, "d")[0] for _ in range(9)]
        for name, (key, words) in SCREENS.items():
            before, pressed = len(window.output), monotonic()
            window.type(key)
            times[name].append(until_seen(window, words, before) - pressed)
            window.quiet()


def main(folder):
    for size in SIZES:
        if not (folder / str(size)).exists():
            make_history(folder / str(size), size, days=1500)
            leave_a_game(folder / str(size))
    times = {size: defaultdict(list) for size in SIZES}
    for _ in range(11):
        for size in SIZES:
            measure(folder / str(size), times[size])
    for size in SIZES:
        print(f"{size:,} games")
        for name, each in times[size].items():
            base, words = (
                (times[size]["start-up"], "start-up") if name in SCREENS else (times[0][name], "no games")
            )
            print(f"  {name:11} {1000 * median(each):6.1f} ms  {median(each) / median(base):.2f} x {words}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Fit the correction that turns the coach's share of samples won into a chance to win, and print it.

    PYTHONPATH=../compiled python -P -m scripts.training.corrections dnieper --deals 720001-721000

The corrections are kept in `solver/coach/opinion.py`. They change no hint's moves.
"""

from unittest.mock import patch

import click

from dnieper_tui.solver.coach import opinion
from dnieper_tui.solver.coach.opinion import Correction
from scripts.benchmarks.coach import games_to_play, played
from scripts.benchmarks.estimates import best_correction
from scripts.benchmarks.measuring import rules_named


@click.command(help=__doc__)
@games_to_play
def main(games, deals, budget):
    with patch.object(opinion, "correction_for", lambda _: Correction()):
        for name in games:
            rules = rules_named(name)
            print(
                f"{name}: {best_correction([played(rules, deal, [], budget) for deal in deals])}", flush=True
            )


if __name__ == "__main__":
    main()

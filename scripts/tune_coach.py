"""Fits the weights of the coach's quick player for the most wins, and writes them to the checkout.

    python scripts/build_hook.py ../compiled
    PYTHONPATH=../compiled python scripts/tune_coach.py "draw 3"

In draw three with limited passes the solver plays the samples, so "few passes" is fitted on draw one.
It plays random shuffles. No numbered deal is used.
"""

from math import ceil

from tuning import SOLVER, read_arguments, refit

from dnieper_tui.engine.cards import DECK, UNSEEN
from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.solver.hints.coach.styles import sampler_for
from dnieper_tui.solver.klondike.layout import Layout

WEIGHTS = SOLVER / "hints/coach/weights.json"
RULES = {
    "draw 3": [rules_for("dnieper"), rules_for("dnieper", take_back=True)],
    "draw 1": [rules_for("nationale"), rules_for("nationale"), rules_for("dnieper", draw=1)],
    "few passes": [rules_for("dnieper", draw=1, passes=3), rules_for("nationale", passes=2)],
}
SHUFFLES_A_ROUND = 2
UNTUNED_SEED = 0


def wins(rules, weights, seed, shuffles):
    """Each shuffle gives as many games as there are cards."""
    sampler = sampler_for(rules.options, weights)
    layout = Layout(rules.lay_out((UNSEEN,) * len(DECK)))
    won, _ = sampler.play(layout, list(range(len(DECK))), seed * len(DECK), shuffles * len(DECK))
    return won.bit_count()


def main():
    arguments = read_arguments(__doc__, RULES, WEIGHTS, rounds=20_000)
    games = RULES[arguments.style]

    def score(weights, seed):
        return wins(games[seed % len(games)], weights, seed, SHUFFLES_A_ROUND)

    both = refit(WEIGHTS, arguments, score, nudge=25, step=0.25)
    shuffles = ceil(arguments.check / len(DECK))
    for rules in dict.fromkeys(games):
        before, after = (wins(rules, each, UNTUNED_SEED, shuffles) / (shuffles * len(DECK)) for each in both)
        print(f"{title(rules)}: won {before:.1%} before, {after:.1%} after")


if __name__ == "__main__":
    main()

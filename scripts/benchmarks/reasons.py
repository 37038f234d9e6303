"""Follow the hints, and print how true their reasons are, what they pass over, and what ties cost.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.reasons dnieper nationale --deals 1-20

A reason is borne out if the coach plays the card that it names before, or with, the next turn-up.
Where a tie goes to another line than the race's winner, the two are played on fresh samples. The sum of those
gaps over a game is what the ties take off its chance to win.
"""

import re
from collections import Counter
from statistics import mean, stdev

import click

from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.position import moved_card
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import by_hints
from dnieper_tui.solver.budget import Budget
from dnieper_tui.solver.coach import choice, opinion
from dnieper_tui.solver.coach.race import Runner
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.why_not import with_why_not
from scripts.benchmarks.coach import games_to_play
from scripts.benchmarks.measuring import rules_named, timed

_PROMISE = re.compile(r"(?:lets|brings|for) the (\w+[♣♦♥♠])")
_NODES_A_TIE = 30_000


def cost_of_the_tie(coach, known, hint) -> float:
    raced = choice._raced(coach, known, never)
    if not raced or raced[0].plan.moves != hint.moves:
        return 0
    if (winner := max(raced, key=lambda each: each.share)) is raced[0]:
        return 0
    best, chosen = runners = [Runner(coach, each.result, rating=None) for each in (winner, raced[0])]
    opinion._run_afresh(runners, _NODES_A_TIE, never)
    return best.chance - chosen.chance


def measure(name: str, deals: range, budget: Budget, listed: bool) -> None:
    rules, counts, costs = rules_named(name), Counter(), []
    family = family_of(rules, budget)
    for deal in deals:
        position, rest, promised = rules.deal(deal), (), []
        hints = by_hints(rules, position, budget=budget)
        costs.append(0)
        while (found := timed(next, hints, None))[0]:
            (hint, seconds), view = found, view_of(position)
            if hint.moves != rest:  # A plan that stands takes no thought.
                (hint,), more = timed(with_why_not, family, view, [hint], never)
                costs[-1] += 100 * cost_of_the_tie(family.coach, view.known, hint)
                promised += (named := _PROMISE.findall(hint.purpose))
                counts.update(
                    hints=1, seconds=seconds, more=more, named=len(named), passed=bool(hint.passed_over)
                )
                counts.update(chances=bool(hint.passed_over and hint.passed_over.compares_chances))
                if listed:
                    print(f"{deal} {hint.told(rules, view)}")
            move, rest = hint.moves[0], hint.moves[1:]
            played = "" if move == DRAW else str(moved_card(position, move))
            before, position = position, rules.play(position, move)
            counts.update(
                kept=promised.count(played), moves=1, redeals=position.pass_number - before.pass_number
            )
            promised = [each for each in promised if each != played and position.down == before.down]
        counts.update(won=position.won)
    print(
        f"{name}: {counts['won']} of {len(deals)} won; {counts['moves']} moves, {counts['redeals']} redeals"
    )
    print(f"  {counts['hints']:,} hints; {counts['kept']} of {counts['named']} reasons are borne out")
    print(f"  {counts['passed']} say why not, {counts['chances']} of them by the chances")
    print(f"  Ties cost {mean(costs):.2f} ± {stdev(costs) / len(costs) ** 0.5:.2f} points a game")
    without, more = (1000 * counts[each] / counts["hints"] for each in ("seconds", "more"))
    print(f"  A hint takes {without:.1f} ms, and {without + more:.1f} ms with why not")


@click.command(help=__doc__)
@games_to_play
@click.option("--list", "listed", is_flag=True, help="Print every hint too.")
def main(games: tuple[str, ...], deals: range, budget: Budget, listed: bool) -> None:
    for name in games:
        measure(name, deals, budget, listed)


if __name__ == "__main__":
    main()

"""The command `solve`."""

import json
import time
from collections import Counter
from functools import partial
from typing import IO, Any, NamedTuple, get_args

import click

from ..engine.errors import BadInput
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.words import counted, sentence
from ..solver import solve as solver
from ..solver.results.verdict import Outcome
from .arguments import chosen_game, chosen_rules, json_option, position_arguments
from .ranges import over_deals, range_options

_VERDICTS = {"winnable": "winnable in {moves}", "unwinnable": "unwinnable", "unknown": "unknown"}


class _Solution(NamedTuple):
    deal: int | None
    verdict: Outcome
    moves: list[str]
    nodes: int
    seconds: float

    def as_json(self) -> str:
        return json.dumps(self._asdict())

    def in_words(self) -> str:
        verdict = _VERDICTS[self.verdict].format(moves=counted(len(self.moves), "move"))
        return f"{verdict} ({counted(self.nodes, 'node')}, {self.seconds:.3f} s)"


def _report(rules: Rules, timeout: float, short: bool, deal: int | None, position: Position) -> _Solution:
    start = time.process_time()
    verdict = solver.solve(rules, position, seconds=timeout)
    moves = solver.shorten(rules, position, verdict.moves) if short and verdict.moves else verdict.moves
    seconds = round(time.process_time() - start, 4)
    return _Solution(deal, verdict.outcome, [str(move) for move in moves], verdict.nodes, seconds)


def _report_on_deal(rules: Rules, timeout: float, short: bool, deal: int) -> _Solution:
    return _report(rules, timeout, short, deal, rules.deal(deal))


def _solve_range(
    rules: Rules, timeout: float, short: bool, deals: range, jobs: int | None, as_json: bool
) -> None:
    counts: Counter[Outcome] = Counter()
    for report in over_deals(partial(_report_on_deal, rules, timeout, short), deals, jobs):
        counts[report.verdict] += 1
        print(report.as_json() if as_json else f"Deal {report.deal}: {report.in_words()}", flush=True)
    if not as_json:
        shares = (
            f"{counts[each]:,} {each} ({counts[each] / counts.total():.1%})" for each in get_args(Outcome)
        )
        click.echo(f"{counted(counts.total(), 'deal')}: {', '.join(shares)}")


@click.command()
@position_arguments
@range_options
@click.option(
    "--timeout", type=float, default=10, show_default=True, metavar="S", help="CPU seconds for a position."
)
@click.option("--short", is_flag=True, help="Spend up to a second more on making the line short.")
@json_option
def solve(
    game: str,
    deal: int | None,
    file: IO[bytes] | None,
    moves: str,
    deals: range | None,
    jobs: int | None,
    timeout: float,
    short: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Say whether a position can be won, and how. This looks at the hidden cards."""
    rules = chosen_rules(game, flags)
    if not timeout > 0:
        raise BadInput(f"--timeout is a number of seconds above 0, not {timeout:g}")
    if [deal, file, deals].count(None) != 2:
        raise BadInput("Give one of --deal, --file and --deals")
    if deals is not None:
        if moves:
            raise BadInput("--moves goes with --deal or --file, not with --deals")
        _solve_range(rules, timeout, short, deals, jobs, as_json)
        return
    report = _report(rules, timeout, short, deal, chosen_game(rules, deal, file, moves).position)
    click.echo(report.as_json() if as_json else sentence(report.in_words()))
    if report.moves and not as_json:
        click.echo(" ".join(report.moves))

"""Measure the solver on one core, in CPU time.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.solver [PART...] [--deals N]

It exits with 1 if any verdict conflicts with the answers in $DNIEPER_CONFORMANCE.
"""

import csv
import json
import os
import resource
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import mean, median

import click

from dnieper_tui.engine.position_file import from_record
from dnieper_tui.solver.search.klondike import COMPILED
from dnieper_tui.solver.solve import shorten, solve
from scripts.benchmarks.measuring import rules_named, timed

KLONDIKE = ["dnieper", "dnieper --take-back", "dnieper --draw 1 --take-back", "nationale"]
CONFLICT = {"winnable", "unwinnable"}


def answers(name: str) -> list[str]:
    folder = os.environ.get("DNIEPER_CONFORMANCE")
    if not folder:
        print(f"DNIEPER_CONFORMANCE is not set, so nothing is checked against {name}")
    return (Path(folder) / name).read_text().splitlines() if folder else []


def shares(names: list[str], deals: int) -> int:
    known = {int(row["deal"]): row for row in csv.DictReader(answers("verdicts.csv"))}
    conflicts = 0
    for name in names:
        rules = rules_named(name)
        runs = {deal: timed(solve, rules, rules.deal(deal), seconds=1) for deal in range(1, deals + 1)}
        for deal, (verdict, _) in runs.items():
            if {verdict.outcome, known.get(deal, {}).get(name)} == CONFLICT:
                print(f"CONFLICT: {name} --deal {deal} is {verdict.outcome}")
                conflicts += 1
        verdicts, seconds = zip(*runs.values(), strict=True)
        counts = Counter(verdict.outcome for verdict in verdicts)
        print(
            f"{name:30} {1 - counts['unknown'] / deals:6.1%} of {deals} decided in 1 s:"
            f" {counts['winnable']} won, {counts['unwinnable']} lost;"
            f" median {median(verdict.nodes for verdict in verdicts):,.0f} nodes,"
            f" {median(seconds) * 1000:.1f} ms;"
            f" mean line {mean([len(each.moves) for each in verdicts if each.moves] or [0]):.0f} moves"
        )
    return conflicts


def positions(_: int) -> int:
    conflicts, in_time = 0, []
    for line, row in enumerate(map(json.loads, answers("positions.jsonl")), 1):
        for flags, expected in row["verdicts"].items():
            rules = rules_named(f"dnieper {flags}")
            verdict, seconds = timed(solve, rules, from_record(rules, row["position"]), seconds=1)
            in_time.append(seconds if verdict.outcome != "unknown" else 1)
            if {verdict.outcome, expected} == CONFLICT:
                print(f"CONFLICT: line {line} with {flags!r} is {verdict.outcome}")
                conflicts += 1
    if in_time:
        share = mean(seconds <= 0.25 for seconds in in_time)
        print(f"{share:.1%} of {len(in_time)} positions decided in 0.25 s; slowest {max(in_time):.3f} s")
    return conflicts


def long_searches(_: int) -> int:
    """Search deals that stay undecided, and so fill the memory that a search may have."""
    for name, deal in ("nationale", 477), ("dnipro", 13), ("nation", 116):
        rules = rules_named(name)
        verdict, seconds = timed(solve, rules, rules.deal(deal), seconds=10)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )
        print(
            f"{name} --deal {deal}: {verdict.outcome} after {seconds:.1f} s,"
            f" {verdict.nodes / seconds:,.0f} nodes a second; {peak:.0f} MB at most so far"
        )
    return 0


def every_option(deals: int) -> int:
    """Try every mix of options, since Klondike is hardest where passes are few or runs move whole."""
    flags = product(
        ("--draw 1", "--draw 3"),
        [f"--passes {passes}" for passes in (1, 2, 3, 4, 9, "unlimited")],
        ("--runs any", "--runs whole"),
        ("--no-take-back", "--take-back"),
    )
    return shares([" ".join(["dnieper", *each]) for each in flags], deals)


def short_lines(_: int) -> int:
    totals: dict[str, list[tuple[int, int, int, float]]] = defaultdict(list)
    for row in csv.DictReader(answers("short-lines.csv")):
        name = f"dnieper --take-back --draw {row['draw']}"
        rules = rules_named(name)
        deal = rules.deal(int(row["deal"]))
        tidy = solve(rules, deal).moves
        short, seconds = timed(shorten, rules, deal, tidy)
        totals[name].append((len(tidy), len(short), int(row["moves"]), seconds))
    for name, rows in totals.items():
        tidy, short, known, seconds = zip(*rows, strict=True)
        print(
            f"{name}, {len(rows)} deals: {sum(tidy):,} moves tidied, {sum(short):,} short,"
            f" {sum(known):,} known; mean {mean(seconds):.2f} s, slowest {max(seconds):.2f} s"
        )
    return 0


# Each takes the number of deals and gives the number of conflicts.
PARTS: dict[str, Callable[[int], int]] = {
    "memory": long_searches,
    "klondike": lambda deals: shares(KLONDIKE, deals),
    "options": every_option,
    "others": lambda deals: shares(["dnipro", "nation"], deals),
    "positions": positions,
    "short": short_lines,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--deals", type=click.IntRange(1), default=1000, show_default=True)
def main(parts: tuple[str, ...], deals: int) -> None:
    print("Compiled" if COMPILED else "Uncompiled")
    sys.exit(min(1, sum(PARTS[part](deals) for part in parts or PARTS)))


if __name__ == "__main__":
    main()

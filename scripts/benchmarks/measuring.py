"""What the solver's benchmarks share."""

import time

import click

from dnieper_tui.cli.arguments import chosen_rules, game_arguments


@click.command()
@game_arguments
def _read_rules(game, **flags):
    return chosen_rules(game, flags)


def rules_named(name):
    """Give the rules that a game's name and flags stand for, such as "dnieper --passes 3"."""
    return _read_rules(name.split(), standalone_mode=False)


def timed(work, *arguments, **options):
    """Call a function, and give its result and the CPU seconds that it took."""
    start = time.process_time()
    return work(*arguments, **options), time.process_time() - start

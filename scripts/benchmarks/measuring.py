"""What the solver's benchmarks share."""

import time

import click

from dnieper_tui.cli.arguments import chosen_rules, game_arguments
from dnieper_tui.engine.cards import UNSEEN, card
from dnieper_tui.engine.view import view_of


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


def as_seen(position):
    """Put a Klondike position into a few lines, with only the cards that had been seen."""
    known = view_of(position).known

    def listed(cards):
        return " ".join("#" if each == UNSEEN else str(each) for each in cards) or "-"

    tops = [card(count, suit) for suit, count in enumerate(known.foundations) if count]
    return [
        *(f"  Column {number}: {listed(cards)}" for number, cards in enumerate(known.columns, 1)),
        f"  Foundations: {listed(tops)}",
        f"  Waste, top card last: {listed(known.waste)}",
        f"  Stock, next card first: {listed(known.stock)}",
    ]

"""The command `autoplay`."""

import json
import time
from functools import partial
from typing import Any, NamedTuple

import click

from ..engine.errors import BadInput
from ..engine.rules.base import Rules
from ..engine.words import counted
from ..solver.advice import by_hints
from ..solver.results.percentages import win_rate
from .arguments import chosen_rules, game_arguments, json_option
from .ranges import over_deals, range_options


class _Playthrough(NamedTuple):
    deal: int
    won: bool
    moves: list[str]
    seconds: float

    def in_words(self) -> str:
        moves = counted(len(self.moves), "move")
        if self.won:
            return f"Deal {self.deal}: won in {moves} ({self.seconds:.1f} s)"
        return f"Deal {self.deal}: lost after {moves} ({self.seconds:.1f} s)"


def _report(rules: Rules, deal: int) -> _Playthrough:
    start, position, moves = time.process_time(), rules.deal(deal), []
    for hint in by_hints(rules, position):
        moves.append(str(hint.moves[0]))
        position = rules.after(position, hint.moves[0])
    return _Playthrough(deal, position.won, moves, round(time.process_time() - start, 3))


@click.command()
@game_arguments
@range_options
@json_option
def autoplay(game: str, deals: range | None, jobs: int | None, as_json: bool, **flags: Any) -> None:
    """Play deals by hints alone, and report the win rate.

    No move is undone."""
    rules = chosen_rules(game, flags)
    if deals is None:
        raise BadInput("Say which deals to play, such as --deals 1-100")
    played = won = 0
    seconds = 0.0
    for report in over_deals(partial(_report, rules), deals, jobs):
        played, won, seconds = played + 1, won + report.won, seconds + report.seconds
        print(json.dumps(report._asdict()) if as_json else report.in_words(), flush=True)
    # With --json, standard output holds the games and nothing else.
    click.echo(f"{win_rate(won, played)}, at {seconds / played:.1f} s a game", err=as_json)

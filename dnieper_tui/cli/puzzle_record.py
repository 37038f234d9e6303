"""The parts of `dnieper puzzle` that need no saved games: checking `--habit`, and what `--json` prints."""

import json
import random
from typing import Any

import click

from ..engine.catalogue import options_of, title
from ..engine.errors import BadInput
from ..engine.rules.base import Rules
from ..solver.results.judgement import Kind
from ..solver.results.puzzle import SECONDS_FOR_A_LEVEL, rules_to_train
from ..solver.results.puzzle_words import IDEA_NAMES, idea_in_words, stand_in_words
from .arguments import chosen_rules

_USUAL_LEVEL = 3


def check_habit(habit: Kind, game: str | None, flags: dict[str, Any]) -> None:
    """Refuse a game or options that were asked for, if a habit's puzzles need others."""
    needed = rules_to_train(habit, chosen_rules(game or "dnieper", flags))
    if game not in (None, needed.id) or chosen_rules(needed.id, flags, needed) != needed:
        raise BadInput(f"Puzzles on that habit need other rules, such as {title(needed)}")


def print_fresh_puzzle(rules: Rules, level: int | None, habit: Kind | None) -> None:
    from ..solver.puzzles.fresh import fresh_puzzle

    rules, any_will_do = rules_to_train(habit, rules), habit and not level
    level = level or _USUAL_LEVEL
    puzzle = fresh_puzzle(rules, level, random.Random(), habit, 0 if any_will_do else SECONDS_FOR_A_LEVEL)
    if puzzle.level != level and not any_will_do:
        click.echo(stand_in_words(level, puzzle), err=True)
    record = {
        "game": rules.id,
        "options": options_of(rules),
        "deal": puzzle.deal,
        "moves": [str(move) for move in puzzle.moves],
        "goal": puzzle.goal,
        "solution": [str(move) for move in puzzle.solution],
        "level": puzzle.level,
        "idea": IDEA_NAMES[puzzle.idea.kind] if puzzle.idea else "",
        "text": idea_in_words(puzzle.idea) if puzzle.idea else "",
    }
    click.echo(json.dumps(record))

"""The commands `show` and `hint`."""

import json
from itertools import zip_longest
from typing import IO, Any

import click

from ..engine.catalogue import title
from ..engine.errors import BadInput
from ..engine.game import Game
from ..engine.moves import STOCK, WASTE
from ..engine.position_file import to_record
from ..engine.view import shows_unseen
from ..engine.words import describe, passes_left, sentence
from ..solver.jobs import find_hints
from ..solver.results.hint import NOTHING_USEFUL
from .arguments import chosen_game, chosen_rules, json_option, position_arguments


def _status(game: Game) -> str:
    return "won" if game.won else "lost" if game.lost else "playing"


def _legal(game: Game) -> list[str]:
    return sorted(map(str, game.rules.legal_moves(game.position)))


def _as_json(game: Game) -> str:
    facts = {"score": game.score, "status": _status(game), "legal": _legal(game)}
    return json.dumps(to_record(game.rules, game.position) | facts)


def _as_text(game: Game) -> str:
    rules, position = game.rules, game.position
    record = to_record(rules, position)
    lines = [f"{title(rules)} · moves {game.index} · score {game.score} · {_status(game)}"]
    if game.index and (move := game.log[game.index - 1].move):
        lines.append(f"After {move}: {describe(rules, game.positions[game.index - 1], move)}")
    if STOCK in rules.piles:
        passes = passes_left(rules, position)
        lines.append(f"Stock        {' '.join(record['stock']) or '-'}" + (f"  ({passes})" if passes else ""))
    if WASTE in rules.piles:
        lines.append(f"Waste        {' '.join(record['waste']) or '-'}")
    if position.pass_number > 1:
        lines.append(f"Pass         {position.pass_number}")
    tops = (
        f"{pile}:{''.join(card.code for card in position.face_up(pile)) or '-'}" for pile in rules.foundations
    )
    lines += [f"Foundations  {'  '.join(tops)}", ""]
    rows = [map(str, rules.columns), *zip_longest(*record["tableau"], fillvalue="")]
    lines += ["".join(f"{text:^6}" for text in row).rstrip() for row in rows]
    return "\n".join([*lines, "", f"Legal moves  {' '.join(_legal(game)) or '-'}"])


@click.command()
@position_arguments
@click.option("--steps", is_flag=True, help="Print every position from the start.")
@json_option
def show(
    game: str, deal: int | None, file: IO[bytes] | None, moves: str, steps: bool, as_json: bool, **flags: Any
) -> None:
    """Print a position, hidden cards and all."""
    played = chosen_game(chosen_rules(game, flags), deal, file, moves).checked(0)
    for index in range(0 if steps else played.index, played.index + 1):
        gap = "\n" if index < played.index else ""
        click.echo(_as_json(played.at(index)) if as_json else _as_text(played.at(index)) + gap)


@click.command()
@position_arguments
@json_option
def hint(
    game: str, deal: int | None, file: IO[bytes] | None, moves: str, as_json: bool, **flags: Any
) -> None:
    """Suggest a move, without looking at hidden cards.

    In --file, <??> may stand for a face-down card, and ?? for one in the stock.
    """
    played = chosen_game(chosen_rules(game, flags), deal, file, moves, unknowns=True)
    if any(map(shows_unseen, played.positions)):
        raise BadInput("Those moves turn up a card that the file gives as ??. Write the card in")
    best = next(iter(find_hints(played.rules, played.view).run()), None)
    nothing = "the game is won" if played.won else NOTHING_USEFUL
    if not best:
        click.echo(json.dumps({"move": None, "reason": nothing}) if as_json else f"{sentence(nothing)}.")
    elif as_json:
        plan = [str(move) for move in best.moves]
        passed = best.passed_over
        record = {
            "move": plan[0],
            "reason": best.reason,
            "plan": plan,
            "chance": best.chance,
            "guess": best.is_guess,
            "redeal_cost": best.redeal_cost(played.rules, played.view),
            "passed_over": {"move": str(passed.move), "why": passed.why} if passed else None,
        }
        click.echo(json.dumps(record))
    else:
        click.echo(f"{best.moves[0]}  {best.told(played.rules, played.view)}")

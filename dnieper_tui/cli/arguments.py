"""The arguments that several commands share: a game with its rules, and a position."""

import sys
from collections.abc import Callable
from typing import IO, Any, TypeVar

import click

from ..engine.catalogue import GAMES, options_of, rules_for
from ..engine.errors import BadInput
from ..engine.game import Game
from ..engine.moves import split_moves
from ..engine.options import CLASSIC
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.shuffle import read_deal_number

Command = TypeVar("Command", bound=Callable[..., Any])
GAME_ID = click.Choice(list(GAMES), case_sensitive=False)


class DealNumber(click.ParamType[int]):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        return read_deal_number(str(value))


class InputFile(click.File):
    """A file to be read as bytes, or `-` for standard input."""

    def __init__(self) -> None:
        super().__init__("rb")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> IO[Any]:
        if value == "-" and not sys.stdin:
            raise BadInput("Standard input is closed")
        return super().convert(value, param, ctx)


deal_option = click.option("--deal", type=DealNumber(), help="A deal number, from 1 to 10^20.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def _all_of(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def rule_options(command: Command) -> Command:
    """Add the options for the rules. The command takes them as `**flags`, for `chosen_rules`."""
    passes = click.Choice([*"123456789", "unlimited"])
    return _all_of(
        click.option(
            "--classic",
            is_flag=True,
            default=None,
            help="Draw one, unlimited passes, runs that split, and take-back. Other options override it.",
        ),
        click.option("--draw", type=click.Choice([1, 3]), help="Cards turned by a draw."),
        click.option("--passes", type=passes, metavar="[1-9|unlimited]", help="Times through the stock."),
        click.option("--runs", type=click.Choice(["any", "whole"]), help="Whether a run may be split."),
        click.option(
            "--take-back/--no-take-back", default=None, help="Whether cards may leave a foundation."
        ),
        click.option("--scoring", type=click.Choice(["standard", "vegas", "none"]), help="How to score."),
    )(command)


def game_arguments(command: Command) -> Command:
    """Add the argument `game`, and the options for the rules."""
    return _all_of(click.argument("game", type=GAME_ID), rule_options)(command)


def position_arguments(command: Command) -> Command:
    """Add the argument `game`, the options for the rules, and `deal`, `file` and `moves`."""
    return _all_of(game_arguments, position_options)(command)


def position_options(command: Command) -> Command:
    return _all_of(
        deal_option,
        click.option(
            "--file",
            type=InputFile(),
            help="A position from `show --json`, or another program's deal; - is standard input.",
        ),
        click.option("--moves", default="", help='Moves to play from there, such as "d w-3 7-f".'),
    )(command)


def any_given(flags: dict[str, Any]) -> bool:
    return any(each is not None for each in flags.values())


def chosen_rules(game: str, flags: dict[str, Any], usual: Rules | None = None) -> Rules:
    """Give a game's own rules, or else `usual`, changed by the flags that were given."""
    given = {name: value for name, value in flags.items() if value is not None}
    if passes := given.get("passes"):
        given["passes"] = None if passes == "unlimited" else int(passes)
    preset = CLASSIC if given.pop("classic", False) else {}
    return rules_for(game, **(options_of(usual) if usual else {}) | preset | given)


def position_in(file: IO[bytes], rules: Rules, unknowns: bool = False) -> Position:
    from ..engine.position_file import SIZE_LIMIT, read_position

    try:
        return read_position(rules, file.read(SIZE_LIMIT + 1), unknowns)
    except BadInput as error:
        raise BadInput(
            f"The position in {getattr(file, 'name', 'the file')} cannot be used: {error}"
        ) from None


def chosen_game(
    rules: Rules, deal: int | None, file: IO[bytes] | None, moves: str, unknowns: bool = False
) -> Game:
    if file is None and deal is not None:
        start = rules.deal(deal)
    elif file is not None and deal is None:
        start = position_in(file, rules, unknowns)
    else:
        raise BadInput("Give either --deal or --file")
    return Game.replayed(rules, start, [(text, False, 0) for text in split_moves(moves)])

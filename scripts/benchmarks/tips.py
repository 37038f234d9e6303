"""How often the coach agrees with each tip on how to win, where the tip applies.

    python -m scripts.benchmarks.tips [--deals 200]

The coach plays whole games on the small budget. A *case* is the first position in which a tip applies to a
card. What the coach then does is watched until it next turns up a card, unless a check says otherwise.
The script fails if the coach agrees with a tip in fewer than two cases of three, in either game.
"""

import sys
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import click

from dnieper_tui.engine.cards import KING, Card
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW, WASTE, Move
from dnieper_tui.engine.position import Position, moved_card
from dnieper_tui.play.learning.tips import TIPS
from dnieper_tui.solver.advice import by_hints
from dnieper_tui.solver.budget import SMALL

PASS_MARK = 2 / 3
_FIRST_DEAL = 710_000  # The tips were worded on other deals.
Cases = Iterator[tuple[Hashable, bool]]  # what each is about, and whether the coach agreed


def turns_up(position: Position, move: Move) -> bool:
    source = move.source
    return source.is_column and position.down[source.slot] > 0 and move.cards == len(position.face_up(source))


class Moment(NamedTuple):
    """A position in one of the coach's games, which goes on after it."""

    game: Game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.game.rules.legal_moves(self.position) if move != DRAW]

    def card(self, move: Move) -> Card:
        return moved_card(self.position, move)

    def played(self, until: Callable[[Position, Move], bool] = turns_up) -> dict[Card, Move]:
        """Give each card that the coach moves from here, in order, with its last move."""
        moved, index = {}, self.game.index
        for position, (move, *_) in zip(self.game.positions[index:], self.game.log[index:], strict=False):
            if move != DRAW:
                moved[moved_card(position, move)] = move
            if until(position, move):
                break
        return moved


def turn_up(moment: Moment) -> Cases:
    """The coach's very next move turns up a card."""
    position, game = moment.position, moment.game
    if any(turns_up(position, move) for move in moment.moves):
        yield sum(position.down), turns_up(position, game.log[game.index].move)


def deeper(moment: Moment) -> Cases:
    """Of the two cards, the coach moves the one on the deeper column first, however much later."""
    position = moment.position
    moves = [move for move in moment.moves if move.target.is_column and turns_up(position, move)]
    for deep in moves:
        for other in moves:
            if (
                deep.target == other.target
                and position.down[deep.source.slot] > position.down[other.source.slot]
            ):
                rivals = moment.card(deep), moment.card(other)
                moved = (card for card in moment.played(until=lambda *_: False) if card in rivals)
                yield rivals, next(moved, None) == rivals[0]


def low_cards(moment: Moment) -> Cases:
    for move in moment.moves:
        if move.source.is_column and move.target.is_foundation and (card := moment.card(move)).rank <= 2:
            yield card, card in (played := moment.played()) and played[card].target.is_foundation


def look_first(moment: Moment) -> Cases:
    """The coach draws again without having put the waste's card on a column."""
    position, rules = moment.position, moment.game.rules
    for move in moment.moves:
        if move.source == WASTE and move.target.is_column and position.stock and position.pass_number == 1:
            after = rules.after(position, move)
            if not any(
                each.target == move.target and turns_up(after, each) for each in rules.legal_moves(after)
            ):
                made = moment.played(until=lambda _, each: each == DRAW).get(card := moment.card(move))
                yield card, not (made and made.target.is_column)


def keep_runs(moment: Moment) -> Cases:
    for move in moment.moves:
        between_columns = move.source.is_column and move.target.is_column
        if between_columns and move.cards < len(moment.position.face_up(move.source)):
            made = moment.played().get(card := moment.card(move))
            yield card, not (made and made.target.is_column)


def wait_for_a_king(moment: Moment) -> Cases:
    position, known = moment.position, moment.game.view.known
    in_columns = (cards[down] for cards, down in zip(position.columns, position.down, strict=True) if down)
    if all(card.rank != KING for card in (*in_columns, *known.stock, *known.waste)):
        for move in moment.moves:
            empties = move.source.is_column and move.cards == len(position.cards(move.source))
            if empties and move.target.is_column and position.cards(move.target):
                yield (card := moment.card(move)), card not in moment.played()


CHECKS = {
    "turn up": turn_up,
    "deeper": deeper,
    "low cards": low_cards,
    "look first": look_first,
    "keep runs": keep_runs,
    "wait for a King": wait_for_a_king,
}


def coachs_game(name: str, number: int) -> Game:
    rules = GAMES[name]
    hints = by_hints(rules, rules.deal(number), budget=SMALL)
    return Game.replayed(rules, rules.deal(number), ((str(hint.moves[0]), False, 0) for hint in hints))


def agreements(game: Game, tip: str) -> list[bool]:
    """Give whether the coach agreed, for each of a tip's cases while a card was still face down."""
    cases: dict[Hashable, bool] = {}
    for index in range(len(game.log)):
        if any(game.positions[index].down):
            for about, agreed in CHECKS[tip](Moment(game.at(index))):
                cases.setdefault(about, agreed)
    return list(cases.values())


@click.command(help=__doc__)
@click.option("--deals", default=200, help="How many of each game to play.")
def main(deals: int) -> None:
    failed = False
    for name in ("dnieper", "nationale"):
        games = [coachs_game(name, _FIRST_DEAL + n) for n in range(deals)]
        for tip in TIPS:
            cases = [agreed for game in games for agreed in agreements(game, tip)]
            share = sum(cases) / max(1, len(cases))
            failed |= share < PASS_MARK
            click.echo(f"{name:10} {tip:16} {share:4.0%} of {len(cases):,} cases")
    sys.exit(failed)


if __name__ == "__main__":
    main()

"""Moves that the game makes or picks for the player: auto-play, finishing, and a card's best place."""

from typing import Literal

from .cards import ACE, Card
from .dead_ends import position_key
from .game import Game
from .moves import DRAW, WASTE, Move, Pile
from .position import Position, moved_card
from .rules.base import Rules
from .view import all_seen

AutoPlay = Literal["off", "aces", "safe"]
_FINISH_LIMIT = 1500


def sent_up(
    rules: Rules, position: Position, which: AutoPlay, spared: frozenset[Card] = frozenset()
) -> list[Move]:
    """Give the moves that send up every Ace, or every safe card, one after another."""
    moves: list[Move] = []
    while which != "off":
        for move in rules.moves_home(position):
            moved = moved_card(position, move)
            if moved not in spared and (
                moved.rank == ACE if which == "aces" else rules.is_safe(position, move)
            ):
                moves.append(move)
                position = rules.after(position, move)
                break
        else:
            break
    return moves


def why_none_is_safe(rules: Rules, position: Position) -> str:
    if not (moves := rules.moves_home(position)):
        return "No card can go up yet"
    card = moved_card(position, move := min(moves, key=lambda move: moved_card(position, move)))
    if move.source == WASTE and rules.fan > 1:
        return f"{card} is left to you: taking it changes which cards come up next time"
    return f"{card} is left to you: a column may still need it"


def taken_back(game: Game) -> frozenset[Card]:
    """Give the cards taken from the foundations since the last progress. Auto-play leaves them alone."""
    steps = ((game.positions[index], game.log[index].move) for index in range(game.last_progress, game.index))
    return frozenset(
        moved_card(position, move) for position, move in steps if move and move.source.is_foundation
    )


def finish(rules: Rules, start: Position, redeal: bool) -> list[Move] | None:
    """Find a win by foundation moves and draws alone, if every card has been seen."""
    if not all_seen(start):
        return None
    seen: set[object] = set()
    waiting: list[tuple[Position, list[Move]]] = [(start, [])]
    while waiting and len(seen) < _FINISH_LIMIT:
        position, line = waiting.pop()
        if position.won:
            return line
        if (key := position_key(rules, position)) in seen:
            continue
        seen.add(key)
        # Sending a card up hinders no other, so the only choices are between copies or foundations.
        moves = rules.moves_home(position)
        lowest = min((moved_card(position, move) for move in moves), default=None)
        moves = [move for move in moves if moved_card(position, move) == lowest]
        if not moves and (position.stock or redeal) and rules.refusal(position, DRAW) is None:
            moves = [DRAW]
        waiting.extend((rules.after(position, move), [*line, move]) for move in reversed(moves))
    return None


def _is_idle(position: Position, move: Move) -> bool:
    """Tell whether a move only swaps one empty column for another."""
    between_columns = move.source.is_column and move.target.is_column
    return (
        between_columns and move.cards == len(position.cards(move.source)) and not position.cards(move.target)
    )


def likeliest_first(rules: Rules, position: Position, moves: list[Move]) -> list[Move]:
    """Order moves from one pile by how likely a player is to mean them."""

    def likelihood(move: Move) -> tuple[bool, ...]:
        loose = position.face_up(move.source)
        builds = not move.target.is_column or bool(position.cards(move.target))
        splits = move.cards < len(loose) and rules.builds_on(loose[-move.cards], loose[-move.cards - 1])
        return not _is_idle(position, move), move.target.is_foundation, builds, not splits

    return sorted(moves, key=lambda move: (likelihood(move), move.cards), reverse=True)


def best_places(rules: Rules, position: Position, source: Pile, cards: int | None = None) -> list[Move]:
    """List the moves from a pile that are of any use, best first."""
    moves = [
        move for move in rules.legal_moves(position) if move.source == source and cards in (None, move.cards)
    ]
    return likeliest_first(rules, position, [move for move in moves if not _is_idle(position, move)])

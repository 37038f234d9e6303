"""Takes the pointless moves out of a winning line."""

from collections.abc import Hashable, Iterator, Sequence

from ..engine.moves import DRAW, Move
from ..engine.position import Position, moved_card
from ..engine.rules.base import Rules
from .tactics import tactics_for
from .tactics.base import Tactics
from .verdict import Stop


def shortened(rules: Rules, start: Position, moves: Sequence[Move], stop: Stop) -> tuple[Move, ...]:
    """When stopped, the line is the shortest so far, and still wins."""
    line, length = list(moves), 0
    while len(line) != length and not stop():
        length = len(line)
        line = _without_detours(rules, start, _with_short_cuts(rules, start, line, stop), stop)
    return tuple(line)


def _along(rules: Rules, start: Position, line: Sequence[Move]) -> list[Position]:
    """The start and the position after each move, as far as they are legal."""
    positions = [start]
    for move in line:
        if rules.refusal(positions[-1], move):
            break
        positions.append(rules.after(positions[-1], move))
    return positions


def places_along(tactics: Tactics, start: Position, line: Sequence[Move]) -> dict[Hashable, int]:
    """How far along a line each of its positions lies, by key."""
    return {tactics.key(each): place for place, each in enumerate(_along(tactics.rules, start, line))}


def furthest(tactics: Tactics, position: Position, places: dict[Hashable, int]) -> tuple[Move, int]:
    """The move that leads furthest along a line, and the place that it reaches; -1 is off the line."""
    after = tactics.rules.after
    reached = {move: places.get(tactics.key(after(position, move)), -1) for move in tactics.moves(position)}
    return max(reached.items(), key=lambda each: each[1])


def _with_short_cuts(rules: Rules, position: Position, line: list[Move], stop: Stop) -> list[Move]:
    tactics = tactics_for(rules)
    places, shorter = places_along(tactics, position, line), []
    while not position.won:
        move, place = furthest(tactics, position, places)
        if stop() or place <= places[tactics.key(position)]:
            return line
        shorter.append(move)
        position = rules.after(position, move)
    return shorter


def _without_detours(rules: Rules, start: Position, line: list[Move], stop: Stop) -> list[Move]:
    """Wherever a card moves twice and once or not at all would do, leave the rest out."""
    positions, first = _along(rules, start, line), 0
    while first < len(line) and not stop():
        for end, stretch in _direct_ways(positions, line, first):
            passed = _along(rules, positions[first], stretch)
            if len(passed) > len(stretch) and passed[-1][:6] == positions[end][:6]:
                line[first:end], positions[first : end + 1] = stretch, passed
                break
        else:
            first += 1
    return line


def _direct_ways(positions: list[Position], line: list[Move], first: int) -> Iterator[tuple[int, list[Move]]]:
    """Shorter stretches to try in place of the line from `first` to the card's next move, with their end."""
    if (away := line[first]) == DRAW:
        return
    moved = moved_card(positions[first], away)
    for again in range(first + 1, len(line)):
        onward = line[again]
        if onward.source.group == away.target and moved_card(positions[again], onward) == moved:
            between = line[first + 1 : again]
            yield again + 1, between
            yield again + 1, [away._replace(target=onward.target), *between]
            yield again + 1, [*between, onward._replace(source=away.source)]
            return

"""Finds fresh puzzles in simulated games."""

import time
from collections.abc import Callable, Collection
from functools import reduce
from itertools import accumulate, takewhile
from random import Random

from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.shuffle import LAST_RANDOM_DEAL
from ...engine.view import all_seen, knowable
from ..hints.tactics.base import Plan
from ..lines.steps import Line, fills_space, lands_on, moves_of, same_step
from ..results.judgement import Kind
from ..results.puzzle import LEVELS, SECONDS_FOR_A_LEVEL, Puzzle, goal_in
from ..results.verdict import Moves, Stop, never
from .build import built
from .goals import AT_A_GLANCE, AT_LENGTH, likely_turn_up, line_to
from .hasty import HastyPlayer

_SHARE_FOR_ENDINGS = 0.06  # of the deals, in a game with face-down cards
# At levels 3 and 4 these would crowd out the other ideas, so only a share of the deals may give them.
_COMMON_IDEAS, _SHARE_FOR_COMMON_IDEAS = ("regroup", "regrouped", "split"), 0.5
_NODES_FOR_A_WIN, _POSITIONS_FOR_AN_EASY_LINE = 7_000, 150  # Past those, another deal is cheaper.
_ENDINGS_A_DEAL, _MOVES_BEFORE_ROUTINE = 12, 25
# The habits whose traps are seldom proved until other gains are made, and the turn-ups that each can spoil.
_SPOILS: dict[Kind | None, Callable[[Plan], object]] = {
    **dict.fromkeys(("too soon", "sent up", "wrong twin"), lands_on),
    "wrong king": fills_space,
    "covered": lambda step: step.goes_up,
}


def puzzles_of_deal(
    rules: Rules, deal: int, levels: Collection[int], habit: Kind | None = None, stop: Stop = never
) -> list[Puzzle]:
    """Give a deal's puzzles of some levels, at most one of each. They are the same, compiled or not.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> {each.level for deal in range(1, 6) for each in puzzles_of_deal(GAMES["dnieper"], deal, levels={1})}
    {1}
    """
    return _DealSearch(rules, deal, levels, habit, stop).puzzles()


def fresh_puzzle(
    rules: Rules, level: int, rng: Random, habit: Kind | None = None, seconds: float = SECONDS_FOR_A_LEVEL
) -> Puzzle:
    """Look through random deals for a puzzle of a level. After some CPU seconds, the nearest will do."""
    end, found = time.process_time() + seconds, dict[int, Puzzle]()
    while not found or (level not in found and time.process_time() < end):
        nearer = [each for each in LEVELS if all(abs(each - level) < abs(held - level) for held in found)]
        for puzzle in puzzles_of_deal(rules, rng.randint(1, LAST_RANDOM_DEAL), nearer, habit):
            found[puzzle.level or 0] = puzzle
    return found[min(found, key=lambda held: abs(held - level))]


class _DealSearch:
    def __init__(
        self, rules: Rules, number: int, levels: Collection[int], habit: Kind | None, stop: Stop
    ) -> None:
        self._rules, self._number, self._rng, self._stop = rules, number, Random(number), stop
        self._player, self._habit = HastyPlayer(rules), habit
        self._left_out = () if self._rng.random() < _SHARE_FOR_COMMON_IDEAS or habit else _COMMON_IDEAS
        self._wanted, self._found = set(levels), list[Puzzle]()

    def puzzles(self) -> list[Puzzle]:
        deal = self._rules.deal(self._number)
        if not any(deal.down) or (self._rng.random() < _SHARE_FOR_ENDINGS and not self._habit):
            self._look_at_the_ending(deal)
        else:
            self._play_through(*self._to_the_end_of_the_stock(deal))
        return self._found

    def _to_the_end_of_the_stock(self, position: Position) -> tuple[Position, Moves]:
        """Play until the whole stock has been seen. Each game takes its own share of the moves on the way."""
        moves, eagerness = Moves(), self._rng.random()
        while position.stock:
            at_once = self._rng.random() < eagerness and self._player.gains(position)
            step = self._rng.choice(at_once).moves if at_once and len(at_once[0].moves) == 1 else (DRAW,)
            position, moves = reduce(self._rules.after, step, position), moves + step
        if self._rules.redeals_left(position) is None and position.waste:  # The player is spared the redeal.
            return self._rules.after(position, DRAW), (*moves, DRAW)
        return position, moves

    def _play_through(self, position: Position, moves: Moves) -> None:
        """Try the start of each stretch between turn-ups, and the end of any in which the player fails."""
        while any(position.down) and self._wanted:
            line, end = Moves(), position
            for step in self._player.steps(position, self._rng):
                line, end = line + step.moves, step.result
                if step.turns_up:
                    # What this player gets through is hard only by its moves on the table.
                    leaps = sum(each != DRAW and each.source != WASTE for each in line)
                    may_suit = min(self._wanted) < max(leaps, 3) and _SPOILS.get(self._habit, bool)(step)
                    if may_suit and line != step.moves:
                        self._try(position, moves)
                    break
            else:
                if not (solution := self._try(position, moves)):
                    return
                if line:
                    self._try(end, moves + line)
                line, end = solution, reduce(self._rules.after, solution, position)
            position, moves = end, moves + line

    def _look_at_the_ending(self, deal: Position) -> None:
        """Try a few positions on the way to a win, shortly before it becomes routine."""
        win = self._player.family.prover.decide(deal, _NODES_FOR_A_WIN, self._stop).moves
        positions = accumulate(win[:-1], self._rules.after, initial=deal)
        tense = list(enumerate(takewhile(lambda each: not self._player.routine(each), positions)))
        late = tense[-_MOVES_BEFORE_ROUTINE:] if win else []
        for count, position in self._rng.sample(late, min(len(late), _ENDINGS_A_DEAL)):
            if all_seen(position):
                self._keep(knowable(position), win[:count], win[count:])
            elif goal_in(knowable(position)) == "win":
                self._try(position, win[:count])

    def _try(self, position: Position, moves: Moves) -> Moves:
        """Keep a position if it makes a puzzle that is wanted, and return any line to a turn-up."""
        effort = AT_A_GLANCE if min(self._wanted, default=0) > 3 else _POSITIONS_FOR_AN_EASY_LINE
        steps = line = likely_turn_up(self._player, knowable(position), effort)
        if len(line) > 1 and (spoils := _SPOILS.get(self._habit)) and spoils(line[-1]):
            position, moves = self._tightened(position, moves, line)
            steps = likely_turn_up(self._player, knowable(position), effort)
        if goal_in(known := knowable(position)) == "win" and steps:
            self._keep(known, moves, line_to(self._player, "win", known, AT_A_GLANCE, self._stop).moves)
        elif len(steps) > 1:
            self._keep(known, moves, moves_of(steps))
        return moves_of(line)

    def _tightened(self, position: Position, moves: Moves, line: Line) -> tuple[Position, Moves]:
        """Make each gain that leaves a line possible. Those left are traps, and few enough to prove."""
        for step in self._player.gains(position, further_on=True):
            end: Plan | None = step
            for meant in line:
                end = end and same_step(self._rules, end.result, meant)
            if end and end.turns_up and not step.turns_up and all(step.card != each.card for each in line):
                return self._tightened(step.result, moves + step.moves, line)
        return position, moves

    def _keep(self, known: Position, moves: Moves, solution: Moves) -> None:
        rules, goal = self._rules, goal_in(known)
        draft = Puzzle(rules, known, solution, goal=goal, deal=self._number, moves=moves, habit=self._habit)
        puzzle = built(self._player, draft, self._wanted, self._stop) if solution and self._wanted else None
        left_out = self._left_out if puzzle and puzzle.level in (3, 4) else ()
        if not puzzle or (puzzle.idea.kind in left_out if puzzle.idea else any(known.down)):
            return
        best = solution if goal == "win" else line_to(self._player, goal, known, AT_LENGTH, self._stop).moves
        if len(best) - best.count(DRAW) == len(solution) - solution.count(DRAW):  # A turn-up has the fewest.
            self._found.append(puzzle)
            self._wanted -= {puzzle.level}

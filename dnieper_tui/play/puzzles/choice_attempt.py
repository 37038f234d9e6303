"""An attempt at a puzzle with no goal, in which the first move that decides something is the answer."""

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW
from ...solver.lines.decisions import decides
from ...solver.process.jobs import Job, mark_answer
from ...solver.results.cause_words import cause_in_words
from ...solver.results.chance import percent
from ...solver.results.hint import plan_in_words
from ...solver.results.judgement import Cause, Judgement
from ...solver.results.puzzle import Marking, Puzzle
from ...solver.results.puzzle_words import GOAL_NAMES, IDEA_NAMES
from ...solver.results.verdict import Moves
from .attempt import Attempt, State


class ChoiceAttempt(Attempt):
    """An attempt at a choice of moves. Draws, safe cards and moves that can be moved back answer nothing."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._answered = False
        self._marking: Marking | None = None

    def follow(self, game: Game) -> None:
        super().follow(game)
        moves, puzzle, self._marking = self.moves, self.puzzle, None
        is_known = moves == puzzle.solution or (moves == puzzle.played and moves[-1] != DRAW)
        before = game.positions[game.index - 1]
        self._answered = bool(moves) and (is_known or decides(game.rules, before, moves[-1]))

    @property
    def state(self) -> State:
        if not self._marking:
            return "marking" if self._answered else "asking"
        return "right" if self._marking.right else "wrong"

    @property
    def job(self) -> Job[Marking] | None:
        return mark_answer(self.puzzle, self.moves) if self.state == "marking" else None

    def take_answer(self, answer: Marking) -> Moves:
        self._marking = answer
        return ()

    @property
    def line(self) -> tuple[int, Moves]:
        solution, made = self.puzzle.solution, len(self.moves)
        return (made, solution[made:]) if self.moves == solution[:made] != solution else (0, solution)

    @property
    def words(self) -> str:
        if self._marking:
            return self._result(self._marking)
        if self._answered:
            return "Weighing that move…"
        if self.moves and self.moves[-1] != DRAW:
            return "That decides nothing yet. Go on."
        return f"{GOAL_NAMES[None]}."

    @property
    def _cause(self) -> Cause | None:
        return self._marking.judged.cause if self._marking and self._marking.judged else None

    @property
    def named(self) -> tuple[Card, ...]:
        return self._cause.cards if self._cause else ()

    @property
    def idea_name(self) -> str:
        return IDEA_NAMES[self._cause.kind] if self._cause and self.state == "right" else ""

    def _result(self, marking: Marking) -> str:
        puzzle, cause = self.puzzle, self._cause
        if not marking.right:
            return f"Not that one. {cause_in_words(cause) if cause else _with_no_cause(marking.judged)}"
        praise = "That is the move." if self.was_helped else "Right."
        if self.moves != puzzle.solution[: len(self.moves)]:
            coachs = plan_in_words(puzzle.rules, puzzle.position, puzzle.solution)
            praise = f"Right: about as good as the coach's {coachs}."
        return f"{praise} {cause_in_words(cause)}" if cause else praise


def _with_no_cause(judged: Judgement | None) -> str:
    if not judged or not judged.chances or not judged.chances[1]:
        return "The game can hardly be won after it."
    best, own = (percent(each, can_be_certain=False) for each in judged.chances)
    return f"That wins {own} of games, and the best move {best}."

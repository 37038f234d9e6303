"""An attempt at a puzzle with no goal, in which the first move that decides something is the answer."""

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.view import all_seen
from ...solver.lines.decisions import decides
from ...solver.process.puzzle_jobs import MarkAnswer
from ...solver.results.cause_words import harm_in_words
from ...solver.results.hint import plan_in_words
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
        is_the_mistake = moves == puzzle.played and moves[-1] != DRAW
        self._answered = bool(moves) and (
            moves == puzzle.solution
            or is_the_mistake
            or decides(game.rules, game.positions[game.index - 1], moves[-1])
        )

    @property
    def state(self) -> State:
        if not self._marking:
            return "marking" if self._answered else "asking"
        return "right" if self._marking.right else "wrong"

    @property
    def job(self) -> MarkAnswer | None:
        return MarkAnswer(self.puzzle, self.moves) if self.state == "marking" else None

    def take_answer(self, answer: Marking) -> Moves:
        self._marking = answer
        return ()

    @property
    def way(self) -> tuple[int, Moves]:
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
    def named(self) -> tuple[Card, ...]:
        return self._marking.cause.cards if self._marking and self._marking.cause else ()

    @property
    def idea_name(self) -> str:
        marking = self._marking
        return IDEA_NAMES[marking.cause.kind] if marking and marking.right and marking.cause else ""

    def _result(self, marking: Marking) -> str:
        puzzle, cause = self.puzzle, marking.cause
        rules, position = puzzle.rules, puzzle.position
        if not marking.right:
            why = "The game cannot be won after it." if all_seen(position) else "Another does clearly better."
            return f"Not that one. {harm_in_words(rules, position, self.moves, cause) if cause else why}"
        praise = "That is the move." if self.was_helped else "Right."
        if self.moves != puzzle.solution[: len(self.moves)]:
            praise = f"Right: about as good as the coach's {plan_in_words(rules, position, puzzle.solution)}."
        if not cause:
            return praise
        return f"{praise} {self.idea_name}. {harm_in_words(rules, position, puzzle.played, cause)}"

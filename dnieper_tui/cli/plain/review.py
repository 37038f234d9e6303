"""The words and commands of a review, line by line."""

from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.words import counted, either, sentence
from ...play.clock import today
from ...play.library import Library, SavedGame
from ...play.reviews.better_line import BetterLine
from ...play.reviews.queue import ReviewQueue
from ...play.reviews.reviewer import Reviewer
from ...play.reviews.trying_again import try_again
from ...play.session import Session
from ...play.solver_process import solving_here
from ...solver.review.notes import Note, further_words, key_note, opening_words
from .console import say
from .reading import piles

_MOST_DIGITS = 7  # in the number of a move


def _better_lines(reviewer: Reviewer) -> dict[Note, BetterLine]:
    return {note: line for note in reviewer.notes if (line := BetterLine.of(reviewer.game, note))}


def better_line(game: Game, note: Note, line: BetterLine) -> list[str]:
    """Read out the table at a note's position, and then each step of its line."""
    steps = (f"Step {number}: {step.words}." for number, step in enumerate(line.steps, 1))
    return [f"{sentence(note.place)}:", *piles(game.at(note.step)), *steps, "Your own game stays as it is."]


class PlainReviews:
    """The line-by-line view of the review of the game at the table."""

    def __init__(self, library: Library, queue: ReviewQueue) -> None:
        self._library, self._review_queue = library, queue

    def takes(self, word: str, session: Session) -> bool:
        return word == "better"

    @solving_here()
    def open(self, saved: SavedGame, game: Game) -> None:
        if saved.status == "playing":
            say("This game is unfinished. The review comes when it ends; x gives it up.")
            return
        reviewer = self._review_queue.reviewer_of(saved, game)
        review = reviewer.finish_review()
        say(*opening_words(reviewer.game, review), *further_words(reviewer.game, review))
        if game.won:
            reviewer.finish_report()
        say(*(f"{line}." for line in reviewer.report_lines))
        lines = _better_lines(reviewer)
        if note := key_note(reviewer.review, list(lines)):
            others = [f"better {each.number}" for each in lines if each != note]
            more = f" For another, type {either(others)}." if others else ""
            say(f"Type better to play through the line from {note.place}.{more}")
        if reviewer.review.turning_point.deal == "unwinnable":
            say("Type n for a new deal.")
        elif not game.won:
            step, ends = self._last_winnable(saved, game), {game.move_count: "where it ended", 0: "the deal"}
            place = ends.get(step, f"just before move {step + 1}")
            copy = "begin another try" if saved.daily else "practise"
            say(f"Type try to {'go on with this game, as an aid,' if saved.open else copy} from {place}.")
        if due := self._library.puzzles.count_due(today().isoformat()):
            say(f"{counted(due, 'puzzle')} due. Type z to try.")

    @solving_here()
    def _last_winnable(self, saved: SavedGame, game: Game) -> int:
        """Return how many moves of the ended game led to its last winnable position, or else 0."""
        reviewer = self._review_queue.reviewer_of(saved, game)
        return 0 if reviewer.game.won else reviewer.finish_review().turning_point.last_winnable or 0

    @solving_here()
    def obey(self, word: str, words: list[str], session: Session) -> None:
        """Read out the line for the move whose number comes next, or else for the review's first note."""
        if session.status == "playing":
            raise BadInput("This game is unfinished. Better lines come with its review, and h gives a hint")
        reviewer = self._review_queue.reviewer_of(session.saved, session.game)
        review, lines = reviewer.finish_review(), _better_lines(reviewer)
        if not (note := key_note(review, list(lines))):
            raise BadInput("This game's review has no better line to play")
        if words and (words[0].isdecimal() or words[0] == "end"):
            by_number = {each.number: each for each in lines}
            if not (note := by_number.get(words.pop(0))):
                ways = either([f"better {number}" for number in by_number])
                raise BadInput(f"That move has no line to play. Type {ways}")
        say(*better_line(reviewer.game, note, lines[note]))

    def try_again(self, words: list[str], session: Session) -> Session:
        """Go on from before the move whose number comes next, or else from the last winnable position."""
        game = session.game
        if session.status == "playing":
            raise BadInput("This game is unfinished. u undoes a move, and R restarts the deal")
        if words[:1] == ["again"]:
            del words[0]
        if not words or not words[0].isdecimal():
            step = self._last_winnable(session.saved, game)
        elif (
            len(number := words.pop(0)) > _MOST_DIGITS or not 0 <= (step := int(number) - 1) < game.move_count
        ):
            raise BadInput(f"This game has {counted(game.move_count, 'move')}, counted from 1")
        return try_again(self._library, session.saved, game.at(game.start + step))

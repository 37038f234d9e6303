"""The words and commands of a review, line by line."""

from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.words import counted, either, sentence
from ...play.clock import today
from ...play.library import Library, SavedGame
from ...play.reviews.queue import ReviewQueue
from ...play.reviews.walkthrough import Walkthrough, try_again
from ...play.session import Session
from ...play.solver_process import solving_here
from ...play.table.messages import ShowWin
from ...solver.review.notes import further_words
from . import reading
from .console import say

_MOST_DIGITS = 7  # in the number of a move


class PlainReviews:
    """The line-by-line view of the review of the game at the table."""

    def __init__(self, library: Library, queue: ReviewQueue) -> None:
        self._library, self._queue = library, queue
        self._opened: Game | None = None

    def takes(self, word: str, session: Session) -> bool:
        """Return whether a word is the review's. `m` is, from its opening until the game changes."""
        is_open = session.status != "playing" and session.game.without_redo() == self._opened
        return word in ("better", "more") or (word == "m" and is_open)

    @solving_here()
    def _walk(self, saved: SavedGame, game: Game) -> Walkthrough:
        walk = Walkthrough(self._queue, saved, game)
        if not walk.reviewer:
            raise BadInput("This game is unfinished. The review comes when it ends; x gives it up")
        walk.reviewer.finish_review()
        walk.open()
        return walk

    def open(self, saved: SavedGame, game: Game) -> None:
        walk = self._walk(saved, game)
        self._opened = walk.whole
        ways = ["more for the rest"]
        if walk.offers_to_show:
            is_win = isinstance(walk.to_show(walk.note), tuple)
            ways.insert(0, "m for a way to win" if is_win else "m for the better line")
        if walk.is_hopeless:
            ways.append("n for a new deal")
        elif not game.won:
            step = walk.last_winnable or 0
            place = {game.move_count: "where it ended", 0: "the deal"}.get(step, f"before move {step + 1}")
            if saved.open:
                ways.append(f"try to go back, as an aid, to {place}")
            else:
                ways.append(f"try to retry from {place}" if saved.daily else f"try to practise from {place}")
        if due := self._library.puzzles.count_due(today().isoformat()):
            ways.append(f"z for {counted(due, 'puzzle')}")
        say(*(text for text, _ in walk.words if text), f"Type {'; '.join(ways)}.")

    @solving_here()
    def obey(self, word: str, words: list[str], session: Session) -> None:
        """Tell the rest of the review, or the line of its key note or of the one whose number comes next."""
        walk = self._walk(session.saved, session.game)
        notes = {note.number: note for note in walk.notes if walk.to_show(note)}
        ways = f"Type {either([f'better {number}' for number in notes])} for a line" if notes else ""
        if word == "more" and (reviewer := walk.reviewer):
            if walk.whole.won:
                reviewer.finish_report()
            last = (f"{line}." for line in (*reviewer.report_lines, ways) if line)
            say(*further_words(reviewer.game, walk.review) or [reviewer.summary], *last)
            return
        if notes and words and (words[0].isdecimal() or words[0] == "end"):
            if not (note := notes.get(words.pop(0))):
                raise BadInput(f"That move has no line to play. {ways}")
            walk.go_to(note.step)
        shown = walk.show_me()
        if walk.note:
            say(f"{sentence(walk.note.place)}:", *reading.piles(walk.game))
        if isinstance(shown, tuple):
            say(*reading.way_to_win(ShowWin(*shown)))
        else:
            steps = (f"Step {number}: {step.words}." for number, step in enumerate(shown.steps, 1))
            say(*steps, "Your own game stays as it is.")

    def try_again(self, words: list[str], session: Session) -> Session:
        """Go on from before the move whose number comes next, or else from the last winnable position."""
        game = session.game
        if session.status == "playing":
            raise BadInput("This game is unfinished. u undoes a move, and R restarts the deal")
        if words[:1] == ["again"]:
            del words[0]
        if not words or not words[0].isdecimal():
            step = 0 if game.won else self._walk(session.saved, game).last_winnable or 0
        elif (
            len(number := words.pop(0)) > _MOST_DIGITS or not 0 <= (step := int(number) - 1) < game.move_count
        ):
            raise BadInput(f"This game has {counted(game.move_count, 'move')}, counted from 1")
        return try_again(self._library, session.saved, game.at(game.start + step))

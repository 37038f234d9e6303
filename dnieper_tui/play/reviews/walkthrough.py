"""Going through a stored game and its review, and going on from one of its positions.

The screen and the line-by-line mode are views of this.
"""

from typing import Literal

from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.words import describe
from ...solver.results.review import Review
from ...solver.results.verdict import Moves
from ...solver.review.notes import BY_CARDS_SEEN, Note, key_note
from ..errors import CaughtUp
from ..library import Library, SavedGame
from ..session import Session
from .better_line import BetterLine
from .queue import ReviewQueue

Tone = Literal["text", "accent", "hint", "good", "bad"]
Win = tuple[Game, Moves]  # where it starts, and its moves
Words = list[tuple[str, Tone]]
_TONES: dict[str, Tone] = {"mistake": "bad", "lucky card": "good"}
_UNFINISHED = "This game is unfinished. The review comes when it ends."
_LAST_WINNABLE = "This is the last position from which a win is known."
_SHADED = f"No win was left here, so the graph is shaded. {BY_CARDS_SEEN}"


class Walkthrough:
    """The player's place in a stored game: the position shown, its note, and any line being played.

    An unfinished game has no `reviewer`, because a review would give its cards away.
    """

    def __init__(self, queue: ReviewQueue, saved: SavedGame, game: Game) -> None:
        self.saved, self.whole = saved, game.without_redo()
        self.reviewer = None if saved.status == "playing" else queue.reviewer_of(saved, self.whole)
        self.game = self.whole.at(0)
        self.line: BetterLine | None = None  # while one is on the board
        self._has_moved = self._wants_the_win = False

    @property
    def review(self) -> Review:
        return self.reviewer.review if self.reviewer else Review()

    @property
    def notes(self) -> list[Note]:
        return self.reviewer.notes if self.reviewer else []

    @property
    def luck(self) -> list[Note]:
        return self.reviewer.luck if self.reviewer else []

    @property
    def step(self) -> int:
        """How many moves of the reviewed line, which starts after any restart, have been shown."""
        return self.game.index - self.whole.start

    @property
    def note(self) -> Note | None:
        """The note on the decision that was made at this position, unless the win was asked for instead."""
        return next((note for note in self.notes if note.step == self.step and not self._wants_the_win), None)

    @property
    def last_winnable(self) -> int | None:
        """The last step from which a win is known, in a game that was not won."""
        turn = self.review.turning_point
        return turn.last_winnable if self.review.done and turn.win and not self.whole.won else None

    @property
    def is_hopeless(self) -> bool:
        return self.review.turning_point.deal == "unwinnable"

    def open(self) -> None:
        """Go to the note with most to teach, if there is one yet and the player has gone nowhere else."""
        if not self._has_moved and (note := key_note(self.review, self.notes)):
            self.go_to(note.step)

    def go_to(self, step: int) -> None:
        self.game, self.line = self.whole.at(self.whole.start + step), None
        self._has_moved, self._wants_the_win = True, False

    def go_to_note(self, by: int) -> None:
        """Go to the next note, or with -1 the one before, and round from the last to the first."""
        if note := self.note:
            place = self.notes.index(note) + by
        else:
            earlier = sum(each.step < self.step for each in self.notes)
            place = earlier if by > 0 else earlier - 1
        if self.notes:
            self.go_to(self.notes[place % len(self.notes)].step)

    def go_to_last_winnable(self) -> None:
        if (step := self.last_winnable) is not None:
            self.go_to(step)
            self._wants_the_win = True

    def to_show(self, note: Note | None) -> BetterLine | Win | None:
        """Return what Show me plays: a note's better line, or else a win from the last winnable position.

        The win is not shown for a note on some other position, which it would not explain.
        """
        if note and self.reviewer and (line := BetterLine.of(self.reviewer.game, note)):
            return line
        if (step := self.last_winnable) is None or (note and note.step != step):
            return None
        return self.whole.at(self.whole.start + step), self.review.turning_point.win

    @property
    def offers_to_show(self) -> bool:
        """Whether the words about this position come with Show me."""
        return bool((self.note or self._wants_the_win) and self.to_show(self.note))

    def show_me(self) -> BetterLine | Win:
        """Return what Show me plays here, or raise `BadInput` with the reason why there is nothing."""
        if shown := self.to_show(self.note):
            return shown
        if not self.reviewer:
            raise BadInput("This game is unfinished. Better lines come with its review")
        if self.notes:
            raise BadInput("This move has no better line to play")
        raise BadInput("This review has no better line to play")

    @property
    def words(self) -> Words:
        """The little that is always said here. Of a note, that is its sentence and its habit."""
        if line := self.line:
            return [(line.progress, "good"), (line.coming, "hint")]
        if not self.reviewer:
            return [(_UNFINISHED, "text")]
        if self._wants_the_win:
            return [(_LAST_WINNABLE, "accent")]
        if note := self.note or next((each for each in self.luck if each.index == self.step), None):
            return [(note.sentence, _TONES.get(note.label, "accent")), (note.habit, "text")]
        if self.step <= 0 or not self.review.done:
            return [(self.reviewer.summary, "accent")]
        game, step = self.reviewer.game, self.step
        move = describe(game.rules, game.positions[step - 1], game.moves[step - 1])
        return [(f"After move {step}, {move}.", "text")]

    @property
    def more_words(self) -> Words:
        """What is said here beside the graph: a note's line, or else the shading and the deal's report."""
        if self.line or self._wants_the_win or not self.reviewer:
            return []
        if self.note:
            return [(self.note.detail, "hint")]
        lost, aids = self.review.turning_point.first_lost, ", ".join(self.saved.aids.split())
        facts = [f"Aids: {aids}" if aids else "No aids"] if self.whole.won else []
        is_shaded = self.review.has_graph and lost is not None and self.step >= lost
        said = [_SHADED] * is_shaded + [f"{fact}." for fact in facts + self.reviewer.report_lines]
        return [(" ".join(said), "text")] if said else []


def way_to_try_again(saved: SavedGame, hopeless: bool = False) -> str:
    """Return a button's label that says what `try_again` will do with a game.

    If the deal is `hopeless`, known not to be winnable, the label does not invite another try.
    """
    if saved.open:
        return "Resume here" if saved.status == "playing" else "Go back" if hopeless else "Try again"
    return "Another try" if saved.daily else "Practise"


def try_again(library: Library, saved: SavedGame, shown: Game) -> Session:
    """Go on from an earlier position of a stored game. The session's `remark` tells the player how.

    A game that can still be undone is taken back to there, which is an aid. One that is over stays as it
    ended, and a copy is played: another try if it is a daily deal, and otherwise practice.

    >>> from contextlib import closing
    >>> from dnieper_tui.engine.moves import DRAW
    >>> with closing(Library()) as library:
    ...     session = library.deal(library.settings.rules("dnieper"), 1)
    ...     session.play(DRAW)
    ...     try_again(library, session.saved, session.game.at(0)).remark
    'Back at the deal in the same game. That counts as an aid'
    """
    if shown.won:
        raise BadInput("The game is won here. Go on from an earlier move")
    if shown.lost:
        raise BadInput("No useful moves are left here. Go on from an earlier move")
    now, game = library.load(saved.id or 0)
    if not now.open:
        return library.play_on(now, shown)
    if game.log[: shown.index] != shown.log[: shown.index]:
        raise CaughtUp
    session = library.resume(saved.id or 0)
    if shown.index != game.index:
        session.rewind(shown.index)
        session.remark = (
            f"Back at move {shown.move_count:,} in the same game. That counts as an aid"
            if shown.move_count
            else "Back at the deal in the same game. That counts as an aid"
        )
    return session

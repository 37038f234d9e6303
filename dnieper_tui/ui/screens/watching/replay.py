"""A stored game, move by move, and its review."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from ....engine.cards import UNSEEN
from ....engine.game import Game
from ....engine.moves import DRAW
from ....engine.position import moved_card
from ....engine.stock import seen_cards
from ....play.reviews.better_line import BetterLine
from ....play.reviews.walkthrough import Walkthrough, Win, try_again, way_to_try_again
from ....play.saving import game_title
from ....play.table.cursor import Spot
from ....play.table.messages import ShowReplay, ShowWin, Tone
from ...base.context import Context
from ...base.page import bound, fixed
from ...board.geometry import LEAST_WIDTH, spare_rows
from ...board.scene import Marks
from ...board.widget import Overlay
from ...input.actions import AT_THE_TABLE
from ...widgets.bars import Button
from .move_log import NARROW
from .review_panels import ChanceGraph, Comment, Commentary, NoteList, shape_of
from .viewer import Viewer, log_width

_ROWS_OF_A_NOTE = 3
_MOST_ROWS_GIVEN_UP = 4  # by the columns, to a long note
_LARGE = Size(110, 36)  # A window of this size has room for everything at once.
_TICKS_A_STEP, _TICKS_AT_THE_END = 2, 5  # of a better line


class ReplayScreen(Viewer):
    """The screen that steps through a stored game. One that has ended opens on its review's key note."""

    DEFAULT_CSS = """
    ReplayScreen { layers: default over; }
    ReplayScreen > Commentary { layer: over; dock: bottom; margin-bottom: 1; }
    ReplayScreen Vertical > Commentary { margin-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="play_on", tab="note(1)", d="more"),
        Binding("shift+tab", "note(-1)", priority=True),
        *bound({name: AT_THE_TABLE[name] for name in ("hint", "rewind", "show_me")}),
    ]

    def __init__(self, context: Context, replay: ShowReplay) -> None:
        self._walk = walk = Walkthrough(context.review_queue, replay.saved, replay.game)
        name = "Review" if walk.reviewer else "Replay"
        super().__init__(context, f"{name} · {game_title(walk.saved)}", walk.game, timed=True)
        self._wants_more = False  # the graph, the moves and the line in words, in a small window
        if replay.from_the_start or not walk.reviewer:
            walk.go_to(walk.step)
            self._wants_more = self._has_side
        self._trouble: list[tuple[str, Tone]] = []
        self._ticks = 0  # since the better line last moved
        self._notes, self._graph = NoteList(self.look), ChanceGraph(self.look, walk.whole.move_count)
        self._under, self._beside = Commentary(self.look), Commentary(self.look)
        self._side = Vertical(self._notes, self._graph, self.move_log, self._beside)
        self._upper = Horizontal(self.board, self._side)

    def compose(self) -> ComposeResult:
        yield from (self.top_line, self._upper, self.key_bar, self._under)

    def fit(self, window: Size) -> None:
        self.key_bar.start_afresh()  # Only a small window has the button for more.
        self.show(self.game)

    @property
    def _has_side(self) -> bool:
        return self.app.size.width - LEAST_WIDTH >= NARROW

    @property
    def _is_large(self) -> bool:
        return self.app.size.width >= _LARGE.width and self.app.size.height >= _LARGE.height

    def on_screen_resume(self) -> None:
        self._open()
        if self._walk.reviewer and self._walk.reviewer.job:
            self.start_work(self._fill_in)

    async def _fill_in(self) -> None:
        while (reviewer := self._walk.reviewer) and (job := reviewer.job):
            reviewer.take_answer(await self.context.solver.run(job))
            self._open()

    def _open(self) -> None:
        self._walk.open()
        self.show(self._walk.game)

    def solver_stopped(self) -> None:
        self.say("The solver stopped. Open the review again to restart it.", "bad")

    def say(self, text: str, tone: Tone = "accent") -> None:
        self._trouble = [(text, tone)]
        self.show(self.game)

    def show(self, game: Game) -> None:
        walk = self._walk
        if game.index != self.game.index:
            self._trouble = []
        if game.index != walk.game.index:
            walk.go_to(game.index - walk.whole.start)
        self.move_log.blamed = {
            walk.whole.start + each.step + 1: shape_of(each)
            for each in walk.notes
            if each.label != "last chance"
        }
        self._arrange()
        super().show(game)
        self.key_bar.show(self._buttons())

    def show_board(self) -> None:
        """Point at the cards that a note's move took, and light the better move and the cards at stake."""
        note, line, position = self._walk.note, self._walk.line, self.game.position
        marks = Marks()
        if note:
            played = self._walk.whole.moves[note.step : note.step + 1]
            named = *(moved_card(position, move) for move in played if move != DRAW), *note.cards
            moved = next((Spot(move.source, move.cards) for move in played if not line), None)
            hint = line.next_move if line else next(iter(note.line), None)
            marks = Marks(moved=moved, hint=hint, named=named)
        self.board.marks = marks
        self.board.move_to(line.position if line else position, glide=not line or bool(line.made))

    def _arrange(self) -> None:
        """Fill all that lies round the board, and share the window out."""
        (width, height), walk, is_large = self.app.size, self._walk, self._is_large
        self._side.display = is_large or self._wants_more
        self.board.display = self._has_side or not self._side.display
        self._side.styles.width = side_width = log_width(width) if self._has_side else width
        summary = walk.reviewer.summary if walk.reviewer and walk.notes else ""
        if any(summary == each.sentence for each in walk.notes):
            summary = ""
        self._notes.show(summary, walk.notes, walk.note, side_width, spaced=is_large)
        self._graph.display, self._graph.styles.height = walk.review.has_graph, max(6, height // 4)
        lost = walk.review.turning_point.first_lost
        self._graph.show(walk.review.chances, walk.notes + walk.luck, walk.step, lost)
        button = self.button("show_me", label="Return" if walk.line else "") if walk.offers_to_show else None
        comment, more = Comment(walk.words, button), self._more()
        self._beside.display = is_large and self._beside.show(more, side_width, least_rows=0) > 0
        if is_instead := self._wants_more and not is_large:
            # A note's line takes the place of its sentence, which has been read.
            parts = more.parts if walk.note and more.parts else [*walk.words, *more.parts]
            comment = more._replace(parts=parts, button=button)
        kept = min(_ROWS_OF_A_NOTE + is_instead, spare_rows(height))
        self._upper.styles.margin = 0, 0, kept, 0
        rows = self._under.show(Comment(self._trouble) if self._trouble else comment, width, kept)
        self.move_log.covered = over = rows - kept
        # The board's last row is free. Past that, its columns tighten so that a long note hides no card.
        self.board.overlay = Overlay(covered=max(0, min(over - 1, _MOST_ROWS_GIVEN_UP)))

    def _more(self) -> Comment:
        """Give the further words, with the seen stock if a card at stake is out of sight there."""
        walk, position = self._walk, self._walk.game.position
        cards = walk.note.cards if walk.note else ()
        if not any(each in cards for each in position.stock + position.waste[:-1]):
            return Comment(walk.more_words)
        stock = seen_cards(walk.game.rules, walk.line.position if walk.line else position)
        return Comment(walk.more_words, stock=[each for each in stock if each.card != UNSEEN], named=cards)

    def _buttons(self) -> list[Button]:
        walk = self._walk
        buttons = self.stepping_buttons(ends=not walk.reviewer)
        if walk.reviewer:
            buttons.append(Button("Tab", "Notes", "note(1)", rank=1, enabled=bool(walk.notes)))
        buttons.append(Button("Enter", way_to_try_again(walk.saved, walk.is_hopeless), "play_on"))
        if not self._is_large:
            buttons.append(Button("d", "Less" if self._wants_more else "More", "more"))
        if walk.reviewer and not walk.whole.won:
            rewind = self.button("rewind", rank=3, label="Last winnable")
            buttons.append(rewind._replace(enabled=walk.last_winnable is not None))
        return [*buttons, Button("Esc", "Leave", "back")]

    def _moved(self) -> None:
        """Stop any playing, and show where the player has gone."""
        self.playing, self._trouble = False, []
        self.show(self._walk.game)

    def action_go_to(self, index: int) -> None:
        last = len(self.game.log)
        self.action_go_to_step((last if index < 0 else min(index, last)) - self._walk.whole.start)

    def action_go_to_step(self, step: int) -> None:
        self._walk.go_to(step)
        self._moved()

    def action_note(self, by: int) -> None:
        self._walk.go_to_note(by)
        self._moved()

    def action_step(self, by: int) -> None:
        if line := self._walk.line:
            self._show_line(line.stepped(by), playing=False)
        else:
            super().action_step(by)

    def action_play(self) -> None:
        if line := self._walk.line:
            self._show_line(line, playing=not self.playing)
        else:
            super().action_play()

    def advance(self) -> None:
        self._ticks += 1
        if not (line := self._walk.line):
            super().advance()
        elif line.next_move and self._ticks >= _TICKS_A_STEP:
            self._show_line(line.stepped(1), playing=True)
        elif self._ticks >= _TICKS_AT_THE_END:
            self.action_back()

    def _show_line(self, line: BetterLine, playing: bool) -> None:
        self._walk.line, self._ticks, self._trouble, self.playing = line, 0, [], playing
        self.show(self.game)

    def action_back(self) -> None:
        if self._walk.line:
            self.action_go_to_step(self._walk.step)
        else:
            super().action_back()

    def action_more(self) -> None:
        self._wants_more = not self._wants_more
        self.show(self.game)

    def action_do(self, name: str) -> None:
        if name == "rewind":
            self._walk.go_to_last_winnable()
            self._moved()
        elif self._walk.line:
            self.action_back()
        elif self._walk.review.done or not self._walk.reviewer:
            with self.refusals():
                self._show_me(self._walk.show_me())

    def _show_me(self, shown: BetterLine | Win) -> None:
        if isinstance(shown, tuple):
            self.router.show(ShowWin(*shown))
        else:
            self._wants_more &= self._has_side  # Otherwise the board is not in view.
            self._show_line(shown, playing=True)

    def action_play_on(self) -> None:
        with self.refusals():
            self.router.sit_down(try_again(self.library, self._walk.saved, self.game))

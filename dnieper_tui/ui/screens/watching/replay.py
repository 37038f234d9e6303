"""A stored game, move by move, and its review."""

from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from ....engine.game import Game
from ....engine.moves import WASTE
from ....engine.stock import seen_cards
from ....play.reviews.trying_again import try_again, way_to_try_again
from ....play.saving import game_title
from ....play.table.messages import ShowReplay, ShowWin, Tone
from ....solver.review.notes import Note, notes, summary
from ...base.context import Context
from ...base.page import bound, fixed
from ...board.geometry import LEAST_WIDTH, spare_rows
from ...board.scene import Marks
from ...input.actions import AT_THE_TABLE
from ...widgets.bars import Button
from ...widgets.commentary import Comment, Commentary
from ...widgets.moments import ChanceGraph, MomentList, shape_of
from ...widgets.move_log import NARROW
from .viewer import Viewer, log_width

_ROWS_OF_A_NOTE, _MOST_COMMENT_ROWS = 4, 5
_STEPPING_GIVES_WAY = 2  # ranks on the key bar, so that the review's own buttons stay longer
_WIDE_GRAPH_FROM = 36  # rows in the window
# Where there is no room for them all at once: the board under its note, the moves, or the board alone.
View = Literal["note", "moves", "board"]
_TONES: dict[str, Tone] = {"mistake": "bad", "losing move": "bad", "lucky card": "good"}


class ReplayScreen(Viewer):
    DEFAULT_CSS = """
    ReplayScreen { layers: default over; }
    ReplayScreen #upper { height: 1fr; }
    ReplayScreen #side-graph { height: 6; }
    ReplayScreen #wide-graph { height: 7; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="play_on", tab="moment(1)", d="view"),
        Binding("shift+tab", "moment(-1)", priority=True),
        *bound({name: AT_THE_TABLE[name] for name in ("rewind", "show_me")}),
    ]

    def __init__(self, context: Context, replay: ShowReplay) -> None:
        saved, self._whole = replay.saved, replay.game.without_redo()
        self._saved, self._to_turning_point = saved, replay.at_turning_point
        self._reviewer = (
            None if saved.status == "playing" else context.review_queue.reviewer_of(saved, self._whole)
        )
        self._notes = notes(self._reviewer.game, self._reviewer.review) if self._reviewer else []
        self._trouble: tuple[str, Tone] | None = None
        self._chosen_step: int | None = None
        self._view: View = "note"
        name = "Review" if self._reviewer else "Replay"
        super().__init__(context, f"{name} · {game_title(saved)}", self._whole.at(0), timed=True)
        self._graphs = [
            ChanceGraph(self.look, self._whole.move_count, id) for id in ("side-graph", "wide-graph")
        ]
        self._moments, self._commentary = MomentList(self.look), Commentary(self.look)
        self._side = Vertical(self._graphs[0], self._moments, self.move_log)
        self._upper = Vertical(Horizontal(self.board, self._side), self._graphs[1], id="upper")

    def compose(self) -> ComposeResult:
        yield self.top_line
        yield self._upper
        yield self.key_bar
        yield self._commentary

    def fit(self, window: Size) -> None:
        self.key_bar.start_afresh()  # Only a small window has a choice of views.
        self.show(self.game)

    @property
    def _has_side(self) -> bool:
        return self.app.size.width - LEAST_WIDTH >= NARROW

    @property
    def _comment_rows(self) -> int:
        return min(_MOST_COMMENT_ROWS, spare_rows(self.app.size.height))

    @property
    def _views(self) -> list[View]:
        views: list[View] = ["note"] if self._has_side else ["note", "moves"]
        return views if self._comment_rows >= _ROWS_OF_A_NOTE else [*views, "board"]

    @property
    def _next_view(self) -> View:
        return self._views[(self._views.index(self._view) + 1) % len(self._views)]

    def _arrange(self) -> None:
        width, height = self.app.size
        if self._view not in self._views:
            self._view = "note"
        instead = self._view == "moves"
        self._commentary.display = self._view != "board"
        self.board.display, self._side.display = not instead, instead or self._has_side
        self._side.styles.width = width if instead else log_width(width)
        has_graph = bool(self._reviewer and self._reviewer.review.has_graph)
        wide = height >= _WIDE_GRAPH_FROM
        self._graphs[0].display, self._graphs[1].display = has_graph and not wide, has_graph and wide
        self._upper.styles.margin = 0, 0, self._comment_rows, 0

    def on_screen_resume(self) -> None:
        self._turn_to_the_loss()
        if self._reviewer and self._reviewer.job:
            self.start_work(self._fill_in)

    async def _fill_in(self) -> None:
        while self._reviewer and (job := self._reviewer.job):
            self._reviewer.take_answer(await self.context.solver.run(job))
            self._notes = notes(self._reviewer.game, self._reviewer.review)
            self._turn_to_the_loss()
            self.show(self.game)

    def solver_stopped(self) -> None:
        self.say("The solver stopped. Open the review again to restart it.", "bad")

    def _turn_to_the_loss(self) -> None:
        """Go to the last winnable position as soon as it is known, unless the player has moved on."""
        if self._to_turning_point and self._last_winnable is not None:
            self._to_turning_point = False
            if not self.game.index and not self.playing:
                self.action_go_to(self._last_winnable)

    @property
    def _last_winnable(self) -> int | None:
        turn = self._reviewer.review.turning_point if self._reviewer else None
        if not turn or not turn.win or turn.last_winnable is None:
            return None
        return self._whole.start + turn.last_winnable

    @property
    def _step(self) -> int:
        """How many moves of the reviewed line, which starts after any restart, have been shown."""
        return self.game.index - self._whole.start

    @property
    def _note(self) -> Note | None:
        """The note about this position. A move's comes before a lucky card's, unless that was chosen."""
        here = (note for note in self._notes if note.index == self._step)
        return min(here, key=lambda note: (note.step != self._chosen_step, note.is_luck), default=None)

    def say(self, text: str, tone: Tone = "accent") -> None:
        self._trouble, self._view = (text, tone), "note"
        self.show(self.game)

    def show(self, game: Game) -> None:
        if game.index != self.game.index:
            self._trouble = None
        self.game, start = game, self._whole.start
        note = self._note
        hint = note.better[0] if note and note.better else None
        self.board.marks = Marks(hint=hint, named=note.cards if note else ())
        self.move_log.blamed = {
            start + each.step + 1: shape_of(each) for each in self._notes if each.is_blamed
        }
        self._arrange()
        super().show(game)
        for graph in self._graphs:
            graph.show(self._reviewer.review.chances if self._reviewer else (), self._notes, self._step)
        self._moments.show(self._notes, note)
        self._commentary.show(self._comment(note), self.app.size.width, self._comment_rows)
        self.key_bar.show(self._buttons())

    def _comment(self, note: Note | None) -> Comment:
        if self._trouble:
            return Comment([self._trouble])
        if not note:
            return Comment(self._overview())
        parts: list[tuple[str, Tone]] = [(note.headline, _TONES.get(note.label, "accent"))]
        parts += [(note.reason, "text"), (note.advice, "hint")]
        rules, position = self.game.rules, self.game.position
        stock = seen_cards(rules, position) if WASTE in rules.piles and not note.is_luck else []
        out_of_sight = any(each.card in note.cards and each.card not in position.waste[-1:] for each in stock)
        return Comment([part for part in parts if part[0]], stock if out_of_sight else (), note.cards)

    def _overview(self) -> list[tuple[str, Tone]]:
        if not (reviewer := self._reviewer):
            return [("This game is unfinished. The review comes when it ends.", "text")]
        won, aids = reviewer.game.won, ", ".join(self._saved.aids.split())
        parts: list[tuple[str, Tone]] = [
            (summary(reviewer.game, reviewer.review), "good" if won else "accent")
        ]
        more = [f"Aids: {aids}" if aids else "No aids"] if won else []
        if more := more + reviewer.report_lines:
            parts.append((" ".join(f"{line}." for line in more), "text"))
        # In a low window these lie over the board, which is what there is to see once the replay has begun.
        return parts if self._comment_rows or not self.game.index else parts[:1]

    def _buttons(self) -> list[Button]:
        buttons = [
            each._replace(rank=each.rank + _STEPPING_GIVES_WAY) if each.rank else each
            for each in self.stepping_buttons()
        ]
        if self._reviewer:
            buttons.append(Button("Tab", "Next note", "moment(1)", rank=1, enabled=bool(self._notes)))
        buttons.append(Button("Enter", way_to_try_again(self._saved), "play_on"))
        if self._next_view != self._view:
            buttons.append(Button("d", self._next_view.capitalize(), "view", room=len("Board")))
        if self._reviewer and not self._whole.won:
            ways = self.button("rewind", rank=5, label="Last winnable"), self.button("show_me", rank=2)
            buttons += [each._replace(enabled=self._last_winnable is not None) for each in ways]
        return [*buttons, Button("Esc", "Leave", "back")]

    def action_go_to_step(self, step: int) -> None:
        self._chosen_step = None
        self.action_go_to(self._whole.start + step)

    def action_note(self, place: int) -> None:
        self._chosen_step = self._notes[place].step
        self.action_go_to(self._whole.start + self._notes[place].index)

    def action_moment(self, by: int) -> None:
        if not self._notes:
            return
        if note := self._note:
            place = self._notes.index(note) + by
        else:
            place = sum(each.index < self._step for each in self._notes) + min(by, 0)
        self.action_note(place % len(self._notes))

    def action_view(self) -> None:
        self._view = self._next_view
        self.show(self.game)

    def action_do(self, name: str) -> None:
        if not self._reviewer or (index := self._last_winnable) is None:
            return
        if name == "rewind":
            self._chosen_step = None
            self.action_go_to(index)
        else:
            self.router.show(ShowWin(self._whole.at(index), self._reviewer.review.turning_point.win))

    def action_play_on(self) -> None:
        with self.refusals():
            self.router.sit_down(try_again(self.library, self._saved, self.game))

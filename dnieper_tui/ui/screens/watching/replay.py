"""A stored game, move by move, and the solver's review of it."""

from contextlib import suppress
from typing import ClassVar

from textual.binding import BindingType

from ....engine.game import Game
from ....play.errors import StorageError
from ....play.saving import game_title
from ....play.solver_process import SolverStopped
from ....play.table.messages import ShowReplay, ShowWin
from ....play.verdicts import review_in_words
from ....solver.jobs import ReviewGame
from ....solver.verdict import Review
from ...base.context import Context
from ...base.page import bound, fixed
from ...board.scene import Marks
from ...input.actions import AT_THE_TABLE
from ...widgets.bars import Button
from .viewer import Viewer


class ReplayScreen(Viewer):
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="play_on"),
        *bound({name: AT_THE_TABLE[name] for name in ("rewind", "show_me")}),
    ]

    def __init__(self, context: Context, replay: ShowReplay) -> None:
        saved, game, self._to_turning_point = replay.saved, replay.game, replay.at_turning_point
        self._saved, self._whole = saved, game.without_redo()
        self._review: Review | None = None
        super().__init__(context, f"Replay · {game_title(saved)}", self._whole.at(0), timed=True)

    def on_screen_resume(self) -> None:
        if self._saved.status == "playing":
            self.say("This game is unfinished. The review comes when it ends.", "text")
        elif self._saved.status == "won":
            aids = (
                f"with these aids: {', '.join(self._saved.aids.split())}"
                if self._saved.aids
                else "with no aids"
            )
            self.say(f"The deal was winnable, and you won it {aids}.", "good")
        elif not self._review:
            self.say("The solver is reviewing this game, hidden cards and all…", "text")
            self.run_worker(self._fetch_review(), exclusive=True)

    async def _fetch_review(self) -> None:
        try:
            review = self._review = await self.context.solver.run(ReviewGame(self._whole))
        except SolverStopped:
            self.say("The solver stopped. Open the replay again to restart it.", "bad")
            return
        if review.deal != "unknown":
            with suppress(StorageError):
                self.library.note_verdict(self._saved, review.deal)
        self.say("\n".join(review_in_words(self._whole, review)))
        if review.losing_step is not None:
            self.move_log.blamed = [review.losing_step + 1]
        self.show(self.game)
        if self._to_turning_point and not self.game.index and not self.playing:
            self.action_do("rewind")

    def show(self, game: Game) -> None:
        review = self._review if self._review and self._review.win else None
        self.board.marks = Marks(
            hint=review.win[0] if review and game.index == review.last_winnable else None
        )
        super().show(game)
        solved = [self.button("rewind", 1, "Last winnable"), self.button("show_me", 1)] if review else []
        self.key_bar.show(
            [
                *self.stepping_buttons(),
                Button("Enter", "Play on", "play_on"),
                *solved,
                Button("Esc", "Leave", "back"),
            ]
        )

    def action_do(self, name: str) -> None:
        if not self._review or (index := self._review.last_winnable) is None:
            return
        if name == "rewind":
            self.action_go_to(index)
        else:
            self.router.show(ShowWin(self._whole.at(index), self._review.win))

    def action_play_on(self) -> None:
        with self.refusals():
            self.router.sit_down(self.library.play_on(self._saved, self.game))

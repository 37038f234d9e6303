"""The coach plays on from the present position. Nothing here is stored."""

import asyncio
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from ....engine.game import Game
from ....engine.moves import DRAW
from ....engine.words import sentence
from ....solver.hint import NOTHING_USEFUL
from ....solver.jobs import FindHints
from ...base.context import Context
from ...base.page import fixed
from ...board.scene import Marks
from ...widgets.bars import Button
from .viewer import LAST_LOOK, STEP_SECONDS, Viewer


class CoachScreen(Viewer, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = fixed(escape="back")

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, f"The coach plays · {game.rules.name}", game.without_redo())

    def on_mount(self) -> None:
        self.key_bar.show([Button("Any key", "Back to your game", "back")])

    def on_screen_resume(self) -> None:
        self.run_worker(self._play(), exclusive=True)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    async def _play(self) -> None:
        game, solver = self.game, self.context.solver
        self.say("Thinking…", "hint")
        hints = await solver.run(FindHints(game.rules, game.view))
        while hints:
            move = hints[0].moves[0]
            self.say(hints[0].told(game.rules, game.view), "hint")
            self.board.marks = Marks(hint=move)
            self.board.repaint()
            game = game.play(move)
            # It works out the next move while the player reads about this one.
            reading = asyncio.sleep(STEP_SECONDS * (1 if move == DRAW else 2))
            hints, _ = await asyncio.gather(solver.run(FindHints(game.rules, game.view)), reading)
            self.board.marks = Marks()
            self.show(game)
        self.say(
            "The coach won." if game.won else f"{sentence(NOTHING_USEFUL)}.", "good" if game.won else "hint"
        )
        self.set_timer(2 * LAST_LOOK, self.action_back)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_back()

    def on_mouse_down(self) -> None:
        self.action_back()

    def action_go_to(self, index: int) -> None:
        self.action_back()

"""Watching the solver or the coach play on from the present position. Nothing here is stored."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from ...engine.game import Game
from ...engine.moves import DRAW, Move
from ...engine.words import counted, sentence
from ...solver.hint import NOTHING_USEFUL
from ..bars import Button
from ..board.scene import Marks
from .page import fixed
from .viewer import STEP_SECONDS, Viewer

_LAST_LOOK = 1.5


class ShowMeScreen(Viewer):
    def __init__(self, game: Game, win: Sequence[Move]) -> None:
        start = game.index
        for move in win:
            game = game.play(move)
        super().__init__(f"Show me · {game.rules.name}", game.at(start))
        self.playing = True

    def show(self, game: Game) -> None:
        left = len(game.log) - game.index
        self.board.marks = Marks(hint=game.log[game.index].move if left else None)
        super().show(game)
        way = f"A way to win, in {counted(left, 'more move')}." if left else "That wins."
        self.say(f"{way} Your own game stays as it is.", "good")
        self.key_bar.show([*self.stepping_buttons(), Button("Esc", "Leave", "back")])

    def played_out(self) -> None:
        self.playing = False
        self.set_timer(_LAST_LOOK, self.action_back)


class CoachScreen(Viewer, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = fixed(escape="back")

    def __init__(self, game: Game) -> None:
        super().__init__(f"The coach plays · {game.rules.name}", game.without_redo())

    def on_mount(self) -> None:
        self.key_bar.show([Button("Any key", "Back to your game", "back")])

    def on_screen_resume(self) -> None:
        self.run_worker(self._play(), exclusive=True)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    async def _play(self) -> None:
        game, thinker = self.game, self.dnieper.thinker
        self.say("Thinking…", "hint")
        hints = await thinker.hints(game.rules, game.view)
        while hints:
            move = hints[0].moves[0]
            self.say(hints[0].told(game.rules, game.view), "hint")
            self.board.marks = Marks(hint=move)
            self.board.repaint()
            game = game.play(move)
            # It works out the next move while the player reads about this one.
            reading = asyncio.sleep(STEP_SECONDS * (1 if move == DRAW else 2))
            hints, _ = await asyncio.gather(thinker.hints(game.rules, game.view), reading)
            self.board.marks = Marks()
            self.show(game)
        self.say(
            "The coach won." if game.won else f"{sentence(NOTHING_USEFUL)}.", "good" if game.won else "hint"
        )
        self.set_timer(2 * _LAST_LOOK, self.action_back)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_back()

    def on_mouse_down(self) -> None:
        self.action_back()

    def action_go_to(self, index: int) -> None:
        self.action_back()

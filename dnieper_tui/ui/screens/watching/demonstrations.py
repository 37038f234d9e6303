"""This module has the screens on which the solver or the coach plays on. Nothing here is stored."""

import asyncio
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.geometry import Size

from ....engine.game import Game
from ....engine.moves import DRAW
from ....engine.words import counted, sentence
from ....play.table.messages import ShowWin
from ....solver.jobs import find_hints
from ....solver.results.hint import LINE, NOTHING_USEFUL, Hint, StandingHint, hints_to_give
from ...base.context import Context
from ...base.page import fixed
from ...board.scene import Marks
from ...widgets.bars import Button
from .viewer import LAST_LOOK_SECONDS, STEP_SECONDS, Viewer

_TICKS_A_DRAW, _TICKS_A_MOVE, _TICKS_A_WHY_NOT = 1, 2, 5


class ShowMeScreen(Viewer):
    """The screen that plays a winning line, and returns by itself a moment after the last move."""

    _ticks_at_the_end = 0

    def __init__(self, context: Context, win: ShowWin) -> None:
        game = win.game
        for move in win.moves:
            game = game.play(move)
        super().__init__(context, f"Show me · {game.rules.name}", game.at(win.game.index))
        self.playing = True

    def show(self, game: Game) -> None:
        left, self._ticks_at_the_end = len(game.log) - game.index, 0
        self.board.marks = Marks(hint=game.log[game.index].move if left else None)
        super().show(game)
        way = f"A way to win, in {counted(left, 'more move')}." if left else "That wins."
        self.say(f"{way} Your game stays as it is.", "good")
        self.key_bar.show([*self.stepping_buttons(), Button("Esc", "Leave", "back")])

    def played_out(self) -> None:
        self._ticks_at_the_end += 1
        if self._ticks_at_the_end * STEP_SECONDS >= LAST_LOOK_SECONDS:
            self.action_back()


def _ticks_to_read(hint: Hint) -> int:
    if hint.passed_over:
        return _TICKS_A_WHY_NOT
    return _TICKS_A_DRAW if hint.moves[0] == DRAW else _TICKS_A_MOVE


class CoachScreen(Viewer, inherit_bindings=False):
    """The screen on which the coach plays on from the player's position, thinking a move ahead."""

    BINDINGS: ClassVar[list[BindingType]] = fixed(
        left="step(-1)", up="step(-1)", right="step(1)", down="step(1)", space="play", escape="back"
    )

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, f"The coach plays · {game.rules.name}", game.without_redo())
        self.playing = True
        self._thought = self.game  # with the coach's moves to come in its log
        self._hints: list[Hint | None] = []  # at each position from the first; None at the last
        self._plan = StandingHint(game.rules)
        self._moved_on = asyncio.Event()
        self._ticks_here = 0

    def fit(self, window: Size) -> None:
        """Give a hint a third row where two would not hold it."""
        super().fit(window)
        self.note.styles.height = 2 if window.width > LINE else 3

    def on_screen_resume(self) -> None:
        self.start_work(self._think)

    async def _think(self) -> None:
        while self._hints[-1:] != [None]:
            # It works out the next move while the player reads about this one.
            while len(self._hints) > self.game.index - self.first + 1:
                self._moved_on.clear()
                await self._moved_on.wait()
            game = self._thought
            rest = self._plan.hint_at(game.view)
            to_give = partial(hints_to_give, game.rules, game.view, rest)
            hints = to_give(None) or to_give(await self.context.solver.run(find_hints(game.rules, game.view)))
            self._hints.append(hints[0] if hints else None)
            if hints:
                self._plan.follow(hints[0], game.view)
                self._thought = game.play(hints[0].moves[0])
            self.show(self.game)

    def show(self, game: Game) -> None:
        place = game.index - self.first
        hint = self._hints[place] if place < len(self._hints) else None
        self.board.marks = Marks(hint=hint.moves[0] if hint else None)
        if game.index != self.game.index:
            self._ticks_here = 0
        super().show(self._thought.at(game.index))
        if hint:
            self.say(hint.told(game.rules, game.view), "hint")
        elif game.won:
            self.say("The coach won.", "good")
        else:
            self.say(f"{sentence(NOTHING_USEFUL)}." if place < len(self._hints) else "Thinking…", "hint")
        self.key_bar.show(
            [*self.stepping_buttons(ends=False), Button("Any other key", "Return to your game", "back")]
        )
        self._moved_on.set()

    def advance(self) -> None:
        """Show the coach's next move once this one has had its time, and leave a while after the last."""
        if (place := self.game.index - self.first) >= len(self._hints):
            return
        self._ticks_here += 1
        if not (hint := self._hints[place]):
            if self._ticks_here * STEP_SECONDS >= 2 * LAST_LOOK_SECONDS:
                self.action_back()
        elif self._ticks_here >= _ticks_to_read(hint):
            self.show(self.game.at(self.game.index + 1))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_back()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.board:
            self.action_back()

"""The solver plays on to a win. Nothing here is stored."""

from ....engine.game import Game
from ....engine.words import counted
from ....play.table.messages import ShowWin
from ...base.context import Context
from ...board.scene import Marks
from ...widgets.bars import Button
from .viewer import LAST_LOOK_SECONDS, Viewer


class ShowMeScreen(Viewer):
    def __init__(self, context: Context, win: ShowWin) -> None:
        game = win.game
        for move in win.moves:
            game = game.play(move)
        super().__init__(context, f"Show me · {game.rules.name}", game.at(win.game.index))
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
        self.set_timer(LAST_LOOK_SECONDS, self.action_back)

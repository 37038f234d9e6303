"""What the solver has found out about a game, and how to say it."""

from collections.abc import Hashable
from itertools import accumulate, takewhile

from ...engine.dead_ends import position_key
from ...engine.game import Game
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View, all_seen
from ...engine.words import sentence
from ...solver.results.hint import Hint
from ...solver.results.verdict import Outcome, Verdict


class KnownVerdicts:
    """The verdicts found so far in one game. On a known win, or after a known loss, none needs a search."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._wins: dict[Hashable, tuple[Move, ...]] = {}
        self.wins_are_short = False  # and so fit to be shown
        self._loss: tuple[int, Position] | None = None
        self._unknown: Position | None = None

    def learn(self, game: Game, verdict: Verdict, short: bool = False) -> None:
        if verdict.outcome == "winnable":
            self.wins_are_short = short
            line = accumulate(verdict.moves, self._rules.after, initial=game.position)
            self._wins = {position_key(self._rules, each): verdict.moves[n:] for n, each in enumerate(line)}
        elif verdict.outcome == "unwinnable":
            self._loss = game.index, game.position
        else:
            self._unknown = game.position

    def about(self, game: Game) -> Verdict | None:
        if (moves := self._wins.get(position_key(self._rules, game.position))) is not None:
            return Verdict("winnable", moves)
        index, lost = self._loss or (-1, None)
        if game.lost or (game.start <= index <= game.index and game.positions[index] == lost):
            return Verdict("unwinnable")
        return Verdict("unknown") if game.position == self._unknown else None


def way_to_win(rules: Rules, position: Position, win: tuple[Move, ...]) -> str:
    """Tell the start of a winning line, as far as its first move that is not a draw."""
    draws = len(list(takewhile(DRAW.__eq__, win)))
    return Hint(win[: draws + 1], "keeps the win").told(rules, View(position))


def verdict_in_words(outcome: Outcome, position: Position) -> str:
    if outcome == "unknown":
        return "Unknown: the solver saw every card, and could not tell in time."
    hidden = "" if all_seen(position) else ", hidden ones too"
    return f"{sentence(outcome)}, going by every card{hidden}."

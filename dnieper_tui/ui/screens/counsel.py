"""Hints and verdicts at the table. The solver's process works on them while the player thinks."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from textual.worker import Worker

from ...engine.errors import IllegalMove
from ...engine.moves import Move
from ...engine.words import counted, sentence
from ...play.thinker import SolverStopped
from ...play.verdicts import KnownVerdicts, verdict_in_words, way_to_win
from ...solver.hint import NOTHING_USEFUL, Hint
from ...solver.verdict import Verdict
from ..board.notices import Notice

if TYPE_CHECKING:
    from .table import TableScreen

Job = Callable[[], Awaitable[None]]
# Thinking starts once the keys have stopped for this long. The first time it also starts a process.
_BREATH, _FIRST_BREATH = 0.15, 0.5
_LOOKING = "Looking at every card…"


class Counsel:
    """Each job is cancelled when the position changes, so no answer is ever about an earlier one."""

    def __init__(self, table: "TableScreen") -> None:
        self._table, self._session = table, table.session
        self._known = KnownVerdicts(table.session.rules)
        self._job: Worker[None] | None = None
        self._hints: list[Hint] | None = None
        self._asking_for_hints = False
        self._presses = 0  # of the hint key, at this position

    @property
    def hinted(self) -> Move | None:
        return (
            self._hints[(self._presses - 1) % len(self._hints)].moves[0]
            if self._hints and self._presses
            else None
        )

    @property
    def _live(self) -> bool:
        return self._table.library.settings.live_verdict and self._session.begun and not self._session.over

    @property
    def live_verdict(self) -> str:
        if not self._live:
            return ""
        known = self._known.about(self._session.game) if "verdict" in self._session.saved.aids else None
        return sentence(known.outcome) if known else "…"

    def rest(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._asking_for_hints = None, False

    def forget(self) -> None:
        self.rest()
        self._hints, self._presses = None, 0

    def put_away(self) -> None:
        self._presses = 0

    def _start(self, job: Job | None = None) -> None:
        async def work() -> None:
            with self._table.refusals():
                try:
                    await (
                        job()
                        if job
                        else asyncio.sleep(_BREATH if self._table.dnieper.thinker.pid else _FIRST_BREATH)
                    )
                    await self._think_ahead()
                except SolverStopped:
                    if job:
                        self._table.say("The solver stopped. Ask again to restart it.", "bad")

        self.rest()
        self._job = self._table.run_worker(work)

    def think(self) -> None:
        if not self._job or self._job.is_finished:
            self._start()

    async def _think_ahead(self) -> None:
        if self._live:
            self._session.use("verdict")
            await self._verdict()
        if not self._session.over:
            await self._fetch_hints()
        while await self._table.dnieper.thinker.fill_in_verdict(self._table.library):
            pass

    async def _fetch_hints(self) -> None:
        if self._hints is None:
            self._asking_for_hints = True
            self._hints = await self._table.dnieper.thinker.hints(
                self._session.rules, self._session.game.view
            )
            self._asking_for_hints = False
            if self._presses:
                self._show_hint()

    def hint(self) -> None:
        self._session.use("hint")
        self._presses += 1
        if self._hints is not None:
            self._show_hint()
            return
        self._table.say("Thinking…", "hint")
        if not self._asking_for_hints:
            self._start(self._fetch_hints)

    def _show_hint(self) -> None:
        if not self._hints:
            self._table.say(f"{sentence(NOTHING_USEFUL)}.", "hint")
            return
        hint = self._hints[(self._presses - 1) % len(self._hints)]
        self._table.board.reveal(hint.moves[0].source, hint.moves[0].cards)
        self._table.say(hint.told(self._session.rules, self._session.game.view), "hint")

    async def _verdict(self) -> Verdict:
        game = self._session.game
        if not (verdict := self._known.about(game)):
            verdict = await self._table.dnieper.thinker.verdict(game.rules, game.position)
            self._known.learn(game, verdict)
        self._table.redraw()
        return verdict

    def _tell(self, verdict: Verdict) -> None:
        game, button = self._session.game, self._table.button
        words = verdict_in_words(verdict.outcome, game.position)
        notices = {
            "winnable": Notice(words, "good", (button("show_me"),)),
            "unwinnable": Notice(words, "bad", (button("rewind"),) * bool(game.move_count)),
            "unknown": Notice(words),
        }
        self._table.tell(notices[verdict.outcome])

    def _ask(self, job: Job) -> None:
        self._session.use("verdict")
        self.put_away()
        self._table.say(_LOOKING, "text")
        self._start(job)

    def verdict(self) -> None:
        async def job() -> None:
            self._tell(await self._verdict())

        self._ask(job)

    def show_me(self) -> None:
        async def job() -> None:
            from .demonstration import ShowMeScreen

            self._tell(verdict := await self._verdict())
            if verdict.outcome == "winnable":
                self._session.use("demonstration")
                self._table.app.push_screen(ShowMeScreen(self._session.game, verdict.moves))

        self._ask(job)

    def watch_coach(self) -> None:
        from .demonstration import CoachScreen

        self._session.use("demonstration")
        self._table.app.push_screen(CoachScreen(self._session.game))

    def rewind(self) -> None:
        async def job() -> None:
            game, table = self._session.game, self._table
            review = await table.dnieper.thinker.turning_point(game)
            if (index := review.last_winnable) is None:
                lost = review.deal == "unwinnable"
                raise IllegalMove(
                    "This deal could never be won" if lost else "No winnable position was found"
                )
            self._known.learn(game.at(index), Verdict("winnable", review.win))
            if index == game.index:
                self._tell(Verdict("winnable"))
                return
            self._session.rewind(index)
            way = way_to_win(game.rules, game.positions[index], review.win)
            table.tell(
                Notice(
                    f"Back {counted(game.index - index, 'move')}. {way}", "good", (table.button("show_me"),)
                )
            )

        self._ask(job)

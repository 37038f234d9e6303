"""This module deals a game. It asks about an unfinished one, and waits while the solver finds a deal."""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial

from ...engine.catalogue import GAMES
from ...engine.rules.base import Rules
from ...play import clock
from ...play.library import search_for
from ...play.session import Session
from ...play.settings import Deals
from ...play.solver_process import SolverStopped
from ...play.table.endings import GIVE_UP, REVIEW, before_leaving
from ...play.table.messages import ShowReplay
from ...solver.dailies import listed_deal
from ...solver.jobs import Answer, Job, find_unlisted_daily
from ..base.page import Page

_QUIET_SECONDS = 0.5  # Most searches end sooner, and a message about them would only flicker.


class Dealer:
    def __init__(self) -> None:
        self._searching: asyncio.Task[None] | None = None

    @property
    def is_searching(self) -> bool:
        return self._searching is not None and not self._searching.done()

    def deal(self, page: Page, rules: Rules, number: int | None, level: Deals | None) -> None:
        deal = partial(self._deal, page, rules, number, level or page.library.settings.deals)
        if table := page.context.table:
            table.settle()
        if table and (choose := before_leaving(table.session)):
            page.router.ask(choose, partial(self._deal_after_leaving, page, table.session, deal))
        else:
            deal()

    def _deal_after_leaving(self, page: Page, left: Session, deal: Callable[[], None], answer: str) -> None:
        with page.refusals():
            if answer in (GIVE_UP.action, REVIEW.action):
                left.give_up()
            if answer == REVIEW.action:
                page.router.show(ShowReplay(left.saved, left.game))
            else:
                deal()

    def _deal(self, page: Page, rules: Rules, number: int | None, deals: Deals) -> None:
        library = page.library
        if number or not (job := search_for(rules, deals)):
            with page.refusals():
                page.router.sit_down(library.deal(rules, number))
        elif found := page.context.ready_deals.take(job):
            with page.refusals():
                page.router.sit_down(library.deal_found(rules, deals, found))
        else:
            self._search(page, job, partial(library.deal_found, rules, deals))

    def deal_daily(self, page: Page, game: str, day: date | None) -> None:
        """Open a day's deal, by default today's. An unfinished game is kept, with no question."""
        day = day or clock.today()
        if listed_deal(game, day):
            with page.refusals():
                page.router.sit_down(page.library.deal_daily(game, day))
        else:
            self._search(
                page, find_unlisted_daily(GAMES[game], day), partial(page.library.deal_daily, game, day)
            )

    def _search(self, page: Page, job: Job[Answer], deal: Callable[[Answer], Session]) -> None:
        self.stop()
        page.stop_work()
        self._searching = asyncio.create_task(self._deal_when_found(page, job, deal))
        page.router.hold_keys(self._searching)

    async def _deal_when_found(self, page: Page, job: Job[Answer], deal: Callable[[Answer], Session]) -> None:
        notice = page.set_timer(_QUIET_SECONDS, partial(page.say, "Looking for a winnable deal…"))
        try:
            found = await page.context.solver.run(job)
        except SolverStopped:
            page.say("The solver stopped. Deal again to restart it.", "bad")
            return
        except asyncio.CancelledError:
            if page.is_running:
                page.say("")
            raise
        finally:
            notice.stop()
        self._searching = None
        if page.is_active:
            with page.refusals():
                page.router.sit_down(deal(found))

    def stop(self) -> None:
        if self._searching:
            self._searching.cancel()

"""This module has what the app gives to every screen."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Protocol

from ...engine.rules.base import Rules
from ...play.library import Library
from ...play.ready_deals import ReadyDeals
from ...play.session import Session
from ...play.settings import Deals
from ...play.solver_process import SolverProcess
from ...play.table.game_table import GameTable
from ...play.table.messages import Choose, ShowCoach, ShowPuzzles, ShowReplay, ShowWin
from ..cards.current_faces import CurrentFaces
from ..drawing.themes import Look
from ..input.keys import Keys

if TYPE_CHECKING:
    from ...play.reviews.queue import ReviewQueue

# A screen that opens over the table from anywhere, and one that opens over the present screen.
ScreenName = Literal[
    "new_game", "games", "statistics", "calendar", "puzzles", "settings", "help", "tips", "lesson", "welcome"
]
ShowRequest = ShowWin | ShowCoach | ShowReplay | ShowPuzzles


class Router(Protocol):
    """Screens ask this for other screens. They call it, so that the change is made before the next key."""

    def show(self, showing: ShowRequest) -> None: ...

    def ask(self, choose: Choose, then: Callable[[str], None]) -> None:
        """Ask a question, and call `then` with the chosen answer's action unless the player cancels."""

    def sit_down(self, session: Session) -> None: ...

    def deal(self, rules: Rules, number: int | None = None, level: Deals | None = None) -> None:
        """Deal, after asking about any unfinished game. With no number or level, the settings pick it."""

    def deal_daily(self, game: str, day: date | None = None) -> None: ...

    @property
    def is_dealing(self) -> bool:
        """Tell whether the solver is looking for a deal. Any other job would end that search."""

    @property
    def pictures_by_default(self) -> bool:
        """Tell whether this terminal gets picture cards when the settings force neither kind."""

    def restyle(self) -> None:
        """Draw everything again after a change of settings."""

    def hold_keys(self, until: asyncio.Future[None]) -> None: ...


@dataclass(eq=False, repr=False)
class Context:
    """All the screens share one context."""

    router: Router
    library: Library
    solver: SolverProcess
    keys: Keys
    look: Look
    cards: CurrentFaces
    table: GameTable | None = None  # until a game is dealt
    ready_deals: ReadyDeals = field(default_factory=ReadyDeals)

    @cached_property
    def review_queue(self) -> "ReviewQueue":
        from ...play.reviews.queue import ReviewQueue

        return ReviewQueue(self.library)

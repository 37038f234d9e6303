"""The controller behind the board and `--plain`: it turns keys, clicks and typed words into moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ...engine.cards import Card
from ...engine.catalogue import title
from ...engine.errors import BadInput, IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move, Pile
from ...engine.position import Position
from ...engine.stock import SeenCard, draws_to_next_play
from ...solver.jobs import Job
from ..errors import StorageError, refusal_in_words
from ..library import Library
from .cursor import Spot
from .messages import SOLVER_STOPPED, Display, Message, Request, Tone
from .prompts import Device, KeyNames, choice_to_make
from .selection import Gesture, Selection
from .stock_list import SeenStock, StockList

# The actions that move the cursor or the cards in hand.
_SELECTING = ("left", "right", "up", "down", "pick")


class Table:
    """Cards in play, and all that a key or a click can do to them.

    A front end calls one method for each input, and then shows the table's state. No method raises for a
    refusal, which becomes `message`, and none waits for the solver, whose next task is `job`. This class
    plays in memory and stores nothing. Each kind of play, such as `GameTable`, is a subclass.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     rules = library.settings.rules("dnieper")
    ...     table = Table(library, Game(rules, (rules.deal(1),)))
    ...     table.do("undo")
    >>> table.message.text
    'There is nothing to undo.'
    """

    def __init__(self, library: Library, game: Game) -> None:
        self.library, self._game = library, game
        self.selection = Selection(game.rules, game.position)
        self.stock_list = StockList(lambda: self.game, self._opening_stock_list)
        self.device: Device = "keys"  # the last one used, so that messages can be in its terms
        self._note: Message | None = None  # it lasts until the next input
        self._request: Request | None = None
        # A move that an action returns is then played.
        self.actions: dict[str, Callable[[], Move | None]] = {
            "left": partial(self._arrow, across=-1),
            "right": partial(self._arrow, across=1),
            "up": partial(self._arrow, down=-1),
            "down": partial(self._arrow, down=1),
            "pick": self._enter,
            "let_go": lambda: self.selection.let_go(),
            "draw": lambda: DRAW,
            "draw_on": self._draw_on,
            "stock_list": self._toggle_stock_list,
            "undo": self._undo,
            "restart": lambda: self._go_to(self.game.at(0)),
        }

    # What a front end shows.

    @property
    def game(self) -> Game:
        return self._game

    @property
    def position(self) -> Position:
        """The cards as the player is to see them."""
        return self.game.position

    @property
    def stock(self) -> SeenStock:
        return SeenStock.of(self.game.rules, self.position)

    @property
    def title(self) -> str:
        return title(self.game.rules)

    @property
    def message(self) -> Message | None:
        """The table's answer to the last thing that the player did."""
        return self._note

    @property
    def takes_moves(self) -> bool:
        return not self.game.won

    @property
    def hidden(self) -> bool:
        """Whether every card is to lie face down."""
        return False

    def display(self, keys: KeyNames) -> Display:
        """Return all that the board shows besides the cards."""
        message = choice_to_make(self.selection) or self.message
        buttons = self.message.offers if self.message else ()
        return Display([(self.title, "")], buttons, self.selection.cursor, message=message)

    @property
    def _chosen_in_stock(self) -> SeenCard | None:
        """The stock list's card that the arrows and Enter work on. Up or Down takes them to the cards."""
        in_list = self.stock_list.is_open and not (self.selection.held or self.selection.cursor)
        return self.stock_list.chosen if in_list and self.takes_moves else None

    def _listed_stock(self, pointing: bool) -> SeenStock | None:
        """Give the stock list if it is open, with or without the pointer at its chosen card."""
        chosen = self._chosen_in_stock if pointing else None
        return (
            self.stock._replace(chosen=chosen.card if chosen else None) if self.stock_list.is_open else None
        )

    def take_request(self) -> Request | None:
        """Return, once, what the last input needs the front end to do, such as opening the review."""
        request, self._request = self._request, None
        return request

    # The player's input.

    def do(self, action: str) -> None:
        """Carry out one of `actions`."""
        if action in _SELECTING:
            self.device = "arrows"
        with self._turn(action):
            if self.takes_moves or action not in (*_SELECTING, "draw", "draw_on"):
                self._play_chosen(self.actions[action]())

    def name_pile(self, pile: Pile) -> None:
        """Take a pile's key, which picks its cards up or puts those in hand down on it."""
        self.device = "keys"
        with self._turn("pick"):
            if self.takes_moves:
                self._play_chosen(self.selection.point(Spot(pile)))

    def point(self, gesture: Gesture) -> None:
        """Take a click, or the start or end of a drag. A right click on the felt sends up the safe cards."""
        self.selection.cursor, self.device = None, "drag" if gesture.kind == "lift" else "mouse"
        if gesture == Gesture("best") and "send_up" in self.actions:
            self.do("send_up")
            return
        with self._turn("pick"):
            if self.takes_moves:
                self._play_chosen(self.selection.gesture(gesture, self.library.settings.one_click))

    def name_piles(self, source: Pile, target: Pile) -> None:
        """Move from one pile to another. If several moves fit, they become `selection.choices`."""
        with self._turn():
            self.selection.pick_up(Spot(source))
            self._play_chosen(self.selection.point(Spot(target)))

    def play_written(self, text: str) -> None:
        """Play a move that is written in notation, such as `3-5x2`."""
        with self._turn():
            self._play(self.game.rules.read_move(self.game.position, text))

    def draw_to(self, card: Card) -> None:
        """Draw until a stock card that has been seen is on top of the waste."""
        with self._turn():
            self._draw_to(card)

    def say(self, words: str, tone: Tone) -> None:
        """Make some words the message, until the next input."""
        self._note = Message(words, tone)

    # The solver's work.

    @property
    def job(self) -> Job[Any] | None:
        """What the solver should do next. The front end runs it, and calls `take_answer`."""
        return None

    @property
    def waiting(self) -> bool:
        """Whether the player is waiting for `job`. Otherwise it can be left until the keys pause."""
        return self.job is not None

    @property
    def is_checking(self) -> bool:
        """Whether `job` checks the last move. Nobody waits for that, but nor can it wait for a pause."""
        return False

    @property
    def holds_keys(self) -> bool:
        """Whether keys typed now are meant for after the solver's answer, and so must wait for it."""
        return False

    def take_answer(self, job: Job[Any], answer: Any) -> None:
        """Record the solver's answer to a job. One that is no longer wanted is dropped."""

    def solver_stopped(self) -> None:
        """Record that the solver's process ended without answering."""
        self.say(SOLVER_STOPPED, "bad")

    # Time passing. Only a table with a clock or a stored game has anything to do here.

    def attend(self, present: bool) -> None:
        """Record whether the player can see the cards."""

    def tick(self) -> bool:
        """Do what is due each second, and return whether there is anything new to show."""
        return False

    def settle(self) -> bool:
        """Do what could wait until a move had been shown, and return whether there is more to show."""
        return False

    def step_away(self) -> None:
        """Record that another screen has covered the table."""

    def come_back(self) -> None:
        """Record that the table is in view again."""

    # The steps that a kind of play can replace.

    def _begin_turn(self, action: str) -> None:
        """Put away what the last input left showing. The action is "pick" for a pile's key or the mouse."""
        self._note = None
        if action not in _SELECTING:
            self.selection.let_go()

    @contextmanager
    def _turn(self, action: str = "") -> Iterator[None]:
        self._begin_turn(action)
        with self._changes():
            yield

    @contextmanager
    def _changes(self) -> Iterator[None]:
        """Wrap anything that may be refused, so that the refusal becomes the message."""
        try:
            yield
        except (BadInput, StorageError) as error:
            self._refuse(error)

    def _refuse(self, error: BadInput | StorageError) -> None:
        self._note = Message(refusal_in_words(error), "bad", refusal=True)

    def _play(self, *moves: Move) -> None:
        """Make the moves that the player chose, by whatever input. Raises `IllegalMove` to refuse."""
        for move in moves:
            self._go_to(self.game.play(move))

    def _play_chosen(self, move: Move | None) -> None:
        if move:
            self._play(move)

    def _go_to(self, game: Game) -> None:
        self._game = game
        self.selection.update(self.position)

    def _arrow(self, across: int = 0, down: int = 0) -> None:
        if self._chosen_in_stock and across:
            self.stock_list.step(across)
        else:
            self.selection.arrow(across, down)

    def _enter(self) -> Move | None:
        if chosen := self._chosen_in_stock:
            self._draw_to(chosen.card)
            return None
        return self.selection.enter()

    def _draw_on(self) -> None:
        self._play(*[DRAW] * draws_to_next_play(self.game.rules, self.game.position))

    def _draw_to(self, card: Card) -> None:
        """Draw to a card of the stock list, or play it if it is already on top of the waste."""
        if draws := self.stock_list.choose(card):
            self._play(*draws)
        else:
            self._play_chosen(self.selection.to_best_place(Spot(WASTE, cards=1)))

    def _toggle_stock_list(self) -> None:
        self.selection.cursor = None
        if self.stock_list.is_open:
            self.stock_list.close()
        else:
            self.stock_list.open()

    def _opening_stock_list(self) -> None:
        """Record that the player has asked for the stock list, where that is an aid."""

    def _undo(self) -> None:
        if not self.game.index:
            raise IllegalMove("There is nothing to undo")
        self._go_to(self.game.undo())

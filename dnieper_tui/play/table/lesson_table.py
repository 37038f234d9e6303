"""The table in the lesson, which leads a new player through a stacked deal to a win."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.catalogue import classic
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, Move, Pile
from ...engine.position import moved_card
from ...engine.rules.base import Rules
from ...engine.words import describe, sentence
from ..learning import lesson
from ..learning.lesson import DEAL, LAST_STEP, RULES, STEP_COUNT, LessonStep
from ..learning.suggestions import set_up_first_games
from ..library import Library
from .cursor import landing
from .endings import YOU_WON
from .messages import DealNext, Display, Message, Offer
from .prompts import KeyNames, choice_to_make
from .selection import Gesture
from .table import Table

EASY_DEAL = Offer("next_deal", "Play an easy deal")
WELCOME = Message(
    "Welcome to Dnieper",
    offers=(Offer("pick", "Show me how"), Offer("let_go", "Skip")),
    details=(
        "New to solitaire? Learn it in three minutes.",
        "Win a guided deal, with the keys or the mouse.",
    ),
    facts=("If you skip it, the help has it for later.",),
)
WON = Message(
    YOU_WON,
    is_win=True,
    offers=(EASY_DEAL._replace(action="pick"), Offer("let_go", "Leave")),
    details=(
        "That is the whole game.",
        "Next is a real shuffle, drawn one card at a time.",
        "The coach will speak up if you slip.",
    ),
    facts=("The help has tips on how to win.",),
)


class LessonTable(Table):
    """The table in the lesson. It says what to do next, puts other moves off kindly, and stores no game.

    A message's text teaches, or answers a wrong move, and its one detail is the task.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     table = LessonTable(library)
    ...     table.do("draw")
    >>> table.message.text, table.message.details
    ('You could draw, but there is a card to play first.', ('Send the A♠ to its foundation',))
    """

    def __init__(self, library: Library, welcoming: bool = False) -> None:
        super().__init__(library, Game(RULES, (DEAL,)))
        self.welcoming = welcoming  # The offer lies over the cards, until the player takes it up.
        self.by_button = False  # The action that comes next is a click on a button, and not a key.
        self._helped = False  # since the last move, by a hint or after a wrong move
        self.hinting = False  # A hint is showing, so Enter plays it.
        del self.actions["stock_list"]
        self.actions |= {"hint": self._hint, "send_up": self._send_up, EASY_DEAL.action: self._deal_easy}

    @property
    def title(self) -> str:
        return "Your first deal"

    @property
    def step(self) -> LessonStep:
        return lesson.step_of(self.game)[1]

    @property
    def shown_move(self) -> Move | None:
        """The move to light and to spell out, or None if the player is to find one or send the cards up."""
        return lesson.next_move(self.game) if self.step.shown or self._helped else None

    @property
    def held_moves(self) -> list[Move]:
        """The moves of the cards in hand that the lesson will take."""
        moves, guided = self.selection.held_moves(), lesson.guided_moves(self.game)
        return [move for move in moves if move in guided[:1] or not (guided or self.step is LAST_STEP)]

    @property
    def easy_rules(self) -> Rules:
        """The rules of the easy deal that follows the win."""
        return classic(self.library.settings.rules(RULES.id))

    @property
    def has_remark(self) -> bool:
        """Whether an answer to the last input stands in place of the step's teaching."""
        return bool(self._note)

    @property
    def message(self) -> Message:
        if self.game.won:
            return self._note or WON
        message = self._note or Message(self.step.teaching, "text")
        if message.refusal and message.tone == "bad":
            message = message._replace(text=f"Not quite. {message.text}", tone="text")
        return message._replace(details=(self.step.task,))

    def display(self, keys: KeyNames) -> Display:
        number, step = lesson.step_of(self.game)
        playing = not (self.welcoming or self.game.won)
        buttons = [Offer(action, enabled=playing) for action in ("draw", "undo", "hint")]
        buttons += [Offer("send_up", enabled=playing and step is LAST_STEP), Offer("help", rank=4)]
        progress = f"Step {number} of {STEP_COUNT}" if playing else ""
        dots = "●" * (number - 1) + "○" * (STEP_COUNT - number + 1) if playing else ""
        display = Display([(self.title, f"{dots}  {progress}"), (self.title, progress)], buttons)
        if not playing:
            return display._replace(box=WELCOME if self.welcoming else WON, message=self._note)
        return display._replace(
            cursor=self.selection.cursor,
            hint=None if self.selection.held else self.shown_move,
            message=choice_to_make(self.selection) or self.message._replace(details=(self._what_now(keys),)),
        )

    def do(self, action: str) -> None:
        clicked, self.by_button = self.by_button, False
        if self.game.won:
            if action in ("pick", EASY_DEAL.action):
                super().do(EASY_DEAL.action)
            return
        self.device = "mouse" if clicked else "arrows" if self.device == "arrows" else "keys"
        if action == "pick" and self.hinting:
            self._play_hint()
        elif not self.welcoming:
            super().do(action)
        self.welcoming = False

    def name_pile(self, pile: Pile) -> None:
        if self.welcoming:
            self.do("pick")
        else:
            super().name_pile(pile)

    def point(self, gesture: Gesture) -> None:
        if self.welcoming:
            self.welcoming, self.device = False, "mouse"
        else:
            super().point(gesture)

    def _what_now(self, keys: KeyNames) -> str:
        """Return the task and how to do it, or the next half of it, in the terms of the input last used."""
        step, move, held_moves = self.step, self.shown_move, self.held_moves
        if held_moves:
            return self._how_to_put_down(move if move and move in held_moves else held_moves[0], keys)
        if self.selection.held:
            how = "let go of it" if self.device == "drag" else self._press("let_go", keys) or "click the felt"
            return f"That card stays where it is for now: {how}."
        if move:
            return f"{self.task_for(move)}: {self._how_to_begin(move, keys)}."
        if step is LAST_STEP:
            return f"{step.task}: {self._press('send_up', keys) or 'click Send up, below'}."
        return f"{step.task}. For a hint, {self._press('hint', keys) or 'click Hint, below'}."

    def task_for(self, move: Move) -> str:
        """Return the task that the shown move does, which in the player's own part names its card."""
        return self.step.task if self.step.moves else f"Move the {moved_card(self.position, move)}"

    def _press(self, action: str, keys: KeyNames) -> str:
        """Say which key does an action, or nothing if it has none or the player is using the mouse."""
        key = keys.label(action)
        return f"press {key}" if key and self.device in ("keys", "arrows") else ""

    def _how_to_begin(self, move: Move, keys: KeyNames) -> str:
        if move == DRAW:
            by_mouse = "click the stock" if self.position.stock else "click the empty stock"
            return self._press("draw", keys) or by_mouse
        source, target, pick = keys.for_pile(move.source), keys.for_pile(move.target), keys.label("pick")
        # Where the task names two cards, "it" would not say which.
        names_two = move.target.is_column and self.step.moves and self.position.cards(move.target)
        card, quick = moved_card(self.position, move), self.step.quick
        if self.device == "arrows" and pick:
            if quick:
                return f"go to it, {pick} twice"
            return f"go to the {card}, and press {pick}" if names_two else f"go to it, and press {pick}"
        if self.device == "keys" and source and target:
            return f"press {source} twice" if quick else f"press {source}, then {target}"
        if quick:
            return "double-click it"
        return f"click the {card}, or drag it" if names_two else "click it, or drag it"

    def _how_to_put_down(self, move: Move, keys: KeyNames) -> str:
        position, cursor, pick = self.position, self.selection.cursor, keys.label("pick")
        place = "its foundation" if move.target.is_foundation else "the empty column"
        if move.target.is_column and position.cards(move.target):
            place = f"the {position.cards(move.target)[-1]}"
        if self.device == "drag":
            return f"Now drop it on {place}."
        if self.device == "arrows" and pick:
            if cursor and cursor.pile == landing(position, move):
                return f"Now press {pick} to put it down."
            return f"Now press {pick} again." if self.step.quick else f"Now go to {place}, and press {pick}."
        if self.device == "keys" and (key := keys.for_pile(move.source if self.step.quick else move.target)):
            return f"Now press {key} again." if self.step.quick else f"Now press {key}, for {place}."
        return f"Now click {place}."

    def _play(self, *moves: Move) -> None:
        guided = lesson.guided_moves(self.game)
        if reason := moves and RULES.refusal(self.position, moves[0]):
            raise IllegalMove(reason)
        if self.step is LAST_STEP:
            self._put_off("You could finish by hand, but this time let the shortcut do it.")
        elif not guided or list(moves) == guided[: len(moves)]:
            super()._play(*moves)
        elif moves[0] == DRAW:
            self._put_off("You could draw, but there is a card to play first.")
        elif moves[0] in guided:
            self._put_off("Well spotted! That very move comes in a moment.")
        else:
            self._put_off("The rules allow that too, but there is a better move.")

    def _put_off(self, words: str) -> None:
        self._note = Message(words, "text", refusal=True)

    @contextmanager
    def _changes(self) -> Iterator[None]:
        with super()._changes():
            yield
        self._helped |= bool(self._note and self._note.refusal)

    def _go_to(self, game: Game) -> None:
        super()._go_to(game)
        self._helped = False

    def _undo(self) -> None:
        if self.game.index:
            super()._undo()
        else:
            self._put_off("There is nothing to undo yet.")

    def _begin_turn(self, action: str) -> None:
        super()._begin_turn(action)
        self.hinting = False

    def _hint(self) -> None:
        self._helped = self.hinting = True
        move = self.shown_move
        words = sentence(describe(RULES, self.position, move)) if move else "Send up the safe cards"
        self._note = Message(f"{words}.", "hint", (Offer("pick", "Play it"),))

    def _play_hint(self) -> None:
        with self._turn():
            if move := self.shown_move:
                self._play(move)
            else:
                self._send_up()

    def _send_up(self) -> None:
        if self.step is LAST_STEP:
            super()._play(*lesson.moves_to_win(self.position))
            set_up_first_games(self.library, self.easy_rules)
        else:
            self._put_off("That shortcut comes at the end. For now, the cards are yours to move.")

    def _deal_easy(self) -> None:
        if self.game.won:
            self._request = DealNext(self.easy_rules, "easy")

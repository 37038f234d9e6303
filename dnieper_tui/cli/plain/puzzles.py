"""Puzzles, line by line."""

from ...engine.errors import BadInput, UnreadableMove
from ...engine.moves import WASTE, parse_move
from ...engine.words import counted, either
from ...play.library import Library
from ...play.reviews.queue import ReviewQueue
from ...play.table.puzzle_table import AGAIN, ANSWER, NEXT, SKIP, Attempt, PuzzleTable
from . import reading
from .commands import take_card, take_piles, words_of
from .console import ask, say

_ACTIONS = {"e": "draw_on", "u": "undo", "R": "restart", "h": "hint", "answer": "hint", "n": "next_deal"}
_ACTIONS |= {"next": "next_deal", "skip": "next_deal"}
_OFFERS = {ANSWER: "h for the answer", AGAIN: "u to try again", NEXT: "n for the next", SKIP: "n to skip it"}
_HELP = """Make the better move as in a game: 7 3, w 5, 4 f or 3-5x2. d draws, and draw to qh draws to a card.
Draws, safe cards and moves that can be moved back decide nothing, so go on after them. u takes one back.
t reads the table, a pile alone reads that pile, seen lists the stock seen so far, and m lists the moves.
where qh finds a card. h gives the answer, n goes to the next puzzle, and q leaves the puzzles."""


class PlainPuzzles:
    def __init__(self, library: Library, review_queue: ReviewQueue) -> None:
        self._table = PuzzleTable(library, review_queue)
        self._told: Attempt | None = None

    def run(self) -> None:
        self._tell()
        while (line := ask("puzzle>")).lower() not in ("q", "quit"):
            words = words_of(line)
            try:
                if not words and self._table.state != "asking":
                    self._table.do("pick")
                    self._tell()
                while words and self._obey_next(words):
                    pass
            except BadInput as error:
                say(f"{error}.")

    def _obey_next(self, words: list[str]) -> bool:
        """Take one command from the front of the words. False if the rest should be dropped."""
        table, attempt = self._table, self._table.attempt
        assert attempt  # `_tell` has waited for one.
        before, was_asking = attempt.game, table.state == "asking"
        if piles := take_piles(before.rules, words):
            table.name_piles(*piles)
        elif (word := words.pop(0)) in _ACTIONS:
            table.do(_ACTIONS[word])
            was_asking = True
        elif word == "d" and words[:1] == ["to"]:
            del words[0]
            table.draw_to(take_card(words))
        elif lines := self._reading(attempt, word, words):
            say(*lines)
            return True
        else:
            try:
                parse_move(word)
            except UnreadableMove:
                raise BadInput(f"{word!r:.20} is not a move or a command; type ? for help") from None
            table.play_written(word)
        if not was_asking:
            say(f"That puzzle has been answered. {self._offers()}")
            return False
        if table.attempt is attempt and (choices := attempt.selection.choices):
            say(reading.choices(attempt.game, choices))
            return False
        if table.attempt is attempt and not attempt.answer:
            say(*reading.changes(before, attempt.game))
        if table.attempt is not attempt or attempt.answer or table.message.refusal or not attempt.is_drawing:
            self._tell()
        return table.state == "asking" and not table.message.refusal

    def _reading(self, attempt: Attempt, word: str, words: list[str]) -> list[str]:
        game = attempt.shown
        if word == "?":
            return [_HELP]
        if word == "t":
            return reading.piles(game)
        if word == "seen" and WASTE in game.rules.piles:
            return _stock(attempt)
        if word == "where":
            return [reading.whereabouts(game, take_card(words))]
        return reading.about(game, word)

    def _offers(self) -> str:
        return f"Type {either([*(_OFFERS[each] for each in self._table.offers), 'q to leave'])}."

    def _tell(self) -> None:
        table, waited_for = self._table, ""
        while job := table.job:
            if not table.attempt and table.message.text != waited_for:
                say(waited_for := table.message.text)
            table.take_answer(job.run())
        if (attempt := table.attempt) and attempt is not self._told:
            self._told = attempt
            due = f"{counted(table.due, 'puzzle')} due" if table.due else "None of yours is due"
            say(f"{table.title}. {due}. Type ? for help.", *reading.piles(attempt.shown))
            if WASTE in attempt.game.rules.piles:
                say(*_stock(attempt))
        say(table.message.text if table.message.refusal else f"{table.message.text} {self._offers()}")


def _stock(attempt: Attempt) -> list[str]:
    position = attempt.position
    unseen = len(position.stock) if position.pass_number == 1 else 0
    return reading.stock_seen(attempt.stock, unseen)

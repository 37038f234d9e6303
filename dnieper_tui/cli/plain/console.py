"""Lines in and out: the words of a typed line, the piles and cards that they name, and what is said."""

import gc
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from ...engine.cards import RANK_NAMES, RANKS, SUIT_NAMES, Card, card
from ...engine.errors import BadInput
from ...engine.moves import STOCK, Pile, split_moves
from ...engine.rules.base import Rules
from ...engine.words import spelled_out
from ...play.failures import FAILURES

_IN_FULL = {word: word[0] for word in ("draw", "undo", "redo", "hint", "verdict", "new", "stats")}
_IN_FULL |= {"table": "i", "seen": "t", "show": "m", "rewind": "b"}
_IN_FULL |= {"restart": "R", "help": "?", "waste": "w", "foundation": "f", "foundations": "f"}
_IN_FULL |= {"share": "y", "find": "where", "review": "l", "line": "better", "puzzle": "z", "puzzles": "z"}
_IN_FULL |= {"stuck": "!", "coach": "c"}
_IDLE_WORDS = ("the", "column", "of", "is", "me")
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANKS = {
    name.lower(): rank for names in (RANKS, RANK_NAMES, _NUMBER_WORDS) for rank, name in enumerate(names, 1)
}
_SUITS = {name[:length]: suit for suit, name in enumerate(SUIT_NAMES) for length in (1, -1, None)}


@contextmanager
def until_input_ends() -> Iterator[None]:
    """Wrap a front end's run, so that bad bytes are forgiven and Ctrl+C or the end of input ends it."""
    gc.enable()  # It was off while the libraries loaded.
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":  # It can be set only once.
        sys.stdin.reconfigure(errors="replace")
    with suppress(click.Abort, KeyboardInterrupt):
        yield


def ask(prompt: str) -> str:
    """Tell of any new failure, and read a line. Raises `click.Abort` at the end of the input."""
    for notice in FAILURES.take_notices():
        click.echo(notice)
    return str(click.prompt(prompt, "", show_default=False, prompt_suffix=" ")).strip()


def say(*lines: str) -> None:
    for line in lines:
        click.echo(spelled_out(line).replace(" · ", ", "))


def words_of(line: str) -> list[str]:
    """Split a line into words, each in its shortest form."""
    words = (word if word == "R" else word.lower() for word in split_moves(line))
    return [_IN_FULL.get(word, word) for word in words if word not in _IDLE_WORDS]


def pile_called(rules: Rules, word: str) -> Pile | None:
    return next((pile.group for pile in rules.piles if pile != STOCK and str(pile.group) == word), None)


def take_piles(rules: Rules, words: list[str]) -> tuple[Pile, Pile] | None:
    """Take two piles from the front of the words, if they start like `7 3`, `7 to 3` or `73`."""
    used = 3 if words[1:2] in (["to"], ["onto"], ["on"]) else 2
    ways = [(words[0], words[used - 1], used)] if len(words) >= used else []
    if len(words[0]) == 2 and not pile_called(rules, words[0]):
        ways.append((words[0][0], words[0][1], 1))
    for first, second, count in ways:
        if (source := pile_called(rules, first)) and (target := pile_called(rules, second)):
            del words[:count]
            return source, target
    return None


def take_card(words: list[str]) -> Card:
    """Take a card from the front of the words, such as `qh`, `10h` or `queen hearts`."""
    if len(words) >= 2 and words[0] in _RANKS and words[1] in _SUITS:
        return card(_RANKS[words.pop(0)], _SUITS[words.pop(0)])
    if (
        words
        and (found := re.fullmatch("(.+)(.)", words.pop(0)))
        and found[1] in _RANKS
        and found[2] in _SUITS
    ):
        return card(_RANKS[found[1]], _SUITS[found[2]])
    raise BadInput("Name a card, such as queen of hearts or qh")

"""Boards as people type them and programs print them, each turned into the record that our own files hold.

Each word of a board remembers its line, so that a fault can name that.
"""

import json
import re
from itertools import pairwise
from typing import Any, Self

from .cards import BY_CODE, KING, RANKS, SUIT_SYMBOLS, SUITS, UNSEEN, Card
from .errors import BadInput
from .rules.base import Rules

Record = dict[str, Any]
_COLUMNS, _PACK = 7, 52
_MOST_SHOWN = 30  # characters
_BY_CODE = BY_CODE | {card.code[::-1]: card for card in BY_CODE.values()} | {UNSEEN.code: UNSEEN}
# Suits may be hollow, and a phone follows each with a mark that makes it an emoji.
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "\u2667\u2662\u2661\u2664", SUITS * 2, "\ufe0e\ufe0f")
_PYSOL_LABELS = {"talon": "stock", "foundations": "foundations"}
_PYSOL_LABEL = re.compile(r"\W*(talon|foundations)\s*:", re.IGNORECASE)
_MISTYPED_CARD = re.compile(r"\s*<?\w{1,3}>?\s*")
_PRINTED_LABELS = ("Stock", "Waste", "Pass", "Foundations")
_PRINTED_FOUNDATIONS = re.compile(r"\s*Foundations\s+fC:")
_SOLVITAIRE_CARD = re.compile(r"(1[0-3]|[1-9atjqk])([cdhs])", re.IGNORECASE)


class Word(str):
    """This is a string from a file, with the number of the line that it is on."""

    line: int

    def __new__(cls, text: str, line: int) -> Self:
        self = super().__new__(cls, text)
        self.line = line
        return self


def fault_at(cause: str, *places: object) -> BadInput:
    """Make the error for a fault. It names the lines of those places that are a `Word`.

    >>> fault_at("there are two Queens of hearts", Word("QH", 2), Word("QH", 7), "QH")
    BadInput('there are two Queens of hearts (lines 2 and 7)')
    """
    if not (numbers := {each.line for each in places if isinstance(each, Word)}):
        return BadInput(cause)
    *others, last = map(str, sorted(numbers))
    return BadInput(f"{cause} (lines {', '.join(others)} and {last})" if others else f"{cause} (line {last})")


def name_in(record: Record, name: str) -> str | None:
    """Give a field's name as the record has it, which knows its line unless it came from JSON."""
    return next((each for each in record if each == name), None)


def quoted(value: object) -> str:
    """Show the start of something from a file, much as it was written there."""
    text = value if isinstance(value, str) else json.dumps(value, default=repr)
    start = text[:_MOST_SHOWN] + ("..." if text[_MOST_SHOWN:] else "")
    return repr(start) if isinstance(value, str) else start


def read_card(text: object) -> Card | None:
    """Read a card, with its rank or its suit first. `??` is one that has not been seen.

    >>> [read_card(each) for each in ("TH", "10♥", "h10", "HH")]
    [TH, TH, TH, None]
    """
    if not isinstance(text, str):
        return None
    return _BY_CODE.get(text) or _BY_CODE.get(
        text.strip().upper().replace("10", "T").translate(_SUIT_LETTERS)
    )


def numbered_lines(text: str) -> list[Word]:
    """Give the lines that are not blank, without their comments."""
    lines = (Word(line.partition("#")[0], number) for number, line in enumerate(text.split("\n"), 1))
    return [line for line in lines if line.strip()]


def _has_cards(line: str) -> bool:
    return any(map(read_card, re.split(r"[\s,:<>]+", line)))


def _as_dealt(rules: Rules, record: Record) -> Record:
    """Turn the usual cards face down in a fresh deal that marks none. Any other record is given back."""
    dealt, columns = rules.deal(1), record["tableau"]
    cards = [list(map(read_card, column)) for column in columns]
    is_fresh = (
        list(map(len, columns)) == list(map(len, dealt.columns))
        and len(record.get("stock", ())) == len(dealt.stock)
        and not any(word.startswith("<") for column in columns for word in column)
    )
    # Nothing but runs is a game in which every card has been turned up.
    if not is_fresh or all(a and b and rules.builds_on(b, a) for each in cards for a, b in pairwise(each)):
        return record
    piles = zip(columns, dealt.down, strict=True)
    tableau = [[*map(_face_down, pile[:down]), *pile[down:]] for pile, down in piles]
    foundations = dict(zip(map(str, rules.foundations), dealt.foundations, strict=True))
    return {"foundations": foundations} | record | {"tableau": tableau}


def is_pysol(rules: Rules, lines: list[Word]) -> bool:
    """Tell whether there is a line for the stock or the foundations, or else just one for each column."""
    return any(map(_PYSOL_LABEL.match, lines)) or (
        sum(_has_cards(line) or line.strip() == ":" for line in lines) == rules.column_count
    )


def from_pysol(rules: Rules, lines: list[Word]) -> Record:
    """Read a PySolFC board, which has `Talon:` and the stock, and then a line for each column.

    As solvers print it, it also has the foundations, arrows round the stock, and a colon before each column.
    """
    record: Record = {"tableau": []}
    first_label = next((place for place, line in enumerate(lines) if _PYSOL_LABEL.match(line)), 0)
    is_under_a_title = not any(_has_cards(line) or line.strip() == ":" for line in lines[:first_label])
    for line in lines[first_label if is_under_a_title else 0 :]:
        label, colon, rest = map(str.strip, line.rpartition(":"))
        cards = rest.removeprefix("==>").removesuffix("<==").replace(",", " ")
        words = [Word(each, line.line) for each in cards.split()]
        if not label:
            if words and not (_has_cards(cards) or _MISTYPED_CARD.fullmatch(cards)):
                raise fault_at(f"a board has a line of cards for each column, not {quoted(rest)}", line)
            record["tableau"] += [words] if words or colon else []
            continue
        name = Word(_PYSOL_LABELS.get(label.lower(), ""), line.line)
        if not name:
            raise fault_at(f"a board has lines for Talon and Foundations, but not for {quoted(label)}", name)
        if name in record:
            raise _second_board(label, name)
        record[name] = words if name == "stock" else dict(map(_pysol_foundation, words))
    return _as_dealt(rules, record)


def _second_board(label: str, place: Word) -> BadInput:
    return fault_at(f"a second board begins, with another {label}; keep only one", place)


def _pysol_foundation(word: Word) -> tuple[Word, int]:
    if not (found := re.fullmatch(f"([{SUITS}])-([0{RANKS}])", word.upper().replace("10", "T"))):
        raise fault_at(f"{quoted(word)} is not a foundation such as H-0 or S-Q", word)
    return Word(f"f{found[1]}", word.line), RANKS.find(found[2]) + 1


def is_printed(lines: list[Word]) -> bool:
    return any(map(_PRINTED_FOUNDATIONS.match, lines))


def from_printed(lines: list[Word]) -> Record:
    """Read what `dnieper show` prints: a labelled line for each other pile, and the columns under numbers."""
    record: Record = {}
    rows: list[Word] = []
    for line in lines:
        label, *words = (Word(each, line.line) for each in line.partition("(")[0].split() or [line])
        name = Word(label.lower(), line.line)
        if label not in _PRINTED_LABELS:
            rows += [line] if "foundations" in record else []
        elif name in record:
            raise _second_board(label, name)
        elif name == "foundations":
            record[name] = dict(map(_printed_foundation, words))
        elif name == "pass":
            record[name] = int(number) if re.fullmatch(r"[0-9]{1,9}", number := " ".join(words)) else number
        else:
            record[name] = [word for word in words if word != "-"]
    end = next((place for place, row in enumerate(rows) if row.split()[0] == "Legal"), None)
    return record | {"tableau": _printed_columns(rows[:end])}


def _printed_foundation(word: Word) -> tuple[Word, int]:
    pile, _, top = word.partition(":")
    if top == "-":
        return Word(pile, word.line), 0
    if not ((card := read_card(top)) and pile[1:] == card.code[1]):
        raise fault_at(f"{quoted(word)} is not a foundation such as fH:- or fS:QS", word)
    return Word(pile, word.line), KING + 1 - card.rank if pile.startswith("k") else card.rank


def _printed_columns(rows: list[Word]) -> list[list[Word]]:
    """Read the columns downwards. Each card belongs to the number that is straight above it."""
    if not rows:
        return []
    numbers = list(re.finditer(r"\S+", rows[0].expandtabs()))
    if [each[0] for each in numbers] != [str(place + 1) for place in range(len(numbers))]:
        raise fault_at(f"the columns' numbers should be where {quoted(rows[0].strip())} is", rows[0])
    slots = {x: slot for slot, number in enumerate(numbers) for x in range(*number.span())}
    columns: list[list[Word]] = [[] for _ in numbers]
    for depth, row in enumerate(rows[1:]):
        for word in re.finditer(r"\S+", row.expandtabs()):
            above = [columns[slot] for slot in {slots[x] for x in range(*word.span()) if x in slots}]
            if len(above) != 1 or len(above[0]) != depth:
                raise fault_at(f"{quoted(word[0])} is out of line with the columns above it", row)
            above[0].append(Word(word[0], row.line))
    return columns


def is_shootme(text: str) -> bool:
    return bool(re.match(r"(\s*[0-9]{3}){4}", text))


def from_shootme(text: str) -> Record:
    """Read a deck string, which has three digits a card: the columns row by row, then the stock."""
    lines = enumerate(text.split("\n"), 1)
    digits = [Word(each, number) for number, line in lines for each in line if not each.isspace()]
    for count, each in enumerate(digits):
        if each not in "0123456789":
            raise fault_at(f"a deck string has only digits, but {quoted(each)} follows digit {count}", each)
    if len(digits) != 3 * _PACK:
        raise fault_at(f"a deck string has {3 * _PACK} digits, not {len(digits):,}", digits[-1])
    cards = (_shootme_card(digits[place : place + 3]) for place in range(0, len(digits), 3))
    columns: list[list[str]] = [[] for _ in range(_COLUMNS)]
    for row in range(_COLUMNS):
        for slot in range(row, _COLUMNS):
            columns[slot].append(next(cards) if slot == row else _face_down(next(cards)))
    return {"tableau": columns, "stock": list(cards)}


def _shootme_card(digits: list[Word]) -> Word:
    rank, suit = divmod(int(code := "".join(digits)), 10)
    if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
        raise fault_at(
            f"{code} is not a card: that is a rank from 01 to 13, then a suit from 1 to 4", *digits
        )
    return Word(RANKS[rank - 1] + SUITS[suit - 1], digits[0].line)


def _face_down(card: str) -> str:
    return Word(f"<{card}>", card.line) if isinstance(card, Word) else f"<{card}>"


def from_solvitaire(rules: Rules, record: Record) -> Record:
    """Read Solvitaire's JSON, where a small suit letter is face down and the stock is drawn from its end."""

    def listed(name: str) -> list[Any]:
        if not isinstance(value := record.get(name, []), list):
            raise BadInput(f"{name} must be a list")
        return value

    def cards(texts: list[Any], name: str) -> list[str]:
        return [_solvitaire_card(text, name) for text in texts]

    piles = listed("tableau piles")
    if not all(isinstance(pile, list) for pile in piles):
        raise BadInput("each of the tableau piles must be a list")
    stock, waste = (cards(listed(name), name) for name in ("stock", "waste"))
    homes = "foundations" if "foundations" in record else "foundation"
    home = cards(
        [card for each in listed(homes) for card in (each if isinstance(each, list) else [each])], homes
    )
    columns = [cards(pile, "tableau piles") for pile in piles]
    down = [[card.strip()[-1].islower() for card in pile] for pile in piles]
    read = {
        "tableau": [
            [_face_down(card) if hidden else card for card, hidden in zip(*pair, strict=True)]
            for pair in zip(columns, down, strict=True)
        ],
        "stock": stock[::-1],
        "waste": waste,
        # A file may list all of a foundation's cards, or only the top one.
        "foundations": {f"f{card[1]}": _rank(card) for card in sorted(home, key=_rank)},
    }
    return _as_dealt(rules, read)  # It may be written all in capitals.


def _solvitaire_card(text: object, field: str) -> str:
    if not (isinstance(text, str) and (found := _SOLVITAIRE_CARD.fullmatch(text.strip()))):
        raise BadInput(f"{field} has {quoted(text)}, which is not a card such as 10H")
    rank, suit = found[1].upper(), found[2].upper()
    return (RANKS[int(rank) - 1] if rank.isdigit() else rank) + suit


def _rank(card: str) -> int:
    return RANKS.index(card[0]) + 1

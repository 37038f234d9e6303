"""A position in a file: what `show --json` prints and `--file` reads."""

import json
import re
from collections import Counter
from typing import Any

from . import deal_files
from .cards import BY_CODE, DECK, KING, UNSEEN, Card
from .errors import BadInput
from .moves import STOCK, WASTE
from .position import Cards, Position
from .rules.base import Rules
from .view import shows_unseen

SIZE_LIMIT = 100_000


def to_record(rules: Rules, position: Position) -> dict[str, Any]:
    return {
        "tableau": [
            [f"<{each.code}>" if place < down else each.code for place, each in enumerate(cards)]
            for cards, down in zip(position.columns, position.down, strict=True)
        ],
        "stock": [each.code for each in position.stock],
        "waste": [each.code for each in position.waste],
        "foundations": dict(zip(map(str, rules.foundations), position.foundations, strict=True)),
        "pass": position.pass_number,
    }


def read_position(rules: Rules, data: bytes, unknowns: bool = False) -> Position:
    """Read the position in a file's bytes. Pass one byte more than `SIZE_LIMIT`, if the file has it.

    With `unknowns`, `??` may stand for a card that has not been seen. It is read as `UNSEEN`.
    """
    if len(data) > SIZE_LIMIT:
        raise BadInput(f"a position is at most {SIZE_LIMIT:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeError:
        raise BadInput("it is not UTF-8 or UTF-16 text") from None
    return from_record(rules, _record(text), unknowns)


def _record(text: str) -> object:
    if not text:
        raise BadInput("it is empty")
    if deal_files.is_pysol(text):
        return deal_files.from_pysol(text)
    if re.fullmatch(r"[0-9\s]+", text):
        return deal_files.from_shootme(text)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        others = "" if text.startswith("{") else ", a PySolFC board or a deck string"
        raise BadInput(f"not one JSON object{others}: {error}") from None
    solvitaire = isinstance(record, dict) and "tableau piles" in record
    return deal_files.from_solvitaire(record) if solvitaire else record


def from_record(rules: Rules, record: object, unknowns: bool = False) -> Position:
    if not isinstance(record, dict):
        raise BadInput("a position is a JSON object, as `show --json` prints")
    tableau = record.get("tableau")
    if not isinstance(tableau, list) or len(tableau) != rules.column_count:
        raise BadInput(f"the tableau must be a list of {rules.column_count} columns for {rules.name}")
    columns = [_column(texts, f"column {slot}") for slot, texts in enumerate(tableau, 1)]
    pass_number = record.get("pass", 1)
    if type(pass_number) is not int or pass_number < 1:
        raise BadInput("pass must be a whole number from 1")
    position = Position(
        tuple(cards for cards, _ in columns),
        tuple(down for _, down in columns),
        _cards(record.get("stock", []), "stock"),
        _cards(record.get("waste", []), "waste"),
        _foundations(rules, record.get("foundations", {})),
        pass_number,
    )
    for pile, name in ((STOCK, "stock"), (WASTE, "waste")):
        if position.cards(pile) and pile not in rules.piles:
            raise BadInput(f"{rules.name} has no {name}")
    if fault := _wrong_cards(rules, position, unknowns) or rules.fault(position):
        raise BadInput(fault)
    return position


def _card(text: object, where: str) -> Card:
    if text == UNSEEN.code:
        return UNSEEN
    if isinstance(text, str) and (found := BY_CODE.get(text.strip().upper().replace("10", "T"))):
        return found
    raise BadInput(f"{where} has {text!r:.20}, which is not a card such as TH")


def _cards(texts: object, where: str) -> Cards:
    if not isinstance(texts, list):
        raise BadInput(f"{where} must be a list of cards")
    return tuple(_card(text, where) for text in texts)


def _column(texts: object, where: str) -> tuple[Cards, int]:
    if not isinstance(texts, list):
        raise BadInput(f"{where} must be a list of cards")
    hidden = [isinstance(text, str) and text.startswith("<") and text.endswith(">") for text in texts]
    down = sum(hidden)
    if any(hidden[down:]):
        raise BadInput(f"{where} has a face-down card on a face-up one")
    if texts and down == len(texts):
        raise BadInput(f"{where} has its top card face down")
    return _cards([text[1:-1] for text in texts[:down]] + texts[down:], where), down


def _foundations(rules: Rules, counts: object) -> tuple[int, ...]:
    names = [str(pile) for pile in rules.foundations]
    if not isinstance(counts, dict) or counts.keys() - names:
        raise BadInput(f"foundations must be an object with counts for {', '.join(names)}")
    for name, count in counts.items():
        if type(count) is not int or not 0 <= count <= KING:
            raise BadInput(f"foundation {name} must hold 0 to 13 cards, not {count!r:.20}")
    return tuple(counts.get(name, 0) for name in names)


def _wrong_cards(rules: Rules, position: Position, unknowns_allowed: bool) -> str | None:
    found = Counter(each for pile in rules.piles for each in position.cards(pile))
    pack, unknowns = Counter(DECK * rules.decks), found.pop(UNSEEN, 0)
    extra, missing = found - pack, pack - found
    if unknowns:
        if not unknowns_allowed:
            return "it has unknown cards, ??, which only `dnieper hint` accepts"
        if shows_unseen(position):
            return "?? stands only for a face-down card, or for one in the stock during the first pass"
        if not extra and unknowns != missing.total():
            return f"{unknowns} cards are written ??, but {missing.total()} are not accounted for"
        missing.clear()
    faults = [
        f"{label}: {' '.join(each.code for each in sorted(cards))}"
        for label, cards in (("too many of", extra), ("missing", missing))
        if cards
    ]
    return f"the cards are not a full pack ({'; '.join(faults)})" if faults else None

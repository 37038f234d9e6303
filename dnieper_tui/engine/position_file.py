"""A position as JSON: what `show --json` prints and `--file` reads."""

import json
from collections import Counter
from typing import Any

from .cards import BY_CODE, DECK, KING, Card
from .errors import BadInput
from .moves import STOCK, WASTE
from .position import Cards, Position
from .rules.base import Rules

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


def read_position(rules: Rules, data: bytes) -> Position:
    """The position in a file's bytes. Pass one byte more than `SIZE_LIMIT`, if the file has it."""
    if len(data) > SIZE_LIMIT:
        raise BadInput(f"a position is at most {SIZE_LIMIT:,} bytes")
    try:
        record = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"not one JSON object: {error}") from None
    return from_record(rules, record)


def from_record(rules: Rules, record: object) -> Position:
    if not isinstance(record, dict):
        raise BadInput("a position is a JSON object, as `show --json` prints")
    tableau = record.get("tableau")
    if not isinstance(tableau, list) or len(tableau) != rules.column_count:
        raise BadInput(f"tableau must be a list of {rules.column_count} columns for {rules.name}")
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
    if fault := _wrong_cards(rules, position) or rules.fault(position):
        raise BadInput(fault)
    return position


def _card(text: object, where: str) -> Card:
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


def _wrong_cards(rules: Rules, position: Position) -> str | None:
    found = Counter(each for pile in rules.piles for each in position.cards(pile))
    pack = Counter(DECK * rules.decks)
    faults = [
        f"{label}: {' '.join(each.code for each in sorted(cards))}"
        for label, cards in (("too many of", found - pack), ("missing", pack - found))
        if cards
    ]
    return f"the cards are not a full pack ({'; '.join(faults)})" if faults else None

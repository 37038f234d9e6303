"""A position in a file: what `show --json` prints and `--file` reads."""

import json
import re
from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import TypeGuard

from . import deal_files
from .cards import DECK, KING, UNSEEN, Card
from .deal_files import Record, Word, fault_at, name_in, quoted, read_card
from .errors import BadInput
from .moves import STOCK, WASTE, Pile
from .position import Cards, Position
from .rules.base import Rules
from .view import shows_unseen

SIZE_LIMIT = 100_000
_LINE_END = re.compile(r"\r\n?")
_JSON_START = re.compile(r'\s*(\{|\[\s*[][{"])')
# Comments, the fence round a file that has been copied out of a message, and a terminal's colours.
_PASSED_OVER = re.compile(r"^[^\S\n]*(#|//|```).*|\x1b\[[0-9;]*m", re.MULTILINE)


def to_record(rules: Rules, position: Position) -> Record:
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
    # A comment may be in any encoding. Elsewhere, a character that has been replaced is named as a fault.
    text = data.decode(json.detect_encoding(data), "replace")
    return from_record(rules, _record(rules, _PASSED_OVER.sub("", _LINE_END.sub("\n", text))), unknowns)


def _record(rules: Rules, text: str) -> object:
    if not (lines := deal_files.numbered_lines(text)):
        raise BadInput("it is empty")
    if lines[0].lstrip().startswith('{"format":'):
        raise BadInput("it is an export of whole games, which `dnieper import` reads")
    if _JSON_START.match(text):
        record = _from_json(text)
        if isinstance(record, dict) and "tableau piles" in record:
            return deal_files.from_solvitaire(rules, record)
        return record
    if deal_files.is_printed(lines):
        return deal_files.from_printed(lines)
    if deal_files.is_pysol(rules, lines):
        return deal_files.from_pysol(rules, lines)
    if deal_files.is_shootme(text):
        return deal_files.from_shootme(text)
    raise fault_at(
        f"its form is unknown: {quoted(lines[0].strip())} is not how a position begins. "
        "Give what `dnieper show` prints, a PySolFC board with its Talon line, a deck string of 156 digits, "
        "or Solvitaire's JSON",
        lines[0],
    )


def _from_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise BadInput(str(error)) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Record:
    if repeated := [name for name, count in Counter(name for name, _ in pairs).items() if count > 1]:
        raise BadInput(f"{quoted(repeated[0])} is given twice")
    return dict(pairs)


def from_record(rules: Rules, record: object, unknowns: bool = False) -> Position:
    """Check a record such as `to_record` gives, and make its position.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> from_record(rules, to_record(rules, rules.deal(1))) == rules.deal(1)
    True
    """
    if not isinstance(record, dict):
        raise BadInput("a position is in curly brackets, as `dnieper show --json` prints it")
    if "tableau" not in record:
        raise BadInput('it has no "tableau", which lists the columns')
    columns = _columns(rules, record)
    pass_number = record.get("pass", 1)
    if type(pass_number) is not int or pass_number < 1:
        cause = f"pass must be a whole number from 1, not {quoted(pass_number)}"
        raise fault_at(cause, name_in(record, "pass"))
    position = Position(
        tuple(cards for cards, _ in columns),
        tuple(down for _, down in columns),
        _stock_or_waste(rules, record, STOCK, "stock"),
        _stock_or_waste(rules, record, WASTE, "waste"),
        _foundations(rules, record),
        pass_number,
    )
    _check_pack(rules, position, record, unknowns)
    if fault := rules.fault(position):
        place = _place_of_fault(rules, position, record)
        if read_card(place) and not any(position.down):
            fault = f"{fault}. Give each column from its bottom card, with face-down cards in <>"
        raise fault_at(fault, place)
    return position


def _is_face_down(text: object) -> TypeGuard[str]:
    return isinstance(text, str) and text.startswith("<") and text.endswith(">")


def _card_in_column(text: object) -> Card | None:
    return read_card(text[1:-1] if _is_face_down(text) else text)


def _cards(texts: object, pile: str, field: str | None, read: Callable[[object], Card | None]) -> Cards:
    if not isinstance(texts, list):
        raise fault_at(f"{pile} must be a list of cards", field)
    cards = []
    for text in texts:
        if not (card := read(text)):
            place = text if isinstance(text, Word) else field
            raise fault_at(f"{pile} has {quoted(text)}, which is not a card such as TH", place)
        cards.append(card)
    return tuple(cards)


def _stock_or_waste(rules: Rules, record: Record, pile: Pile, name: str) -> Cards:
    cards = _cards(record.get(name, []), name, name_in(record, name), read_card)
    if cards and pile not in rules.piles:
        raise fault_at(f"{rules.name} has no {name}", record[name][0])
    return cards


def _columns(rules: Rules, record: Record) -> list[tuple[Cards, int]]:
    """Give each column's cards, and how many of them are face down."""
    tableau, field, wanted = record["tableau"], name_in(record, "tableau"), rules.column_count
    if not isinstance(tableau, list):
        raise fault_at(f"the tableau must be a list of {wanted} columns", field)
    columns = []
    for slot, texts in enumerate(tableau, 1):
        cards = _cards(texts, f"column {slot}", field, _card_in_column)
        down = sum(map(_is_face_down, texts))
        if misplaced := next(filter(_is_face_down, texts[down:]), None):
            raise fault_at(f"column {slot} has a face-down card on a face-up one", misplaced)
        if texts and down == len(texts):
            raise fault_at(f"column {slot} has its top card face down", texts[-1])
        columns.append((cards, down))
    if len(columns) != wanted:
        # The place is the first column too many, or else the last of too few.
        firsts = [texts[0] for texts in tableau[: wanted + 1] if texts]
        raise fault_at(f"{rules.name} has {wanted} columns, not {len(columns)}", *firsts[-1:])
    return columns


def _foundations(rules: Rules, record: Record) -> tuple[int, ...]:
    names, counts = [str(pile) for pile in rules.foundations], record.get("foundations", {})
    if not isinstance(counts, dict) or counts.keys() - names:
        cause = f"foundations must have counts for {', '.join(names)}, and nothing else"
        raise fault_at(cause, name_in(record, "foundations"))
    for name, count in counts.items():
        if type(count) is not int or not 0 <= count <= KING:
            raise fault_at(f"foundation {name} must hold 0 to 13 cards, not {quoted(count)}", name)
    return tuple(counts.get(name, 0) for name in names)


def _check_pack(rules: Rules, position: Position, record: Record, unknowns_allowed: bool) -> None:
    found = Counter(each for pile in rules.piles for each in position.cards(pile))
    pack, unknowns = Counter(DECK * rules.decks), found.pop(UNSEEN, 0)
    extra, missing = found - pack, pack - found
    texts = [*chain(*record["tableau"]), *record.get("waste", []), *record.get("stock", [])]
    if unknowns:
        if not unknowns_allowed:
            first = next(text for text in texts if _card_in_column(text) == UNSEEN)
            raise fault_at("it has unknown cards, ??, which only `dnieper hint` accepts", first)
        if shows_unseen(position):
            cause = "?? stands only for a face-down card, or for one in the stock during the first pass"
            raise fault_at(cause, next(text for text in texts if read_card(text) == UNSEEN))
        if not extra and unknowns != missing.total():
            raise BadInput(f"{unknowns} cards are written ??, but {missing.total()} are not accounted for")
        missing.clear()
    if extra or missing:
        places = [text for text in texts if _card_in_column(text) in extra]
        for pile in rules.foundations:
            if extra.keys() & position.cards(pile):
                places.append(name_in(record["foundations"], str(pile)))
        raise fault_at(_not_a_pack(extra, missing), *places)


def _not_a_pack(extra: Counter[Card], missing: Counter[Card]) -> str:
    too_many, too_few = (" ".join(card.code for card in sorted(cards)) for cards in (extra, missing))
    if not missing:
        return f"the cards are not a full pack: too many of {too_many}"
    if not extra:
        return f"the cards are not a full pack: missing {too_few}"
    return f"the cards are not a full pack: too many of {too_many}; missing {too_few}"


def _place_of_fault(rules: Rules, position: Position, record: Record) -> str | None:
    """Find the part of a record that the rules object to: without it, they no longer say the same."""
    without = [
        (name_in(record, "pass"), position._replace(pass_number=1)),
        (name_in(record, "foundations"), position._replace(foundations=(0,) * len(position.foundations))),
    ]
    for slot, texts in enumerate(record["tableau"]):
        columns = (*position.columns[:slot], (), *position.columns[slot + 1 :])
        down = (*position.down[:slot], 0, *position.down[slot + 1 :])
        without += [(text, position._replace(columns=columns, down=down)) for text in texts[-1:]]
    return next((place for place, rest in without if rules.fault(rest) != rules.fault(position)), None)

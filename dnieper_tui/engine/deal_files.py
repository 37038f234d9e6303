"""Other programs' deal files, each turned into the record that our own files hold."""

import re
from typing import Any

from .cards import RANKS, SUITS
from .errors import BadInput

Record = dict[str, Any]
_COLUMNS, _PACK = 7, 52
_SOLVITAIRE_CARD = re.compile(r"(1[0-3]|[1-9atjqk])([cdhs])", re.IGNORECASE)


def is_pysol(text: str) -> bool:
    return bool(re.search(r"^\s*talon:", text, re.IGNORECASE | re.MULTILINE))


def from_pysol(text: str) -> Record:
    """Read a PySolFC board, which has `Talon:` and the stock, and then a line for each column.

    It may have comments. As solvers print it, it also has the foundations, and arrows round the stock.
    """
    record: Record = {"tableau": []}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        label, _, rest = line.lower().partition(":")
        if label == "talon":
            record["stock"] = rest.strip().removeprefix("==>").removesuffix("<==").upper().split()
        elif label == "foundations":
            record["foundations"] = dict(_pysol_foundation(each, number) for each in rest.upper().split())
        elif line and not line.startswith("#"):
            record["tableau"].append(line.removeprefix(":").split())
    return record


def _pysol_foundation(text: str, line: int) -> tuple[str, int]:
    if not (found := re.fullmatch(f"([{SUITS}])-([0{RANKS}])", text.replace("10", "T"))):
        raise BadInput(f"line {line} has {text!r:.20}, which is not a foundation such as H-0 or S-Q")
    return f"f{found[1]}", RANKS.find(found[2]) + 1


def from_shootme(text: str) -> Record:
    """Read a deck string, which has three digits a card: the columns row by row, then the stock."""
    digits = "".join(text.split())
    if len(digits) != 3 * _PACK:
        raise BadInput(f"a deck string has {3 * _PACK} digits, not {len(digits):,}")
    cards = (_shootme_card(digits[place : place + 3]) for place in range(0, len(digits), 3))
    columns: list[list[str]] = [[] for _ in range(_COLUMNS)]
    for row in range(_COLUMNS):
        for slot in range(row, _COLUMNS):
            columns[slot].append(next(cards) if slot == row else f"<{next(cards)}>")
    return {"tableau": columns, "stock": list(cards)}


def _shootme_card(digits: str) -> str:
    rank, suit = int(digits[:2]), int(digits[2])
    if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
        raise BadInput(f"{digits} is not a card: that is a rank from 01 to 13, then a suit from 1 to 4")
    return RANKS[rank - 1] + SUITS[suit - 1]


def from_solvitaire(record: Record) -> Record:
    """Read Solvitaire's JSON, where a small suit letter is face down and the stock is drawn from its end."""
    piles = [_listed(pile, "a tableau pile") for pile in _listed(record["tableau piles"], "tableau piles")]
    stock, waste = (
        list(map(_solvitaire_card, _listed(record.get(name, []), name))) for name in ("stock", "waste")
    )
    homes = _listed(record.get("foundations", record.get("foundation", [])), "foundations")
    home = [_solvitaire_card(card) for each in homes for card in (each if isinstance(each, list) else [each])]
    columns = [list(map(_solvitaire_card, pile)) for pile in piles]
    down = [[str(card).strip()[-1].islower() for card in pile] for pile in piles]
    fresh = not (home or waste) and list(map(len, piles)) == list(range(1, _COLUMNS + 1))
    if fresh and not any(map(any, down)):  # Written all in capitals, it is dealt as usual.
        down = [[place < len(pile) - 1 for place in range(len(pile))] for pile in piles]
    return {
        "tableau": [
            [f"<{card}>" if hidden else card for card, hidden in zip(*pair, strict=True)]
            for pair in zip(columns, down, strict=True)
        ],
        "stock": stock[::-1],
        "waste": waste,
        "foundations": {f"f{suit}": _height(home, suit) for suit in SUITS},
    }


def _listed(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise BadInput(f"{what} must be a list")
    return value


def _solvitaire_card(text: object) -> str:
    if not (isinstance(text, str) and (found := _SOLVITAIRE_CARD.fullmatch(text.strip()))):
        raise BadInput(f"{text!r:.20} is not a card such as 10H")
    rank, suit = found[1].upper(), found[2].upper()
    return (RANKS[int(rank) - 1] if rank.isdigit() else rank) + suit


def _height(home: list[str], suit: str) -> int:
    """Count the cards on a foundation, whether the file lists them all or only the top one."""
    return max((RANKS.index(card[0]) + 1 for card in home if card[1] == suit), default=0)

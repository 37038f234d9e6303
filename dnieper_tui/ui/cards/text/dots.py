"""This module draws ranks, suits and portraits in square dots, two to a cell.

"." is the card, and "S" the suit's colour. In a portrait, G is gold, F a face, L lips, H hair, K black,
W white and B blue.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ....engine.cards import JACK, KING, QUEEN, Card
from ...drawing.cells import Cell, Row, cell_of

Dots = list[str]
# By height, and then by suit. A club's three leaves need seven dots across, so no suit is drawn narrower.
_SUITS = {
    5: (
        "..SSS.. ..SSS.. SS.S.SS SSSSSSS ...S...",
        "...S... ..SSS.. .SSSSS. ..SSS.. ...S...",
        ".SS.SS. SSSSSSS .SSSSS. ..SSS.. ...S...",
        "...S... ..SSS.. .SSSSS. .SSSSS. ...S...",
    ),
    6: (
        "..SSS.. ..SSS.. SS.S.SS SSSSSSS SS.S.SS ...S...",
        "...S... ..SSS.. .SSSSS. .SSSSS. ..SSS.. ...S...",
        ".SS.SS. SSSSSSS SSSSSSS .SSSSS. ..SSS.. ...S...",
        "...S... ..SSS.. .SSSSS. SSSSSSS SSSSSSS ...S...",
    ),
    7: (
        "..SSS.. ..SSS.. SS.S.SS SSSSSSS SS.S.SS ...S... ..SSS..",
        "...S... ..SSS.. .SSSSS. SSSSSSS .SSSSS. ..SSS.. ...S...",
        ".SS.SS. SSSSSSS SSSSSSS SSSSSSS .SSSSS. ..SSS.. ...S...",
        "...S... ..SSS.. .SSSSS. SSSSSSS SSSSSSS ...S... ..SSS..",
    ),
    9: (
        "...SSS... ..SSSSS.. ..SSSSS.. ...SSS... SSS.S.SSS SSSSSSSSS SSS.S.SSS ....S.... ...SSS...",
        "....S.... ...SSS... ..SSSSS.. .SSSSSSS. SSSSSSSSS .SSSSSSS. ..SSSSS.. ...SSS... ....S....",
        ".SS...SS. SSSS.SSSS SSSSSSSSS SSSSSSSSS SSSSSSSSS .SSSSSSS. ..SSSSS.. ...SSS... ....S....",
        "....S.... ...SSS... ..SSSSS.. .SSSSSSS. SSSSSSSSS SSSSSSSSS .SS.S.SS. ....S.... ...SSS...",
    ),
    10: (
        "....SSS.... ...SSSSS... ...SSSSS... ....SSS.... .SS..S..SS. "
        "SSSS.S.SSSS SSSSSSSSSSS .SS..S..SS. .....S..... ....SSS....",
        ".....S..... ....SSS.... ...SSSSS... ..SSSSSSS.. .SSSSSSSSS. "
        ".SSSSSSSSS. ..SSSSSSS.. ...SSSSS... ....SSS.... .....S.....",
        ".SSS...SSS. SSSSS.SSSSS SSSSSSSSSSS SSSSSSSSSSS SSSSSSSSSSS "
        ".SSSSSSSSS. ..SSSSSSS.. ...SSSSS... ....SSS.... .....S.....",
        ".....S..... ....SSS.... ...SSSSS... ..SSSSSSS.. .SSSSSSSSS. "
        "SSSSSSSSSSS SSSSSSSSSSS .SSS.S.SSS. .....S..... ....SSS....",
    ),
    13: (
        ".....SSS..... ....SSSSS.... ....SSSSS.... ....SSSSS.... .....SSS..... .SSS..S..SSS. SSSSS.S.SSSSS "
        "SSSSSSSSSSSSS SSSSS.S.SSSSS .SSS..S..SSS. ......S...... .....SSS..... ....SSSSS....",
        "......S...... .....SSS..... .....SSS..... ....SSSSS.... ...SSSSSSS... ..SSSSSSSSS.. .SSSSSSSSSSS. "
        "..SSSSSSSSS.. ...SSSSSSS... ....SSSSS.... .....SSS..... .....SSS..... ......S......",
        "..SSS...SSS.. .SSSSS.SSSSS. SSSSSSSSSSSSS SSSSSSSSSSSSS SSSSSSSSSSSSS SSSSSSSSSSSSS .SSSSSSSSSSS. "
        "..SSSSSSSSS.. ...SSSSSSS... ....SSSSS.... .....SSS..... ......S...... .............",
        "......S...... .....SSS..... ....SSSSS.... ...SSSSSSS... ..SSSSSSSSS.. .SSSSSSSSSSS. SSSSSSSSSSSSS "
        "SSSSSSSSSSSSS SSSSSSSSSSSSS .SSSS.S.SSSS. ......S...... .....SSS..... ....SSSSS....",
    ),
    17: (
        ".......SSS....... ......SSSSS...... .....SSSSSSS..... .....SSSSSSS..... .....SSSSSSS..... "
        "......SSSSS...... .......SSS....... ..SSS..SSS..SSS.. .SSSSS.SSS.SSSSS. SSSSSSSSSSSSSSSSS "
        "SSSSSSSSSSSSSSSSS SSSSSSS.S.SSSSSSS .SSSSS..S..SSSSS. ..SSS...S...SSS.. .......SSS....... "
        "......SSSSS...... .....SSSSSSS.....",
        "........S........ .......SSS....... .......SSS....... ......SSSSS...... .....SSSSSSS..... "
        "....SSSSSSSSS.... ...SSSSSSSSSSS... ..SSSSSSSSSSSSS.. .SSSSSSSSSSSSSSS. ..SSSSSSSSSSSSS.. "
        "...SSSSSSSSSSS... ....SSSSSSSSS.... .....SSSSSSS..... ......SSSSS...... .......SSS....... "
        ".......SSS....... ........S........",
        "...SS.......SS... .SSSSSS...SSSSSS. .SSSSSSS.SSSSSSS. SSSSSSSS.SSSSSSSS SSSSSSSS.SSSSSSSS "
        "SSSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSSS .SSSSSSSSSSSSSSS. ..SSSSSSSSSSSSS.. "
        "...SSSSSSSSSSS... ....SSSSSSSSS.... .....SSSSSSS..... ......SSSSS...... .......SSS....... "
        "........S........ .................",
        "........S........ .......SSS....... ......SSSSS...... .....SSSSSSS..... ....SSSSSSSSS.... "
        "...SSSSSSSSSSS... ..SSSSSSSSSSSSS.. .SSSSSSSSSSSSSSS. SSSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSSS "
        "SSSSSSSSSSSSSSSSS SSSSSSSSSSSSSSSSS .SSSSSS.S.SSSSSS. ..SSSS..S..SSSS.. .......SSS....... "
        "......SSSSS...... .....SSSSSSS.....",
    ),
}
# By height, and then from the Ace to the King.
_RANKS = {
    5: (
        ".S. S.S SSS S.S S.S",
        "SSS ..S SSS S.. SSS",
        "SSS ..S .SS ..S SSS",
        "S.S S.S SSS ..S ..S",
        "SSS S.. SSS ..S SSS",
        "SSS S.. SSS S.S SSS",
        "SSS ..S ..S .S. .S.",
        "SSS S.S SSS S.S SSS",
        "SSS S.S SSS ..S SSS",
        "S.SSS S.S.S S.S.S S.S.S S.SSS",
        "..S ..S ..S S.S SSS",
        "SSSS. S..S. S..S. S.SS. SSSSS",
        "S..S S.SS SSS. S.SS S..S",
    ),
    7: (
        ".SSS. SS.SS SS.SS SSSSS SS.SS SS.SS SS.SS",
        ".SSS. SS.SS ...SS ..SS. .SS.. SS... SSSSS",
        "SSSS. ...SS ...SS .SSS. ...SS ...SS SSSS.",
        "SS.SS SS.SS SS.SS SSSSS ...SS ...SS ...SS",
        "SSSSS SS... SSSS. ...SS ...SS SS.SS .SSS.",
        ".SSS. SS... SSSS. SS.SS SS.SS SS.SS .SSS.",
        "SSSSS ...SS ...SS ..SS. ..SS. .SS.. .SS..",
        ".SSS. SS.SS SS.SS .SSS. SS.SS SS.SS .SSS.",
        ".SSS. SS.SS SS.SS SS.SS .SSSS ...SS .SSS.",
        "S.SSS S.S.S S.S.S S.S.S S.S.S S.S.S S.SSS",
        "...SS ...SS ...SS ...SS SS.SS SS.SS .SSS.",
        ".SSS. SS.SS SS.SS SS.SS SS.SS .SSS. ...SS",
        "SS..S SS.SS SSSS. SSS.. SSSS. SS.SS SS..S",
    ),
    9: (
        "..SSS.. .SSSSS. SS...SS SS...SS SSSSSSS SSSSSSS SS...SS SS...SS SS...SS",
        ".SSSSS. SSSSSSS SS...SS ....SSS ..SSSS. .SSS... SSS.... SSSSSSS SSSSSSS",
        ".SSSSS. SSSSSSS .....SS ..SSSS. ..SSSSS .....SS SS...SS SSSSSSS .SSSSS.",
        "...SSS. ..SSSS. .SS.SS. SS..SS. SS..SS. SSSSSSS SSSSSSS ....SS. ....SS.",
        "SSSSSSS SSSSSSS SS..... SSSSSS. SSSSSSS .....SS SS...SS SSSSSSS .SSSSS.",
        ".SSSSS. SSSSSS. SS..... SSSSSS. SSSSSSS SS...SS SS...SS SSSSSSS .SSSSS.",
        "SSSSSSS SSSSSSS .....SS ....SS. ...SSS. ...SS.. ..SSS.. ..SS... ..SS...",
        ".SSSSS. SSSSSSS SS...SS SS...SS .SSSSS. SS...SS SS...SS SSSSSSS .SSSSS.",
        ".SSSSS. SSSSSSS SS...SS SS...SS SSSSSSS .SSSSSS .....SS .SSSSSS .SSSSS.",
        ".SS..SSS. SSS.SSSSS .SS.SS.SS .SS.SS.SS .SS.SS.SS .SS.SS.SS .SS.SS.SS .SS.SSSSS .SS..SSS.",
        "...SSSS ...SSSS .....SS .....SS .....SS SS...SS SS...SS SSSSSSS .SSSSS.",
        ".SSSSS. SSSSSSS SS...SS SS...SS SS...SS SS.S.SS SS.SSS. SSSSSSS .SSS.SS",
        "SS...SS SS..SSS SS.SSS. SSSSS.. SSSS... SSSSS.. SS.SSS. SS..SSS SS...SS",
    ),
}
STOCK_SIGNS = {
    "redeal": "..SSS.S .S...SS S...SSS S...... S.....S .S...S. ..SSS..",
    "spent": "..SSS.. .S...S. S...S.S S..S..S S.S...S .S...S. ..SSS..",
}
SUIT_HEIGHTS = sorted(_SUITS, reverse=True)
PORTRAIT_COLOURS = {
    "G": "#dba122",
    "F": "#f0c49a",
    "L": "#d9827a",
    "H": "#7a4a22",
    "K": "#2a2530",
    "W": "#aab0bb",
    "B": "#3563b0",
}
_TINY = {
    JACK: ".SSSSGG SSSSSS. .FKFKF. .FFFFF. ..FFF.. BBGFGSS BBBGSSS",
    QUEEN: "..GSG.. .HHHHH. HFKFKFH HFFFFFH HHFLFHH HSSFSSH SSGGGSS",
    KING: ".G.G.G. .GGGGG. WFKFKFW WFFFFFW .WWLWW. SSWWWSS SGSWSGS",
}
_SMALL = {
    JACK: ".....G. .SSSSG. SSSSSS. .HFFFH. .FKFKF. .FFFFF. ..FFF.. BBGFGSS BBBGSSS BBBGSSS",
    QUEEN: "...G... .GGSGG. .HHHHH. HHFFFHH HFKFKFH HFFFFFH HHFLFHH HSSFSSH SSGGGSS SSSGSSS",
    KING: "G.GGG.G GGGSGGG .FFFFF. WFKFKFW WFFFFFW .WWFWW. SSWWWSS SGSWSGS SGSSSGS SGBBBGS",
}
_MEDIUM = {
    JACK: "........GG. ...SSSSGG.. ..SSSSSSS.. .SSSSSSSSS. ..HFFFFFH.. ..HFKFKFH.. ..HFFFFFH.. ..HFFLFFH.. "
    "....FFF.... ..BGGFGGS.. .BBBGGGSSS. BBBBBGSSSSS BBGBBGSSGSS BBGBBGSSGSS",
    QUEEN: ".....G..... ...G.G.G... ...GGSGG... ..HHHHHHH.. .HHFFFFFHH. .HHFKFKFHH. .HHFFFFFHH. .HHFFLFFHH. "
    ".HHHFFFHHH. .HSSGFGSSH. .SSSSGSSSS. SSGSSBSSGSS SSSGSSSGSSS SSSSGGGSSSS",
    KING: "..G..G..G.. ..GG.G.GG.. ..GGGSGGG.. ..WFFFFFW.. ..WFKFKFW.. ..WFFFFFW.. ..WWWWWWW.. ..WWWFWWW.. "
    "..SWWWWWS.. .SGSWWWSGS. .SGSSWSSGS. SSGBBBBBGSS SSGBBGBBGSS SSGBBBBBGSS",
}
_LARGE = {
    JACK: "............GGG.. ..........GGGG... .....SSSSSGGG.... ...SSSSSSSGSSS... ..SSSSSSSSSSSSS.. "
    "...GGGGGGGGGGG... ...HHHHFFFFFHH... ...HHFFFFFFFHH... ...HFFKFFFKFFH... ...HFFFFFFFFFH... "
    "...HFFFFLFFFFH... ..HHHFFFFFFFHHH.. ..HHHFFLLLFFHHH.. ......FFFFF...... .....WWFFFWW..... "
    "..BBBWWWFWWWSSS.. .BBBBBWWGWWSSSSS. BBBBBBBBGSSSSSSSS BBGBBBBBGSSSSSGSS BBGBBBGBGSGSSSGSS "
    "BBGBBBBBGSSSSSGSS BBGBBBGBGSGSSSGSS",
    QUEEN: "........W........ ....W...G...W.... ....G..GGG..G.... ....GGGGSGGGG.... ....HGGGGGGGH.... "
    "...HHHHHHHHHHH... ..HHHHFFFFFHHHH.. ..HHHFFFFFFFHHH.. ..HHFFKFFFKFFHH.. ..HHFFFFFFFFFHH.. "
    "..HHFFFFFFFFFHH.. ..HHHFFLLLFFHHH.. ..HHHHFFFFFHHHH.. .HHHHHHFFFHHHHHH. .HHHGFFFFFFFGHHH. "
    ".HHSSGFWFWFGSSHH. .SSSSSGFBFGSSSSS. SSSSSSSGGGSSSSSSS SSGSSSSBBBSSSSGSS SSSGSSSBGBSSSGSSS "
    "SSSSGSSBBBSSGSSSS SSSSGSSBGBSSGSSSS",
    KING: "...G....G....G... ...G...GGG...G... ...GG.GGGGG.GG... ...GGGGGGGGGGG... ...GGBGGSGGBGG... "
    "...GGGGGGGGGGG... ...WFFFFFFFFFW... ..WWFWWFFFWWFWW.. ..WWFFKFFFKFFWW.. ..WWFFFFFFFFFWW.. "
    "..WWFFFFLFFFFWW.. ..WWFWWWWWWWFWW.. ...WWWWLLLWWWW... ..SSWWWWWWWWWSS.. .SSGGWWWWWWWGGSS. "
    "SSSGGSWWWWWSGGSSS SSSGGSSWWWSSGGSSS SSSGGBBBWBBBGGSSS SSSGGBBBBBBBGGSSS SSSGGBBGGGBBGGSSS "
    "SSSGGBBGSGBBGGSSS SSSGGBBGGGBBGGSSS",
}
_LEAST_HEIGHTS = ((_LARGE, 17), (_MEDIUM, 11), (_SMALL, 9), (_TINY, 7))


class Placed(NamedTuple):
    """A drawing, with the place of its top left dot."""

    x: int
    y: int
    dots: Dots


def suit(number: int, height: int) -> Dots:
    return _SUITS[height][number].split()


def is_suit(dots: Dots) -> bool:
    return " ".join(dots) in _SUITS.get(len(dots), ())


def rank(card: Card, height: int) -> Dots:
    """Give a card's rank in dots. The height is 5, 7 or 9, or twice one of those."""
    if height in _RANKS:
        return _RANKS[height][card.rank - 1].split()
    return ["".join(dot * 2 for dot in line) for line in rank(card, height // 2) for _ in range(2)]


def hollow(dots: Dots) -> Dots:
    """Give a drawing's outline.

    >>> hollow(["SSS", "SSS", "SSS"])
    ['SSS', 'S.S', 'SSS']
    """
    inked = {(x, y) for y, line in enumerate(dots) for x, dot in enumerate(line) if dot != "."}
    inner = {(x, y) for x, y in inked if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= inked}
    return [
        "".join("." if (x, y) in inner else dot for x, dot in enumerate(line)) for y, line in enumerate(dots)
    ]


def in_cells(drawings: Iterable[Placed], colours: Mapping[str, str], width: int, rows: int) -> list[Row]:
    """Turn drawings into rows of half blocks."""
    field = [["."] * width for _ in range(2 * rows)]
    for x, top, dots in drawings:
        for y, line in enumerate(dots, top):
            field[y][x : x + len(line)] = line

    @cache
    def cell(upper: str, lower: str) -> Cell:
        # The card stays the cell's paper where it can, for terminals that show no colour.
        if upper == lower:
            paper = colours["." if upper == "S" else upper]
            return cell_of(" " if upper == "." else "█", colours[upper], paper)
        if lower == ".":
            return cell_of("▀", colours[upper], colours[lower])
        return cell_of("▄", colours[lower], colours[upper])

    return [tuple(map(cell, *pair)) for pair in zip(field[::2], field[1::2], strict=True)]


def portraits(card: Card, height: int) -> list[Dots]:
    """Give a court card's portraits that fit a height, the largest first. Some of a robe may be cut off."""
    return [size[card.rank].split()[:height] for size, least in _LEAST_HEIGHTS if least <= height]

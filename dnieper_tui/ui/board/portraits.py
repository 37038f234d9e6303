"""Court cards and Aces for the larger sizes, two square dots to a cell.

S is the suit's colour, G gold, F a face, L lips, H hair, K black, W white, B blue, and "." the card.
"""

from ...engine.cards import ACE, JACK, KING, QUEEN, Card
from ..cells import Ink, Row

_COLOURS = {
    "G": "#dba122",
    "F": "#f0c49a",
    "L": "#d9827a",
    "H": "#7a4a22",
    "K": "#2a2530",
    "W": "#aab0bb",
    "B": "#3563b0",
}
_SMALL_COURTS = {
    JACK: ".....G. .SSSSG. SSSSSS. .HFFFH. .FKFKF. .FFFFF. ..FFF.. BBGFGSS BBBGSSS BBBGSSS",
    QUEEN: "...G... .GGSGG. .HHHHH. HHFFFHH HFKFKFH HFFFFFH HHFLFHH HSSFSSH SSGGGSS SSSGSSS",
    KING: "G.GGG.G GGGSGGG .FFFFF. WFKFKFW WFFFFFW .WWFWW. SSWWWSS SGSWSGS SGSSSGS SGBBBGS",
}
_LARGE_COURTS = {
    JACK: "........GG. ...SSSSGG.. ..SSSSSSS.. .SSSSSSSSS. ..HFFFFFH.. ..HFKFKFH.. ..HFFFFFH.. ..HFFLFFH.. "
    "....FFF.... ..BGGFGGS.. .BBBGGGSSS. BBBBBGSSSSS BBGBBGSSGSS BBGBBGSSGSS",
    QUEEN: ".....G..... ...G.G.G... ...GGSGG... ..HHHHHHH.. .HHFFFFFHH. .HHFKFKFHH. .HHFFFFFHH. .HHFFLFFHH. "
    ".HHHFFFHHH. .HSSGFGSSH. .SSSSGSSSS. SSGSSBSSGSS SSSGSSSGSSS SSSSGGGSSSS",
    KING: "..G..G..G.. ..GG.G.GG.. ..GGGSGGG.. ..WFFFFFW.. ..WFKFKFW.. ..WFFFFFW.. ..WWWWWWW.. ..WWWFWWW.. "
    ".SSWWWWWSS. SSGSWWWSGSS SSGSSWSSGSS SSGBBBBBGSS SSGBBGBBGSS SSGBBBBBGSS",
}
# By suit: clubs, diamonds, hearts, spades.
_SMALL_ACES = (
    "..SSS.. ..SSS.. SS.S.SS SSSSSSS SS.S.SS ...S... ..SSS..",
    "...S... ..SSS.. .SSSSS. SSSSSSS .SSSSS. ..SSS.. ...S...",
    ".SS.SS. SSSSSSS SSSSSSS SSSSSSS .SSSSS. ..SSS.. ...S...",
    "...S... ..SSS.. .SSSSS. SSSSSSS SSSSSSS ...S... ..SSS..",
)
_LARGE_ACES = (
    "...SSS... ..SSSSS.. ..SSSSS.. ...SSS... .SS.S.SS. SSSSSSSSS SSSSSSSSS .SS.S.SS. ....S.... ...SSS...",
    "....S.... ...SSS... ..SSSSS.. .SSSSSSS. SSSSSSSSS .SSSSSSS. ..SSSSS.. ...SSS... ....S....",
    ".SS...SS. SSSS.SSSS SSSSSSSSS SSSSSSSSS SSSSSSSSS .SSSSSSS. ..SSSSS.. ...SSS... ....S....",
    "....S.... ...SSS... ..SSSSS.. .SSSSSSS. SSSSSSSSS SSSSSSSSS SSSSSSSSS .SS.S.SS. ....S.... ...SSS...",
)


def portrait(card: Card, rows: int, suit_colour: str, paper: str) -> list[Row]:
    """For a card's middle, which is 5 or 7 rows high."""
    aces, courts = (_LARGE_ACES, _LARGE_COURTS) if rows >= 7 else (_SMALL_ACES, _SMALL_COURTS)
    dots = (aces[card.suit] if card.rank == ACE else courts[card.rank]).split()
    spare, blank = 2 * rows - len(dots), "." * len(dots[0])
    dots = [blank] * ((spare + 1) // 2) + dots + [blank] * (spare // 2)
    colours = _COLOURS | {"S": suit_colour, ".": paper}
    return [
        tuple(
            (" " if top == bottom else "▄", Ink(colours[bottom], colours[top]))
            for top, bottom in zip(*pair, strict=True)
        )
        for pair in zip(dots[::2], dots[1::2], strict=True)
    ]

"""This module draws the twelve court cards. The red suits dress in warm colours, and the black in cool."""

from functools import cache

from .....engine.cards import Card
from ...design import GOLD
from . import figures as f
from .svg import both, disc, dots, line, mirrored, patch, path, placed

# Behind the figure, by suit.
BACKDROPS = ("#d9ead7", "#fce6c2", "#fadcd9", "#d8e1f3")
_BAND = "M-17 38Q0 33 17 38L18 31Q0 26-18 31Z"


def _on_the_right(thing: str, hand: str = "") -> str:
    return placed(thing + hand, x=36, y=0)


def _on_the_left(thing: str, hand: str = "") -> str:
    return mirrored(_on_the_right(thing, hand))


def _king_of_spades() -> list[str]:
    hair = "#e9ebf1"
    return [
        both(path("M10 34H18C23 46 21 56 26 66Q24 76 10 74Z", hair)),
        path(f.SHOULDERS, f.NAVY),
        path("M-9 90H9V110H-9Z", GOLD),
        f.ermine(),
        f.man(f.FAIR, "#8d93a5", gaze=1),
        path("M-15 52C-19 72-9 88 0 99C9 88 19 72 15 52Q12 60 6 61Q0 69-6 61Q-12 60-15 52Z", hair),
        line("M0 72V91M-7 69Q-7 77-4 84M7 69Q7 77 4 84", "#a7adbd", width=0.9),
        f.moustache(hair),
        path("M-15 31Q0 2 15 31Z", f.BLUE),
        path("M-18 32-23 12-13 23-10 9-5 21 0 4 5 21 10 9 13 23 23 12 18 32Z", GOLD),
        path(_BAND, f.PALE_GOLD),
        f.jewel(x=0, y=32, size=3.6, colour=f.BLUE),
        dots(f.BLUE, (-10, 33), (10, 33), width=3),
        _on_the_right(f.SWORD, f.hand(f.FAIR, GOLD)),
    ]


def _king_of_hearts() -> list[str]:
    hair = "#b5602a"
    return [
        both(path("M10 34H18Q25 40 22 47Q28 53 23 59Q26 68 12 69Z", hair)),
        path(f.SHOULDERS, f.CRIMSON),
        f.ermine(),
        f.rod("M-15 77Q-12 97 0 98Q12 97 15 77", GOLD, width=2.2),
        disc(x=0, y=101, radius=6, fill=GOLD),
        f.jewel(x=0, y=101, size=3.6, colour=f.CRIMSON),
        f.man(f.FAIR, "#7d3c16", gaze=-1),
        path(
            "M-15 52C-19 68-12 76-7 77Q0 84 7 77C12 76 19 68 15 52Q12 60 6 61Q0 69-6 61Q-12 60-15 52Z", hair
        ),
        line("M-7 69q0 4 3 4M7 69q0 4-3 4M0 71v6", "#7d3c16", width=0.9),
        f.moustache("#c9773a"),
        path("M-17 32C-30 14-12 8 0 14C12 8 30 14 17 32Z", f.CRIMSON),
        f.rod("M-17 31C-29 14-12 8 0 14C12 8 29 14 17 31M0 14V29", GOLD, width=2.8),
        disc(x=0, y=8, radius=3.6, fill=GOLD),
        path(_BAND, GOLD),
        f.pearls((-12, 33.2), (-6, 32.3), (0, 32), (6, 32.3), (12, 33.2), size=2.4),
        _on_the_left(f.SCEPTRE, f.hand(f.FAIR, f.WHITE)),
    ]


def _king_of_diamonds() -> list[str]:
    hair, fur = "#dcd6cc", "#6b4226"
    return [
        path(f.SHOULDERS, f.FLAME),
        path("M-14 76H14V110H-14Z", GOLD),
        line("M-9 90H9M-9 97H9M-9 104H9", f.WINE, width=1.8),
        dots(f.WINE, (0, 90), (0, 97), (0, 104), width=4),
        f.neck(f.TANNED),
        both(path("M8 69Q21 68 28 79Q22 83 25 89Q19 94 21 100Q17 105 18 110H11C13 94 10 82 8 69Z", fur)),
        f.man(f.TANNED, "#8f887c", gaze=1),
        both(path("M0 57C8 54 13 60 12 69Q12 76 15 80C6 77 8 64 0 60.5Z", hair)),
        path("M-17 30C-17 16-6 13 0 8C6 13 17 16 17 30Z", GOLD),
        line("M0 9Q-8 17-7 29M0 9Q8 17 7 29", f.DARK_GOLD, width=1),
        f.jewel(x=0, y=20, size=4, colour=f.CRIMSON),
        dots(f.GREEN, (-11.5, 23), (11.5, 23), width=3),
        f.jewel(x=0, y=6, size=4, colour=f.PALE_GOLD),
        path("M-20 40Q-25 34-20 28Q0 23 20 28Q25 34 20 40Q0 35-20 40Z", fur),
        line("M-17 31l-1 4M-11 30l-1 4M-4 29v4M4 29v4M11 30l1 4M17 31l1 4", "#a1734b", width=1.1),
        _on_the_right(f.AXE, f.hand(f.TANNED, fur)),
    ]


def _king_of_clubs() -> list[str]:
    hair = "#43343a"
    trefoil = ((0, -2.6), (-2.6, 1.2), (2.6, 1.2))
    leaves = [(x + across, y + down) for x, y in ((-19, 15), (0, 10), (19, 15)) for across, down in trefoil]
    return [
        both(path("M10 34H18C22 44 23 54 21 64H10Z", hair)),
        path(f.SHOULDERS, f.GREEN),
        path("M-10 90H10V110H-10Z", f.PINE),
        path("M-10 73Q-26 76-34 83C-24 106 24 106 34 83Q26 76 10 73Z", GOLD),
        both(f.jewel(x=23, y=85, size=4, colour=f.CRIMSON), f.jewel(x=13, y=92, size=4, colour=f.GREEN)),
        f.jewel(x=0, y=94, size=4, colour=f.CRIMSON),
        f.man(f.BROWN, hair, gaze=-1),
        path(
            "M-15 52C-19 68-14 80-7 88L0 79 7 88C14 80 19 68 15 52Q12 60 6 61Q0 69-6 61Q-12 60-15 52Z", hair
        ),
        line("M-9 68Q-9 75-7 80M9 68Q9 75 7 80", "#7d6a70", width=0.9),
        f.moustache("#5c484e"),
        path("M-15 31Q0 8 15 31Z", f.GREEN),
        path("M-18 32-19 16Q-10 34 0 11Q10 34 19 16L18 32Z", GOLD),
        dots(f.INK, *leaves, width=6.2),
        dots(GOLD, *leaves, width=4.4),
        path(_BAND, GOLD),
        dots(f.CRIMSON, (-11, 33), (0, 32), (11, 33), width=3.2),
        _on_the_left(f.MACE, f.hand(f.BROWN, GOLD)),
    ]


def _parting(hair: str) -> str:
    return both(path("M0 27C12 25 20 34 16 54C14 43 7 40 0 33Z", hair))


def _queen_of_spades() -> list[str]:
    hair = "#322a44"
    return [
        both(path("M6 80 12 60 31 50Q28 57 33 61Q28 66 31 72L24 83Z", f.WHITE)),
        both(line("M12 76 28 54M14 77 30 62M17 79 28 72", f.SKY, width=0.9)),
        path("M-13 66C-25 62-24 42-19 33C-12 18 12 18 19 33C24 42 25 62 13 66Z", hair),
        path(f.SLENDER, f.VIOLET),
        path("M-16 86H16L9 110H-9Z", f.NAVY),
        line("M-9 96 7 102-6 108M9 96-7 102 6 108", f.STEEL, width=1),
        f.neckline(f.FAIR),
        line("M-5 75Q0 78 5 75", f.INK, width=2),
        f.jewel(x=0, y=82, size=4, colour=f.BLUE),
        f.woman(f.FAIR, hair, gaze=-1),
        both(path("M0 27C12 25 20 34 15.5 52C14 42 12 33 0 37Z", hair)),
        both(f.jewel(x=15.5, y=59, size=3, colour=f.SKY)),
        path("M-15 30-20 13-10 21-8 10-4 19 0 4 4 19 8 10 10 21 20 13 15 30Q0 25-15 30Z", f.STEEL),
        f.jewel(x=0, y=21.5, size=3.6, colour=f.BLUE),
        _on_the_left(f.LILY, f.hand(f.FAIR, f.WHITE)),
    ]


def _queen_of_hearts() -> list[str]:
    hair = "#f0c558"
    return [
        path("M-26 84C-32 72-21 62-23 48C-23 16 23 16 23 48C21 62 32 72 26 84Z", hair),
        path(f.SLENDER, f.CRIMSON),
        path("M-13 88H13L8 110H-8Z", f.WHITE),
        dots(f.CRIMSON, (0, 100), (0, 106), width=2.6),
        f.rod("M-20 80Q-14 94 0 94T20 80", GOLD, width=2.6),
        f.neckline(f.FAIR),
        f.pearls((-7, 77), (-4, 80.5), (0, 82), (4, 80.5), (7, 77), size=2.6),
        both(path("M14 48C12 62 18 68 16 78Q16 90 25 94Q22 88 26 83C30 72 19 62 21 48Z", hair)),
        both(line("M18 58C18 68 24 74 21 85", f.DARK_GOLD, width=0.8)),
        f.woman(f.FAIR, "#a8742a", gaze=1),
        _parting(hair),
        path("M-14 29-18 15Q-11 24-8 12Q-3 22 0 9Q3 22 8 12Q11 24 18 15L14 29Q0 24-14 29Z", GOLD),
        f.pearls((-18, 14), (-8, 11), (0, 8), (8, 11), (18, 14)),
        dots(f.CRIMSON, (-8, 24), (0, 22.5), (8, 24), width=3),
        _on_the_right(f.A_ROSE, f.hand(f.FAIR, f.WHITE)),
    ]


def _queen_of_diamonds() -> list[str]:
    hair = "#8f3d1c"
    return [
        path("M-21 40C-25 58-29 72-33 86H33C29 72 25 58 21 40Z", f.WHITE),
        path("M-17 50C-34 40-26 14 0 6C26 14 34 40 17 50Z", GOLD),
        path("M-15 44C-27 36-20 18 0 12C20 18 27 36 15 44Z", f.CRIMSON),
        f.jewel(x=0, y=19.5, size=4.6, colour=f.PALE_GOLD),
        both(
            f.jewel(x=10, y=23.5, size=3.2, colour=f.PALE_GOLD),
            f.jewel(x=17.5, y=31, size=3, colour=f.PALE_GOLD),
        ),
        path(f.SLENDER, f.FLAME),
        path("M-5 92H5V110H-5Z", GOLD),
        path("M-8 74-25 80C-20 101 20 101 25 80L8 74Z", GOLD),
        both(f.jewel(x=17, y=84, size=3, colour=f.CRIMSON), f.jewel(x=9, y=89, size=3, colour=f.CRIMSON)),
        f.jewel(x=0, y=90.5, size=3.4, colour=f.CRIMSON),
        path("M-5.5 62V74Q-7 76-9 76C-7 85 7 85 9 76Q7 76 5.5 74V62Z", f.TANNED),
        f.woman(f.TANNED, hair, gaze=-1),
        _parting(hair),
        both(
            f.pearls((18.5, 52), (18.5, 56.5), (18.5, 61), size=2.6),
            f.jewel(x=18.5, y=67, size=3.6, colour=GOLD),
        ),
        _on_the_left(f.FAN, f.hand(f.TANNED, GOLD)),
    ]


def _queen_of_clubs() -> list[str]:
    hair = "#5e3a22"
    lock, locks = path("M0-5C7-3 6 4 0 6C-6 4-7-3 0-5Z", hair), 6
    plait = [placed(lock, x=-15 - n, y=62 + 7 * n) for n in range(locks)]
    return [
        both(path("M17 36Q27 58 29 84H23Q22 58 13 40Z", f.BLUE), path("M14 38Q22 58 23 82H16Z", "#f7c52b")),
        path("M-12 66C-24 56-22 24 0 24S24 56 12 66Z", hair),
        path(f.SLENDER, f.WHITE),
        both(path("M13 77 25 81Q21 96 26 110H8Q15 94 13 77Z", f.GREEN)),
        both(line("M28 90l3-2 1 4 4-1v4M29 97l3-2 1 4 4-1v4", f.PINE, width=1.2)),
        f.jewel(x=0, y=97, size=3.6, colour=f.GREEN),
        f.jewel(x=0, y=105, size=3.6, colour=f.GREEN),
        f.neck(f.FAIR),
        dots(f.CRIMSON, (-9, 77), (-7, 81), (-4, 84), (0, 85), (4, 84), (7, 81), (9, 77), width=3.8),
        *reversed(plait),
        f.woman(f.FAIR, hair, gaze=1),
        _parting(hair),
        path("M-12 26-14 10-6 17 0 5 6 17 14 10 12 26Z", GOLD),
        both(
            path("M17 31Q22 22 29 24Q27 32 17 31Z", f.LEAF),
            f.flower(x=18, y=35, size=6, petals=f.SKY, heart=f.NAVY),
        ),
        both(f.flower(x=10.5, y=28, size=6.5, petals=f.WHITE, heart=GOLD)),
        f.flower(x=0, y=25.5, size=7.5, petals=f.CRIMSON, heart=f.INK),
        _on_the_right(f.SUNFLOWER, f.hand(f.FAIR, f.GREEN)),
    ]


def _jack_of_spades() -> list[str]:
    mail = "#98a3b8"
    return [
        path(f.SHOULDERS, f.BLUE),
        path("M-6 86H6V110H-6Z", f.WHITE),
        both(
            path("M20 77Q41 80 44 99Q30 99 22 90Z", f.STEEL), line("M25 85Q33 91 41 92", "#8792a8", width=1)
        ),
        path("M-18 36C-23 52-19 66-24 80Q0 100 24 80C19 66 23 52 18 36Z", mail),
        line("M-18 77Q0 93 18 77M-16 72Q0 87 16 72M-16 66Q0 81 16 66", "#5d6880", width=1),
        f.man(f.TANNED, "#5e3a22", gaze=-1),
        path("M0 11C4 2 16 1 23 11Q14 7 11 13Q6 8 0 11Z", f.BLUE),
        path("M-18 36C-18 20-5 20 0 7C5 20 18 20 18 36Z", f.STEEL),
        patch("M0 9C4 21 17 21 17.4 35H7Q7 22 0 9Z", "#a9b4c8"),
        path("M-18.5 39Q0 35 18.5 39V33Q0 29-18.5 33Z", GOLD),
        dots(f.INK, (-13, 35.2), (-6.5, 34.3), (0, 34), (6.5, 34.3), (13, 35.2), width=1.4),
        _on_the_left(f.SPEAR, f.hand(f.TANNED, f.STEEL)),
    ]


def _jack_of_hearts() -> list[str]:
    hair = "#e6b04a"
    return [
        path("M-17 34C-23 46-20 54-24 62Q-20 70-10 67H10Q20 70 24 62C20 54 23 46 17 34Z", hair),
        path(f.SHOULDERS, f.CRIMSON),
        patch("M0 80V109.5H-44.4C-44 91-37 80.5-11 74.6Z", GOLD),
        line("M-34 89Q-37 98-37 106M-26 84Q-29 96-28 106", f.CRIMSON, width=2.6),
        line("M0 84V110", f.INK, width=1),
        dots(f.WHITE, (4.5, 93), (4.5, 99), (4.5, 105), width=3),
        f.neck(f.FAIR),
        both(path("M7 71 18 76 11 89 0 83Z", f.WHITE)),
        f.man(f.FAIR, "#a8742a", gaze=1),
        path("M-16 50C-20 30 20 26 16 50Q14 42 10 37Q2 42-11 39Q-15 43-16 50Z", hair),
        path("M-10 27C-16 12-28 6-40 10C-33 12-34 18-28 19C-27 25-18 28-10 27Z", f.WHITE),
        line("M-12 26Q-22 14-35 11", "#b9b2a6", width=0.8),
        path("M-18 34C-28 22-8 13 6 15C22 16 33 28 18 35Z", f.CRIMSON),
        path("M-18 37Q0 30 18 38L19 33Q0 25-19 32Z", f.WINE),
        disc(x=-12, y=30, radius=3.4, fill=GOLD),
        _on_the_right(f.LUTE),
    ]


def _jack_of_diamonds() -> list[str]:
    hair, fur = "#3d2a20", "#4a3f45"
    return [
        path(f.SHOULDERS, f.CRIMSON),
        f.neck(f.BROWN),
        path("M-9 72Q0 81 9 72L15 76 11 110H-11L-15 76Z", f.WHITE),
        both(f.rod("M15 77 11.5 108", GOLD, width=2), line("M17 88h8M16 95h8M15.5 102h8", GOLD, width=1.6)),
        *(f.jewel(x=0, y=y, size=3.8, colour=f.FLAME) for y in (85, 94, 103)),
        f.man(f.BROWN, hair, gaze=1),
        both(patch("M0 57.5C4 56 8 61 13 55.5C12 63 4 62 0 59.5Z", hair)),
        line("M-17.5 55a2.6 3 0 1 0 1 .2", GOLD, width=1.4),
        path("M10 17C0 4-22 7-27 22Q-30 32-27 42Q-19 32-14 20Z", f.FLAME),
        path("M-27 41-31 52H-23Z", GOLD),
        path("M-17 39Q-21 28-18 18Q0 13 18 18Q21 28 17 39Q0 34-17 39Z", fur),
        line(
            "".join(f"M{x} {22 + x % 2 * 7}q2-3 3 1" for x in (-14, -9, -4, 1, 6, 11)), "#8d8189", width=1.1
        ),
        path("M-4 36Q4 36 6 42Q8 37 12 37Z", hair),
        _on_the_right(f.SABRE, f.hand(f.BROWN, GOLD)),
    ]


def _jack_of_clubs() -> list[str]:
    hair = "#c8642a"
    arrow = line("M0 0V30", f.INK, width=1.3) + path("M0 3 3.5-2V8L0 13-3.5 8V-2Z", f.WHITE)
    return [
        placed(arrow, x=31, y=53, turn=14),
        placed(arrow, x=40, y=59, turn=24),
        path("M-16 34-22 46-19 47-22 57-13 61H13L22 57 19 47 22 46 16 34Z", hair),
        path(f.SHOULDERS, f.PINE),
        path("M-11 71-33 82-29 92-20 89-14 99-6 94 0 102 6 94 14 99 20 89 29 92 33 82 11 71Z", f.LEAF),
        f.rod("M25 80-6 108", f.WOOD, width=4),
        disc(x=8, y=95.5, radius=3.4, fill=GOLD),
        f.neck(f.FAIR),
        f.man(f.FAIR, "#96431a", gaze=-1),
        both(dots("#c07040", (7, 54), (10, 53.5), (9, 56.3), width=1)),
        path("M-15 47Q-18 30 0 30T15 47L11 38 7 41 3 37-3 41-6 37-11 40Z", hair),
        path("M10 28C14 14 24 5 35 4C33 16 24 26 10 28Z", f.CRIMSON),
        line("M11 27Q22 15 32 7", f.WINE, width=0.8),
        path("M-18 34Q-11 14 3 11Q14 18 18 34Z", f.GREEN),
        path("M-26 38Q-4 32 17 23Q22 30 19 38Q0 32-26 38Z", f.PINE),
        _on_the_left(f.BOW, f.hand(f.FAIR, f.WOOD)),
    ]


_FIGURES = {
    "JC": _jack_of_clubs,
    "JD": _jack_of_diamonds,
    "JH": _jack_of_hearts,
    "JS": _jack_of_spades,
    "QC": _queen_of_clubs,
    "QD": _queen_of_diamonds,
    "QH": _queen_of_hearts,
    "QS": _queen_of_spades,
    "KC": _king_of_clubs,
    "KD": _king_of_diamonds,
    "KH": _king_of_hearts,
    "KS": _king_of_spades,
}


@cache
def figure(card: Card) -> str:
    return "".join(_FIGURES[card.code]())

"""Make screenshots/ from the real program.

python -m scripts.release.screenshots
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from time import monotonic

from PIL import Image
from pyte.screens import Char
from resvg_py import svg_to_bytes

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.play.library import Library
from dnieper_tui.play.settings import Settings
from dnieper_tui.solver.solve import solve
from dnieper_tui.ui.cards.faces import CardSize
from dnieper_tui.ui.cards.pictures.artwork.card_drawing import Drawing
from dnieper_tui.ui.cards.pictures.artwork.svg import document
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.themes import BACKS, EXACT_COLOURS, Look, look_for
from scripts import PROJECT
from scripts.benchmarks.sample_history import make_history
from scripts.benchmarks.timing import leave_a_game
from scripts.release.photograph import HEIGHT, WIDTH, photograph
from tests.support.gestures import typed
from tests.support.known_games import THROWN_AWAY, WINS, played
from tests.support.window import DNIEPER, RIGHT, Window

FOLDER = PROJECT / "screenshots"
SMALL, LARGE = (80, 24), (120, 40)


@contextmanager
def playing(history, game, moves, size=SMALL, deal=None, **settings):
    """Start the program some moves into a known game, with a history behind it."""
    line = moves if isinstance(moves, str) else " ".join(WINS[game][1].split()[:moves])
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(history, home, dirs_exist_ok=True)
        leave_a_game(home, game, deal or WINS[game][0], line, **settings)
        # It was played in an instant, so give it a person's pace.
        with closing(sqlite3.connect(Path(home, "dnieper.db"))) as connection, connection:
            connection.execute("UPDATE games SET seconds = 3.3 * step WHERE open")
            connection.execute("UPDATE moves SET seconds = 3.3 * number WHERE seconds = 0")
        with Window(*DNIEPER, size=size, DNIEPER_HOME=home) as window:
            window.shows("Quit")
            yield window


def shoot(window, name, keys="", until="."):
    window.type(keys)
    window.shows(until)
    window.quiet()
    photograph(window.cells).quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def record(history):
    deal, line = WINS["dnieper"]
    frames = []

    def film(seconds, every):
        end = monotonic() + seconds
        while (now := monotonic()) < end:
            while (left := now + every - monotonic()) > 0:
                window.listen(left)
            window.quiet(0.003)
            frames.append((window.cells, monotonic()))

    with playing(history, "dnieper", 1, (100, 36)) as window:
        film(0.6, 0.3)
        for keys in typed(played(GAMES["dnieper"], deal, line))[1:]:
            if "You won" in window.text:
                break  # It has finished itself.
            for key in keys:
                window.type(key)
                film(0.14, 0.045)
        film(10, 0.1)
    pictures = [photograph(screen) for screen, _ in frames]
    sample = Image.new("RGB", (pictures[0].width, pictures[0].height * 8))
    for place, picture in enumerate(pictures[:: len(pictures) // 7]):
        sample.paste(picture, (0, place * picture.height))
    palette = sample.quantize(128)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    times = [round(1000 * (after[1] - before[1])) for before, after in pairwise(frames)]
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=[*times, 2000], loop=0)


def show_backs():
    """Lay the backs side by side, as pictures over text."""
    size, gap = CardSize(width=15, height=10), WIDTH
    width, height = size.width * WIDTH, size.height * HEIGHT
    sheet = Image.new("RGB", (len(BACKS) * (width + gap) + gap, 2 * height + 3 * gap), Look().felt)
    for place, name in enumerate(BACKS):
        look, x = look_for(Settings(back=name), EXACT_COLOURS), gap + place * (width + gap)
        svg = document(Drawing(look, size, (WIDTH, HEIGHT)).back(count=24), width, height)
        picture = Image.open(BytesIO(svg_to_bytes(svg)))
        sheet.paste(picture, (x, gap), mask=picture)
        text = [
            [Char(character, ink.colour[1:], ink.paper[1:], ink.bold) for character, ink in row]
            for row in TextFaces(look).back(size, count=24)
        ]
        sheet.paste(photograph(text), (x, height + 2 * gap))
    sheet.save(FOLDER / "backs.png", optimize=True)


def main(history):
    show_backs()
    make_history(history, 300)
    with closing(Library(history)) as library:
        while saved := library.games.unsolved():
            game = library.load(saved.id)[1]
            library.games.save_verdict(saved.id, solve(game.rules, game.positions[0], seconds=0.3).outcome)
    with playing(history, "dnieper", 34) as window:
        shoot(window, "dnieper-80x24", "5", "Holding")
        shoot(window, "settings", "o", "Auto-play")
        shoot(window, "statistics", "s", "Recent results")
        for name, words in (("charts", "Winning"), ("records", "Longest")):
            shoot(window, name, RIGHT, words)
        shoot(window, "calendar", "#", "first try")
        shoot(window, "games", "g", "Result")
        shoot(window, "new-game", "n", "Today")
    with playing(history, "dnieper", 22, LARGE) as window:
        shoot(window, "hint-120x40", "h", r": \w+ .*\.")
    with playing(history, "dnipro", 31, theme="claret") as window:
        shoot(window, "dnipro")
    with playing(history, "nation", 12, theme="daylight", four_colours=True) as window:
        shoot(window, "nation")
    with playing(history, "nationale", 44, theme="contrast", ascii_cards=True) as window:
        shoot(window, "ascii")
    with playing(history, "dnieper", THROWN_AWAY[1], deal=THROWN_AWAY[0]) as window:
        shoot(window, "dead-end", until="No useful moves left")
        shoot(window, "review", "l", "Move [0-9]+: ")
    with (
        tempfile.TemporaryDirectory() as home,
        Window(*DNIEPER, "puzzle", "dnieper", "--level", "4", size=SMALL, DNIEPER_HOME=home) as window,
    ):
        shoot(window, "puzzle", until="Puzzle 1 of 5")
    with playing(history, "dnieper", 110, auto_finish=False, motion=False) as window:
        shoot(window, "win", "a", "Next deal")
    record(history)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

"""Puzzles for tests."""

from dataclasses import replace
from functools import cache

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import knowable
from dnieper_tui.play.saving_puzzles import read_moves, unsaved_puzzle
from dnieper_tui.solver.jobs import build_puzzle, check_progress
from dnieper_tui.solver.results.puzzle import Puzzle
from dnieper_tui.storage.stores import puzzles
from tests.support.tables import table

# The K♠ comes up first, but only the K♦ in the space lets a card be turned up.
TWO_KINGS = table(
    "KC QD",
    "<AD> 5C 4H 3S 2D",
    "<6D> 6C 5H",
    "JS TD 9C 8H",
    "9S",
    "<8D> <3H> <6H> <TH> <KH> 9H",
    "<3C> <8C> <JC> <QC> <7S> <5S> QS JH TS 9D 8S 7H 6S 5D 4S 3D",
    stock="KS 7C QH",
    waste="4C TC 4D KD JD 7D",
    foundations=(2, 0, 2, 2),
    pass_number=2,
)
# The 9♥ comes up last, and needs the 10♣ or the 10♠ to be still down.
KEEP_A_TEN = table(
    *("KH QC JH TC 9D 8C", "KS QH JC TH 9S", "TD", "KD QS JD", "8H", "KC QD JS", "TS"),
    stock="7H 9H",
    waste="9C 8S",
    foundations=(7, 8, 6, 7),
    pass_number=2,
)
RIGHT_KING, WRONG_KING = "4-1 d d d d d d d d w-4 7-4", "4-1 d w-4"
SOURCE = "6f1c1d0e-7a52-4c3b-9f0a-2d5e8b7c4a19"


def puzzle_at(rules, position, solution, played="", **more):
    known = knowable(position)
    return Puzzle(rules, known, read_moves(rules, known, solution), read_moves(rules, known, played), **more)


def two_kings(**more):
    return puzzle_at(GAMES["nationale"], TWO_KINGS, RIGHT_KING, **more)


def store(library, puzzle, **more):
    """Store a puzzle, due today."""
    with library.database.writing() as connection:
        puzzles.add_new(connection, [replace(unsaved_puzzle(puzzle), **more)])


def settled(table):
    """Run a table's jobs for as long as the player would be waiting for them."""
    while table.waiting:
        job = table.job
        table.take_answer(job, _answer(job) if job.task in (build_puzzle, check_progress) else job.run())
    return table


@cache
def _answer(job):
    """Many tests ask the same about the same puzzle."""
    return job.run()

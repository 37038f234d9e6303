from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import parse_move
from dnieper_tui.solver.coach.rehearsal import Turn, rehearse
from dnieper_tui.solver.search.generic.guide import Guide
from tests.support.tables import table


def rehearsed(line, last):
    """The 7 of hearts can hop between two Eights."""
    turns = (Turn(parse_move(text)[0], text == last) for text in line.split())
    position = table("8S 7H", "8C", foundations=(0, 0, 6, 0))
    return rehearse(Guide(GAMES["dnieper"]), position, lambda _: next(turns, None))


def test_hints_that_reach_a_gain_are_given_back():
    assert list(map(str, rehearsed("1-2 2-f", last="2-f"))) == ["1-2", "2-f"]


def test_hints_that_circle_are_caught():
    assert rehearsed("1-2 2-1 1-f", last="1-f") is None


def test_hints_that_give_out_are_caught():
    assert rehearsed("1-2", last="2-f") is None

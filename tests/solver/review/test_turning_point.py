import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES, title
from dnieper_tui.engine.game import Game
from dnieper_tui.solver.budget import INSTALLED
from dnieper_tui.solver.results.verdict import TurningPoint, Verdict
from dnieper_tui.solver.review import turning_point
from dnieper_tui.solver.solve import decide
from tests.support.endgames import EVERY_RULES, endgame
from tests.support.known_games import THROWN_AWAY, played
from tests.support.players import careless_game

GAME = played(GAMES["dnieper"], *THROWN_AWAY)


@pytest.mark.parametrize("rules", EVERY_RULES[::4], ids=title)
def test_the_positions_of_a_run_share_their_verdict(rules):
    rng = random.Random(title(rules))
    game = careless_game(Game.replayed(rules, endgame(rules, rng, lowest=7)), rng)
    runs = turning_point.undecided(game, TurningPoint("unknown"), INSTALLED)
    assert [index for run in runs for index in run] == list(range(game.index + 1))
    for run in runs:
        assert len({decide(rules, game.positions[index]).outcome for index in run}) == 1


@settings(max_examples=100)
@given(
    st.integers(0, 10), st.sets(st.integers(0, GAME.index)), st.sets(st.integers(0, GAME.index), max_size=3)
)
def test_hard_positions_never_make_the_turning_point_wrong_and_slow_ones_only_delay_it(
    first_lost, slow, hard
):
    def decide(rules, position, seconds, **_):
        index = GAME.positions.index(position)
        if index in hard or (index in slow and seconds < 1):
            return Verdict("unknown")
        return Verdict("winnable" if index < first_lost else "unwinnable")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turning_point, "decide", decide)
        turn = turning_point.turning_point(GAME)
    assert turn.last_winnable is None or turn.last_winnable < first_lost
    assert turn.first_lost is None or turn.first_lost >= first_lost
    if not hard:
        assert (turn.first_lost, turn.deal) == (first_lost, "winnable" if first_lost else "unwinnable")
        assert turn.losing_step == (first_lost - 1 if first_lost else None)

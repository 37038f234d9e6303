from dnieper_tui.engine.game import Game
from dnieper_tui.play.learning.tips import TIPS
from scripts.benchmarks.tips import CHECKS, agreements
from tests.support.sessions import DNIEPER
from tests.support.tables import table


def test_every_tip_has_a_check_and_stands_in_the_manual(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/learning.md").read_text("utf-8")
    assert CHECKS.keys() == TIPS.keys()
    assert [tip for tip in TIPS.values() if tip.rule not in manual] == []


def test_a_check_tells_a_player_who_follows_a_tip_from_one_who_does_not():
    position = table("<2C> 5H", "<3C> <4C> 5D", "6S", stock="9C")

    def judged(tip, *moves):
        return agreements(Game.replayed(DNIEPER, position, [(move, False, 0) for move in moves]), tip)

    assert (judged("deeper", "2-3"), judged("deeper", "1-3")) == ([True], [False])
    assert (judged("turn up", "1-3"), judged("turn up", "d", "1-3")) == ([True], [False])

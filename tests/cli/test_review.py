import json

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.position_file import to_record
from tests.cli.running import objects, run
from tests.tables import table

# On the last pass, a draw buries the 9 of spades under the Jack for good.
LAST_PASS = table(
    "<KH> KD", "<QS> KC", "TS", "KS", waste="9S", stock="JS", foundations=(12, 12, 12, 8), pass_number=2
)
BURIED = ("review", "dnieper", "--draw", 1, "--passes", 2, "--file", "-", "--moves", "d")
RECORD = json.dumps(to_record(GAMES["dnieper"], LAST_PASS))


def test_a_review_of_moves_gives_the_cause_and_touches_no_saved_games(home):
    (found,) = objects(*BURIED, input=RECORD)
    assert found["deal_verdict"] == "winnable"
    assert found["lost_at"] == 1
    assert found["blame"] == "mistake"
    assert found["better"][0] == "w-f"
    assert found["cause"].startswith("Drawing on passed the 9♠, which does not come round again.")
    assert found["chances"] == [1, 0]
    assert not home.exists()


def test_a_review_in_words_names_the_move_its_cause_and_a_better_one():
    lines = run(*BURIED, input=RECORD).stdout.splitlines()
    assert lines[1] == "Move 1 lost a winnable deal: draw."
    assert "passed the 9♠" in lines[2]
    assert lines[3].startswith("Better: 9♠ to the foundation")


def test_a_game_with_no_estimates_has_a_null_for_each_chance():
    (found,) = objects("review", "nation", "--deal", 17, "--moves", "2-k")
    assert found["chances"] == [None, None]
    assert found["lost_at"] is None
    assert found["better"] is None

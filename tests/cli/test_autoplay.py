import json

import pytest
from click.testing import CliRunner

from dnieper_tui.cli.main import main
from dnieper_tui.solver.results.percentages import win_rate


def run(command, *more):
    return CliRunner().invoke(main, [*command.split(), *more])


def test_each_game_is_a_record_whose_moves_lead_to_its_result(home):
    result = run("autoplay dnipro --deals 1-6 --jobs 1 --json")
    games = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(game) for game in games] == [["deal", "won", "moves", "seconds"]] * 6
    assert {game["won"] for game in games} == {True, False}
    for game in games:
        shown = run(f"show dnipro --deal {game['deal']} --json --moves", " ".join(game["moves"]))
        assert (json.loads(shown.stdout)["status"] == "won") == game["won"]
    assert result.stderr.startswith(f"Won {sum(game['won'] for game in games)} of 6")
    assert not home.exists()


def test_the_moves_are_those_that_hint_gives():
    moves = json.loads(run("autoplay dnieper --passes 1 --deals 3-3 --json").stdout)["moves"]
    for made in (0, 5, len(moves)):
        hint = run("hint dnieper --passes 1 --deal 3 --json --moves", " ".join(moves[:made]))
        assert json.loads(hint.stdout)["move"] == [*moves, None][made]


def test_the_report_ends_with_the_win_rate():
    *games, last = run("autoplay dnipro --deals 1-3 --jobs 2").stdout.splitlines()
    assert [line[:7] for line in games] == ["Deal 1:", "Deal 2:", "Deal 3:"]
    assert " of 3: " in last
    assert "95% confidence" in last


def test_the_deals_must_be_given():
    result = run("autoplay dnieper")
    assert result.exit_code == 2
    assert result.stdout == ""
    assert "--deals" in result.stderr


@pytest.mark.parametrize(
    ("won", "played", "interval"),
    [(0, 10, "0.0% to 27.8%"), (50, 100, "40.4% to 59.6%"), (1, 1, "20.7% to 100.0%")],
)
def test_the_interval_is_wilsons(won, played, interval):
    assert interval in win_rate(won, played)

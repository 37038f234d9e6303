import json

import pytest
from click.testing import CliRunner

from dnieper_tui.cli.main import main


def run(command, *more, stdin=None):
    return CliRunner().invoke(main, [*command.split(), *more], input=stdin)


def records(result):
    assert result.exit_code == 0
    assert result.stderr == ""
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_line_that_is_printed_wins(home):
    (answer,) = records(run("solve nationale --deal 4 --json"))
    assert list(answer) == ["deal", "verdict", "moves", "nodes", "seconds"]
    assert answer["deal"] == 4
    assert answer["verdict"] == "winnable"
    (shown,) = records(run("show nationale --deal 4 --json --moves", " ".join(answer["moves"])))
    assert shown["status"] == "won"
    assert not home.exists()


def test_the_line_goes_on_from_the_moves_given():
    verdict, line = run("solve dnieper --deal 4 --moves d").stdout.splitlines()
    assert verdict.startswith(f"Winnable in {len(line.split())} moves")
    assert records(run("show dnieper --deal 4 --json --moves", f"d {line}"))[0]["status"] == "won"


@pytest.mark.parametrize(("game", "deal"), [("dnieper", 4), ("nation", 3)])
def test_short_gives_a_shorter_line_that_wins(game, deal):
    (usual,), (short,) = (
        records(run(f"solve {game} --deal {deal} --json {flag}")) for flag in ("", "--short")
    )
    assert len(short["moves"]) < len(usual["moves"])
    (shown,) = records(run(f"show {game} --deal {deal} --json --moves", " ".join(short["moves"])))
    assert shown["status"] == "won"


def test_short_leaves_a_loss_as_it_is():
    assert run("solve dnieper --deal 263 --short").stdout.startswith("Unwinnable (")


def test_a_position_can_come_from_show():
    shown = run("show dnieper --deal 263 --json").stdout
    (answer,) = records(run("solve dnieper --file - --json", stdin=shown))
    assert answer["deal"] is None
    assert answer["verdict"] == "unwinnable"
    assert answer["moves"] == []


def test_a_timeout_gives_unknown():
    assert run("solve dnieper --deal 159 --timeout 0.01").stdout.startswith("Unknown (")


def test_a_range_is_the_same_and_in_order_on_any_number_of_cores():
    one, two = (records(run(f"solve nationale --deals 3-6 --json --jobs {jobs}")) for jobs in (1, 2))
    assert [each["deal"] for each in two] == [3, 4, 5, 6]
    assert [each["moves"] for each in one] == [each["moves"] for each in two]


def test_a_range_in_words_ends_with_the_shares():
    lines = run("solve nationale --deals 263-264 --jobs 1").stdout.splitlines()
    assert lines[0].startswith("Deal 263: unwinnable")
    assert lines[2] == "2 deals: 1 winnable (50.0%), 1 unwinnable (50.0%), 0 unknown (0.0%)"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Give one of"),
        ("--deal 1 --deals 1-2", "Give one of"),
        ("--deals 1-2 --moves d", "not with --deals"),
        ("--deals 7", "looks like 1-100"),
        ("--deals 7-", "looks like 1-100"),
        ("--deals 9-3", "runs backwards"),
        ("--deals 0-3", "from 1 to 10^20"),
        ("--deals 1-2 --jobs 0", "--jobs"),
        ("--deal 1 --timeout 0", "above 0"),
        ("--deal 1 --timeout nan", "above 0"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    result = run(f"solve dnieper {arguments}")
    assert result.exit_code == 2
    assert result.stdout == ""
    assert cause in result.stderr

import re
import subprocess
import sys
from contextlib import closing

import click
import pytest

from dnieper_tui.cli.main import main
from dnieper_tui.engine.catalogue import classic
from dnieper_tui.play.library import Library
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.solver.solve import solve
from tests.cli.running import run
from tests.support.sessions import DNIEPER

LESSON = "2 f\n2 2\n4 3\n3 4\n3 2\nd\nw 2\ne\nd\nd\nw f\n6 f\n6 4\n6 f\na\n"


@pytest.fixture
def at_a_terminal(monkeypatch, capsys):
    """Run `dnieper --plain` for a player, a generator that is sent what was said and yields what to type."""

    def converse(player):
        next(player)

        def prompt(text, *_, **__):
            try:
                return player.send(capsys.readouterr().out + text)
            except StopIteration:
                raise click.Abort from None

        monkeypatch.setattr("click.prompt", prompt)
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        main(["--plain"], standalone_mode=False)

    return converse


def test_from_a_first_launch_to_a_won_easy_deal_by_typing_what_is_said(at_a_terminal, home):
    def player():
        assert "New to solitaire?" in (yield)
        heard = said = yield ""
        while "You won" not in said:
            said = yield "h" if "h for a hint" in said else re.findall(r"Type (\w(?: \w)?)\.", said)[-1]
            heard += said
        assert all(name in heard for name in ("the stock", "the waste", "four foundations"))
        assert not re.search("click|press|[♣♦♥♠]", heard)
        deal = int(re.search(r"--deal (\d+)", (yield "") and (yield "y"))[1])
        assert "You won" in (yield " ".join(map(str, solve(classic(DNIEPER), DNIEPER.deal(deal)).moves)))

    at_a_terminal(player())
    with closing(Library(home)) as library:
        assert [(saved.status, saved.grade) for saved in library.page()] == [("won", "easy")]


def test_skipping_the_offer_deals_a_game_and_lasts(at_a_terminal):
    heard = []

    def player(*lines):
        heard.append((yield))
        for line in lines:
            heard.append((yield line))

    at_a_terminal(player("q"))
    at_a_terminal(player("s"))
    at_a_terminal(player())
    assert ["New to solitaire?" in each for each in heard] == [True, True, False, False]
    assert "Type learn" in heard[2]
    assert "Column 7" in heard[2]


def test_moves_piped_in_on_an_empty_folder_meet_no_offer(home):
    assert "New to solitaire" not in run("--plain", input="d\n").stdout
    with closing(Library(home)) as library:
        assert [moves for _, moves in library.history()] == [["d"]]


def test_a_wrong_move_ends_its_line_and_says_what_to_type():
    said = run("learn", "--plain", input="1 2 2 f\n\n").stdout
    assert (
        "Not quite. Nothing goes on Ace of spades. Send the Ace of spades to its foundation.\nType 2 f."
        in said
    )
    assert said.count("Step 1 of") == 2
    assert "Step 2" not in said


def test_enter_plays_a_hint():
    said = run("learn", "--plain", input="h\n\n" * 21).stdout
    assert all(each in said for each in ("Enter alone plays it", "Jack, Queen and King", "You won"))


def test_a_game_waits_while_the_lesson_and_the_tips_are_given(home):
    said = run("play", "--deal", 1, "--plain", input=f"d\ntips\nlearn\n{LESSON}q\nd\n").stdout
    assert all(habit in said for habit in HABITS.values())
    assert "You won" in said
    with closing(Library(home)) as library:
        assert [moves for _, moves in library.history()] == [["d", "d"]]


def test_a_pipe_goes_on_from_the_lesson_to_the_easy_deal():
    command = [sys.executable, "-m", "dnieper_tui", "learn", "--plain"]
    done = subprocess.run(command, input=f"{LESSON}\nd\n", capture_output=True, text=True, check=True)
    assert re.search(r"You won.*Dnieper, classic.*23 left", done.stdout, re.DOTALL)

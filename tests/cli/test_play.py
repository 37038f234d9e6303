import json
import subprocess
import sys
from datetime import timedelta

import pytest
from click.testing import CliRunner

from dnieper_tui.cli.main import main
from dnieper_tui.engine.catalogue import GAMES, deal_command, rules_for
from tests.cli.running import run
from tests.support.sessions import DNIEPER, counts, lose, play

PLAIN = [sys.executable, "-m", "dnieper_tui", "play", "dnieper", "--deal", "1", "--plain"]
UNUSUAL = {"draw": 1, "passes": 2, "runs": "whole", "take_back": True, "scoring": "vegas"}


def test_the_command_for_a_deal_names_only_unusual_options():
    assert deal_command(GAMES["nation"], 7) == "dnieper play nation --deal 7"
    assert (
        deal_command(rules_for("dnieper", draw=1), 7) == "dnieper play dnieper --deal 7 --defaults --draw 1"
    )


@pytest.mark.parametrize("options", [{}, {"take_back": False}, UNUSUAL], ids=str)
@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_the_command_deals_the_same_game_whatever_a_friends_settings(library, game, options):
    library.choose_rules(rules_for(game, **UNUSUAL | {"passes": 5, "scoring": "none"}))
    rules = rules_for(game, **options)
    _, *arguments = deal_command(rules, 7).split()
    assert CliRunner().invoke(main, [*arguments, "--plain"], input="d\n").exit_code == 0
    session, _ = library.last_played()
    assert session.rules == rules
    assert session.saved.deal == "7"


def test_a_deal_number_alone_still_takes_its_rules_from_the_settings(library):
    library.choose_rules(rules := rules_for("dnieper", **UNUSUAL))
    CliRunner().invoke(main, ["play", "dnieper", "--deal", "7", "--plain"], input="d\n")
    assert library.last_played()[0].rules == rules


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closing", ["<&-", ">&-"])
def test_plain_play_with_a_closed_stream_is_refused_in_words(closing):
    done = subprocess.run(["sh", "-c", f'"$@" {closing}', "sh", *PLAIN], capture_output=True, text=True)
    assert done.returncode == 2
    assert "is closed" in done.stderr


def test_plain_play_goes_on_after_a_byte_that_is_not_text(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8:strict")
    assert subprocess.run(PLAIN, input=b"\xe9\nd\n", capture_output=True).returncode == 0
    assert json.loads(CliRunner().invoke(main, ["games", "--json"]).stdout)["moves"] == ["d"]


@pytest.mark.parametrize(
    ("minutes", "unfinished", "opening"),
    [
        (59, True, "deal 10. "),
        (61, True, "deal 1. Type ? for help.\nToday's daily deal is waiting."),
        (
            61,
            False,
            "daily deal, 1 Feb, medium. Type ? for help.\nYour last game came to a dead end. Here is",
        ),
    ],
)
def test_on_a_later_day_the_game_opens_on_no_dead_end(library, calendar, minutes, unfinished, opening):
    if unfinished:
        play(library.deal(DNIEPER, 1), "d")
    lose(library)
    before = counts(library)
    calendar[0] += timedelta(minutes=minutes)
    assert run("--plain", input="").stdout.startswith(f"Dnieper, draw 3, {opening}")
    assert counts(library) == before


def test_the_help_groups_the_commands_with_playing_first():
    said = run("--help").stdout
    assert said.partition("Show this message and exit.\n\n")[2].startswith("Playing:\n  play  ")
    assert "..." not in said.partition("\n")[2]
    assert all(f"\n  {name} " in said for name in main.list_commands(None))

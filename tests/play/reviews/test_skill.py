import random

import pytest

from dnieper_tui.play.reviews.skill import Skill, against_the_coach, costliest_habit, skill_table
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.storage.stores.results import Reviewed
from tests.cli.running import objects, run
from tests.support.known_games import WINS
from tests.support.sessions import DNIEPER, lost_by, play, store_review


def won(*mistakes, aids=""):
    return Reviewed(True, True, mistakes, aids=aids)


def lost(*mistakes, aids=""):
    return Reviewed(False, True, mistakes, aids=aids)


def table_of(games):
    return skill_table(games, 3, Skill.of(games))


def test_skill_is_shown_in_all_and_ten_games_at_a_time():
    games = [won()] * 10 + [lost("passed", "sent up", "sent up")] * 2 + [Reviewed(True, None, [None])]
    said = "On the same 12 deals you won 10, and the coach 12. It has yet to play 1 more."
    assert against_the_coach(Skill.of(games)) == said
    assert table_of(games) == [
        ["Games", "All 13", "Last 10", "11-13"],
        ["You won", "10/12", "10/10", "0/2"],
        ["The coach won", "12/12", "10/10", "2/2"],
        ["Mistakes a game", "0.5", "0.0", "2.3"],
        ["  Sent up a card still needed", "4", "0", "4"],
        ["  Passed a card", "2", "0", "2"],
        ["  No cause found", "1", "0", "1"],
    ]


def test_hints_win_nothing_for_the_player_and_a_warning_takes_nothing_away():
    games = [won(aids="hint"), won(aids="coach demonstration"), won(aids="coach undo")]
    games.append(lost("passed", aids="hint"))
    assert against_the_coach(Skill.of(games)) == (
        "On the same 4 deals you won 1, and the coach 4. "
        "It warned you in 1 of your wins. You won 2 more with hints."
    )
    rows = dict(table_of(games))
    assert (rows["You won"], rows["Hints won"], rows["Mistakes a game"]) == ("1/4", "2/4", "0.5")


def test_the_table_has_no_row_that_no_game_fills():
    assert [row[0] for row in table_of([Reviewed(False, None, [])])] == ["Games", "Mistakes a game"]
    assert "Mistakes a game" not in dict(table_of([won(aids="hint")]))


@pytest.mark.parametrize(
    ("games", "kind"),
    [
        ([won("passed")] * 8 + [lost("sent up")] * 3, "sent up"),
        ([won("passed")] * 10 + [lost("sent up")] * 3, "passed"),
        ([lost("covered")] * 3 + [lost("passed")] * 3, "covered"),
        ([won("covered")] * 3 + [won()] * 17 + [lost("passed")] * 50, "covered"),
        ([lost(None, "garbled")] * 9 + [won("passed")] * 3, "passed"),
        ([lost("passed")] * 4, None),
        ([lost("passed", "passed", "passed")] * 2 + [won()] * 9, None),
    ],
)
def test_the_habit_goes_by_recent_games_and_losses_most_and_needs_evidence(games, kind):
    habit = costliest_habit(games)
    assert (habit and habit.kind) == kind


def test_losing_another_game_by_the_named_mistake_never_names_another():
    chance = random.Random(1)
    for _ in range(300):
        games = [chance.choice([won, lost])(*chance.sample(list(HABITS), 2)) for _ in range(12)]
        kind = costliest_habit(games).kind
        assert costliest_habit([lost(kind), *games]).kind == kind


def test_the_command_line_names_the_habit_and_credits_no_win_by_hints(library):
    lost_by(library, "too soon", "too soon", "too soon", "passed")
    assert "habit" not in run("stats").stdout + run("--plain", input="skill\n").stdout.split("Type ?")[-1]
    (session := library.deal(DNIEPER, WINS["dnieper"][0])).use("hint")
    store_review(library, play(session, WINS["dnieper"][1]).saved)
    (record,) = objects("stats")
    assert (record["habit"], record["skill"]["won"], record["skill"]["won_with_hints"]) == ("too soon", 0, 1)
    assert "dnieper puzzle --habit too-soon" in run("stats").stdout
    said = run("--plain", input="skill\nz too soon\nq\n").stdout
    assert f"The habit to work on: {HABITS['too soon']}" in said
    assert "in 3 of your last 5 games, 3 of them lost.\nType z too soon for puzzles on it." in said
    assert "Puzzle 1 of 5" in said

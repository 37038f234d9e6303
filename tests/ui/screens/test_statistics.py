import re
from collections import Counter
from datetime import date

import pytest

from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.play.history import marks
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.ui.drawing import filters
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.widgets import charts
from tests.support.sessions import give_up, lost_by, reviewed, store_review, win, win_daily


def filter_rows(player):
    return [
        row.split() for row in re.findall(r"(?m)^ +▸? +((?:Show|(?:Game|Deals|Rules) +all) .*)", player.text)
    ]


async def test_statistics_are_reset_and_brought_back(sit, library):
    win(library), give_up(library, 1)
    async with sit() as player:
        await player.types("s")
        await player.sees("could be won: 50%, 1 of 2")
        await player.types("0", "enter")
        await player.sees("No games to count yet(.|\n)*Counted from")
        assert not filter_rows(player)
        await player.types("0", "enter")
        await player.sees("All games +1 +0 +1")
        await player.types("right")
        await player.sees("Dnieper · draw 3 +clean wins")


async def test_two_games_need_no_filter_and_in_a_large_window_one_page(sit, library):
    store_review(library, win(library).saved), reviewed(library)
    async with sit(size=(80, 24)) as player:
        await player.types("s")
        await player.sees("Recent results: ● ◎")
        assert filter_rows(player) == [["Show", "Overview", "Records", "Skill"]]
        assert not re.search("Dnieper|Nation|Dnipro", player.text)
        await player.clicks_on("Skill")
        await player.sees(r"you won 1, and the coach 2(.|\n)*Passed a card +1")
        await player.pilot.resize_terminal(120, 40)
        await player.sees("Recent results(.|\n)*Records(.|\n)*Passed a card")
        assert not filter_rows(player) and "habit" not in player.text


async def test_each_filter_offers_only_what_those_before_it_leave(sit, library):
    for session in (
        win_daily(library),
        give_up(library, 1, rules_for("dnieper", draw=1)),
        win(library, "dnipro"),
    ):
        store_review(library, session.saved)
    async with sit(size=(80, 24)) as player:
        await player.types("s")
        await player.sees("All games +2 +0 +1.*\n +Dnieper .*\n +Dnipro .*\n +\n")
        assert filter_rows(player)[1:] == [
            ["Game", "all", "Dnieper", "Dnipro"],
            ["Deals", "all", "random", "daily"],
        ]
        await player.types("down", "right")
        await player.sees("Rules +all +draw 1 +draw 3")
        await player.clicks_on("daily")
        await player.sees(r"Dnieper +1 +0 +0 +0 +100% +\n +\n")
        assert "Rules" not in player.text
        await player.clicks_on("Dnipro")
        await player.sees("Dnipro +1 +0 +0 +0 +100% +1 +1")
        assert len(filter_rows(player)) == 2


@pytest.mark.parametrize(("size", "pages"), [((80, 24), 4), ((120, 40), 3)])
async def test_each_chart_is_on_one_page_and_every_page_fits(sit, library, size, pages):
    for day in range(1, 7):
        store_review(library, win_daily(library, date(2026, 3, day)).saved, None)
    async with sit(size=size) as player:
        await player.types("s")
        titles = []
        for _ in range(pages):
            await player.pilot.pause()
            titles += re.findall(r"(?m)^ *(\w.*?)  .*\n.*┤", player.text)
            assert not player.app.screen.query_one("VerticalScroll").max_scroll_y
            await player.types("right")
        assert titles == ["Win rate over time", "Winning times", "Mistakes a game"]
        await player.sees("Recent results")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_with_no_win_there_is_no_empty_chart(sit, library, size):
    for deal in range(1, 6):
        give_up(library, deal)
    async with sit(size=size) as player:
        await player.types("s")
        await player.sees("Recent results")
        assert not re.search("Charts|Win rate over time", player.text)


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_the_skill_page_names_a_habit_and_starts_puzzles_on_it(sit, library, by):
    lost_by(library, "passed", "sent up", "sent up", "sent up", "passed")
    async with sit(size=(80, 24)) as player:
        await player.types("s", "enter")
        await (player.types("left") if by == "keys" else player.clicks_on("Skill"))
        await player.sees(f"{HABITS['sent up']} +\n.*: in 3 of your last 5 games, 3 of them lost")
        await (player.types("enter") if by == "keys" else player.clicks_on("Puzzles on it"))
        await player.sees("1 of 5")
        assert player.app.screen.table.sitting.habit == "sent up"
        await player.types("escape")
        await player.sees("The habit to work on")


def test_no_two_marks_look_alike_even_in_ascii_or_the_old_windows_console():
    every = "".join(mark for name, mark in vars(marks).items() if name.isupper())
    for table in ({}, filters.ASCII_ONLY._table, filters.WINDOWS_GLYPHS._table):
        assert len(set(every.translate(table))) == len(every)


@pytest.mark.parametrize("games", [4, 5, 10_000])
def test_charts_fit_their_width_and_are_drawn_only_of_enough_games(games):
    results = [(n % 3 == 0, "2030-01-01") for n in range(games)]
    times = Counter(90 + (n * n) % 5000 for n in range(games))
    for width in (57, 77, 116):
        for chart in (
            charts.win_rate_over_time(results, width, 5, Look()),
            charts.mistakes_over_time(results, width, 5, Look()),
            charts.winning_times(times, width, 5, Look()),
        ):
            assert all(len(line) <= width for line in chart)
            assert any("█" in line.plain for line in chart) == (games > 4)


async def test_an_answer_that_comes_as_the_statistics_close_crashes_nothing(sit, library):
    give_up(library, 1)
    async with sit() as player:
        await player.types("s")
        await player.sees("Recent results")
        screen = player.app.screen
        await player.types("escape")
        await player.until(lambda: not screen.children)
        screen._recount()
        assert not [each for each in player.app.workers if each.node is screen and each.is_running]
        assert player.at == "HomeScreen"

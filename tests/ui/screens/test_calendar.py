from datetime import UTC, date, datetime

import pytest

from dnieper_tui.play.history.dailies import Badge, Dailies
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.screens.calendar import Badges
from tests.support.sessions import win_daily


@pytest.fixture
def march(library, calendar):
    """Win on the 10th, win on another try on the 11th and give up on the 12th. Today is the 13th."""
    for day in (10, 11, 12):
        calendar[0] = datetime(2027, 3, day, 9, tzinfo=UTC)
        if day > 10:
            library.deal_daily("dnieper").give_up()
        if day < 12:
            win_daily(library)
    calendar[0] = datetime(2027, 3, 13, 9, tzinfo=UTC)


async def test_a_month_shows_its_dates_levels_and_results(sit, march):
    async with sit(size=(60, 20)) as player:
        await player.types("#")
        await player.sees(r"March 2027 +\n +Mon .* Sun +\n +easy +easy +easy +medium +medium +medium +hard")
        await player.sees(r" 8 +9 +10 ★ +11 ● +12 ◎ +13 +14 (.|\n)* 31 ")
        await player.sees(
            r"Streak 3 days, best 3. Won 2 of 3, 1 first try.\s+March badge: 2 of 20 days won. ■■·{18} "
        )
        await player.types("right", "down")
        await player.sees("Sat 13 March, medium: not played.")
        await player.types("pageup", "pageup", "pageup")
        await player.sees("December 2026(.|\n)*Sun 13 December: not played(.|\n)*December badge: 0 of 20")


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_an_earlier_day_of_another_game_is_played_and_mends_no_streak(sit, library, calendar, by):
    calendar[0] = datetime(2027, 3, 3, 9, tzinfo=UTC)
    async with sit() as player:
        if by == "keys":
            await player.types("#", "up", "right", "down", *["left"] * 4, "enter")
        else:
            for words in ("Calendar", "Nationale", "◂", " 27 ", "Enter Play"):
                await player.clicks_on(words, last=False)
        await player.sees("Nationale.*daily deal, 27 Feb(.|\n)*does not mend a streak")
        await player.types("d")
        assert (Dailies(library).streak, list(Dailies(library).days)) == (0, [date(2027, 2, 27)])
        assert library.settings.daily_game == "nationale"


async def test_a_badge_that_was_caught_up_on_is_shown_and_leads_to_its_month(sit, library, calendar):
    for day in range(1, 21):
        win_daily(library, date(2029, 11, day))
    async with sit(size=(80, 24)) as player:
        await player.types("#")
        await player.sees("January badge: 0 of 20")
        await player.clicks_on("Nov 2029")
        await player.sees("November 2029(.|\n)* 30 (.|\n)*November badge: earned, with 20 days won. ■{20}")


@pytest.mark.parametrize(("width", "height"), [(58, 2), (70, 2), (94, 5)])
def test_years_of_badges_fit_and_the_latest_are_shown(width, height):
    earned = [Badge(date(2027 + n // 12, n % 12 + 1, 1), 31) for n in range(120)]
    (badges := Badges(Look())).show(earned[8], earned)
    sprites = badges.sprites(width, height)
    assert all(each.x >= 0 and each.x + len(each.rows[0]) <= width for each in sprites)
    said = ["".join(character for character, _ in row) for each in sprites for row in each.rows]
    assert f"{120 - len(sprites) + 2} more " in said and any("Dec 2036" in row for row in said)

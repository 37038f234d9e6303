from contextlib import closing

from dnieper_tui.play.library import Library
from tests.cli.running import objects, run
from tests.support.formats import old_file


def test_new_players_start_on_easy_and_earlier_ones_keep_their_deals(library, tmp_path):
    assert library.settings.deals == "easy"
    with closing(Library(old_file(tmp_path / "old", "0005").parent)) as earlier:
        assert earlier.settings.deals == "random"


def test_the_level_the_draw_and_the_calendar_work_line_by_line(calendar):
    lines = "level hard\nlevel steep\nlevel any shuffle\nturn 1\ndnieper\ndaily\nd\ncalendar\ncalendar soon\n"
    said = run("play", "--random", "--plain", input=lines).stdout
    assert "easy" not in said.splitlines()[0]
    for words in ("is hard.", "The levels are", "is any shuffle.", "Dnieper, draw 1, deal", "written like"):
        assert words in said
    assert "Thu 31 January, medium: played." in said
    assert objects("stats")[0]["daily"] == {"streak": 1, "played": 1, "won": 0, "won_first_try": 0}

from contextlib import closing

from dnieper_tui.engine.game import Game
from dnieper_tui.play.library import Library
from dnieper_tui.play.table.game_table import GameTable
from tests.cli.running import objects, run
from tests.support.formats import old_file
from tests.support.sessions import DNIEPER, play
from tests.support.tables import table


def messages(library, grade, results):
    """Give what the table says as each deal comes, when the games end as `results` says."""
    said = []
    for result in results:
        session = library.deal(DNIEPER, 100 + len(library.page()), grade)
        said.append((message := GameTable(library, session).message) and message.text)
        session.game = Game(DNIEPER, (table("KH", foundations=(13, 13, 12, 13)),))
        play(session, "1-f") if result == "W" else session.give_up()
    return {number: text for number, text in enumerate(said) if text}


def test_a_run_of_wins_suggests_a_harder_level_once(library):
    assert messages(library, "easy", "WWWWLWWWWWWW") == {10: "Five wins in a row. Ready for medium deals?"}


def test_a_run_of_losses_suggests_an_easier_level_once_if_there_is_one(library):
    assert messages(library, "easy", "LLLLL") == {}
    library.change_settings(deals="random")
    assert messages(library, None, "LLLLLL") == {4: "These deals have been tough. Try easy ones?"}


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

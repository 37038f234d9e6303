"""The coach that speaks up, line by line."""

from dnieper_tui.engine.catalogue import classic
from tests.cli.running import run
from tests.support.sessions import DNIEPER, before_the_wrong_king, give_up, nothing_to_draw, play
from tests.support.tables import table

CAREFUL = "Careful: The King of spades took the space that the King of diamonds needed"


def answers(*lines, flag="--coach"):
    """Give the answer to each line, in the stored game."""
    said = run("resume", 1, *flag.split(), "--plain", input="\n".join([*lines, ""])).stdout
    return [each.partition("\n")[2] for each in said.split("\n> ")[1:]]


def test_a_warning_follows_the_answer_and_m_leads_to_the_better_way(library):
    before_the_wrong_king(library)
    warned, _, shown, played, _ = answers("w 4", "table", "m", "")
    assert warned.startswith("King of spades to empty column 4")
    assert warned.splitlines()[-1].startswith(CAREFUL)
    assert warned.endswith("Type u to undo or m to hear the better way.")
    assert shown.startswith("Back to move 2.")
    assert "turns up a card" in shown
    assert "Column 7: 5 face down" in played
    assert "Careful" not in played
    assert library.load(1)[0].aids == "coach undo"


def test_that_nothing_useful_is_left_gives_way_to_a_warning(library):
    columns = (
        *("", "KD QC JH TC 9D 8S 7H 6S 5H 4C", "KS QD JC", "<AC> JS TD 9S", "<8H> <7D> <QH> <TH> 8C"),
        *("<2D> <8D> <5C> <9H> QS JD TS", "<3D> <5D> <2C> <6D> 7S 6H 5S 4H 3C"),
    )
    position = table(*columns, stock="KC 4D", waste="9C 7C KH 6C", foundations=(0, 1, 3, 4), pass_number=3)
    play(library.deal_position(classic(DNIEPER), position), "d")
    warned, _, again, _ = answers("w 1", "u", "w 1")
    assert "Careful: The King of clubs took the space" in warned
    assert "Nothing useful is left" not in warned
    assert "Careful" not in again
    assert again.count("Nothing useful is left") == 1


def test_draws_on_the_same_line_are_taken_back_with_the_mistake(library):
    before_the_wrong_king(library)
    warned, back, again, _ = answers("w 4 d", "b", "w 4")
    assert CAREFUL in warned
    assert warned.endswith("\nType b to go back or m to hear the better way.")
    assert back.startswith("Back to move 2.")
    assert "Careful" not in again


def test_each_move_of_a_line_is_checked_and_a_warning_drops_none(library):
    before_the_wrong_king(library)
    warned, _ = answers("w 4 1 5")
    assert CAREFUL in warned
    assert "8 of hearts onto 9 of spades" in warned.partition(CAREFUL)[2]
    assert "hear the better way" not in warned
    assert library.load(1)[1].move_count == 4


def test_moving_a_card_to_and_fro_past_a_move_is_told_once_a_run(library):
    columns = "<QS> <KH> <JS> QH", "KS", "<QD> <QC> <JH> TS", "KD", "KC"
    play(library.deal_position(DNIEPER, table(*columns, foundations=(11, 11, 10, 9))), "3-f")
    *said, shown, _ = answers(*["2 6", "6 2"] * 3, "m")
    assert [number for number, each in enumerate(said) if "Careful" in each] == [5]
    assert "only goes to and fro, but there is a move that helps" in said[5]
    assert "to play it all" in shown
    assert "".join(answers("2 6", "6 2", "2 6", "6 2")).count("Careful") == 1


def test_the_flags_last_for_one_run_and_the_command_for_good(library):
    before_the_wrong_king(library)
    assert CAREFUL in answers("w 4", "u")[0]
    assert "Careful" not in answers("w 4", "u", "coach on", flag="")[0]
    assert "Careful" not in answers("w 4", "u", flag="--no-coach")[0]
    assert CAREFUL in answers("w 4", flag="")[0]


def test_going_round_the_stock_past_a_move_is_told_once():
    said = run("play", "--deal", 1, "--coach", "--plain", input="d\n" * 30).stdout
    assert said.count("Careful:") == said.count("Careful: You have gone round the stock past a move") == 1


def test_a_draw_from_nothing_is_refused_and_then_helped_once(library):
    nothing_to_draw(library)
    first, second, shown, _ = answers("d", "e", "m")
    assert first.startswith("The stock and the waste are empty.\nCareful: There is nothing to draw")
    assert second == "The stock and the waste are empty."
    assert "turns up a card" in shown


def test_a_game_with_no_coach_says_so():
    assert "only in Dnieper and Nationale" in run("play", "dnipro", "--deal", 1, "--coach", "--plain").stdout


def test_a_run_of_losses_brings_the_offer_of_a_coach_and_yes_takes_it(library):
    for deal in range(1, 5):
        give_up(library, deal, DNIEPER)
    assert "A coach can" not in run("play", "--deal", 5, "--no-coach", "--plain").stdout
    said = run("play", "--deal", 5, "--plain", input="table\nyes\nd\n").stdout
    assert "A coach can warn you of mistakes, as an aid. Want one? Type yes to take that up." in said
    assert "The coach will speak up" in said
    assert library.load(5)[0].aids == "coach"

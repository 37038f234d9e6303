import json

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.position_file import to_record
from tests.cli.running import objects, run
from tests.support.sessions import DNIEPER, play, reviewed
from tests.support.tables import LAST_PASS

BURIED = ("review", "dnieper", "--draw", 1, "--passes", 2, "--file", "-", "--moves", "d")
RECORD = json.dumps(to_record(GAMES["dnieper"], LAST_PASS))


def test_a_review_of_moves_gives_the_cause_and_touches_no_saved_games(home):
    (found,) = objects(*BURIED, input=RECORD)
    assert found["deal_verdict"] == "winnable"
    assert found["lost_at"] == 1
    assert found["blame"] == "mistake"
    assert found["better"][0] == "w-f"
    assert found["cause"].startswith("You drew past the 9♠, ")
    assert found["chances"] == [1, 0]
    assert not home.exists()


def test_each_moment_has_its_causes_kind_cards_and_line_and_lucky_cards_are_kept_apart(library):
    reviewed(library)
    (found,) = objects("review", 1)
    (moment,), (luck,) = found["moments"], found["luck"]
    assert (moment["move"], moment["kind"], moment["cards"], moment["change"]) == (
        18,
        "passed",
        ["JC"],
        -0.25,
    )
    assert moment["line"] == moment["better"] == found["better"]
    assert (luck["move"], luck["label"], luck["kind"], luck["line"]) == (19, "unlucky card", None, None)
    assert found["opens_on"] == 18
    assert found["summary"] == "The deal could be won until move 18. That move was a mistake."


def test_plain_play_opens_on_three_lines_and_keeps_the_rest_for_more(library):
    reviewed(library)
    *_, opening, rest, _ = run("--plain", input="l\nmore\n").stdout.split("> ")
    sentence, habit, ways = opening.strip().splitlines()[-3:]
    assert len(opening.strip().splitlines()) <= 4  # with the echo of what was typed
    assert sentence.startswith("Move 18: You drew past") and habit.startswith("Draw past a card")
    assert ways == (
        "Type m for the better line; more for the rest; try to go back, as an aid, to before move 18; "
        "z for 1 puzzle."
    )
    assert all(each in rest for each in ("Better: Jack of clubs", "chance to win", "coach won", "better 18"))


def test_in_plain_play_m_is_the_tables_again_once_the_game_goes_on(library):
    reviewed(library)
    said = run("--plain", input="l\ntry\nm\n").stdout
    assert "A way to win" in said and "Step 1" not in said


def test_plain_play_reads_out_a_better_line_from_its_position(library):
    reviewed(library)
    said = run("--plain", input="l\nshow me\nbetter\nline 18\nbetter 3\n").stdout
    assert said.count("Just before move 18:\nStock: ") == 3 and "not a move" not in said
    assert said.count("Step 1: Jack of clubs onto Queen of diamonds.") == 3
    assert "That move has no line to play. Type better 18 for a line." in said


@pytest.mark.parametrize(
    ("typed", "words"), [("d", "This game is unfinished"), ("d\nx\nx", "no better line")]
)
def test_plain_play_says_why_there_is_no_better_line(typed, words):
    assert words in run("play", "dnieper", "--deal", 10, "--plain", input=f"{typed}\nbetter\n").stdout


def test_a_review_in_words_names_the_move_its_cause_and_a_better_one():
    lines = run(*BURIED, input=RECORD).stdout.splitlines()
    assert lines[0].startswith("Move 1: You drew past the 9♠, ") and lines[0].endswith("that cost the game.")
    assert lines[1] == "Draw past a card that you need only if it will come round again."
    assert lines[2].startswith("Better, drawing as needed: 9♠ up, ") and "from 100% to 0%" in lines[2]


def test_a_game_with_no_estimates_has_a_null_for_each_chance():
    (found,) = objects("review", "nation", "--deal", 17, "--moves", "2-k")
    assert found["chances"] == [None, None]
    assert found["lost_at"] is None
    assert found["better"] is None


def test_a_stored_game_is_reviewed_by_its_id(library):
    reviewed(library)
    (found,) = objects("review", 1)
    assert found["lost_at"] == 18
    assert found["cause_cards"] == ["JC"]
    assert found["coach_won"] is True
    assert run("review", 1).stdout.endswith("The coach won this deal.\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((1,), "Game 1 is unfinished"),
        ((2,), "There is no game 2"),
        ((10**30,), "There is no game"),
        ((1, "--deal", 3), "Give only its ID"),
        ((1, "--no-take-back"), "Give only its ID"),
        (("spider",), "'spider' is not one of"),
        (("dnieper",), "Give either --deal or --file"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_with_the_reason(library, arguments, words):
    play(library.deal(DNIEPER, 1), "d")
    result = run("review", *arguments)
    assert words in result.stderr
    assert result.exit_code == 2


def test_plain_play_has_the_review_the_puzzles_and_skill(library):
    reviewed(library)
    said = run("--plain", input="l\nz\nh\nq\nskill\n").stdout
    assert "Move 18: You drew past the Jack of clubs, " in said
    assert "Jack of clubs onto Queen of diamonds. An empty line plays it." in said
    assert "On the same deal you won 0, and the coach 1." in said
    assert "1 mistake in 1 reviewed game: Passed a card (1)." in said


def test_plain_play_does_not_review_an_unfinished_game():
    assert "The review comes when it ends" in run("play", "--deal", 1, "--plain", input="d\nl\n").stdout


def test_a_game_that_could_still_be_won_has_its_line_from_the_end_and_not_from_a_move_never_made():
    said = run("play", "dnieper", "--deal", 5, "--plain", input="3-5\nx\n\nl\nbetter end\n").stdout
    assert "Where the game ended:\nStock: " in said and "Your own game stays as it is." in said


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_review_by_id_stores_its_mistakes_and_their_puzzles(library, flags):
    session = play(library.deal(DNIEPER, 12345), "5-f" + " d" * 11 + " w-f")
    session.give_up()
    library.reviews.save_report(session.saved.id, 100, True)
    assert "regrouped the stock" in run("review", 1, *flags).stdout
    assert objects("stats")[0]["skill"]["mistakes"] == {"regrouped": 1}
    assert library.puzzles.count_due("9999") == 1

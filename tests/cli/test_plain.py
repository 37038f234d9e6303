import re

import pytest

from dnieper_tui.cli.plain import reading
from dnieper_tui.cli.plain.games import PlainGames
from dnieper_tui.engine.catalogue import GAMES
from tests.cli.running import objects, run
from tests.support.known_games import DAILY_DAY, DAILY_LOSS, DAILY_WIN, HOPELESS, THROWN_AWAY, WINS, played
from tests.support.sessions import stored
from tests.support.tables import table


def said(deal, *lines, game="dnieper"):
    """The answer to each line."""
    output = run("play", game, "--deal", deal, "--plain", input="".join(f"{line}\n" for line in lines)).stdout
    return [answer.partition("\n")[2].strip() for answer in output.split("\n>")[1:]]


@pytest.mark.parametrize("game", WINS)
def test_a_game_is_won_line_by_line_and_counted(game):
    deal, moves = WINS[game]
    said = run("play", game, "--deal", deal, "--plain", input=moves.replace(" ", "\n") + "\n").stdout
    assert "You won" in said
    assert said.isascii()
    assert objects("stats")[0]["won"] == 1


def test_plain_mode_reads_cards_in_words_and_resumes(home):
    said = run("play", "dnieper", "--deal", 1, "--plain", input="7 f 6 6\n12\nxyzzy\n2\nh\nq\n").stdout
    for words in ("Ace of spades to the foundation.", "Only a red 9 can go on 10 of spades.", "not a move"):
        assert words in said
    assert "Column 2: 1 face down, 10 of spades." in said
    assert "Back to move 1." in run("--plain", input="u\n").stdout
    assert stored(home)[0].aids == "hint undo"


def test_plain_mode_takes_whole_words_keeps_the_rules_and_changes_game(library):
    lines = "d\nstock\nwaste\nn\nkeep\nd\nnew nation\nk\n"
    said = run("play", "dnieper", "--scoring", "vegas", "--passes", 2, "--plain", input=lines).stdout
    assert "stock\nStock: 21 cards" in said and "waste\nWaste: " in said and "The Nation, deal" in said
    assert [(each.status, each.scoring) for each in library.page()] == [("playing", "vegas")] * 2


@pytest.mark.parametrize(("lines", "given_up"), [("x\ny", 1), ("x\nn", 0), ("n\n", 0), ("n\ny", 0)])
def test_a_game_is_given_up_only_on_a_clear_answer(lines, given_up):
    run("play", "dnieper", "--deal", 1, "--plain", input=f"d\n{lines}\n")
    assert objects("stats")[0]["abandoned"] == given_up


def test_plain_mode_tells_a_dead_end_and_rewinds():
    said = run(
        "play", "dnieper", "--deal", THROWN_AWAY[0], "--plain", input=f"{THROWN_AWAY[1]}\nb\nv\nn\nx\n"
    ).stdout
    assert "No useful moves left" in said
    assert "Winnable, going by" in said
    assert objects("stats")[0]["abandoned"] == 1


def test_the_daily_deal_has_default_rules_and_a_winnable_one_has_a_grade():
    assert "default rules" in run("play", "dnieper", "--daily", "--draw", 1, "--plain").stderr
    assert "daily deal" in run("play", "nation", "--daily", "--plain", input="").stdout
    assert ", easy." in run("play", "nationale", "--grade", "easy", "--plain", input="").stdout


def test_a_draw_is_answered_in_one_line():
    once, on, redeal, *_ = said(HOPELESS[0], "d", "e", "d")
    assert once.startswith("Waste: ") and once.endswith("21 left.") and "\n" not in once
    assert on.startswith("Drew 7 times. Waste: ")
    assert redeal.startswith("Redeal. Stock: 24 cards")


@pytest.mark.parametrize("line", ["7 to f", "7f", "column 7 to the foundation"])
def test_a_move_can_be_put_in_words(line):
    assert said(1, line)[0].startswith("Ace of spades to the foundation.")


def test_where_finds_a_card_that_has_been_seen_and_no_other():
    assert said(1, "where is the queen of hearts", "where 7H", "d", "find ac", "where it")[:-1] == [
        "Queen of hearts is on top of column 1.",
        "7 of hearts has not been seen.",
        "Waste: 4 of diamonds, under it Ace of clubs, under it 4 of hearts. 21 left.",
        "Ace of clubs is in the waste, under 4 of diamonds.",
        "Name a card, such as queen of hearts or qh.",
    ]


def test_the_seen_stock_is_listed_and_drawn_to():
    _, seen, drawn, _ = said(8, "d " * 9, "seen", "draw to jack of diamonds")
    assert "Jack of diamonds, 8 draws away, can be played." in seen
    assert drawn.startswith("Drew 8 times. Waste: Jack of diamonds")


def test_a_hint_says_why_not_in_words():
    assert "Why not Ace of spades" in said(42421, "d", "h")[1]


def test_enter_alone_plays_the_hint_and_otherwise_nothing(home):
    said(1, "", "h", "", "")
    assert stored(home)[1].position.home == 1


def test_show_reads_out_a_win_and_leaves_the_game(home):
    assert said(8, "show")[0].startswith("A way to win, in ")
    assert stored(home)[1].move_count == 0


def test_an_unwinnable_game_is_given_up_and_reviewed_with_one_command(home):
    _, verdict, review, *_ = said(THROWN_AWAY[0], THROWN_AWAY[1][:-2], "v", "x")
    assert verdict.endswith("Type b to rewind, u to undo, x to give up or n for a new deal.")
    assert "and that cost the game." in review
    assert stored(home)[0].status == "abandoned"


def test_the_daily_is_mentioned_played_and_shared():
    said(1, "d")
    output = run("--plain", input="daily 2026-03-01\nd\nx\n\ny\n").stdout
    assert "Today's daily deal is waiting. Type daily to play it." in output
    assert "dnieper play dnieper --daily 2026-03-01\n" in output


@pytest.mark.parametrize(("words", "cause"), [("1/2/2026", "written like"), ("2999-01-01", "still to come")])
def test_a_day_that_has_no_deal_is_refused(words, cause):
    assert cause in run("play", "--daily", words, "--plain").stderr


def test_the_game_may_follow_daily():
    assert "Dnipro, daily deal" in run("play", "--daily", "dnipro", "--plain", input="").stdout


def at_the_daily(*lines):
    output = run("play", "dnieper", "--daily", "--plain", input="".join(f"{each}\n" for each in lines)).stdout
    return [answer.partition("\n")[2].strip() for answer in output.split("\n>")[1:]]


def test_a_lost_daily_is_reviewed_tried_again_and_won_in_the_same_game(known_day, home):
    lost, review, again, won, shared, _ = at_the_daily(DAILY_LOSS, "l", "try 2", DAILY_WIN[4:], "y")
    assert "Type u to undo, b to rewind, l to review it, R to restart" in lost
    assert "try to go back, as an aid, to before move" in review
    assert "Back at move 1 in the same game. That counts as an aid." in again
    assert "You won. The day is won, on a later try. " in won
    assert shared.startswith(f"Dnieper daily, {DAILY_DAY}\nWon in at least 2 tries, with undo\n")
    assert [(each["status"], each["practice"]) for each in objects("games")] == [("won", False)]
    assert objects("stats")[0]["daily"] == {"streak": 1, "played": 1, "won": 1, "won_first_try": 0}


@pytest.mark.parametrize("command", ["R", "try 1"])
def test_a_daily_that_was_given_up_is_won_on_another_try(known_day, command):
    _, ended, again, won, _ = at_the_daily("d", "x\n", command, DAILY_WIN)
    assert "Given up. Type R to try again, " in ended
    assert "This is another try. A win on any try wins the day." in again
    assert (
        "You won. The day is won, on a later try. January badge: 1 of 20 days won. Time" in won
        and "Practice" not in won
    )
    assert objects("stats")[0]["daily"]["won"] == 1


def test_a_win_starts_with_what_was_good_and_nothing_after_it_is_a_reproach(known_day):
    won, *after, _ = at_the_daily(DAILY_WIN, "u", "1 2", "d", "t", "h")
    assert "You won. The day is won, with a star for your first try. January badge: 1 of" in won
    assert "Your first win. A clean win" in won
    assert won.isascii()
    assert set(after) == {"This game is won. Type n for a new deal or l to review it."}


def test_try_goes_back_to_the_last_winnable_position_and_says_why_it_cannot(home):
    early, _, *refused, again, _ = said(
        THROWN_AWAY[0], "try", THROWN_AWAY[1], "try 0", "try 20", f"try {'9' * 5000}", "try"
    )
    assert early.startswith("This game is unfinished")
    assert set(refused) == {"This game has 19 moves, counted from 1."}
    assert "Back at move 17" in again
    assert stored(home)[0].aids == "retry undo"


def test_t_and_m_do_as_at_the_table_and_words_read_the_table_and_the_moves():
    _, t, seen, m, show, table, i, moves, _ = said(8, "d", "t", "seen", "m", "show", "table", "i", "moves")
    assert t == seen and t.endswith("21 cards not seen yet.")
    assert m == show and m.startswith("A way to win")
    assert table.startswith("Stock: ") and i.startswith("Stock: ") and "d: draw" in moves


def test_a_game_that_is_reviewed_instead_of_a_new_deal_stays_to_be_tried_again():
    _, review, again, _ = said(HOPELESS[0], "d", "n\nreview", "try")
    assert review.count("Given up.") == 1 and "n for a new deal." in review
    assert "could not be won" in review and "try to" not in review
    assert "deal 10, practice" in again


def test_help_is_three_lines_that_lead_to_every_command():
    short, *topics, everything, _ = said(1, "?", "? play", "help aids", "? deals", "? results", "? all")
    assert len(short.splitlines()) == 3 and "? play, ? aids, ? deals, ? results or ? all" in short
    assert everything.endswith("\n".join(topics))
    commands = {
        *PlainGames.ACTIONS,
        *["stuck", "classic", "daily", "calendar", "level", "turn", "s", "skill", "better", "try", "z", "t"],
    }
    answers = {"allow", "yes", "+"}  # A refusal or a suggestion offers these.
    assert commands - set(re.findall(r"\w+", everything)) == {"!", *answers}


@pytest.mark.parametrize(("game", "tip"), [("dnipro", "King on its Ace"), ("nation", "two foundations meet")])
def test_the_other_games_help_and_tips_are_their_own(game, tip):
    words = "\n".join(said(1, "?", "? play", "tips", game=game))
    assert tip in words and not re.search("waste|draw|Nationale", words)


@pytest.mark.parametrize(
    ("game", "columns", "move", "words"),
    [
        ("dnieper", ("9S 8H 7S", "TH"), "1-2", "A run of 3, 9♠ to 7♠, onto 10♥."),
        ("dnieper", ("<2C> KS QH",), "1-2", "A run of 2, K♠ to Q♥, to empty column 2."),
        ("dnipro", ("9S 2H", "TS"), "1-2", "A group of 2, 9♠ to 2♥, onto 10♠."),
        ("dnieper", ("9S", "TH"), "1-2", "9♠ onto 10♥."),
    ],
)
def test_a_moved_run_is_announced_as_a_run(game, columns, move, words):
    after = played(GAMES[game], table(*columns), move)
    assert reading.changes(after.undo(), after)[0] == words


def test_stuck_names_the_aids_and_the_coach_is_read_out(home):
    deal, line = WINS["dnieper"]
    moves = line.split()[:-60]
    _, stuck, _ = said(deal, " ".join(moves), "stuck")
    assert re.search("Type v to .*, b to .*, m to .* or c to ", stuck) and not stored(home)[0].aids
    assert said(deal, "c")[0].endswith("The coach won.")
    assert (stored(home)[0].aids, stored(home)[1].move_count) == ("demonstration", len(moves))


def test_enter_alone_after_a_win_deals_the_next_game():
    won, dealt, _ = said(WINS["dnieper"][0], WINS["dnieper"][1], "")
    assert "You won" in won and "Moves 0" in dealt


def test_the_level_the_draw_and_the_calendar_work_line_by_line(calendar):
    lines = "level hard\nlevel steep\nlevel any shuffle\nturn 1\ndnieper\ndaily\nd\ncalendar\ncalendar soon\n"
    said = run("play", "--random", "--plain", input=lines).stdout
    assert "easy" not in said.splitlines()[0]
    for words in ("is hard.", "The levels are", "is any shuffle.", "Dnieper, draw 1, deal", "written like"):
        assert words in said
    assert "Thu 31 January, medium: played." in said
    assert objects("stats")[0]["daily"] == {"streak": 1, "played": 1, "won": 0, "won_first_try": 0}


def test_winnable_deals_one_that_can_be_won_whatever_the_level_is(library):
    library.change_settings(deals="random")
    run("play", "--winnable", "--plain", input="d\n")
    assert library.load(1)[0].verdict == "winnable"

import json

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for, title
from dnieper_tui.engine.errors import BadInput, IllegalMove, UnreadableMove
from dnieper_tui.engine.position_file import read_position, to_record
from dnieper_tui.engine.shuffle import read_deal_number, shuffled
from dnieper_tui.engine.words import describe, spelled_out
from tests.support.known_games import played
from tests.support.tables import cards, table

DNIEPER = GAMES["dnieper"]


@pytest.mark.parametrize(
    ("number", "decks", "start"),
    [
        (1, 1, "JD 2D 9H JC 5D 7H"),
        (31999, 1, "JD JH AD QH KH 6S"),
        (32000, 1, "7S 4D JS 8D 6D 3H"),
        (100000000000000000000, 1, "AC 2H 4H 9H QH 8H"),
        (1, 2, "3D 5H JC KH 5S 5H"),
    ],
)
def test_deal_numbers_never_change(number, decks, start):
    assert shuffled(number, decks)[:6] == cards(start)


@pytest.mark.parametrize("text", ["0", "-3", "1.5", "seven", "", "1e5", "٣", str(10**20 + 1), "9" * 5000])
def test_a_bad_deal_number_is_refused(text):
    with pytest.raises(BadInput, match="from 1 to 10"):
        read_deal_number(text)


def test_input_may_be_in_either_case_and_leave_out_the_count():
    position = table("9S 8H 7S", "9C", "3S", foundations=(0, 0, 2, 0))
    read = [str(GAMES["nationale"].read_move(position, text)) for text in ("FH-3", "fh-3x1")]
    assert (read, str(DNIEPER.read_move(position, "1-2"))) == (["fH-3", "fH-3"], "1-2x2")


@pytest.mark.parametrize("text", ["", "x", "1", "0-1", "1-w", "f-1", "1-2x0", "1--2", "d-1", "1-fH"])
def test_text_that_is_no_move_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        DNIEPER.read_move(DNIEPER.deal(1), text)


def test_a_bad_move_in_a_list_is_named_by_its_place():
    with pytest.raises(IllegalMove, match=r"Move 2 \('1-2'\): Only a red 9 can go on 10♠"):
        played(DNIEPER, 1, "d 1-2")


@pytest.mark.parametrize("options", [{"draw": 2}, {"draw": True}, {"passes": 0}, {"jokers": 1}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(BadInput, match=next(iter(options))):
        rules_for("dnieper", **options)


def test_a_title_names_what_is_unusual_about_the_rules():
    assert title(rules_for("dnieper", passes=1, take_back=True)) == "Dnieper · draw 3 · 1 pass · take-back"


def test_moves_are_told_in_words():
    position = DNIEPER.deal(1)
    words = describe(DNIEPER, position, DNIEPER.read_move(position, "7-f"))
    assert spelled_out(words) == "Ace of spades to the foundation"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_position_file_reads_however_it_was_saved(encoding):
    position = played(DNIEPER, 1, "d 7-f").position._replace(points=0)
    text = json.dumps(to_record(DNIEPER, position), indent=2).replace("\n", "\r\n")
    assert read_position(DNIEPER, text.encode(encoding)) == position


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"QH"', '"KH"', "too many of KH; missing QH"),
        ('"QH"', '"XX"', "column 1 has 'XX'"),
        ('"QH"', '"<QH>"', "top card face down"),
        ('"<7H>"', '"7H"', "not a run"),
        ('"<5D>"', '"5D"', "face-down card on a face-up one"),
        ('"pass": 1', '"pass": 0', "pass must be"),
        ('"fC": 0', '"fC": 14', "fC must hold 0 to 13"),
        ('"fC"', '"kC"', "counts for fC"),
        ('"tableau"', '"columns"', 'no "tableau"'),
        ('"waste": []', '"waste": 3', "waste must be a list"),
        ("{", "", "not how a position begins"),
        ("{", " " * 100_000 + "{", "at most 100,000 bytes"),
        ("{", "[" * 50_000, "depth exceeded"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_position_names_its_fault(old, new, cause):
    text = json.dumps(to_record(DNIEPER, DNIEPER.deal(1))).replace(old, new, 1)
    with pytest.raises(BadInput, match=cause):
        read_position(DNIEPER, text.encode())

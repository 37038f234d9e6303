"""The classic rules, and the moves that only an option forbids."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES, changed, classic, rules_for
from dnieper_tui.engine.moves import FOUNDATIONS, Pile, column
from dnieper_tui.engine.options import LENIENT
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.selection import Gesture
from tests.cli.running import objects, run
from tests.support.sessions import DNIEPER, play, sitting_at
from tests.support.tables import klondike_rules, random_game, table

STRICT = rules_for("nationale", take_back=False, passes=1)
POSITION = table("9S 8H 7S", "9C", "3S", waste="KD", foundations=(1, 0, 2, 0))
HEARTS = Pile("f", 2)
TRIES = [
    ("take_back", "Take-back is off", lambda at: at.name_piles(FOUNDATIONS, column(2))),
    ("take_back", "Take-back is off", lambda at: at.play_written("fH-3")),
    ("take_back", "Take-back is off", lambda at: at.point(Gesture("best", Spot(HEARTS, 1)))),
    ("runs", "Whole runs only", lambda at: at.name_piles(column(0), column(1))),
    ("runs", "Whole runs only", lambda at: at.play_written("1-2x2")),
    ("runs", "Whole runs only", lambda at: at.point(Gesture("best", Spot(column(0), 2)))),
    ("passes", "No passes are left", lambda at: at.do("draw")),
    ("passes", "No passes are left", lambda at: at.do("draw_on")),
    ("passes", "No passes are left", lambda at: at.play_written("d")),
]


@pytest.mark.parametrize(("option", "words", "attempt"), TRIES)
def test_a_move_that_only_an_option_forbids_says_which_and_offers_it(library, option, words, attempt):
    at = GameTable(library, sitting_at(library, STRICT, POSITION))
    attempt(at)
    assert at.message.text.startswith(words) and [each.action for each in at.message.offers] == ["allow"]
    at.do("allow")
    assert at.message.text.startswith("From the next deal on") and at.game.rules == STRICT
    assert library.settings.rules() == rules_for("nationale", **{option: LENIENT[option]})
    attempt(at)
    assert [each.action for each in at.message.offers] == ["next_deal"]
    at.do("next_deal")
    assert at.take_request().rules == changed(STRICT, **{option: LENIENT[option]})


@pytest.mark.parametrize("move", ["fH-2", "1-3x2"])
def test_no_option_is_offered_for_a_move_that_would_still_not_fit(library, move):
    at = GameTable(library, sitting_at(library, STRICT, POSITION))
    at.play_written(move)
    assert at.message.refusal and not at.message.offers
    at.do("allow")
    assert at.message.refusal and not library.settings.options


@given(klondike_rules, st.integers(1, 50))
def test_the_barred_moves_are_those_that_the_most_lenient_rules_add(rules, deal):
    position = random_game(rules, deal, 40).position
    added = set(changed(rules, **LENIENT).legal_moves(position)) - set(rules.legal_moves(position))
    assert rules.barred_by_options(position).keys() == added


def test_what_was_allowed_line_by_line_holds_after_a_relaunch_and_for_that_game_only(library):
    play(library.deal(rules_for("dnieper", passes=1), 1), "d " * 8)
    library.change_settings(deals="random")
    said = run("--plain", input="d\nallow\n").stdout
    assert "the limit is 1. Type allow to " in said and "passes are unlimited. Type n for" in said
    assert "Dnieper, draw 3, deal" in run("--plain", input="n\nk\n").stdout
    assert run("play", "--passes", 1, "--plain", input="n\n").stdout.count("draw 3, 1 pass, deal") == 2


@pytest.mark.parametrize(
    ("flags", "title"),
    [
        ("dnieper --classic", "Dnieper · classic"),
        ("nationale --classic --scoring vegas", "Nationale · classic"),
        ("dnieper --draw 3 --classic", "Dnieper · draw 3 · take-back"),
        ("dnieper --classic --no-take-back", "Dnieper · draw 1"),
    ],
)
def test_classic_is_four_options_and_any_other_overrides_it(flags, title):
    assert run("show", *flags.split(), "--deal", 1).stdout.startswith(f"{title} · moves")


def test_classic_overrides_the_settings_for_one_run_whatever_was_dealt_last(library):
    library.choose_rules(rules_for("dnieper", passes=2, runs="whole"))
    library.deal(GAMES["nation"], 1)
    run("play", "--classic", "--deal", 1, "--plain", input="d\n")
    assert library.load(objects("games")[0]["id"])[1].rules == classic(DNIEPER)
    assert "Dnipro has no options" in run("play", "dnipro", "--classic", "--plain").stderr


def test_classic_is_chosen_and_left_line_by_line(library):
    library.change_settings(deals="random")
    said = run("play", "--plain", input="classic\nturn 1\nturn 3\n").stdout
    assert "Dnieper, classic, deal" in said and "are classic. Type" in said and "are draw 3. Type" in said

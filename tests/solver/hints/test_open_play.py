"""Hints where nothing is hidden."""

import json
import random
from dataclasses import replace
from functools import reduce
from itertools import accumulate

import pytest
from click.testing import CliRunner

from dnieper_tui.cli.show import hint as hint_command
from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES, title
from dnieper_tui.engine.dead_ends import is_dead_end
from dnieper_tui.engine.position import Position
from dnieper_tui.engine.view import all_seen, view_of
from dnieper_tui.solver import advice
from dnieper_tui.solver.advice import advise, by_hints, quick_hints
from dnieper_tui.solver.budget import SMALL
from dnieper_tui.solver.results.hint import LINE
from dnieper_tui.solver.solve import solve
from tests.support.builds import sample_size
from tests.support.endgames import EVERY_RULES, endgame
from tests.support.following import followed, plan_of, wins
from tests.support.known_games import played
from tests.support.tables import rules_from, table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
STARVED = replace(SMALL, nodes_an_open_hint=200, nodes_for_few_unseen=0)


def whole_line(hint):
    return [move for each in (hint, *hint.later) for move in each.moves]


@pytest.mark.parametrize(("deal", "moves"), [(639617, ""), (638651, "1-12")][: sample_size(1, 2)])
def test_a_hint_keeps_a_win_that_takes_a_long_search_to_find(deal, moves):
    game = played(NATION, deal, moves)
    best = advise(NATION, game.view, budget=SMALL)[0]
    assert best.reason.endswith("on the way to a win")
    assert not best.is_guess
    assert wins(NATION, game.position, whole_line(best))


def test_a_hint_keeps_a_win_that_is_hard_to_find_from_the_anchor_but_easy_from_the_position():
    deal = NATION.deal(840284)
    best = advise(NATION, view_of(deal), budget=replace(SMALL, nodes_an_open_hint=8_000))[0]
    assert wins(NATION, deal, whole_line(best))


def test_a_win_that_has_been_found_is_followed_to_the_end_with_no_more_searching(monkeypatch):
    deal, asked = NATION.deal(2001), []
    find = advice.hints_for
    monkeypatch.setattr(advice, "hints_for", lambda *given: asked.append(1) or find(*given))
    assert wins(NATION, deal, [hint.moves[0] for hint in by_hints(NATION, deal)])
    assert len(asked) == 2  # at the deal, and at the win
    assert not followed(NATION, deal, lambda view: quick_hints(NATION, view)).won


def test_following_the_nations_hints_with_no_history_wins():
    deal = NATION.deal(2001)
    position = reduce(NATION.play, solve(NATION, deal).moves[:-45], deal)
    assert followed(NATION, position, lambda view: advise(NATION, view)).won


@pytest.mark.parametrize("number", [2007])
def test_searches_a_move_apart_do_not_undo_each_other(number):
    positions = [NATION.deal(number)]
    for _ in range(sample_size(10, 25)):
        best = advise(NATION, view_of(positions[-1]))[0]
        assert wins(NATION, positions[-1], whole_line(best))
        positions.append(NATION.play(positions[-1], best.moves[0]))
    assert len(set(positions)) == len(positions)


@pytest.mark.parametrize("number", [2006, 2018])
def test_the_nations_hints_end_where_no_win_is_found(number):
    end = followed(NATION, NATION.deal(number), lambda view: advise(NATION, view, budget=STARVED))
    assert is_dead_end(NATION, end) or not quick_hints(NATION, view_of(end))


@pytest.mark.parametrize("seed", [1, 0][: sample_size(1, 2)])
def test_dnipros_hints_win_once_every_card_is_known(seed):
    cards = random.Random(seed).sample([each for each in DECK if each.suit < 2], 26)
    down = (seed % 2, *(0,) * 6)  # One face-down card can only be the one that is missing.
    position = Position(tuple(tuple(cards[slot::7]) for slot in range(7)), down, foundations=(0, 0, 13, 13))
    best = advise(DNIPRO, view_of(position))[0]
    assert best.reason.endswith("on the way to a win")
    assert wins(DNIPRO, position, whole_line(best))
    assert followed(DNIPRO, position, lambda view: advise(DNIPRO, view)).won


LAST_PASS = rules_from("dnieper", "--draw 1 --passes 2")


def test_hints_get_past_a_gain_that_its_own_position_would_shift_away_from():
    columns = "KH|QD QC KC AC 2C|3C QS 3D 2D|3H 4H 5H|TC 9H JS 9S|5D 8H 6H 2H JC TS TH|8S QH 3S AD 8D 6S 7S"
    columns += "|7D 5C KS 9D KD JD 4C|JH 9C 8H 4D 3C 7H 5S 4S|6D|TD|AH 8C 7C 6C"
    position = table(*columns.split("|"), foundations=(2, 8, 7, 2, 10, 5, 5, 13), width=12)
    met = {position}
    for _ in range(12):
        best = advise(NATION, view_of(position))[0]
        assert not best.is_guess
        met.add(position := NATION.play(position, best.moves[0]))
    assert len(met) == 13


def test_klondikes_search_finds_the_win_that_the_coach_misses():
    position = table(
        "QD", "KD", "KS", "QS", "KC", "KH", stock="JS TS 9S", foundations=(12, 11, 12, 8), pass_number=2
    )
    best = advise(LAST_PASS, view_of(position), budget=STARVED)[0]
    assert wins(LAST_PASS, position, whole_line(best))


@pytest.mark.parametrize("rules", EVERY_RULES[::5], ids=title)
def test_klondikes_hints_win_an_open_game_even_where_the_coach_cannot_see_how(rules):
    rng, won = random.Random(title(rules)), 0
    while won < 2:
        position = endgame(rules, rng, lowest=7)
        line = accumulate(solve(rules, position, nodes=400).moves, rules.after, initial=position)
        if (position := next(filter(all_seen, line), None)) and solve(rules, position).moves:
            assert followed(rules, position, lambda view: advise(rules, view, budget=STARVED)).won
            won += 1


def test_a_lost_game_of_klondike_gets_guesses():
    position = table(
        "KC", "KH", waste="9S TS JS QS KS", stock="KD", foundations=(12, 12, 12, 8), pass_number=2
    )
    hints = advise(LAST_PASS, view_of(position))
    assert plan_of(hints[0]) == "1-f"
    assert all(hint.is_guess for hint in hints)


def test_every_hint_that_is_not_known_to_win_says_that_it_is_a_guess():
    view = view_of(NATION.deal(639617))
    _, *others = advise(NATION, view, budget=SMALL)
    unsearched, unfound = quick_hints(NATION, view), advise(NATION, view, budget=STARVED)
    assert (
        unfound[0].told(NATION, view) == "2♦ to the foundation: frees the Q♣; a guess, as no win was found."
    )
    for hints in others, unsearched, unfound:
        assert hints
        for hint in hints:
            assert "a guess" in hint.reason
            assert "a guess" in hint.told(NATION, view)
            assert len(hint.told(NATION, view)) <= LINE


def test_no_hint_is_called_a_guess_while_cards_are_hidden():
    for rules in DNIEPER, DNIPRO:
        view = view_of(rules.deal(1))
        assert {hint.outlook for hint in advise(rules, view) + quick_hints(rules, view)} == {None}


def test_the_command_says_that_it_is_guessing():
    lost = ["nation", "--deal", "32"]
    assert "a guess" in CliRunner().invoke(hint_command, lost).output
    assert json.loads(CliRunner().invoke(hint_command, [*lost, "--json"]).output)["guess"] is True

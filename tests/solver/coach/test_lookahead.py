"""The look ahead, with the features and the forecast that it rests on, against the engine."""

import random
from collections import Counter
from math import prod

import pytest

from dnieper_tui.engine.catalogue import title
from dnieper_tui.engine.moves import DRAW, WASTE
from dnieper_tui.engine.position import moved_card
from dnieper_tui.engine.view import shows_unseen, unseen_cards, view_of
from dnieper_tui.solver.budget import FULL
from dnieper_tui.solver.coach.branch import DRAW_STEP, NO_WAY_ON
from dnieper_tui.solver.coach.coach import sampler_for
from dnieper_tui.solver.coach.network import features
from dnieper_tui.solver.coach.network.network import Ratings
from dnieper_tui.solver.coach.network.survey import OTHER_STATES, STOCK_STATES
from dnieper_tui.solver.coach.rated_lines import lines_from, rating
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.lines.reach import reach_after
from dnieper_tui.solver.search.klondike.cards import BY_NUMBER, number
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.transcript import moves_for
from tests.support.builds import sample_size, uncompiled_only
from tests.support.endgames import EVERY_RULES, VARIED_RULES, endgame
from tests.support.following import rearranged
from tests.support.tables import random_game, rules_from, table

varied_rules = pytest.mark.parametrize("rules", VARIED_RULES, ids=title)


def positions(rules, count):
    """Early and late ones, each with some cards unseen."""
    rng = random.Random(title(rules))
    for deal in range(1, count + 1):
        for position in random_game(rules, deal, rng.randrange(30), deal).position, endgame(rules, rng):
            if len(unseen_cards(rules, view_of(position).known)) > 1:
                yield position


def looking_at(rules, position):
    """A new look ahead each time, or its cache would answer for it."""
    ahead = sampler_for.__wrapped__(rules.options, turns=2).lookahead
    unseen = unseen_cards(rules, view_of(position).known)
    ahead.load(Layout(position), sum(1 << number(card) for card in unseen))
    return ahead


def found(rules, position):
    ahead = looking_at(rules, position)
    ahead.search(200, 15)
    return [(ahead.line_to(end), ahead.branch(end).score) for end in ahead.ends()]


@varied_rules
def test_it_does_not_peek(rules):
    for seed, position in enumerate(positions(rules, 3)):
        assert found(rules, position) == found(rules, rearranged(position, seed))


@varied_rules
def test_each_line_is_legal_and_makes_a_card_show(rules):
    lines = [(position, steps) for position in positions(rules, 3) for steps, _ in found(rules, position)]
    assert lines
    for position, steps in lines:
        moves = moves_for(rules.options, position, [step for step in steps if step != DRAW_STEP])
        end = position
        for move in moves + (DRAW,) * steps.count(DRAW_STEP):
            end = rules.play(end, move)
        before, after = (len(unseen_cards(rules, view_of(each).known)) for each in (position, end))
        assert after < before


@varied_rules
def test_it_finds_a_line_if_and_only_if_a_card_can_be_turned_up(rules):
    rng, tactics, answers = random.Random(3), family_of(rules).tactics, Counter()
    for _ in range(sample_size(12, 25)):
        position = endgame(rules, rng, longest_stock=6)
        known = view_of(position._replace(pass_number=rules.options.passes or 2)).known
        if known.pass_number == 1:
            known = known._replace(stock=(), waste=position.waste + position.stock)
        # The moves that turn nothing up at once are the ones that a search could miss.
        if (
            sum(known.down) > 1
            and (all_of_it := reach_after(tactics, known, (), FULL.positions_a_cause)).complete
        ):
            lines = lines_from(family_of(rules).coach, known)
            assert any(shows_unseen(line.result) for line in lines) == bool(
                all_of_it.freed - {*known.stock, *known.waste}
            )
            answers[bool(lines)] += 1
    assert answers[True]


@uncompiled_only
@pytest.mark.parametrize("rules", EVERY_RULES[::3], ids=title)
def test_the_forecast_leaves_out_no_stock_card_that_can_be_played(rules):
    rng, played = random.Random(1), 0
    for position in positions(rules, 8):
        ahead, known = looking_at(rules, position), view_of(position).known
        survey = ahead.ratings.features.survey
        survey.read(ahead.root)
        forecast = {card for place, card in enumerate(BY_NUMBER) if survey.known.moved[2] >> place & 1}
        for _ in range(60):
            if moves := rules.legal_moves(known):
                move = rng.choice([move for move in moves if move.source == WASTE] + list(moves))
                if move != DRAW and move.source == WASTE:
                    assert moved_card(known, move) in forecast
                    played += 1
                known = rules.after(known, move)
    assert played


@uncompiled_only
def test_every_feature_lies_within_its_table(monkeypatch):
    """Compiled, one that did not would silently stand for another."""
    noted, states = set(), set()

    def note(self, table, *fields):
        sizes = features.TABLES[table].fields.values()
        assert all(0 <= field < size for field, size in zip(fields, sizes, strict=True)), (table, fields)
        noted.add(table)

    def beside(self, first, neighbour, earlier):
        states.add(self.survey.state[neighbour])

    monkeypatch.setattr(features.Features, "_note", note)
    monkeypatch.setattr(features.Features, "_beside", beside)
    monkeypatch.setattr(Ratings, "score", lambda self, branch: 0 if self.features.read(branch) else NO_WAY_ON)
    for rules in [*EVERY_RULES, rules_from("dnieper", "--passes 9")]:
        for position in positions(rules, 6):
            found(rules, position)
    assert noted == set(range(features._REACH, len(features.TABLES)))
    assert min(states) == 0
    assert 0 < max(states) - prod(OTHER_STATES.values()) < prod(STOCK_STATES.values())


@pytest.mark.parametrize("flags", ["", "--passes 3", "--draw 1", "--draw 1 --passes 1"])
def test_a_position_with_most_of_the_pack_in_one_pile_is_rated(flags):
    """A position file need not come from a deal."""
    rules, deal = rules_from("dnieper", flags), rules_from("dnieper").deal(1)
    cards = (*(card for column in deal.columns for card in column), *deal.stock)
    empty = table()._replace(columns=((),) * 7, down=(0,) * 7, waste=(), foundations=(0,) * 4)
    long_stock = empty._replace(
        columns=(cards[:3], *((),) * 6), down=(2, *(0,) * 6), stock=(), waste=cards[3:]
    )
    deep_column = empty._replace(columns=(cards[:45], *((),) * 6), down=(44, *(0,) * 6), stock=cards[45:])
    for position in long_stock, deep_column:
        assert 0 <= rating(family_of(rules).coach, view_of(position).known) <= 1


def test_a_line_shows_its_card_as_soon_as_it_can():
    """The Ten of Clubs can move now, so no line plays from the stock first and then moves it there."""
    position = table(
        "<9C> <9S> TC", "JD", "KD QC", stock="KC QD JC KS QH JS KH QS TD JH TS", foundations=(8, 9, 10, 8)
    )
    rules = rules_from("dnieper")
    lines = lines_from(family_of(rules).coach, view_of(position._replace(pass_number=2)).known)
    assert [len(line.steps) for line in lines if str(line.result.columns[1][-1]) == "10♣"] == [1]


@uncompiled_only
@pytest.mark.parametrize(("parent", "other"), [("TS", "TC"), ("TC", "TS")])
def test_the_forecast_sees_that_a_card_can_follow_its_child_home(parent, other):
    down = " ".join(
        f"<{each}>" for each in f"{other} 8H 9H JC JS JH JD TD TH QD QH QS QC KH KC KS KD".split()
    )
    ahead = looking_at(rules_from("dnieper"), table(f"{down} {parent} 9D", foundations=(9, 8, 7, 9)))
    assert ahead.ratings.features.read(ahead.root)


def test_a_bookmark_gives_the_same_search_after_the_solver_has_had_the_game():
    rules = rules_from("dnieper", "--passes 3")
    ahead = looking_at(rules, rules.deal(2))
    bookmark, searches = ahead.bookmark(ahead.search(200, 15)), []
    for _ in range(2):
        ahead.resume(*bookmark)
        for _ in range(5):
            end = ahead.search(200, 15)
            searches.append((ahead.line_to(end), ahead.chance(end)))
            ahead.go_to(end)
        sampler_for(rules.options, turns=2).solved()
    assert searches[:5] == searches[5:]

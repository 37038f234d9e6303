import random

import pytest

from dnieper_tui.engine.catalogue import title
from dnieper_tui.engine.view import unseen_cards, view_of
from dnieper_tui.solver.coach.branch import NO_WAY_ON
from dnieper_tui.solver.coach.coach import network_of
from dnieper_tui.solver.coach.network.network import CERTAIN, Ratings
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.search.klondike.cards import number
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.weights import style_of
from dnieper_tui.solver.solve import solve
from tests.support.builds import IN_CI, sample_size, uncompiled_only
from tests.support.endgames import EVERY_RULES, VARIED_RULES, endgame
from tests.support.tables import rules_from


def sampler_for(rules, turns=3):
    return Sampler(rules.options, network_of(style_of(rules.options)), turns)


def wins(rules, position):
    """By the network's first choice each time, and by the solver once all is known."""
    sampler = sampler_for(rules)
    ahead, unseen = sampler.lookahead, unseen_cards(rules, view_of(position).known)
    ahead.load(Layout(position), sum(1 << number(card) for card in unseen))
    while not ahead.all_is_known():
        if (best := ahead.search(0, 40)) not in ahead.ends():
            return False
        ahead.go_to(best)
    return sampler.solved() == CERTAIN


@pytest.mark.parametrize("rules", VARIED_RULES, ids=title)
def test_the_network_wins_only_what_can_be_won(rules):
    rng = random.Random(5)
    won = [
        each
        for each in (endgame(rules, rng, lowest=6) for _ in range(sample_size(4, 8)))
        if wins(rules, each)
    ]
    assert won
    assert all(solve(rules, position).outcome == "winnable" for position in won)


@uncompiled_only
def test_each_unseen_card_takes_each_place_once_in_a_shuffle():
    rules, samples = rules_from("dnieper"), []
    sampler = sampler_for(rules)
    sampler.played_on = lambda layout, undrawn: samples.append(list(layout.cards)) or 7
    layout = Layout(view_of(rules.deal(1)._replace(pass_number=2)).known)
    holes, unseen = [place for place, each in enumerate(layout.cards) if each < 0], list(range(21))
    assert sampler.play(layout, unseen, 7 * 21, 21)[0] == [7] * 21
    assert all(sorted(sample[place] for sample in samples) == unseen for place in holes)
    assert all(sorted(sample[place] for place in holes) == unseen for sample in samples)


@pytest.mark.parametrize("flags", ["", "--passes 3"])
def test_a_sample_is_the_same_in_whichever_batch_it_is_played(flags):
    rules = rules_from("dnieper", flags)
    known = view_of(rules.deal(3)).known
    sampler, layout = sampler_for(rules), Layout(known)
    unseen = [number(each) for each in unseen_cards(rules, known)]
    whole, late, early = (sampler.play(layout, unseen, *span) for span in ((0, 9), (4, 5), (0, 4)))
    assert len(set(whole[0])) > 1
    assert whole == (early[0] + late[0], early[1] + late[1])


@uncompiled_only
@pytest.mark.parametrize("rules", EVERY_RULES if IN_CI else VARIED_RULES, ids=title)
def test_positions_share_a_cached_rating_only_if_they_have_the_same_features(rules, monkeypatch):
    told, rng, asked = {}, random.Random(3), []

    def score(self, branch):
        if not self.features.read(branch):
            return NO_WAY_ON
        features = self.features.head, *self.features.rows[: self.features.count]
        assert told.setdefault(self._key(branch), features) == features
        asked.append(features)
        return hash(features) % 300

    monkeypatch.setattr(Ratings, "score", score)
    sampler = sampler_for(rules)
    for position in rules.deal(1), *(endgame(rules, rng, lowest=6) for _ in range(4)):
        known = view_of(position).known
        if unseen := [number(each) for each in unseen_cards(rules, known)]:
            sampler.play(Layout(known), unseen, 0, 12)
    assert len(told) < len(asked)


@uncompiled_only
@pytest.mark.parametrize(
    ("turns", "ratings", "result"),
    [
        (7, [9000, 9000, 1000, 2000, 3000, 4000, 5000], 3000),
        (7, [9000, 9000, 1000, 4000, 0], 1000),
        (7, [5000, CERTAIN], CERTAIN),
        (2, [1000, 2000], 1500),
    ],
)
def test_a_sample_counts_its_last_five_ratings_and_a_settled_one_stands_for_the_rest(turns, ratings, result):
    rules = rules_from("dnieper", "--passes 3")
    sampler, ratings = sampler_for(rules, turns), iter(ratings)
    sampler.lookahead.chance = lambda _: next(ratings)
    assert sampler.played_on(Layout(rules.deal(1)), 24) == result
    assert not list(ratings)


@pytest.mark.parametrize(
    ("flags", "line", "undrawn"),
    [("", "d", 0), ("", "d take", 21), ("--draw 1", "d take", 0), ("--passes 3", "d", 21)],
)
def test_a_sample_knows_the_stock_only_where_a_look_is_free(flags, line, undrawn):
    rules = rules_from("dnieper", flags)
    known = view_of(rules.deal(1)).known
    waste = rules.deal(1).stock[: rules.options.draw]
    known = known._replace(stock=known.stock[len(waste) :], waste=waste[: -1 if "take" in line else None])
    assert sampler_for(rules).undrawn(Layout(known)) == undrawn

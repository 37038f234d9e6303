"""Games that a network plays against shuffles, to find out what its ratings should have been.

An *end*, where a card is about to show, should be rated as what followed it was (temporal differences). Any
other branch should be rated as the best one beyond it. A *detour* plays on from an end that was not chosen.
"""

from functools import cache
from math import exp, sqrt

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.solver.coach.branch import NO_BRANCH
from dnieper_tui.solver.coach.network.network import CERTAIN
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.search.klondike.cards import number
from dnieper_tui.solver.search.klondike.positions import Layout

# Only a wide look ahead can show that a branch was rated too low to be opened.
NARROW, WIDE, WIDE_SHARE = {"optimism": 220, "limit": 60}, {"optimism": 600, "limit": 200}, 0.3
TRACE = 0.6  # how much of an end's target comes from beyond the next rating
WHIM, WILD_WHIM, WILD = 50, 200, 0.15  # the noise in a detour's choice, in scores, and how often it is wild
DETOURS, DETOUR_TURNS = 0.7, 5  # the share of choices that get one, at an even chance; and how far it goes
INNER, SMALL_TREE = 0.2, 40  # the share of opened branches that become examples, in a tree up to that size
HOPELESS, SURE, GIVING_UP = 0.015, 0.995, 1 / 3  # beyond those chances, a game stops this often
HASTY = 0.15  # with endless passes, the share of games that start with random moves and an unseen stock
MOST_HASTY_MOVES = 14
AGAIN = 12  # with few passes: how often the later ones are played again, times the variance of the result
_TO_THE_END = 100  # turns


class Practice:
    """Plays games with a network, and adds what they teach to `examples`."""

    def __init__(self, network, examples, rng):
        self.examples = examples
        self.rng = rng
        self.sampler_for = cache(lambda options: Sampler(options, network, turns=1))
        self.layout_for = cache(lambda rules: Layout(rules.deal(1)))
        self.cards = list(range(len(DECK)))
        # Of the game being played.
        self.detours = []  # each one's first example, and its bookmark
        self.second_pass = None  # its first rating, and a bookmark

    def play(self, rules):
        """Play one game. Give 1 for a win, 0 for a loss, and the last rating if it was given up."""
        sampler, (layout, undrawn) = self.sampler_for(rules.options), self._start(rules)
        sampler.lookahead.load(layout, undrawn)
        self.second_pass = None
        result = self._play_with_detours(sampler)
        if rules.options.passes and self.second_pass:
            self._play_again(sampler, layout, *self.second_pass)
        return result

    def _play_again(self, sampler, layout, rating, bookmark):
        """Replay the later passes with other face-down cards, since few games are still in doubt by then."""
        cards, hidden = layout.cards, bookmark[0].node.hidden
        places = [place for place, card in enumerate(cards) if hidden >> card & 1]
        for _ in range(int(AGAIN * rating * (1 - rating) + self.rng.random())):
            guess = self.rng.sample([cards[place] for place in places], len(places))
            for place, card in zip(places, guess, strict=True):
                cards[place] = card
            layout.cards = cards
            sampler.lookahead.load(layout, 0)
            sampler.lookahead.resume(*bookmark)
            self._play_with_detours(sampler)

    def _play_with_detours(self, sampler):
        self.detours = []
        result = self._play_on(sampler, [], _TO_THE_END)
        for example, bookmark in self.detours:
            sampler.lookahead.resume(*bookmark)
            self._play_on(sampler, [(example, 0)], DETOUR_TURNS)
        return result

    def _play_on(self, sampler, turns, most):
        """Play on and set the targets. `turns` has the example and rating of each end chosen so far."""
        ahead, is_detour = sampler.lookahead, bool(turns)
        while not ahead.all_is_known():
            best = ahead.search(**WIDE if self.rng.random() < WIDE_SHARE else NARROW)
            result = ahead.chance(best) / CERTAIN
            self._learn_branches(ahead, 1 if best == NO_BRANCH else INNER)
            if best == NO_BRANCH or not ahead.branch(best).is_end() or len(turns) == most:
                break
            if turns and not HOPELESS < result < SURE and self.rng.random() < GIVING_UP:
                break
            if not is_detour:
                self._note_other_ways(ahead, best, result)
            turns.append((self._example(ahead, best), result))
            ahead.go_to(best)
        else:
            result = sampler.solved() / CERTAIN
        target = result
        for example, rating in reversed(turns):
            self.examples.targets[example] = target
            target = rating + TRACE * (target - rating)
        return result

    def _example(self, ahead, end):
        ahead.ratings.features.read(ahead.branch(end))
        return self.examples.add(ahead.ratings.features)

    def _note_other_ways(self, ahead, best, rating):
        """Now and then plan a detour, without which the network would not learn the other ends' worth."""
        if best and not self.second_pass and not ahead.game.undrawn:
            self.second_pass = rating, ahead.bookmark(0)
        if self.rng.random() > DETOURS * 2 * sqrt(rating * (1 - rating)):
            return
        if ends := [end for end in ahead.ends() if end != best]:
            whim = WILD_WHIM if self.rng.random() < WILD else WHIM
            scores = [ahead.branch(end).score for end in ends]
            (end,) = self.rng.choices(ends, [exp((score - scores[0]) / whim) for score in scores])
            self.detours.append((self._example(ahead, end), ahead.bookmark(end)))

    def _start(self, rules):
        """Give a shuffled layout, and the set of its stock's cards if those are unseen."""
        if rules.options.passes or self.rng.random() >= HASTY:
            self.rng.shuffle(self.cards)
            layout = self.layout_for(rules)
            layout.cards = self.cards
            stock = self.cards[sum(layout.heights) :] if rules.options.passes else []
            return layout, sum(1 << card for card in stock)
        position = rules.lay_out(tuple(self.rng.sample(DECK, len(DECK))))
        for _ in range(self.rng.randrange(MOST_HASTY_MOVES)):
            if position.stock:
                position = rules.after(position, self.rng.choice([DRAW, *rules.legal_moves(position)]))
        return Layout(position), sum(1 << number(card) for card in position.stock)

    def _learn_branches(self, ahead, share):
        """Make examples of some opened branches, which the look ahead now rates better than the network."""
        unopened, best = set(ahead.unopened()), {}
        for each in reversed(range(ahead.size)):
            branch = ahead.branch(each)
            chance = ahead.chance(each) if each in unopened or branch.is_end() else best.setdefault(each, 0)
            if each:
                best[branch.parent] = max(chance, best.get(branch.parent, 0))
        features, share = ahead.ratings.features, share * min(1, SMALL_TREE / ahead.size)
        for each, chance in best.items():
            branch = ahead.branch(each)
            if self.rng.random() < share and not branch.rejoins and features.read(branch):
                self.examples.targets[self.examples.add(features)] = chance / CERTAIN

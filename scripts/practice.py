"""Games that a network plays against shuffles, to find out what its ratings should have been.

An end should be rated as what followed it was (temporal differences), and any other branch as the best one
beyond it.
"""

from functools import cache
from itertools import takewhile
from math import exp
from typing import NamedTuple

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.solver.hints.coach.branch import NO_BRANCH
from dnieper_tui.solver.hints.coach.network import CERTAIN
from dnieper_tui.solver.hints.coach.sampler import Sampler
from dnieper_tui.solver.klondike.cards import number
from dnieper_tui.solver.klondike.layout import Layout

OPTIMISM, LIMIT = 130, 40
TRACE = 0.5  # how much of an end's target comes from beyond the next rating
WHIM, WILD_WHIM, WILD = (
    14,
    130,
    0.05,
)  # the noise in the choice of an end, in scores, and how often it is wild
AS_GOOD = 12  # an end that scores no more than this below the best passes on what follows it
INNER = 0.4  # the share of searches that give an example which is no end
HOPELESS, SURE, GIVING_UP = 0.015, 0.995, 1 / 3  # beyond those chances, a game stops this often
HASTY = 0.15  # with endless passes, the share of games that start with random moves and an unseen stock
MOST_HASTY_MOVES = 14
AGAIN = 20  # with few passes: how often the later ones are played again, times the variance of the result
FIRST_PASS_HEADS = 12  # and on


class Turn(NamedTuple):
    end: int  # that was chosen
    example: int
    rating: float  # of the best end
    as_good: bool
    first_pass: bool
    hidden: int  # the face-down cards


class Practice:
    def __init__(self, network, examples, rng):
        self.examples = examples
        self.rng = rng
        self.sampler_for = cache(lambda options: Sampler(options, network, turns=1))
        self.layout_for = cache(lambda rules: Layout(rules.deal(1)))
        self.cards = list(range(len(DECK)))

    def play(self, rules):
        """Gives 1 for a win, 0 for a loss, and the last rating for a game that was given up."""
        sampler, (layout, undrawn) = self.sampler_for(rules.options), self._start(rules)
        sampler.lookahead.load(layout, undrawn)
        result, turns = self._play_on(sampler)
        if rules.options.passes:
            self._play_again(sampler, layout, undrawn, turns)
        return result

    def _play_again(self, sampler, layout, undrawn, turns):
        """From the end of the first pass, with other face-down cards. Few games are in doubt by then."""
        first_pass = list(takewhile(lambda turn: turn.first_pass, turns))
        if len(first_pass) == len(turns):
            return
        ahead, cards, after = sampler.lookahead, layout.cards, turns[len(first_pass)]
        places = [place for place, card in enumerate(cards) if after.hidden >> card & 1]
        for _ in range(int(AGAIN * after.rating * (1 - after.rating) + self.rng.random())):
            guess = self.rng.sample([cards[place] for place in places], len(places))
            for place, card in zip(places, guess, strict=True):
                cards[place] = card
            layout.cards = cards
            ahead.load(layout, undrawn)
            for turn in first_pass:
                ahead.search(OPTIMISM, LIMIT)
                ahead.go_to(turn.end)
            self._play_on(sampler)

    def _play_on(self, sampler):
        ahead, turns = sampler.lookahead, []
        while not ahead.all_is_known():
            best = ahead.search(OPTIMISM, LIMIT)
            result = ahead.chance(best) / CERTAIN
            if best == NO_BRANCH or self.rng.random() < INNER:
                self._learn_a_branch(ahead)
            if best == NO_BRANCH or not ahead.branch(best).is_end():
                break
            if turns and not HOPELESS < result < SURE and self.rng.random() < GIVING_UP:
                break
            end = self._chosen(ahead)
            branch = ahead.branch(end)
            ahead.facts.read(branch)
            example, as_good = (
                self.examples.add(ahead.facts),
                branch.score >= ahead.branch(best).score - AS_GOOD,
            )
            first_pass = ahead.facts.head >= FIRST_PASS_HEADS
            turns.append(Turn(end, example, result, as_good, first_pass, branch.node.hidden))
            ahead.go_to(end)
        else:
            result = sampler.solved() / CERTAIN
        target = result
        for turn in reversed(turns):
            self.examples.targets[turn.example] = target
            target = turn.rating + TRACE * (target - turn.rating) if turn.as_good else turn.rating
        return result, turns

    def _start(self, rules):
        """A layout, and the set of its stock's cards if those are unseen."""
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

    def _chosen(self, ahead):
        """Not always the best end, or the network would never learn what the others are worth."""
        ends = ahead.ends()
        if len(ends) == 1:
            return ends[0]
        whim = WILD_WHIM if self.rng.random() < WILD else WHIM
        scores = [ahead.branch(end).score for end in ends]
        return self.rng.choices(ends, [exp((score - scores[0]) / whim) for score in scores])[0]

    def _learn_a_branch(self, ahead):
        """One of those that were opened. The look ahead has a better opinion of it than the network."""
        unopened, best = set(ahead.unopened()), {}
        for each in reversed(range(ahead.size)):
            branch = ahead.branch(each)
            chance = ahead.chance(each) if each in unopened or branch.is_end() else best.setdefault(each, 0)
            if each:
                best[branch.parent] = max(chance, best.get(branch.parent, 0))
        if whole := [each for each in best if not ahead.branch(each).rejoins]:
            chosen = self.rng.choice(whole)
            if ahead.facts.read(ahead.branch(chosen)):
                self.examples.targets[self.examples.add(ahead.facts)] = best[chosen] / CERTAIN

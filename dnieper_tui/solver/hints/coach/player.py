"""A quick player for the samples. It knows the stock, but no face-down card until that turns up.

It takes the best of the shortest ways to turn a card up. With none near, it takes the steps that look best.
"""

from ...klondike import bits
from ...klondike.bit_game import BitGame
from ...klondike.cards import CARD, CROSSED, HOME, KINGS, ONE, PACK, STRAIGHT
from ...klondike.layout import Layout
from ...klondike.node import Node
from .evaluator import CoachWeights, Evaluator

_ROW = 8  # room for a line of steps and its end
_END = -1
_NO_WAY = -1_000_000
_SIGHT = 3  # steps, when no turn-up is near
_TURN_UP = 150  # at the end of such a line
_FREE_TURN_UP = 100  # extra, when it is by a card that goes home safely


class QuickPlayer:
    """`far_sight` is how many steps it looks ahead for a turn-up, from 1 to 6."""

    def __init__(self, game: BitGame, weights: CoachWeights, far_sight: int) -> None:
        self.game = game
        self.evaluator = Evaluator(game, weights)
        self.far_sight = far_sight
        self.hunting = False  # only the lines that end in a turn-up count
        self.cut_short = False  # some line went as far as the sight allows
        self.nodes = 0  # positions looked at
        self.lines = [0] * 64  # the best line from each level of the look ahead
        self.root = Node()
        self.ahead = [Node() for _ in range(max(_SIGHT, far_sight))]  # the position after each step of a line

    def wins(self, layout: Layout) -> bool:
        """Play a game out. Each line uses up a stock card, or a column's first, or adds to a foundation."""
        game, node = self.game, self.root
        game.load(layout, node)
        game.settle(node, False)
        while node.home != PACK and (node.hidden or game.drawn):
            if not self._choose(node):
                return False
            place = 0
            while self.lines[place] != _END:
                self._make(node, self.lines[place])
                place += 1
        return True

    def first_steps(self, layout: Layout) -> list[int]:
        """The line that it would start with."""
        self.game.load(layout, self.root)
        steps: list[int] = []
        if self._choose(self.root):
            while self.lines[len(steps)] != _END:
                steps.append(self.lines[len(steps)])
        return steps

    def _choose(self, node: Node) -> bool:
        """Put the best line first in `lines`. False if there is none."""
        self.hunting = True
        for sight in range(1, self.far_sight + 1 if node.hidden else 0):
            self.cut_short = False
            if self._best(node, 0, sight, PACK, PACK) != _NO_WAY:
                return True
            if not self.cut_short:
                break
        self.hunting = False
        return self._best(node, 0, _SIGHT, PACK, PACK) != _NO_WAY

    def _make(self, node: Node, step: int) -> bool:
        """True for a step that is only a means to the next: a card taken back, or a hop to a twin."""
        means = step & ~CARD != HOME and ONE << (step & CARD) & (node.home | node.built) != 0
        self.game.move(node, step)
        if not means:
            self.game.settle(node, False)
        return means

    def _best(self, node: Node, level: int, sight: int, homeward: int, movers: int) -> int:
        """The score of the best line that starts with one of these cards going home or to a column."""
        game = self.game
        self.nodes += 1
        stuck = node.bases & ~game.floor
        due, straight = bits.due(node.home), game.room(node, STRAIGHT)
        crossed = game.room(node, CROSSED) if game.whole else 0
        if sight == 1:
            # The last step in sight is of interest only if it turns a card up.
            self.cut_short = True
            homeward &= stuck
            movers &= stuck
            if not (homeward & due or movers & (straight | crossed)):
                return _NO_WAY
        tops = game.uncovered(node) if game.whole or due & (node.bases | node.built) else 0
        homeward &= due & (tops | node.reach)

        blocked = due & (node.bases | node.built) & ~tops
        runs = node.bases if not node.empty and (node.bases | node.reach) & KINGS else stuck
        returnable = 0
        if game.take_back:
            returnable = node.home & ~bits.predecessors(node.home) & ~bits.safe(node.home, True)
        wanted = _leading_to(runs, blocked, node.stock | returnable, straight | crossed)
        useful = runs | wanted & (node.reach | returnable)
        if game.drawn and self.hunting and sight == 2:
            self.cut_short = True  # Other stock cards cannot lead to a turn-up in the one step that is left.
        elif game.drawn:
            useful |= node.reach | bits.parents(node.reach & ~straight) & returnable
        if game.whole:
            useful |= tops & node.built & bits.children(blocked)
        movers &= useful

        best = _NO_WAY
        if homeward:
            best = self._try(node, level, sight, homeward, HOME, wanted, best)
        if movers & straight:
            best = self._try(node, level, sight, movers & straight, STRAIGHT, wanted, best)
        if movers & crossed:
            best = self._try(node, level, sight, movers & crossed, CROSSED, wanted, best)
        return best

    def _try(
        self, node: Node, level: int, sight: int, cards: int, target: int, wanted: int, best: int
    ) -> int:
        """Note the line through each card's step if it beats `best`, and give the new best."""
        here = level * _ROW
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            self.lines[here + _ROW] = _END
            if ONE << card & node.bases & ~self.game.floor:
                score = _TURN_UP + self.evaluator.score(node, node, card, target, wanted)
            else:
                child = self.ahead[level]
                child.copy(node)
                score = self._onward(node, child, level + 1, sight - 1, target | card, wanted)
            if score > best:
                best = score
                self.lines[here] = target | card
                for place in range(_ROW - 1):
                    self.lines[here + place + 1] = self.lines[here + _ROW + place]
                    if self.lines[here + place + 1] == _END:
                        break
        return best

    def _onward(self, node: Node, child: Node, level: int, sight: int, step: int, wanted: int) -> int:
        """Make the step in `child`, and give the score of the best line through it."""
        card, target = step & CARD, step & ~CARD
        bit = ONE << card
        if self._make(child, step):
            if bit & node.built:
                onward = self._best(child, level, sight, bits.parents(bit), 0)
            else:
                onward = self._best(child, level, sight, 0, bits.children(bit) & ~child.built)
            if onward == _NO_WAY:
                return _NO_WAY
        elif child.hidden != node.hidden or child.home == PACK:
            # What follows depends on the card turned up, so the step is scored without it.
            child.copy(node)
            self.game.move(child, step)
            onward = _TURN_UP + _FREE_TURN_UP
        else:
            onward = self._best(child, level, sight, PACK, PACK)
            if self.hunting and onward == _NO_WAY:
                return _NO_WAY
            if not self.hunting and onward <= 0:
                onward = 0
                self.lines[level * _ROW] = _END
        return onward + self.evaluator.score(node, child, card, target, wanted)


def _leading_to(runs: int, blocked: int, helpers: int, placeable: int) -> int:
    """The `helpers` that lead to a place for one of the `runs`, or for the run on a `blocked` card."""
    wanted = 0
    fresh = (bits.parents(runs & ~placeable) | bits.twins(blocked)) & helpers
    while fresh:
        wanted |= fresh
        fresh = bits.parents(fresh & ~placeable) & helpers & ~wanted
    return wanted

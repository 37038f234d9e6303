"""A beam search for a short win, which charges for every draw and every hop.

It goes a step at a time, and keeps only the few positions whose moves so far and estimated moves to come
are least. That may lose every win, so it starts from a known one, whose positions it always keeps.
"""

from array import array
from dataclasses import replace

from ....engine.options import Options
from ....engine.position import Position
from ...results.verdict import Moves, Stop
from ..pseudorandom import STIR, WORD
from . import bits
from .bit_game import BitGame
from .cards import CARD, CROSSED, HOME, KINGS, ONE, PACK, STEP, STRAIGHT
from .estimate import Estimate
from .positions import Layout, Node
from .tidying import tidied
from .transcript import Transcript, moves_for
from .weights import Weights, weights_for

# Each round has the share of the line that it leaves as it is, and its share of the nodes.
# The first gives the second a length to beat. The others are for when every early departure loses.
_ROUNDS = ((0, 0.1), (0, 0.66), (0.125, 0.08), (0.25, 0.08), (0.5, 0.08))
_STEPS_TRIED = 4  # from a typical position
_MOST_KEPT = 20_000

_MOVE = 100  # what a move counts for, against the weights
# A candidate is one int: its score, the place of its parent in the level before, and its step.
_PLACE_BITS, _STEP_BITS = 20, 8
_LINK = (1 << _PLACE_BITS + _STEP_BITS) - 1
_MOVES = 0xFFF  # the bits of an entry in the table that hold a count of moves; the others are a hash
_ENTRIES_FOR_EACH_KEPT = 16


def short_line(options: Options, position: Position, moves: Moves, stop: Stop, nodes: int) -> Moves:
    """Turn any win into a short one. If stopped, return the shortest so far."""
    layout = Layout(position)
    search = BeamSearch(options, layout, weights_for(options, "estimate.json"))
    steps = Transcript(options, layout, exact=True).follow(tidied(options, position, moves, stop))
    for settled, share in _ROUNDS:
        start, allowed = int(settled * len(steps)), int(share * nodes)
        width = min(_MOST_KEPT, 1 + allowed // (_STEPS_TRIED * (len(steps) - start + 1)))
        steps = search.shorter(steps, start, width, min(nodes, search.nodes + 2 * allowed), stop)
    return tidied(options, position, moves_for(options, position, steps, exact=True), stop)


class BeamSearch:
    """A search whose steps are exact: each says which parent its card goes on, and a hop is a step.

    A node's `depth` counts the moves that lead to it.
    """

    def __init__(self, options: Options, layout: Layout, weights: Weights) -> None:
        self.splits = options.runs == "any"
        self.game = BitGame(replace(options, runs="whole"))
        self.game.count_every_draw()
        self.layout = layout
        self.estimate = Estimate(self.game, weights)
        self.trial = Node()
        self.table = array("Q", [0])
        self.size = 0  # of the table, as a power of two
        self.candidates: list[int] = []
        self.nodes = 0  # steps tried
        self.fewest = 0  # moves in the best win so far

    def shorter(self, known: list[int], start: int, width: int, nodes: int, stop: Stop) -> list[int]:
        """Return a shorter win that shares the first `start` steps of a known one, or else the known one.

        It keeps `width` positions at a level, and ever fewer once it has tried `nodes` steps in all.
        """
        level, spare = [self._set_out(known, start)], [Node()]
        self.size = 1
        while 1 << self.size < _ENTRIES_FOR_EACH_KEPT * width:
            self.size += 1
        self.table = array("Q", [0]) * (1 << self.size)
        best, count = known, 1
        links: list[array[int]] = []  # for each level, how each of its positions came from the level before
        while count and not stop():
            self.candidates = []
            for place in range(count):
                self._offer(level[place], place)
            self.candidates.sort()
            if start + len(links) < len(known):
                self.candidates.insert(0, known[start + len(links)])
            if self.nodes > nodes:
                width //= 2
            links.append(array("i"))
            count = self._keep(level, spare, width, links[len(links) - 1])
            level, spare = spare, level
            for place in range(count):
                node = level[place]
                if node.home == PACK and node.depth < self.fewest:
                    self.fewest, best = node.depth, known[:start] + _retraced(links, place)
        return best

    def _set_out(self, known: list[int], start: int) -> Node:
        """Return the position after the first `start` steps of a known win, and count that win's moves."""
        node, first = Node(), Node()
        self.game.load(self.layout, node)
        self.estimate.load(node)
        for place, step in enumerate(known):
            if place == start:
                first.copy(node)
                first.depth = node.depth
            self._make(node, step, node)
        self.fewest = node.depth
        return first

    def _make(self, node: Node, step: int, child: Node) -> None:
        child.copy(node)
        child.depth = node.depth + 1
        if ONE << (step & CARD) & node.stock:
            child.depth += self.game.draws_to(node, step & CARD)
        self.game.move(child, step)

    def _offer(self, node: Node, place: int) -> None:
        game = self.game
        tops, due = game.uncovered(node), bits.due(node.home)
        safe = bits.safe(node.home, game.take_back)
        if tops & due & safe:
            self._rate(node, place, ONE << bits.lowest(tops & due & safe), HOME)
            return
        self._rate(node, place, due & (tops | node.reach), HOME)
        movers = node.bases | node.reach & ~(due & safe)
        if self.splits:
            movers |= node.built & bits.children(due & (node.bases | node.built) & ~tops) & ~KINGS
        else:
            movers |= node.built & tops & ~KINGS
        if game.take_back:
            movers |= (
                node.home & ~safe & ~bits.predecessors(node.home) & bits.parents(node.bases | node.reach)
            )
        self._rate(node, place, movers & game.room(node, STRAIGHT), STRAIGHT)
        self._rate(node, place, movers & game.room(node, CROSSED), CROSSED)

    def _rate(self, node: Node, place: int, cards: int, target: int) -> None:
        child = self.trial
        while cards:
            step = target | bits.lowest(cards)
            cards &= cards - 1
            self.nodes += 1
            self._make(node, step, child)
            if child.depth + self.estimate.least(child) < self.fewest:
                score = _MOVE * child.depth + self.estimate.score(child)
                self.candidates.append((score * (1 << _PLACE_BITS) + place) * (1 << _STEP_BITS) + step)

    def _keep(self, level: list[Node], kept: list[Node], width: int, links: "array[int]") -> int:
        """Make the best candidates that are new, and return how many there are."""
        count = 0
        for candidate in self.candidates:
            if count == len(kept):
                kept.append(Node())
            link = candidate & _LINK
            self._make(level[link >> _STEP_BITS], link & STEP, kept[count])
            # The first is kept even if it is not new, because it may be the known win's.
            if self._is_new(kept[count]) or not count:
                links.append(link)
                count += 1
                if count > width:
                    break
        return count

    def _is_new(self, node: Node) -> bool:
        """Return whether a node is new or reached sooner. A mix-up of hashes only costs a short cut."""
        mark = ((node.stock | node.hidden | node.bases) << 6 | node.waste) * STIR & WORD
        mark = ((mark ^ mark >> 32) + node.home) * STIR & WORD
        mark = ((mark ^ mark >> 32) + node.crossed) * STIR & WORD
        entry = self.table[mark >> 64 - self.size]
        if entry | _MOVES == mark | _MOVES and entry & _MOVES <= node.depth & _MOVES:
            return False
        self.table[mark >> 64 - self.size] = mark & ~_MOVES | node.depth & _MOVES
        return True


def _retraced(links: list["array[int]"], place: int) -> list[int]:
    steps = []
    for level in reversed(links):
        steps.append(level[place] & STEP)
        place = level[place] >> _STEP_BITS
    return steps[::-1]

"""A search that goes depth first, in dives, and can be stopped and taken up again."""

from ....engine.options import Options
from ..pseudorandom import Lehmer
from .bit_game import BitGame
from .cards import LOST, OPEN, PACK, STEP, WHOLE_STOCK, WON
from .move_generator import MoveGenerator
from .positions import Layout, Node
from .transpositions import TranspositionTable
from .weights import Weights, weights_for

# Short dives find wins soonest. They lengthen as the nodes that they leave behind take up memory.
_FIRST_DIVE, _DIVE = 100, 40
_NODES_PER_EXTRA_STEP = 25
_MOST_KEPT = 40_000


class DiveSearch:
    """Searches Klondike depth first. Call `load`, and then `run` until the result is not `OPEN`.

    One bad early step can lead to a huge lost subtree. So a dive that has used up its nodes is left as it
    stands, and the next starts from an untried step of an earlier one. No work is repeated, and when no
    step is left untried the position is `LOST`.

    With fewer cards `drawn` than the stock has, the game is easier (see `BitGame`) and `WON` proves nothing.
    The table of positions grows to `2 ** table` entries of 16 bytes. `weights` order the steps, in place of
    the fitted ones.
    """

    def __init__(
        self, options: Options, table: int = 20, drawn: int = WHOLE_STOCK, weights: Weights | None = None
    ) -> None:
        self.game = BitGame(options, drawn)
        self.generator = MoveGenerator(self.game, weights or weights_for(options))
        self.seen = TranspositionTable(self.game, table)
        self.root = self.origin = self.node = Node()
        self.pool: list[Node] = []  # a stack: the nodes of earlier dives, then this dive's, then spare ones
        self.used = 0
        self.waiting: list[list[Node]] = []  # by depth, the nodes of earlier dives with steps untried
        self.waiting_count = 0
        self.level = 0
        self.random = Lehmer()
        self.dive_end = 0
        self.nodes = 0  # steps made since `load`
        self.result = LOST

    def load(self, layout: Layout) -> None:
        self.game.load(layout, self.root)
        self.start_from(self.root)

    def follow(self, line: list[int]) -> None:
        """Keep as near as the rules allow to another game's winning steps. Call it before `load`."""
        self.generator.order.follow(line)

    def start_from(self, node: Node) -> None:
        """Start a search as `load` does, from a position that has been reached in `game`."""
        if self.waiting_count:
            self.waiting.clear()
        self.seen.clear()
        self.nodes = self.used = self.waiting_count = self.level = 0
        self.random.reset()
        self.dive_end = _FIRST_DIVE
        self.origin = self.node = self.root
        self.root.copy(node)
        self.game.settle(self.root, progress=True)
        self.seen.add(self.root)
        self.generator.generate(self.root)
        self.result = WON if self.root.home == PACK else OPEN

    def run(self, nodes: int) -> int:
        """Make at most this many more steps."""
        end = self.nodes + nodes
        while self.result == OPEN and self.nodes < end:
            if self.nodes >= self.dive_end:
                self._leave_dive()
                self._start_dive()
            elif self._dive(min(end, self.dive_end)):
                self._start_dive()
        return self.result

    def _dive(self, end: int) -> bool:
        """Search until `nodes` reaches `end` or the game is won. Return True if the dive runs out first."""
        game, generator, seen, node = self.game, self.generator, self.seen, self.node
        while self.nodes < end:
            if not node.untried:
                if node is self.origin or node.parent is None:
                    return True
                node = node.parent
                self.used -= 1
                continue
            if self.used == len(self.pool):
                self.pool.append(Node())
            child = self.pool[self.used]
            node.untried -= 1
            self.nodes += 1
            game.play(node, node.choices[node.untried] & STEP, child)
            # A node with an opening to use has only some of its position's steps, so it is not noted.
            if child.opened or seen.add(child):
                child.parent = node
                child.depth = node.depth + 1
                node = child
                self.used += 1
                if node.home == PACK:
                    self.result = WON
                    break
                generator.generate(node)
        self.node = node
        return False

    def _leave_dive(self) -> None:
        node = self.node
        while len(self.waiting) <= node.depth:
            self.waiting.append([])
        while True:
            if node.untried:
                self.waiting[node.depth].append(node)
                self.waiting_count += 1
            if node is self.origin or node.parent is None:
                return
            node = node.parent

    def _start_dive(self) -> None:
        """Dive from a random waiting node of the next depth that has one, so that all depths get a turn."""
        if not self.waiting_count:
            self.result = LOST
            return
        nodes: list[Node] = []
        while not nodes:
            self.level = (self.level + 1) % len(self.waiting)
            nodes = self.waiting[self.level]
        place = self.random.below(len(nodes))
        self.origin = self.node = nodes[place]
        nodes[place] = nodes[len(nodes) - 1]
        nodes.pop()
        self.waiting_count -= 1
        self.dive_end = self.nodes + _DIVE + self.used // _NODES_PER_EXTRA_STEP
        if self.used > _MOST_KEPT:
            self.dive_end += self.nodes

    def steps(self, layout: Layout) -> list[int]:
        """Return every step of the win that was found from this layout."""
        chosen = []
        node = self.node
        while node.parent is not None:
            chosen.append(node.step)
            node = node.parent
        steps: list[int] = []
        self.game.forced = steps
        node = Node()
        self.game.load(layout, node)
        self.game.settle(node, progress=True)
        for step in reversed(chosen):
            steps.append(step)
            child = Node()
            self.game.play(node, step, child)
            node = child
        self.game.forced = None
        return steps

"""Finds the lines that make another card show, the most promising first. It cannot peek."""

from ..search.klondike import bits
from ..search.klondike.bit_game import BitGame
from ..search.klondike.cards import CARD, CROSSED, HOME, ONE, STRAIGHT
from ..search.klondike.move_generator import MoveGenerator
from ..search.klondike.positions import Layout, Node
from ..search.klondike.transpositions import TranspositionTable
from .branch import DRAW_STEP, NO_BRANCH, NO_WAY_ON, Branch, HiddenCards
from .network.network import Network, Ratings, chance_of

_ROOM, _MOST_STEPS = 4096, 41  # branches in the tree, and from one of them
_UNRATED = 1_000_000  # as a score, so that such a branch is opened first


class Lookahead:
    """Searches for the lines that make a card show. Call `load`, `search`, and `go_to` an end to go on."""

    def __init__(self, game: BitGame, generator: MoveGenerator, network: Network) -> None:
        self.game = game
        self.generator = generator
        self.hidden_cards = HiddenCards(game)
        self.ratings = Ratings(game, network)
        self.seen = TranspositionTable(game, limit=14)
        self.start = Node()  # the root, before its safe cards went home
        self.root = Branch()
        self.tree = [self.root]
        self.size = 0
        self.best = NO_BRANCH  # of the ends
        # The branches whose steps are still to be tried, and their scores.
        self.open = [0] * 4096
        self.promise = [0] * 4096
        self.open_count = 0
        self.nodes = 0  # positions looked at

    def load(self, layout: Layout, unseen: int) -> None:
        """Load a layout that has a guess in the place of each of the `unseen` cards."""
        self.hidden_cards.load(layout, unseen, self.root)

    def search(self, optimism: int, limit: int) -> int:
        """Return the best end or, if none is found in time, the best of the other branches.

        A branch is opened if it scores within `optimism` of the best end. Once there are `limit` branches it
        must score more than that end, and at three times as many the search stops.
        """
        root = self.root
        self.start.copy(root.node)
        self.size = self.open_count = root.node.opened = 0
        self.best = NO_BRANCH
        self.seen.clear()
        self.game.settle(root.node, progress=False)
        self.hidden_cards.note_turning(self.start.bases, root)
        root.put_nothing_off()
        self.seen.add(root.node)
        self._add(root, rated=root.is_end() or not limit)
        while self.open_count:
            place = self._most_promising()
            promise, number = self.promise[place], self.open[place]
            hope = promise + optimism if self.size < limit else promise
            if self.best != NO_BRANCH and self.branch(self.best).score >= hope:
                break
            if self.size >= _ROOM - _MOST_STEPS or (self.size >= 3 * limit and promise != _UNRATED):
                return number if self.best == NO_BRANCH else self.best
            self.open_count -= 1
            self.open[place], self.promise[place] = self.open[self.open_count], self.promise[self.open_count]
            self._open(number)
        return self.best

    def branch(self, number: int) -> Branch:
        return self.tree[number]

    def chance(self, number: int) -> int:
        if number == NO_BRANCH or self.branch(number).score == _UNRATED:
            return 0
        return chance_of(self.branch(number).score)

    def ends(self) -> list[int]:
        """Return the numbers of the branches where a card is about to show, best first."""
        scores = {number: self.branch(number).score for number in range(self.size)}
        return sorted(
            [each for each in scores if self.branch(each).is_end()], key=scores.__getitem__, reverse=True
        )

    def unopened(self) -> list[int]:
        return [self.open[place] for place in range(self.open_count)]

    def line_to(self, number: int) -> list[int]:
        """Return every step from the start to a branch, with the safe cards that go home on the way."""
        chosen = []
        while number:
            chosen.append(self.branch(number).step)
            number = self.branch(number).parent
        node, before, steps = Node(), Node(), list[int]()
        node.copy(self.start)
        self.game.forced = steps
        self.game.settle(node, progress=False)
        for step in reversed(chosen):
            steps.append(step)
            if step != DRAW_STEP:
                before.copy(node)
                self.game.play(before, step, node)
        self.game.forced = None
        return steps

    def go_to(self, number: int) -> None:
        """Make a branch the root, and show its cards."""
        self.resume(self.branch(number), self.game.undrawn)

    def bookmark(self, number: int) -> tuple[Branch, int]:
        """Return what `resume` needs to go to a branch after other searches. Training uses it."""
        kept = Branch()
        kept.copy(self.branch(number))
        return kept, self.game.undrawn

    def resume(self, branch: Branch, undrawn: int) -> None:
        self.root.copy(branch)
        self.game.blind, self.game.undrawn = True, undrawn
        self.hidden_cards.show(self.root)

    def all_is_known(self) -> bool:
        """Return whether every card is known at the root, as it is with only one face down."""
        hidden = self.root.node.hidden
        return not (self.game.undrawn or hidden & hidden - 1)

    def _most_promising(self) -> int:
        top = 0
        for place in range(1, self.open_count):
            if self.promise[place] > self.promise[top]:
                top = place
        return top

    def _open(self, number: int) -> None:
        game, branch = self.game, self.branch(number)
        node = branch.node
        branch.rejoins = False
        self.generator.generate(node)
        # The turn-ups that the steps from here put off: those on offer, and those put off already.
        homeward, straight, crossed = branch.put_off_home, branch.put_off_straight, branch.put_off_crossed
        homeward = (homeward | self._offered(node, HOME)) & bits.due(node.home) & game.uncovered(node)
        straight = (straight | self._offered(node, STRAIGHT)) & game.room(node, STRAIGHT)
        crossed = (crossed | self._offered(node, CROSSED)) & game.room(node, CROSSED)
        for choice in range(node.untried):
            step = node.choices[choice]
            bit, target = ONE << (step & CARD), step & ~CARD
            put_off = branch.put_off_straight if target == STRAIGHT else branch.put_off_crossed
            if bit & (branch.put_off_home if target == HOME else put_off):
                continue
            child = self._child(number, step)
            game.play(node, step, child.node)
            self.hidden_cards.note_turning(node.bases, child)
            if not child.turning:
                child.put_off_home, child.put_off_straight, child.put_off_crossed = (
                    homeward,
                    straight,
                    crossed,
                )
                # A card at hand can wait for a draw too.
                child.put_off_draw = not bit & node.stock & ~game.at_hand
            if child.node.opened:
                self._add(child, rated=False)  # Its next step is all but forced.
            elif self.seen.add(child.node):
                self._add(child, rated=True)
            else:
                branch.rejoins = True
        if game.undrawn and not branch.put_off_draw:
            child = self._child(number, DRAW_STEP)
            child.node.copy(node)
            child.drawing = True
            self._add(child, rated=True)

    def _offered(self, node: Node, target: int) -> int:
        """Return the stuck bases that have a step to a target."""
        cards = 0
        for choice in range(node.untried):
            if node.choices[choice] & ~CARD == target:
                cards |= ONE << (node.choices[choice] & CARD)
        return cards & node.bases & ~self.game.floor

    def _child(self, parent: int, step: int) -> Branch:
        """Return the next spare branch, set up as a child. It is kept only if it is given to `_add`."""
        if self.size == len(self.tree):
            self.tree.append(Branch())
        child = self.branch(self.size)
        child.parent, child.step, child.turning, child.drawing = parent, step, 0, False
        child.put_nothing_off()
        return child

    def _add(self, branch: Branch, rated: bool) -> None:
        branch.score = _UNRATED
        if rated:
            self.nodes += 1
            branch.score = self.ratings.score(branch)
            if branch.score == NO_WAY_ON:
                return
        if not branch.is_end():
            self.open[self.open_count], self.promise[self.open_count] = self.size, branch.score
            self.open_count += 1
        elif self.best == NO_BRANCH or branch.score > self.branch(self.best).score:
            self.best = self.size
        self.size += 1

"""The network's ratings, with a cache: samples and lines often meet the same positions."""

from array import array

from ...search.hashing import STIR, WORD
from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ..branch import NO_WAY_ON, Branch
from .features import Features
from .network import Network

_SIZE = 18  # bits of a key that pick an entry; the entry holds the rest of them, and then a score
_SCORE, _ZERO = 0xFFFF, 0x8000


def _stirred(key: int, number: int) -> int:
    key = (key ^ number) * STIR & WORD
    return key ^ key >> 29


class Ratings:
    """Scores branches with a network, and keeps each score under a 64-bit hash of all that decides it."""

    def __init__(self, game: BitGame, network: Network) -> None:
        self.game = game
        self.network = network
        self.features = Features(game)
        self.entries = array("Q", [0]) * (1 << _SIZE)

    def score(self, branch: Branch) -> int:
        key = self._key(branch)
        place, check = key >> 64 - _SIZE, key << 16 & WORD
        if self.entries[place] & ~_SCORE != check:
            score = self.network.score(self.features) if self.features.read(branch) else NO_WAY_ON
            self.entries[place] = check | score + _ZERO
        score = self.entries[place] & _SCORE
        return score - _ZERO

    def _key(self, branch: Branch) -> int:
        game, node = self.game, branch.node
        turning = 0
        if branch.turning & branch.turning - 1:
            turning = 63
        elif branch.turning:
            turning = game.buried[bits.lowest(branch.turning)] + 1
        key = _stirred(0, node.home << 12 | node.waste << 6 | turning)
        key = _stirred(key, node.built << 12 | node.redeals << 2 | branch.drawing << 1 | branch.put_off_draw)
        key = _stirred(key, (node.hidden | game.undrawn) << 6 | bits.count(game.undrawn))
        key = _stirred(key, node.crossed << 6 | node.empty)
        key = _stirred(key, branch.put_off_home)
        key = _stirred(key, branch.put_off_straight | branch.put_off_crossed)
        bases = node.bases
        while bases:
            card = bits.lowest(bases)
            bases &= bases - 1
            key = _stirred(key, game.buried[card] << 6 | card)
        order, seen = 1, node.stock & ~game.undrawn
        for place in range(game.order_size):
            if game.order[place] & seen:
                order = order * STIR + game.cards[place] & WORD
        return _stirred(_stirred(key, order), 0)

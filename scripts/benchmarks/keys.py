"""Count the keys that the coach's games take, with single draws alone and with the keys that save draws.

PYTHONPATH=../compiled python -P -m scripts.benchmarks.keys [GAMES]
"""

import sys
from collections import Counter
from functools import cache
from itertools import groupby

from dnieper_tui.engine.automatic import best_places, finish
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW, WASTE
from dnieper_tui.engine.stock import draws_to_next_play, seen_cards
from dnieper_tui.solver.advice import by_hints
from tests.support.gestures import keys_for

FIRST_DEAL = 810_001


def coached(rules, deal):
    game = Game(rules, (rules.deal(deal),))
    for hint in by_hints(rules, game.position):
        game = game.play(hint.moves[0])
        if finish(rules, game.position, redeal=False) is not None:
            break  # It finishes itself.
    return game


def keys_to_draw(game, start, end, with_list):
    """Count the fewest keys that make a run of draws. The stock list is taken to be open already."""

    @cache
    def fewest(index):
        if index == end:
            return 0
        position, jumps = game.positions[index], [(1, 1)]
        if position.stock:
            jumps.append((draws_to_next_play(game.rules, position), 1))
        within = [each for each in seen_cards(game.rules, position) if each.draws is not None]
        if with_list and within:
            ready = within.index(min(within, key=lambda each: (not each.fits, each.draws)))
            for place, each in enumerate(within):
                arrows = min((place - ready) % len(within), (ready - place) % len(within))
                jumps.append((each.draws, arrows + 1))
        return min(keys + fewest(index + draws) for draws, keys in jumps if 0 < draws <= end - index)

    return fewest(start)


def count(game):
    keys = Counter({"e and t": 1})
    for draws, run in groupby(range(game.index), lambda index: game.log[index].move == DRAW):
        run = list(run)
        single = sum(len(keys_for(game.rules, game.positions[index], game.log[index].move)) for index in run)
        keys["d alone"] += single
        for name, with_list in (("e", False), ("e and t", True)):
            keys[name] += keys_to_draw(game, run[0], run[-1] + 1, with_list) if draws else single
    for position, move in zip(game.positions, game.moves, strict=False):
        # With the list open, Enter sends the waste's card to its best place, which saves a key.
        keys["e and t"] -= [move] == best_places(game.rules, position, WASTE)[:1]
    return keys


if __name__ == "__main__":
    each_game, total = int(sys.argv[1]) // 2 if sys.argv[1:] else 25, Counter()
    for name in ("dnieper", "nationale", "both"):
        keys = total
        if name != "both":
            keys = sum((count(coached(GAMES[name], FIRST_DEAL + n)) for n in range(each_game)), Counter())
            total += keys
        ways = (
            f"{way} {keys[way]:,} ({keys[way] / keys['d alone']:.2f})" for way in ("d alone", "e", "e and t")
        )
        print(f"{name}: {', '.join(ways)}", flush=True)

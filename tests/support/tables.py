"""Rules and positions for tests."""

import json
import random
from collections import Counter

from hypothesis import strategies as st

from dnieper_tui.engine.cards import BY_CODE, DECK
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.position import Position
from tests.support.known_games import played

klondike_rules = st.builds(
    rules_for,
    st.sampled_from(["dnieper", "nationale"]),
    draw=st.sampled_from([1, 3]),
    passes=st.sampled_from([None, None, 1, 2, 3, 9]),
    runs=st.sampled_from(["any", "whole"]),
    take_back=st.booleans(),
    scoring=st.sampled_from(["standard", "vegas", "none"]),
)
any_rules = klondike_rules | st.sampled_from(list(GAMES.values()))
deal_numbers = st.integers(1, 10**20)
LONGEST = "<2D> <3C> <4C> <5C> <6C> <7C> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def rules_from(game, flags=""):
    """Give rules from the command line's words, as in `rules_from("dnieper", "--draw 1 --take-back")`."""
    options, words = {}, iter(flags.split())
    for flag in words:
        if flag.endswith("take-back"):
            options["take_back"] = flag == "--take-back"
        else:
            value = next(words)
            options[flag[2:]] = int(value) if value.isdigit() else None if value == "unlimited" else value
    return rules_for(game, **options)


def cards(text):
    return tuple(BY_CODE[code.strip("<>")] for code in text.split())


def table(*columns, stock="", waste="", foundations=(0, 0, 0, 0), pass_number=1, points=0, width=7):
    """Make a position, as in `table("<2H> KS QD", "", waste="JC")`. It need not hold a full pack."""
    columns += ("",) * (width - len(columns))
    down = tuple(text.count("<") for text in columns)
    return Position(
        tuple(map(cards, columns)), down, cards(stock), cards(waste), foundations, pass_number, points
    )


def random_game(rules, number, length, seed=0):
    generator, game = random.Random(seed), played(rules, number)
    for _ in range(length):
        if moves := rules.legal_moves(game.position):
            game = game.play(generator.choice(moves))
    return game


def is_full_pack(rules, position):
    return Counter(each for pile in rules.piles for each in position.cards(pile)) == Counter(
        DECK * rules.decks
    )


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


# In draw one with two passes, a draw buries the 9 of spades under the Jack for good.
LAST_PASS = table(
    "<KH> KD", "<QS> KC", "TS", "KS", waste="9S", stock="JS", foundations=(12, 12, 12, 8), pass_number=2
)

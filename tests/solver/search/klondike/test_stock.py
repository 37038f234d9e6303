"""Speed forces a copy of the engine's `within_reach`. These tie it to the original."""

from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.position import Position
from dnieper_tui.engine.stock import within_reach
from dnieper_tui.solver.search.klondike.bit_game import BitGame
from dnieper_tui.solver.search.klondike.cards import BY_NUMBER, HOME, number
from dnieper_tui.solver.search.klondike.positions import Layout, Node
from dnieper_tui.solver.search.klondike.tidying import Tidier
from tests.support.tables import klondike_rules


@st.composite
def stocks(draw):
    """Rules, and a position with only a stock and a waste."""
    rules = draw(klondike_rules)
    cards = tuple(draw(st.permutations(DECK))[: draw(st.integers(1, 24))])
    waste, pass_number = draw(st.integers(0, len(cards))), draw(st.integers(1, rules.options.passes or 3))
    return rules, Position(((),) * 7, (0,) * 7, cards[waste:], cards[:waste], pass_number=pass_number)


def without(rules, position, card):
    """Draw to a card and take it away."""
    for _ in range(within_reach(rules, position)[card]):
        position = rules.play(position, DRAW)
    return position._replace(waste=position.waste[:-1])


@settings(max_examples=200)
@given(stocks(), st.randoms(use_true_random=False))
def test_the_search_reaches_the_cards_that_the_engine_does_as_they_are_taken(stock, rng):
    rules, position = stock
    game, node = BitGame(rules.options), Node()
    game.load(Layout(position), node)
    while True:
        reach = within_reach(rules, position)
        assert {each for bit, each in enumerate(BY_NUMBER) if node.reach >> bit & 1} == set(reach)
        if not reach:
            break
        card = rng.choice(list(reach))
        position = without(rules, position, card)
        game.move(node, HOME | number(card))


@settings(max_examples=200)
@given(stocks(), st.randoms(use_true_random=False))
def test_tidying_counts_the_draws_that_the_engine_does(stock, rng):
    rules, position = stock
    tidier, steps, moves = Tidier(rules.options, Layout(position)), [], 0
    while reach := within_reach(rules, position):
        for each in (*position.stock, *position.waste):
            length = tidier.length([*steps, HOME | number(each)])
            assert length == moves + reach[each] + 1 if each in reach else length > 10_000
        card = rng.choice(list(reach))
        steps.append(HOME | number(card))
        moves += reach[card] + 1
        position = without(rules, position, card)

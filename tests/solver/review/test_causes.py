import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import quick_hints
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.hints.unseen import unseen_cards
from dnieper_tui.solver.review.mistakes import cause_of
from tests.support.known_games import REGROUPED, played
from tests.support.tables import deal_numbers, klondike_rules, random_game, rules_from, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def seen(columns, unseen_stock=0, **piles):
    """Columns are parted by `|`, and each `#` is a face-down card."""
    if unseen_stock:
        piles["stock"] = "AC " * unseen_stock
    return table(*columns.replace("#", "<AC> ").split("|"), pass_number=1 if unseen_stock else 2, **piles)


def cause(rules, position, mistake, better):
    moves = (tuple(played(rules, position, each).moves) for each in (mistake, better))
    return cause_of(family_of(rules), view_of(position), *moves)


def test_taking_an_ace_can_regroup_the_stock():
    deal, moves = REGROUPED
    found = cause(DNIEPER, played(DNIEPER, deal, moves).positions[12], "w-f", "d d d d d w-f")
    assert found.kind == "regrouped"
    assert found.words == (
        "Taking the A♥ regrouped the stock, and the J♦ never comes up. "
        "Taking the 2♦ instead brings it round. That was the way to free the 2♣ and turn up a card."
    )


@pytest.mark.parametrize(
    ("rules", "position", "mistake", "better", "kind", "words"),
    [
        (
            DNIEPER,
            seen("8H | ##6D | KS", waste="7S", foundations=(0, 0, 7, 0)),
            "1-f",
            "w-1",
            "sent up",
            "The 8♥ went up, but the 7♠ needed it to lie on. "
            "That was the way to free the 6♦ and turn up a card.",
        ),
        (
            NATIONALE,
            seen("##KH | #2C | #2D | #2H | #2S | #5D |", waste="KS"),
            "w-7",
            "1-7",
            "wrong king",
            "The K♠ took the last space. The K♥ needed it, to come off 2 face-down cards.",
        ),
        (
            DNIEPER,
            seen("#6S | ####6C | #7H"),
            "1-3",
            "2-3",
            "wrong twin",
            "The 6♠ took the only place for its twin, the 6♣, which lies on 4 face-down cards. "
            "The 6♠ lay on only 1.",
        ),
        (
            DNIEPER,
            seen("#9D | #JS", waste="8H 8C", stock="2D"),
            "d",
            "w-1",
            "passed",
            "Drawing on passed the 8♣, which does not come round again.",
        ),
        (
            rules_from("dnieper", "--draw 1 --passes 3"),
            seen("#9D | #JS", waste="8C", stock="2D"),
            "d",
            "w-1",
            "passed",
            "Drawing on passed the 8♣. Getting back to it takes the last redeal.",
        ),
        (
            NATIONALE,
            seen("##6S | #KD", waste="5D", foundations=(0, 0, 0, 5)),
            "w-1",
            "1-f",
            "covered",
            "The 5♦ covered the 6♠, which had to go up first.",
        ),
        (
            DNIEPER,
            seen("#7D | #3C", 21, waste="5D 9S AD"),
            "w-f",
            "d",
            "too soon",
            "Taking the A♦ regrouped the rest of the stock before you had seen it. "
            "The A♦ would have come round again.",
        ),
        (
            NATIONALE,
            seen("##6D | #9C", 5, waste="5S"),
            "w-1",
            "d",
            "too soon",
            "The 5♠ turned nothing up, and took a place that the 5♣, not yet seen, may need. "
            "The 5♠ would have come round again.",
        ),
    ],
)
def test_each_kind_of_mistake_is_named(rules, position, mistake, better, kind, words):
    found = cause(rules, position, mistake, better)
    assert found.words == words
    assert found.kind == kind


@pytest.mark.parametrize(
    ("rules", "position", "mistake", "better"),
    [
        pytest.param(NATIONALE, seen("#9D | #JS", waste="8C", stock="2D"), "d", "w-1", id="it comes round"),
        pytest.param(DNIEPER, seen("#6S | ####6C | #7H | #7D"), "1-3", "2-3", id="both twins have a place"),
        pytest.param(DNIEPER, seen("##KH | #2C", waste="KS"), "w-7", "1-7", id="there is another space"),
    ],
)
def test_no_cause_is_given_that_the_positions_do_not_bear_out(rules, position, mistake, better):
    assert cause(rules, position, mistake, better) is None


@pytest.mark.parametrize(
    ("position", "mistake", "better", "words"),
    [
        (
            seen("##KH | ##KS | #2D | #2H | #2S | #5D |"),
            "2-7",
            "1-7",
            "The K♠ took the last space, which the K♥ needed.",
        ),
        (
            seen("##6S | ##6C | #7H"),
            "1-3",
            "2-3",
            "The 6♠ took the only place for its twin, the 6♣. Moving that one would have turned up a card.",
        ),
    ],
)
def test_a_rival_that_lies_no_deeper_is_not_said_to(position, mistake, better, words):
    assert cause(DNIEPER, position, mistake, better).words == words


def test_a_king_is_not_the_wrong_one_when_no_other_has_been_seen():
    position = seen("#3H | #2C | #2D | #2H | #4S | #5D |", waste="KS")
    assert cause(DNIEPER, position, "w-7", "1-5").kind == "too soon"


def test_a_card_goes_up_too_soon_only_while_another_may_need_it():
    early = cause(DNIEPER, seen("#3H | #9C", 3, foundations=(0, 0, 2, 0)), "1-f", "d")
    assert early.words == "The 3♥ went up while the 2♣ or 2♠, not yet seen, might need it to lie on."
    assert cause(DNIEPER, seen("#2H | #9C", 3, foundations=(0, 0, 1, 0)), "1-f", "d") is None


@settings(max_examples=25)
@given(klondike_rules, deal_numbers, st.integers(0, 60))
def test_a_cause_lights_exactly_the_seen_cards_that_it_names(rules, deal, length):
    view = random_game(rules, deal, length).view
    unseen = unseen_cards(rules, view.known)
    for hint in quick_hints(rules, view)[:1]:
        for move in rules.legal_moves(view.known):
            if found := cause_of(family_of(rules), view, (move,), hint.moves):
                assert set(found.cards) == {card for card in DECK if str(card) in found.words} - set(unseen)

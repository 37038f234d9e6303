import random
from functools import reduce
from typing import get_args

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES, title
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW, WASTE
from dnieper_tui.engine.position import moved_card
from dnieper_tui.engine.stock import with_blanks
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import quick_hints
from dnieper_tui.solver.causes import risks
from dnieper_tui.solver.causes.comparison import Comparison
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.cause_words import cause_in_brief, cause_in_words
from dnieper_tui.solver.results.judgement import Cause, Harm
from tests.support.known_games import REGROUPED, played
from tests.support.players import careless_game, habitual_game
from tests.support.tables import rules_from, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def seen(columns, unseen_stock=0, **piles):
    """Columns are parted by `|`, and each `#` is a face-down card."""
    if unseen_stock:
        piles["stock"] = "AC " * unseen_stock
    return table(*columns.replace("#", "<AC> ").split("|"), pass_number=1 if unseen_stock else 2, **piles)


def causes(rules, position, move, better, onward=(), most_positions=400):
    case = Comparison(family_of(rules).tactics, view_of(position).known, move, better, onward, most_positions)
    return list(risks.causes(case))


def cause(rules, position, mistake, better, onward="", **how):
    better, onward = (tuple(played(rules, position, each).moves) for each in (better, onward))
    return next(
        iter(causes(rules, position, rules.read_move(position, mistake), better, onward, **how)), None
    )


def test_taking_an_ace_can_regroup_the_stock():
    found = cause(DNIEPER, played(DNIEPER, *REGROUPED).positions[12], "w-f", "d d d d d w-f")
    assert (found.kind, found.is_proved) == ("regrouped", True)
    assert cause_in_words(found, lost_the_game=True) == (
        "Taking the A♥ regrouped the stock, so the 6♠ does not come up when you need it to get under the "
        "5♥, and that cost the game."
    )


SPOILED = [
    (
        DNIEPER,
        seen("8H | ##6D | KS", waste="7S", foundations=(0, 0, 7, 0)),
        "1-f",
        "w-1",
        "w-1 2-1",
        "sent up",
        "The 8♥ went up, but the 7♠ had to lie on it to get under the 6♦.",
    ),
    (
        NATIONALE,
        seen("##KH | #2C | #2D | #2H | #2S | #5D |", waste="KS"),
        "w-7",
        "1-7",
        "1-7",
        "wrong king",
        "The K♠ took the space that the K♥ needed to turn up a card.",
    ),
    (
        DNIEPER,
        seen("#6S | ####6C | #7H"),
        "1-3",
        "2-3",
        "2-3",
        "wrong twin",
        "The 6♠ took the only place for the 6♣, which lies on more face-down cards.",
    ),
    (
        DNIEPER,
        seen("#7D | ##2S", waste="6C", stock="9C AS TH JC"),
        "w-1",
        "d d d d w-f",
        "d d d d w-f 2-f",
        "regrouped",
        "Taking the 6♣ regrouped the stock and hid the A♠, which you could have played to get under the 2♠.",
    ),
    (
        DNIEPER,
        seen("#6S | #6C | #8C 7H | 7D", foundations=(0, 0, 6, 0)),
        "3-f",
        "1-3",
        "1-3 2-4",
        "sent up",
        "The 7♥ went up, but the 6♠ had to lie on it to turn up more cards.",
    ),
    (
        DNIEPER,
        seen("#9D | #JS", waste="8H 8C", stock="2D"),
        "d",
        "w-1",
        "w-1",
        "passed",
        "You drew past the 8♣, which was needed and will not come round again.",
    ),
    (
        NATIONALE,
        seen("##6S | #KD", waste="5D", foundations=(0, 0, 0, 5)),
        "w-1",
        "1-f",
        "1-f",
        "covered",
        "The 5♦ covered the 6♠, which had to move first to turn up a card.",
    ),
    (
        NATIONALE,
        seen("#8D 7S | #9C", waste="6D", stock="6S", foundations=(0, 0, 0, 5)),
        "w-1",
        "d w-f",
        "d w-f 1-f",
        "covered",
        "The 6♦ covered the 7♠, which had to move first.",
    ),
]


@pytest.mark.parametrize(("rules", "position", "mistake", "better", "line", "kind", "words"), SPOILED)
def test_a_spoiled_line_is_told_in_one_sentence(rules, position, mistake, better, line, kind, words):
    found = cause(rules, position, mistake, better)
    assert (cause_in_words(found), found.kind, " ".join(map(str, found.line))) == (words, kind, line)
    assert found.is_proved


RISKS = [
    (rules_from("dnieper", "--draw 1 --passes 3"), seen("#9D | #JS", waste="8C", stock="2D"), "d", "w-1",
     "passed", "getting back to the 8♣ costs a pass"),
    (DNIEPER, seen("#7D | #3C", 21, waste="5D 9S AD"), "w-f", "d",
     "too soon", "it regroups the stock before you have seen it"),
    (DNIEPER, seen("#7D | #3C | #4H", waste="5D AD", stock="9C TC JC QC"), "w-f", "2-3",
     "too soon", "it hides the 9♣, and can wait for a turn-up"),
    (NATIONALE, seen("##6D | #3C | #4H", waste="5S"), "w-1", "2-3",
     "too soon", "the 5♣ may need that place, and the choice can wait"),
    (NATIONALE, seen("##6D | #9C", 5, waste="5S"), "w-1", "d",
     "wrong twin", "the 5♣ may need that place"),
    (NATIONALE, seen("##6D | #4H", 5, waste="5S"), "w-1", "d",
     "too soon", "the 5♣ may need that place, so see the stock first"),
    (NATIONALE, seen("##6D | #6H 5C", 5, waste="5S"), "w-1", "d",
     "covered", "it turns nothing up, and covers the 6♦"),
    (DNIEPER, seen("#3H | #2C | #2D | #2H | #4S | #KD |", 3), "6-7", "d",
     "too soon", "another King may need the space, so see the stock first"),
    (DNIEPER, seen("#3H | #9C", 3, foundations=(0, 0, 2, 0)), "1-f", "d",
     "sent up", "the 2♣ or 2♠ may need to lie on it"),
    (DNIEPER, seen("#6S | ####6C | #7H", 3), "1-3", "d",
     "wrong twin", "the 6♣ covers more cards"),
    (DNIEPER, seen("##6S | ##6C | #7H"), "1-3", "2-3",
     "wrong twin", "the 6♣ may need that place more"),
]  # fmt: skip


@pytest.mark.parametrize(("rules", "position", "mistake", "better", "kind", "brief"), RISKS)
def test_a_risk_is_named(rules, position, mistake, better, kind, brief):
    found = cause(rules, position, mistake, better, most_positions=0 if "covers more" in brief else 400)
    assert (found.kind, cause_in_brief(found), found.is_proved) == (kind, brief, False)
    assert cause_in_words(found, lost_the_game=True).endswith(", and this time it cost the game.")


def test_a_card_sent_up_is_missed_if_the_coachs_line_builds_on_it_though_nothing_is_lost_for_good():
    position = seen("#5C | #KD", waste="4H", stock="3H", foundations=(4, 0, 2, 0))
    found = cause(rules_from("dnieper", "--draw 1"), position, "1-f", "w-1")
    assert cause_in_words(found) == "The 5♣ went up, but the 4♥ had to lie on it."


def test_the_deeper_twin_is_named_though_the_coachs_line_sends_a_safe_card_up_first():
    position = seen("6S | ####6C | #7H | AD", 3)
    found = cause(DNIEPER, position, "1-3", "2-3", "4-f 2-3", most_positions=0)
    assert (found.harm, found.needed) == ("deeper twin", (BY_CODE["6C"],))


def test_a_twin_that_could_have_had_the_place_is_named_and_not_the_card_that_was_covered():
    position = seen("##3S | ###5S 4D", waste="4H 3C", foundations=(0, 3, 0, 0))
    found = cause(NATIONALE, position, "w-2", "2-f")
    assert cause_in_words(found) == "The 3♣ took the place that the 3♠ needed to turn up a card."


def test_a_card_from_the_waste_with_no_place_in_a_column_is_not_said_to_have_held_another():
    position = seen("2S | #KH", waste="QS 5D 3D", foundations=(0, 2, 0, 0))
    found = cause(rules_from("dnieper", "--draw 1"), position, "w-f", "d d w-2")
    assert not found or found.kind != "sent up"


def test_a_line_with_two_redeals_is_never_given():
    position = seen("#TC | #4C", waste="5S 6S 9H 5D 6D 7D AS JS 9D")
    better = tuple(played(DNIEPER, position, "d d w-1").moves)
    for found in causes(DNIEPER, position, DNIEPER.read_move(position, "w-1"), better):
        assert reduce(DNIEPER.play, found.line, position).pass_number <= position.pass_number + 1


@pytest.mark.parametrize("harm", [each for each in get_args(Harm) if each != "overlooked"])
def test_every_harm_has_one_sentence_that_leaves_room_for_buttons_in_two_rows(harm):
    ten = BY_CODE["TC"]
    words = cause_in_words(Cause("sent up", harm, ten, (ten,), (), True, "gets under", BY_CODE["TH"], ten))
    assert len(words) <= 125 and words.count(".") == 1


@pytest.mark.parametrize(
    ("rules", "position", "mistake", "better"),
    [
        pytest.param(NATIONALE, seen("#9D | #JS", waste="8C", stock="2D"), "d", "w-1", id="it comes round"),
        pytest.param(DNIEPER, seen("#6S | ####6C | #7H | #7D"), "1-3", "2-3", id="both twins have a place"),
        pytest.param(DNIEPER, seen("##KH | #2C", waste="KS"), "w-7", "1-7", id="there is another space"),
        pytest.param(DNIEPER, seen("#2H | #9C", 3, foundations=(0, 0, 1, 0)), "1-f", "d", id="it is safe"),
        pytest.param(
            NATIONALE,
            seen("QH | #2C | #2D | #2H | #2S | #5D |", 3, waste="KS"),
            "w-7",
            "d",
            id="the space comes back",
        ),
        pytest.param(DNIEPER, seen("#7D | #3C", 21, waste="9S AD"), "w-f", "d", id="it would not come round"),
    ],
)
def test_no_cause_is_given_that_the_positions_do_not_bear_out(rules, position, mistake, better):
    assert cause(rules, position, mistake, better) is None


def gains(rules, position, move):
    """Give what a move gains: its card if that is freed, and the card with "up" if it goes up."""
    if move == DRAW:
        return set()
    card, frees = moved_card(position, move), rules.after(position, move).down != position.down
    return {*[card] * (frees or move.source == WASTE), *[(card, "up")] * move.target.is_foundation}


def gained_by_any_moves(rules, position, most):
    """Try every legal move, with none of the search's short cuts. Give None if there are too many."""

    def key(each):
        return each._replace(points=0, pass_number=rules.options.passes and each.pass_number)

    gained, met, waiting = set(), {key(position)}, [position]
    while waiting:
        if len(met) > most:
            return None
        position = waiting.pop()
        for move in rules.legal_moves(position):
            gained |= gains(rules, position, move)
            if key(after := rules.after(position, move)) not in met:
                met.add(key(after))
                waiting.append(after)
    return gained


def gained_without(rules, position, line, dropped):
    """Give what a line gains if one card move is left out, and the stock is gone round for the others."""
    gained, original = set(), position
    for index, move in enumerate(line):
        if move != DRAW and index != dropped:
            card = moved_card(original, move)
            for _ in range(60 * (move.source == WASTE)):
                if position.waste[-1:] != (card,) and not rules.refusal(position, DRAW):
                    position = rules.after(position, DRAW)
            if rules.refusal(position, move) or moved_card(position, move) != card:
                break
            gained |= gains(rules, position, move)
            position = rules.after(position, move)
        original = rules.after(original, move)
    return gained


def moves_beside_hints(rules, deals):
    """Give the positions where a simulated player moved a card that the hint would not."""
    for deal in deals:
        game = (habitual_game if deal % 2 else careless_game)(
            Game.replayed(rules, rules.deal(deal)), random.Random(deal)
        )
        for position, move in list(zip(game.positions, game.moves, strict=False))[:60]:
            hints = quick_hints(rules, view_of(position)) if move != DRAW else []
            if hints and hints[0].moves[0] != move:
                yield position, move, hints[0].moves


@pytest.mark.parametrize(
    "rules", [DNIEPER, NATIONALE, rules_from("dnieper", "--passes 3 --runs whole --take-back")], ids=title
)
def test_each_line_can_be_played_and_the_card_that_it_frees_is_lost(rules):
    checked = 0
    for position, mistake, better in moves_beside_hints(rules, range(1, 40)):
        start = with_blanks(view_of(position).known)
        for found in causes(rules, position, mistake, better, most_positions=150):
            reduce(rules.play, found.line, start)
            if (
                not found.line
                or not found.is_proved
                or not found.freed
                or found.kind == "covered"
                or found.aim == "makes a place"
            ):
                continue
            gained = gained_without(rules, start, found.line, dropped=None)
            assert found.freed in gained
            if found.freed in start.depths:
                for index, move in enumerate(found.line):
                    heads = gained & start.depths.keys()
                    assert move == DRAW or not heads <= gained_without(rules, start, found.line, index)
            if (still := gained_by_any_moves(rules, rules.after(start, mistake), most=1500)) is not None:
                assert found.freed not in still
                checked += 1
        if checked >= 4:
            return
    pytest.fail("Too few lines were checked")

import random
from collections import Counter
from functools import reduce

import pytest

from dnieper_tui.engine.cards import BY_CODE, DECK, UNSEEN
from dnieper_tui.engine.catalogue import GAMES, title
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW, WASTE
from dnieper_tui.engine.position import moved_card
from dnieper_tui.engine.stock import with_blanks
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import quick_hints
from dnieper_tui.solver.causes.cause import cause, causes, with_its_payoff
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.cause_words import cause_in_brief, cause_in_words
from dnieper_tui.solver.results.review import Mistake, Moment, Review
from dnieper_tui.solver.review.notes import notes
from tests.support.following import rearranged
from tests.support.known_games import REGROUPED, played
from tests.support.players import careless_game, habitual_game
from tests.support.tables import rules_from, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def seen(columns, unseen_stock=0, **piles):
    """Columns are parted by `|`, and each `#` is a face-down card."""
    if unseen_stock:
        piles["stock"] = "AC " * unseen_stock
    return table(*columns.replace("#", "<AC> ").split("|"), pass_number=1 if unseen_stock else 2, **piles)


def told(rules, position, mistake, better):
    """Give the cause, with its words in full and in brief."""
    mistake, better = (tuple(played(rules, position, each).moves) for each in (mistake, better))
    if not (found := cause(family_of(rules).tactics, view_of(position), mistake, better)):
        return None
    case = rules, position, mistake, found
    return found, cause_in_words(*case), cause_in_brief(*case)


def test_taking_an_ace_can_regroup_the_stock():
    deal, moves = REGROUPED
    found, words, brief = told(DNIEPER, played(DNIEPER, deal, moves).positions[12], "w-f", "d d d d d w-f")
    assert (found.kind, found.cards[0], brief) == ("regrouped", BY_CODE["6S"], "it would leave the 6♠ stuck")
    assert words == (
        "Taking the A♥ regrouped the stock. On the cards seen, the 6♠ is now stuck in the stock. "
        "Better: leave the A♥ and, drawing as needed, play Q♠ onto K♥, 7♦ onto 8♠, 6♠ onto 7♦, then "
        "5♥ onto 6♠. That turns up a card, and your own move can still follow."
    )


@pytest.mark.parametrize(
    ("rules", "position", "mistake", "better", "kind", "cards", "line", "words"),
    [
        (
            DNIEPER,
            seen("8H | ##6D | KS", waste="7S", foundations=(0, 0, 7, 0)),
            "1-f",
            "w-1",
            "sent up",
            "7S 6D",
            "w-1 2-1",
            "The 8♥ went up, but the 7♠ still had to lie on it. On the cards seen, the 7♠ is now stuck "
            "in the stock. Better: 7♠ onto 8♥, then 6♦ onto 7♠. That turns up a card.",
        ),
        (
            NATIONALE,
            seen("##KH | #2C | #2D | #2H | #2S | #5D |", waste="KS"),
            "w-7",
            "1-7",
            "wrong king",
            "KH",
            "1-7",
            "The K♠ took the space that another King needed. On the cards seen, the K♥ is now stuck on "
            "2 face-down cards. Better: K♥ to empty column 7. That turns up a card.",
        ),
        (
            DNIEPER,
            seen("#6S | ####6C | #7H"),
            "1-3",
            "2-3",
            "wrong twin",
            "6C",
            "2-3",
            "The 6♠ took the place that its twin needed. On the cards seen, the 6♣ is now stuck on 4 "
            "face-down cards, where the 6♠ lay on only 1. Better: 6♣ onto 7♥. That turns up a card.",
        ),
        (
            DNIEPER,
            seen("#TC | #4C", waste="5S 6S 9H 5D 6D 7D AS JS 9D"),
            "w-1",
            "d d w-1",
            "wrong twin",
            "AS 9H",
            "d d w-1 d d d d d w-f",
            "The 9♦ took the place that its twin, the 9♥, needed. On the cards seen, no draw can now "
            "reach the A♠. Better: leave the 9♦ and, drawing through 2 redeals, play 9♥ onto 10♣ (which "
            "brings up the A♠), then A♠ up. That gets 2 cards out of the stock.",
        ),
        (
            DNIEPER,
            seen("#TC | #4C | ##9D", waste="5S 6S 9H 5D 6D 7D AS JS QD"),
            "3-1",
            "d d w-1",
            "wrong twin",
            "AS 9H",
            "d d w-1 d d d d d w-f",
            "It gains a turn-up, but at too high a price. The 9♦ took the place that its twin, the 9♥, "
            "needed. On the cards seen, no draw can now reach the A♠. Better, drawing through 2 "
            "redeals: 9♥ onto 10♣ (which brings up the A♠), then A♠ up. That gets 2 cards out of the "
            "stock.",
        ),
        (
            DNIEPER,
            seen("#7D | ##2S", waste="6C", stock="9C AS TH JC"),
            "w-1",
            "d d d d w-f",
            "regrouped",
            "AS 2S",
            "d d d d w-f 2-f",
            "Taking the 6♣ regrouped the stock. Only every third card comes up, and the A♠ was 3rd but "
            "is now 2nd. On the cards seen, no draw reaches the A♠ any more. Better: leave the 6♣ and, "
            "drawing as needed, play A♠ up, then 2♠ up. That turns up a card.",
        ),
        (
            DNIEPER,
            seen("#6S | #6C | #8C 7H | 7D", foundations=(0, 0, 6, 0)),
            "3-f",
            "1-3",
            "sent up",
            "",
            "1-3 2-4",
            "The 7♥ went up, but a black 6 still had to lie on it. On the cards seen, fewer cards can "
            "now be turned up. Better: 6♠ onto 7♥, then 6♣ onto 7♦. That turns up 2 cards.",
        ),
        (
            DNIEPER,
            seen("#9D | #JS", waste="8H 8C", stock="2D"),
            "d",
            "w-1",
            "passed",
            "8C",
            "w-1",
            "Drawing on passed the 8♣. On the cards seen, no draw reaches the 8♣ any more. Better: 8♣ "
            "onto 9♦. That gets it out of the stock.",
        ),
        (
            NATIONALE,
            seen("##6S | #KD", waste="5D", foundations=(0, 0, 0, 5)),
            "w-1",
            "1-f",
            "covered",
            "6S",
            "1-f",
            "The 5♦ covered the 6♠. On the cards seen, the 6♠ is now stuck on 2 face-down cards. "
            "Better: 6♠ up. That turns up a card.",
        ),
        (
            NATIONALE,
            seen("#8D 7S | #9C", waste="6D", stock="6S", foundations=(0, 0, 0, 5)),
            "w-1",
            "d w-f",
            "covered",
            "7S",
            "d w-f 1-f",
            "The 6♦ covered the 7♠. On the cards seen, the 7♠ can no longer go up. Better: leave the 6♦ "
            "and, drawing as needed, play 6♠ up, then 7♠ up. That gets it up before it is covered.",
        ),
    ],
)
def test_a_spoiled_line_is_told_with_its_chain(rules, position, mistake, better, kind, cards, line, words):
    found, in_words, _ = told(rules, position, mistake, better)
    assert in_words == words
    assert (found.kind, found.cards) == (kind, tuple(BY_CODE[each] for each in cards.split()))
    assert " ".join(map(str, found.line)) == line


@pytest.mark.parametrize(
    ("rules", "position", "mistake", "better", "kind", "words", "brief"),
    [
        (
            rules_from("dnieper", "--draw 1 --passes 3"),
            seen("#9D | #JS", waste="8C", stock="2D"),
            "d",
            "w-1",
            "passed",
            "Drawing on passed the 8♣, which had a place. Getting back to it takes the last redeal.",
            "getting back to the 8♣ costs a pass",
        ),
        (
            DNIEPER,
            seen("#7D | #3C", 21, waste="5D 9S AD"),
            "w-f",
            "d",
            "too soon",
            "Taking the A♦ regrouped the stock, which changes the cards that come up next pass. With 21 "
            "cards unseen, you could not tell whether that hides one you need. The A♦, and any play "
            "that it opens, would still have been there next pass, so look first.",
            "it regroups the stock before you have seen it",
        ),
        (
            DNIEPER,
            seen("#7D | #3C | #4H", waste="5D 9S AD"),
            "w-f",
            "2-3",
            "too soon",
            "Taking the A♦ changed which other cards of the stock come up, and it could have waited. "
            "Turn up a card first, because the new card may need one of them. Better: 3♣ onto 4♥. That "
            "turns up a card, and your own move can still follow.",
            "it regroups the stock, and can wait",
        ),
        (
            DNIEPER,
            seen("#7D | #3C | #4H", waste="5D AD", stock="9C TC JC QC"),
            "w-f",
            "2-3",
            "too soon",
            "Taking the A♦ regrouped the stock, and no draw now reaches the 9♣, which the next card to "
            "turn up may need. You could have turned one up without the A♦. Better: 3♣ onto 4♥. That "
            "turns up a card, and your own move can still follow.",
            "the 9♣ would no longer come up",
        ),
        (
            NATIONALE,
            seen("##6D | #3C | #4H", waste="5S"),
            "w-1",
            "2-3",
            "too soon",
            "The 5♠ took its twin's only place, but the 5♣ may be the next card to turn up, and would "
            "need it. You could have turned up a card first, to see. Your move leads to a turn-up too, "
            "but that would have kept. Better: 3♣ onto 4♥. That turns up a card, and your own move can "
            "still follow.",
            "the 5♣ may need that place",
        ),
        (
            NATIONALE,
            seen("##6D | #9C", 5, waste="5S"),
            "w-1",
            "d",
            "too soon",
            "The 5♠ turned nothing up, and took the only place for its twin. The 5♣, not yet seen, may "
            "need it. The 5♠ would have come round again, so leave it until it helps to turn up a card.",
            "the 5♣ may need that place",
        ),
        (
            NATIONALE,
            seen("##6D | #4H", 5, waste="5S"),
            "w-1",
            "d",
            "too soon",
            "The 5♠ leads to turning up a card, but took the only place for its twin. The 5♣, not yet "
            "seen, may need it more. You could have looked through the stock first, and still made this "
            "move.",
            "the 5♣ may need that place",
        ),
        (
            NATIONALE,
            seen("##6D | #6H 5C", 5, waste="5S"),
            "w-1",
            "d",
            "too soon",
            "The 5♠ turned nothing up, and is in the way if the 6♦ has to go up. The 5♠ would have come "
            "round again, so leave it until it helps to turn up a card.",
            "it turns nothing up, and can wait",
        ),
        (
            DNIEPER,
            seen("#3H | #2C | #2D | #2H | #4S | #KD |", 3),
            "6-7",
            "d",
            "too soon",
            "The K♦ turned up a card, but took the last space. If the K♣, K♥ or K♠ is in the stock, it "
            "may need that place to get out. You could have looked through the stock first, and still "
            "made this move.",
            "another King may need the space",
        ),
        (
            DNIEPER,
            seen("#3H | #9C", 3, foundations=(0, 0, 2, 0)),
            "1-f",
            "d",
            "sent up",
            "The 3♥ went up early. The 2♣ or 2♠, not yet seen, may need it to lie on, so keep it down "
            "for now.",
            "the 2♣ or 2♠ may need to lie on it",
        ),
    ],
)
def test_a_risk_is_told_with_what_avoids_it(rules, position, mistake, better, kind, words, brief):
    found, *in_words = told(rules, position, mistake, better)
    assert in_words == [words, brief]
    assert (found.kind, found.line) == (kind, None)


def test_where_the_search_is_cut_short_no_line_is_claimed_but_the_deeper_twin_is_named():
    position = seen("#6S | ####6C | #7H | #9D | #8C")
    mistake, better = ((DNIEPER.read_move(position, each),) for each in ("1-3", "2-3"))
    found = cause(family_of(DNIEPER).tactics, view_of(position), mistake, better, most_positions=1)
    assert found.line is None
    assert cause_in_words(DNIEPER, position, mistake, found) == (
        "The 6♠ took the place that the 6♣ could have had. That lies on 4 face-down cards, and the "
        "6♠ lay on only 1."
    )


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
        pytest.param(DNIEPER, seen("##6S | ##6C | #7H"), "1-3", "2-3", id="the twin lies no deeper"),
        pytest.param(
            DNIEPER, seen("###6S | ##6C | #7H", waste="KS"), "1-3", "d", id="the twin lies on fewer"
        ),
    ],
)
def test_no_cause_is_given_that_the_positions_do_not_bear_out(rules, position, mistake, better):
    assert told(rules, position, mistake, better) is None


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
                yield position, (move,), hints[0].moves


@pytest.mark.parametrize(
    "rules", [DNIEPER, NATIONALE, rules_from("dnieper", "--passes 3 --runs whole --take-back")], ids=title
)
def test_each_line_can_be_played_and_every_card_that_it_names_is_needed_and_lost(rules):
    tactics, counts = family_of(rules).tactics, Counter()
    for position, mistake, better in moves_beside_hints(rules, range(1, 40)):
        if counts["checked"] >= 5:
            break
        view = view_of(position)
        for found in causes(tactics, view, mistake, better, most_positions=150):
            words = cause_in_words(rules, position, mistake, found)
            assert all(str(card) in words for card in found.cards) or "more moves" in words
            hidden = {card for card in DECK if str(card) in words} - seen_in(rules, view.known)
            assert hidden == set(found.unseen)
            if not found.line:
                continue
            start = with_blanks(view.known)
            reduce(rules.play, found.line, start)
            lost = {(card, "up") if found.harm == "cannot go up" else card for card in found.cards}
            gained = gained_without(rules, start, found.line, dropped=None)
            assert lost <= gained
            heads = {cards[down] for cards, down in zip(start.columns, start.down, strict=True) if down}
            for index, move in enumerate(found.line):
                assert move == DRAW or not lost | gained & heads <= gained_without(
                    rules, start, found.line, index
                )
            if (still := gained_by_any_moves(rules, rules.after(start, mistake[0]), most=1500)) is not None:
                assert still.isdisjoint(lost)
                counts["checked"] += 1
        other = view_of(rearranged(position, seed=1))
        assert cause(tactics, other, mistake, better, 20) == cause(tactics, view, mistake, better, 20)
    assert counts["checked"] >= 5


def seen_in(rules, known):
    return {card for pile in rules.piles for card in known.cards(pile)} - {UNSEEN}


def test_a_better_plan_is_carried_on_to_the_turn_up_that_it_leads_to():
    position = seen("#7D | ##5H | #KS", waste="QD", stock="9C TH 6C")
    mistake, better = (tuple(played(DNIEPER, position, each).moves) for each in ("w-3", "d w-1"))
    longer = with_its_payoff(family_of(DNIEPER).tactics, view_of(position), mistake, better)
    assert " ".join(map(str, longer)) == "d w-1 2-1"


def test_advice_to_draw_on_says_that_a_tempting_move_will_keep():
    game = played(DNIEPER, seen("#7D | ##6C | #KS", 21, waste="9C TH QD"), "w-3")
    (note,) = notes(game, Review("done", moments=(Moment(0, Mistake((DRAW,))),)))
    assert (
        note.advice
        == "Better: leave the Q♦ and draw on. Even 6♣ onto 7♦ will keep until you have seen the stock."
    )

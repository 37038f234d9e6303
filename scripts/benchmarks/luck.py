"""How lucky the cards that showed in a game of Klondike were.

A card's luck is how much higher the network rates the position with it than with the other unseen cards, on
average. So luck averages zero however wrong the network is, and a result less its luck is a fair measure of
play that varies far less than the result does.
"""

import random
from statistics import fmean

from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.view import guessed, shows_unseen, unseen_cards, view_of
from dnieper_tui.solver.coach.rated_lines import rating
from dnieper_tui.solver.families import family_of


def luck_of_deal(rules, position, rng: random.Random) -> float:
    blank = tuple((UNSEEN,) * len(cards) for cards in position.columns)
    return _luck(rules, view_of(position).known._replace(columns=blank), position, rng)


def luck_of_move(rules, position, move, rng: random.Random) -> float:
    waiting = rules.after(view_of(position).known, move)
    return _luck(rules, waiting, rules.after(position, move), rng) if shows_unseen(waiting) else 0


def _luck(rules, waiting, actual, rng):
    """Give the luck of the cards that have just shown in `actual`, and are still unseen in `waiting`."""
    cards = unseen_cards(rules, waiting)
    rng.shuffle(cards)
    others = [guessed(waiting, cards[turn:] + cards[:turn]) for turn in range(len(cards))]
    rated, *others_rated = (rating(family_of(rules).coach, view_of(each).known) for each in (actual, *others))
    return rated - fmean(others_rated)

"""The one way in to hints, whoever gives them."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ..engine.cards import UNSEEN, Card
from ..engine.dead_ends import is_dead_end
from ..engine.moves import Move
from ..engine.position import Cards, Position
from ..engine.rules.base import Rules
from ..engine.rules.klondike import Klondike
from ..engine.view import View, all_seen
from . import open_play, rule_of_thumb
from .coach import choice as coach
from .hint import Hint
from .klondike import COMPILED
from .solve import solve
from .tactics.base import unseen_cards
from .verdict import Outcome, Stop, never

Blame = Literal["bad luck", "mistake"]
_GUESSES, _NODES_A_GUESS = 16, 4_000


def advise(rules: Rules, view: View, stop: Stop = never) -> list[Hint]:
    """Best first, or none when nothing useful is left. Not to be used once `stop` has said so."""
    if is_dead_end(rules, view.known):
        return []
    if isinstance(rules, Klondike) and COMPILED:
        return coach.hints(rules, view, stop)
    if not rules.stock_piles and all_seen(view.known) and not view.known.won:
        return open_play.hints(rules, view, stop)
    return rule_of_thumb.hints(rules, view)


def blame(rules: Rules, view: View, played: Move, stop: Stop = never) -> Blame | None:
    """Why a move turned a winnable position into a lost one, if it can tell."""
    if all_seen(view.known):
        return "mistake"
    if isinstance(rules, Klondike) and COMPILED:
        mistake = coach.was_mistake(rules, view, played, stop)
    else:
        mistake = _loses_most_guesses(rules, view.known, played, stop)
    return None if mistake is None else "mistake" if mistake else "bad luck"


def _loses_most_guesses(rules: Rules, known: Position, played: Move, stop: Stop) -> bool | None:
    """Of the ways that the unseen cards could lie and allow a win, does the move spoil most, or few?"""
    rng, unseen = random.Random(0), unseen_cards(known)
    outcomes: Counter[Outcome] = Counter()
    for _ in range(_GUESSES):
        guess = _filled(known, iter(rng.sample(unseen, len(unseen))))
        outcome = solve(rules, rules.after(guess, played), nodes=_NODES_A_GUESS, stop=stop).outcome
        if outcome == "winnable" or solve(rules, guess, nodes=_NODES_A_GUESS, stop=stop).moves:
            outcomes[outcome] += 1
    if stop() or outcomes.total() < _GUESSES / 4:
        return None
    if outcomes["unwinnable"] >= outcomes.total() / 2:
        return True
    return False if outcomes["winnable"] >= outcomes.total() * 0.85 else None


def _filled(known: Position, guesses: Iterator[Card]) -> Position:
    def fill(cards: Cards) -> Cards:
        return tuple(next(guesses) if each == UNSEEN else each for each in cards)

    return known._replace(columns=tuple(map(fill, known.columns)), stock=fill(known.stock))

"""Puzzles, and what the solver finds out about an attempt at one, as plain values."""

from dataclasses import dataclass
from typing import Any, Literal

from ...engine.cards import UNSEEN, Card
from ...engine.catalogue import GAMES, changed
from ...engine.position import Position
from ...engine.rules.base import Rules
from .judgement import Judgement, Kind, Obstacle
from .verdict import Moves, Outcome

Goal = Literal["turn up", "win"]
LEVELS = range(1, 6)
SECONDS_FOR_A_LEVEL = 8  # of search for a level that was asked for, before the nearest stands in

# What a solution can do.
Means = Literal["take back", "regroup", "wrap", "split", "make space", "bridge", "climb", "dig"]

# The options under which a habit's puzzles arise, and often enough.
_TO_TRAIN: dict[Kind, dict[str, Any]] = {
    "regrouped": {"draw": 3},
    "sent up": {"take_back": False},
    "covered": {"draw": 1, "runs": "whole"},
    "passed": {"passes": 2},
}


@dataclass(frozen=True)
class Knack:
    """Something that a solution does, with the cards that it does it with, in the order of play."""

    kind: Means
    cards: tuple[Card, ...]


# A puzzle turns either on something to do, or on a tempting move to leave alone.
Idea = Knack | Obstacle


@dataclass(frozen=True)
class Puzzle:
    """A position to play out to a goal or, with no goal, one in which to choose the best move."""

    rules: Rules
    position: Position  # with `UNSEEN` for each card that the player cannot know
    solution: Moves
    played: Moves = ()  # the mistake that it was made from, if any
    goal: Goal | None = None
    level: int | None = None
    idea: Idea | None = None
    deal: int | None = None  # of a fresh puzzle
    moves: Moves = ()  # from that deal to the position
    habit: Kind | None = None  # that its idea is to train


@dataclass(frozen=True)
class Progress:
    """Whether a puzzle's goal is still in reach after some moves. "unwinnable" is a proof that it is not."""

    outcome: Outcome
    sound_moves: int  # how many of the moves are known to have kept it in reach
    line: Moves  # to the goal, after those
    finishes: bool = False  # the line is only routine, so it is played for the player
    blamed: bool = False  # the next move is proved to be the one that lost the goal
    obstacle: Obstacle | None = None


@dataclass(frozen=True)
class Marking:
    """Whether the move chosen in a puzzle with no goal was right, and why."""

    right: bool
    judged: Judgement | None = None  # the wrong move, or after a right one, the puzzle's own mistake


def goal_in(known: Position) -> Goal:
    """Give the goal that suits a position: a win if every card is known, and otherwise a turn-up."""
    hidden = any(UNSEEN in cards for cards in (*known.columns, known.stock))
    return "turn up" if hidden else "win"


def rules_to_train(habit: Kind | None, rules: Rules) -> Rules:
    """Give the rules nearest to some others in which a habit can be trained."""
    klondike = rules if rules.options else GAMES["dnieper"]
    return changed(klondike, **{"passes": None} | _TO_TRAIN.get(habit, {})) if habit else rules

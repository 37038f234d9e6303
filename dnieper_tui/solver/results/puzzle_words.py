"""Puts puzzles' goals, ideas, obstacles and solutions into words."""

from itertools import accumulate

from ...engine.moves import DRAW, KING_FOUNDATIONS
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.words import describe, sentence
from .hint import plan_in_words
from .judgement import Kind, Obstacle, Trap
from .puzzle import Goal, Idea, Knack, Means, Puzzle
from .verdict import Moves

_MOST_STEPS_AHEAD = 5

GOAL_NAMES: dict[Goal | None, str] = {
    "turn up": "Turn up a card",
    "win": "Win from here",
    None: "Find the best move",
}

# The name of what a solution does, and how it does that.
_KNACKS: dict[Means, tuple[str, str]] = {
    "take back": ("Take a card back", "the {first} comes down, for the {last} to lie on"),
    "regroup": ("Regroup the stock", "taking the {first} brings up the {last}"),
    "wrap": ("Wrap round", "the {first} goes on the {last}"),
    "split": ("Split a run", "the {first} moves across, so that the {last} can go to a foundation"),
    "make space": ("Make a space", "the {first} leaves its column to the {last}"),
    "bridge": ("Build a bridge", "the {others} made a place for the {last}"),
    "climb": ("Climb the foundation", "the {others} went to a foundation, and so the {last} could"),
    "dig": ("Clear the way", "moving the {first} lets the {last} be played"),
}
# A trap's name is the advice that avoids it, in the words that a review has for falling into it.
IDEA_NAMES: dict[Trap | Kind | Means, str] = {
    "regrouped": "Do not regroup the stock",
    "sent up": "Send up no card still needed",
    "wrong king": "Give the space to the right King",
    "wrong twin": "Use the right twin",
    "passed": "Do not pass a card",
    "covered": "Do not cover a card",
    "too soon": "Play no card too soon",
    "overlooked": "Look for one more move",
    "filled space": "Keep a space",
    "tangled": "Keep a pair apart",
    **{kind: name for kind, (name, _) in _KNACKS.items()},
}

# What a move did, and what it would have done.
_OBSTACLES: dict[Trap, tuple[str, str]] = {
    "regrouped": (
        "taking the {moved} regrouped the stock, so the {needed} does not come up when it is needed",
        "taking the {moved} too soon would keep the {needed} from coming up",
    ),
    "sent up": (
        "the {moved} went to a foundation, and the {needed} needed to lie on it",
        "the {moved} had to stay down, for the {needed} to lie on",
    ),
    "wrong king": (
        "the {moved} took the space that the {needed} needed",
        "the {needed} needed the space, and not the {moved}",
    ),
    "wrong twin": (
        "the {moved} took the place on the {place} that its twin, the {needed}, needed",
        "the place on the {place} was for the {needed}, and not for its twin the {moved}",
    ),
    "passed": (
        "drawing on passed the {needed}, which does not come round again",
        "the {needed} would not have come round again",
    ),
    "covered": (
        "the {moved} covered the {needed}, which was needed first",
        "the {moved} would have covered the {needed} too soon",
    ),
    "tangled": (
        "moving the {moved} put the {needed} in one column with the {place} that it needed",
        "moving the {moved} too soon would put the {needed} and the {place} in one column",
    ),
}
_OBSTACLES["filled space"] = _OBSTACLES["wrong king"]


def obstacle_in_words(obstacle: Obstacle) -> str:
    """Say in a clause what a move that was played has spoiled."""
    return _OBSTACLES[obstacle.kind][0].format(**vars(obstacle))


def idea_in_words(idea: Idea) -> str:
    """Name an idea, and say how it works in its puzzle."""
    if isinstance(idea, Knack):
        *others, last = idea.cards
        listed = " and ".join(filter(None, (", ".join(map(str, others[:-1])), *map(str, others[-1:]))))
        how = _KNACKS[idea.kind][1].format(first=idea.cards[0], others=listed, last=last)
    else:
        how = _OBSTACLES[idea.kind][1].format(**vars(idea))
    return f"{IDEA_NAMES[idea.kind]}: {how}."


def stand_in_words(level: int, puzzle: Puzzle) -> str:
    """Say that a puzzle stands in for one of another level."""
    return f"No puzzle of level {level} was found in time, so this is level {puzzle.level}."


def first_step(line: Moves) -> Moves:
    """Give a line as far as its first move of a card, or all of it if it has only draws."""
    return next((line[:count] for count, move in enumerate(line, 1) if move != DRAW), line)


def line_in_words(rules: Rules, position: Position, line: Moves) -> str:
    """Spell out the first step of a line, and name the next few cards that it moves."""
    first, positions = first_step(line), accumulate(line, rules.after, initial=position)
    steps = list(zip(positions, line, strict=False))[len(first) :]
    ahead = [
        describe(rules, before, move, brief=move.target != KING_FOUNDATIONS)
        for before, move in steps
        if move != DRAW
    ]
    plan, later = sentence(plan_in_words(rules, position, first)), ", ".join(ahead[:_MOST_STEPS_AHEAD])
    if len(ahead) > _MOST_STEPS_AHEAD:
        return f"{plan}. Then {later}, and more."
    return f"{plan}. Then {later}." if ahead else f"{plan}."

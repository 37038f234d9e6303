"""The words for a cause: one sentence on a move that was made, and one clause on a move that might be."""

from typing import NamedTuple

from ...engine.moves import DRAW
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.words import counted, describe, either
from .judgement import Aim, Cause, Harm, Judgement
from .verdict import Moves

_MOST_STEPS_TOLD, _MOST_STEPS_IN_A_SENTENCE = 12, 2


class _Words(NamedTuple):
    did: str
    would: str


_WORDS: dict[Harm, _Words] = {
    "sent up": _Words(
        "The {moved} went up, but the {needed} had to lie on it{aim}", "the {needed} has to lie on it{aim}"
    ),
    "wrong twin": _Words(
        "The {moved} took the place that the {needed} needed{aim}", "the {needed} needs that place{aim}"
    ),
    "wrong king": _Words(
        "The {moved} took the space that the {needed} needed{aim}", "the {needed} needs the space{aim}"
    ),
    "hidden": _Words(
        "Taking the {moved} regrouped the stock and hid the {needed}, which you could have played{aim}",
        "it regroups the stock, and hides the {needed}",
    ),
    "regrouped": _Words(
        "Taking the {moved} regrouped the stock, so the {needed} does not come up when you need it{aim}",
        "the {needed} would not come up when it is needed",
    ),
    "out of order": _Words(
        "Taking the {instead} first, and not the {moved}, would have brought up the {needed}{aim}",
        "taking the {instead} first brings up the {needed}",
    ),
    "passed": _Words(
        "You drew past the {needed}, which was needed and will not come round again",
        "the {needed} would not come round again",
    ),
    "covered": _Words(
        "The {moved} covered the {needed}, which had to move first{aim}",
        "the {needed} has to move first{aim}",
    ),
    "no place": _Words(
        "The {moved} went up while the {needed} may still need to lie on it",
        "the {needed} may need to lie on it",
    ),
    "never built": _Words(
        "The {moved} went straight up, when in a column it could have held the {needed}",
        "in a column it could hold the {needed}",
    ),
    "only place": _Words(
        "The {moved} gave away the only place for the {needed} without turning up a card",
        "the {needed} may need that place",
    ),
    "last space": _Words(
        "The {moved} used up the last space without turning up a card, when another King may need it",
        "another King may need the space",
    ),
    "twin may need": _Words(
        "The {moved} took the only place for the {needed}, which may need it more{aim}",
        "the {needed} may need that place more",
    ),
    "king may need": _Words(
        "The {moved} took the last space, which the {needed} may need more{aim}",
        "the {needed} may need the space more",
    ),
    "deeper twin": _Words(
        "The {moved} took the only place for the {needed}, which lies on more face-down cards",
        "the {needed} covers more cards",
    ),
    "deeper king": _Words(
        "The {moved} took the last space from the {needed}, which lies on more face-down cards",
        "the {needed} covers more cards",
    ),
    "for nothing": _Words(
        "The {moved} turned nothing up, and is in the way if the {needed} has to go up",
        "it turns nothing up, and covers the {needed}",
    ),
    "costs a pass": _Words(
        "You drew past the {needed}, which had a place, so getting back to it costs a pass",
        "getting back to the {needed} costs a pass",
    ),
    "regrouped before a look": _Words(
        "You took the {moved} before seeing the whole stock, which changed what comes up next pass",
        "it regroups the stock before you have seen it",
    ),
    "place before a look": _Words(
        "The {moved} took the only place for the {needed} before the stock showed which needs it more",
        "the {needed} may need that place, so see the stock first",
    ),
    "deeper twin before a look": _Words(
        "The {moved} took the only place for the {needed}, which lies on more face-down cards, before you "
        "saw the stock",
        "the {needed} covers more cards, so see the stock first",
    ),
    "space before a look": _Words(
        "The {moved} took the last space before the stock had shown which King needs it most",
        "another King may need the space, so see the stock first",
    ),
    "regrouped before a turn-up": _Words(
        "Taking the {moved} hid the {needed} in the stock, and could have waited until you got under the "
        "{freed}",
        "it hides the {needed}, and can wait for a turn-up",
    ),
    "place before a turn-up": _Words(
        "The {moved} took the only place for the {needed}, a choice that could have waited "
        "until you got under the {freed}",
        "the {needed} may need that place, and the choice can wait",
    ),
    "space before a turn-up": _Words(
        "The {moved} took the last space from the {needed}, a choice that could have waited "
        "until you got under the {freed}",
        "another King may need the space, and the choice can wait",
    ),
}
_AIMS: dict[Aim | None, str] = {
    None: "",
    "turn-up": " to turn up a card",
    "more turn-ups": " to turn up more cards",
    "gets under": " to get under the {freed}",
    "gets out": " to get the {freed} out of the stock",
    "leaves the stock": " to get out of the stock",
    "comes up": " to bring up the {freed} in the stock",
    "makes a place": " to make a place for the {freed}",
}


def _filled(words: str, cause: Cause) -> str:
    needed = either([str(each) for each in cause.needed or (cause.moved,)])
    aim = _AIMS[cause.aim].format(freed=cause.freed)
    return words.format(moved=cause.moved, needed=needed, instead=cause.instead, freed=cause.freed, aim=aim)


def cause_in_words(cause: Cause, lost_the_game: bool = False) -> str:
    """Say in one sentence what a move did. Warnings, reviews and puzzles all use it.

    >>> from dnieper_tui.engine.cards import BY_CODE
    >>> cause_in_words(Cause("sent up", "sent up", BY_CODE["6D"], (BY_CODE["5S"],)))
    'The 6♦ went up, but the 5♠ had to lie on it.'
    """
    did = _filled(_WORDS[cause.harm].did, cause)
    if not lost_the_game:
        return f"{did}."
    return f"{did}, and that cost the game." if cause.is_proved else f"{did}, and this time it cost the game."


def cause_in_brief(cause: Cause) -> str:
    """Give a short lower-case clause on what is wrong with a move that has not been made yet."""
    return _filled(_WORDS[cause.harm].would, cause)


def overlooked_in_words(rules: Rules, position: Position, judged: Judgement) -> str:
    """Name the moves that a player overlooked or, if they are many, the first and what they lead to."""
    steps = [move for move in judged.better if move != DRAW]
    if len(steps) <= _MOST_STEPS_IN_A_SENTENCE or not (judged.cause and judged.cause.freed):
        return steps_in_words(rules, position, judged.better, _MOST_STEPS_IN_A_SENTENCE)
    first = steps_in_words(rules, position, judged.better[: judged.better.index(steps[0]) + 1])
    return f"{first} starts a line that gets under the {judged.cause.freed}"


def steps_in_words(rules: Rules, position: Position, moves: Moves, most: int = _MOST_STEPS_TOLD) -> str:
    """List the card moves of a line without its draws, or of a long line, the `most` that are at its ends."""
    steps = []
    for move in moves:
        if move != DRAW:
            steps.append(describe(rules, position, move, brief=move.target.is_foundation))
        position = rules.after(position, move)
    if len(steps) > most:
        steps[most // 2 : -(most // 2)] = [counted(len(steps) - most, "more move")]
    return f"{', '.join(steps[:-1])}, then {steps[-1]}" if len(steps) > 1 else "".join(steps)

"""A chance to win and a share of games won, as a player is told them."""

from math import sqrt

_STEP = 5  # in percent; sampling can tell nothing finer

_Z = 1.96  # standard errors in half a 95% interval


def chance_in_words(chance: float, *, can_be_certain: bool = True) -> str:
    """Write a chance from 0 to 1 as a rounded percentage, which is 0% or 100% only for a certainty.

    >>> *map(chance_in_words, (0.57, 0.99, 1)), chance_in_words(1, can_be_certain=False)
    ('55%', '>95%', '100%', '>95%')
    """
    if can_be_certain and chance in (0, 1):
        return f"{chance:.0%}"
    rounded = _STEP * round(100 // _STEP * chance)
    return {0: f"<{_STEP}%", 100: f">{100 - _STEP}%"}.get(rounded, f"{rounded}%")


def win_rate(won: int, played: int) -> str:
    """Describe a win rate with Wilson's interval, which stays sound for few games and rates near 0 or 1."""
    middle = (won + _Z**2 / 2) / (played + _Z**2)
    spread = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    interval = f"{abs(middle - spread):.1%} to {middle + spread:.1%}"
    return f"Won {won:,} of {played:,}: {won / played:.1%} (95% confidence: {interval})"

"""The share of games won, in words."""

from math import sqrt

_Z = 1.96  # standard errors in half a 95% interval


def win_rate(won: int, played: int) -> str:
    """Describe a win rate with Wilson's interval, which stays sound for few games and rates near 0 or 1."""
    middle = (won + _Z**2 / 2) / (played + _Z**2)
    spread = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    interval = f"{abs(middle - spread):.1%} to {middle + spread:.1%}"
    return f"Won {won:,} of {played:,}: {won / played:.1%} (95% confidence: {interval})"

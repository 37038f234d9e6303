"""A chance to win, as a player is told it."""

_STEP = 5  # in percent; sampling can tell nothing finer


def percent(chance: float, *, can_be_certain: bool = True) -> str:
    """Write a chance from 0 to 1 as a rounded percentage, which is 0% or 100% only for a certainty.

    >>> percent(0.57), percent(0.99), percent(1), percent(1, can_be_certain=False)
    ('55%', '>95%', '100%', '>95%')
    """
    if can_be_certain and chance in (0, 1):
        return f"{chance:.0%}"
    rounded = _STEP * round(100 // _STEP * chance)
    return {0: f"<{_STEP}%", 100: f">{100 - _STEP}%"}.get(rounded, f"{rounded}%")

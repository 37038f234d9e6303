"""A small random generator that compiles, and gives the same numbers in both builds."""

_MODULUS, _MULTIPLIER = 2_147_483_647, 48_271


class Lehmer:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.state = 1

    def seed(self, number: int) -> None:
        """Start a stream. The seed is squared, so that neighbouring numbers' streams are not in step."""
        state = (number + _MULTIPLIER) * _MULTIPLIER % _MODULUS
        self.state = state * state % _MODULUS

    def below(self, limit: int) -> int:
        self.state = self.state * _MULTIPLIER % _MODULUS
        return self.state % limit

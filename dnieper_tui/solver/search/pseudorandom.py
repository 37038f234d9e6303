"""Random numbers and 64-bit hashes that come out the same compiled or not."""

WORD = 2**64 - 1  # cuts a product to what C would keep
STIR = 0x9E37_79B9_7F4A_7C15  # 2**64 over the golden ratio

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

"""What the engine says to bad input. Every message is fit to show to a player."""


class BadInput(ValueError):
    """Something that a player typed or supplied cannot be used."""


class UnreadableMove(BadInput):
    """The text is not a move at all."""


class IllegalMove(BadInput):
    """The rules forbid the move here. If nothing but one of the options does, `option` is its name."""

    def __init__(self, reason: str | None, option: str = "") -> None:
        super().__init__(reason)
        self.option = option


class CannotDraw(IllegalMove):
    """The move that the rules forbid is a draw or a redeal."""

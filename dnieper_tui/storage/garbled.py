"""Reading what was stored or exported into typed values, and the one error for what cannot be read so.

Readers catch `Garbled` and nothing else, so a bug in Dnieper is never taken for a damaged file.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ..engine.errors import BadInput

Value = TypeVar("Value")


class Garbled(BadInput):
    """One stored or imported record cannot be used. The others can."""


def from_json(text: str | None) -> object:
    """Parse some JSON, or raise `Garbled` with the parser's own message."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError) as error:
        raise Garbled(str(error)) from None


def typed(value: object, kind: type[Value], custom: Callable[[type, Any], object] | None = None) -> Value:
    """Give plain data as a value of some type. `custom` makes the values of types that msgspec lacks.

    >>> typed([[1, 2]], list[tuple[int, float]])
    [(1, 2.0)]
    """
    import msgspec  # Starting the game reads nothing that needs it.

    try:
        return msgspec.convert(value, kind, str_keys=True, dec_hook=custom)
    except msgspec.ValidationError as error:
        raise Garbled(str(error)) from None


@contextmanager
def refusal_is_garbled() -> Iterator[None]:
    """Raise `Garbled` if the engine refuses some rules, a position or a move that came from a record."""
    try:
        yield
    except BadInput as error:
        raise Garbled(str(error)) from None

"""This module has the form of what passes between the app and the solver's process."""

import pickle
import traceback

LENGTH_BYTES = 4


def framed(message: object) -> bytes:
    """Give a job or an answer as it is sent, which is as a pickle after its length."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def describe_failure(error: Exception) -> str:
    """Give a line that names an exception, and then its traceback."""
    return f"{type(error).__name__}: {error}\n{''.join(traceback.format_exception(error))}"

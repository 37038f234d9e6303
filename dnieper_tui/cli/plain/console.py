"""Lines in and out."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from ...engine.words import spelled_out
from ...play.failures import FAILURES


@contextmanager
def until_input_ends() -> Iterator[None]:
    """Wrap a front end's run, so that bad bytes are forgiven and Ctrl+C or the end of input ends it."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":  # It can be set only once.
        sys.stdin.reconfigure(errors="replace")
    with suppress(click.Abort, KeyboardInterrupt):
        yield


def ask(prompt: str) -> str:
    """Tell of any new failure, and read a line. Raises `click.Abort` at the end of the input."""
    for notice in FAILURES.take_notices():
        click.echo(notice)
    return str(click.prompt(prompt, "", show_default=False, prompt_suffix=" ")).strip()


def say(*lines: str) -> None:
    for line in lines:
        click.echo(spelled_out(line).replace(" · ", ", "))

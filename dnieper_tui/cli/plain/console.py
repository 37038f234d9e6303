"""Lines in and out."""

import io
import sys

import click

from ...engine.words import spelled_out


def forgive_bad_bytes() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def ask(prompt: str) -> str:
    """Raises `click.Abort` at the end of the input."""
    return str(click.prompt(prompt, "", show_default=False, prompt_suffix=" ")).strip()


def say(*lines: str) -> None:
    for line in lines:
        click.echo(spelled_out(line).replace(" · ", ", "))

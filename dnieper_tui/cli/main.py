"""This module is the `dnieper` command. It finds each subcommand, and turns errors into messages."""

import errno
import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

import click

from .. import __version__
from ..engine.errors import BadInput
from ..play.errors import StorageError, system_error_in_words
from . import uncompiled
from .progress import Terminated

# Each is imported only when it runs: Textual and SQLAlchemy take a while.
_GROUPS = {
    "Playing": {"play": "play:play", "learn": "play:learn", "resume": "play:resume", "puzzle": "play:puzzle"},
    "Your results": {"games": "history:games", "stats": "history:stats", "review": "review:review"},
    "Studying a deal": {
        "show": "show:show",
        "hint": "show:hint",
        "solve": "solve:solve",
        "autoplay": "autoplay:autoplay",
    },
    "Keeping your games safe": {
        "export": "transfer:export",
        "import": "transfer:import_",
        "backup": "recovery:backup",
        "restore": "recovery:restore",
        "rescue": "recovery:rescue",
    },
}
_COMMANDS = {name: place for group in _GROUPS.values() for name, place in group.items()}
# Nothing logs while these run. They start in a blink, so they load `logging` only if they crash.
_COMMANDS_WITHOUT_LOGGING = ("show", "hint", "solve", "autoplay")
# SQLAlchemy and Textual import these at once, and use them only for plug-ins and other things that we lack.
_SELDOM_USED = ("importlib.metadata", "hashlib", "mimetypes", "sqlalchemy.dialects.sqlite.aiosqlite")


class Refusal(click.ClickException):
    """This is a message about bad input, which has an exit status of its own."""

    exit_code = 2


def _report_crash(error: Exception) -> NoReturn:
    import logging

    from ..play.failures import FAILURES

    with FAILURES.recording():
        kind = type(error).__name__
        logging.getLogger(__name__).error("Dnieper had to stop. %s: %s", kind, error, exc_info=error)
    sys.exit(1)


def _is_closed_pipe_on_windows(error: OSError) -> bool:
    """Tell whether an error comes of writing to a closed pipe, which Windows calls an invalid argument."""
    is_invalid = sys.platform == "win32" and error.errno == errno.EINVAL
    return is_invalid and not error.filename and not sys.stdout.isatty()


@contextmanager
def _errors_as_messages() -> Iterator[None]:
    try:
        yield
    except Terminated:
        signal.raise_signal(signal.SIGTERM)
        raise
    except (BrokenPipeError, EOFError, click.ClickException, click.Abort, click.exceptions.Exit):
        raise  # click deals with these.
    except BadInput as error:
        raise Refusal(str(error)) from None
    except StorageError as error:
        raise click.ClickException(str(error)) from None
    except Exception as error:
        if not (isinstance(error, OSError) and error.strerror):
            _report_crash(error)
        if _is_closed_pipe_on_windows(error):
            raise BrokenPipeError(errno.EPIPE, error.strerror) from None
        raise click.ClickException(system_error_in_words(error)) from None


def _import_when_used(name: str) -> None:
    """Put a stand-in in a module's place. The standard `LazyLoader` would load it at the first `import`."""

    def attribute(wanted: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), wanted)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = attribute
    package, _, module = name.rpartition(".")
    if package in sys.modules:
        setattr(sys.modules[package], module, stand_in)


def skip_unused_imports() -> None:
    """Keep the libraries from loading modules that a game does not use, for a quicker start."""
    # Dnieper makes no connections, and asyncio is written to do without this.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    for name in _SELDOM_USED:
        if name not in sys.modules:
            _import_when_used(name)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f".{module}", __package__), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for heading, names in _GROUPS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), each.get_short_help_str(limit=200))
                        for name, each in commands.items()
                    ]
                )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_as_messages():  # `--help` and `--version` print from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if not sys.stdout:
            raise Refusal("Standard output is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Suits are in few other encodings.
        skip_unused_imports()
        with _errors_as_messages():
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result


def _show_version(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from ..solver.search.klondike import COMPILED

        click.echo(f"dnieper {__version__} ({'compiled' if COMPILED else 'uncompiled'} solver)")
        if notice := uncompiled.notice():
            click.echo(f"{notice}\nThe build said: {uncompiled.WHY_UNCOMPILED.read_text('utf-8')}", err=True)
        context.exit()


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the solver is compiled.",
)
@click.option("--plain", is_flag=True, help="Play line by line, for screen readers.")
@click.pass_context
def main(context: click.Context, plain: bool) -> None:
    """Solitaire for the terminal. With no command, go on with the last game played."""
    if context.invoked_subcommand not in _COMMANDS_WITHOUT_LOGGING:
        from ..play.failures import FAILURES

        context.with_resource(FAILURES.recording())
    if context.invoked_subcommand is None:
        from .play import carry_on

        carry_on(plain)

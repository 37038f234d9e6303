"""A terminal window with a program in it, for the tests, benchmarks and screenshots. POSIX only."""

import codecs
import contextlib
import fcntl
import os
import re
import selectors
import signal
import struct
import subprocess
import sys
import termios
import tty
from time import monotonic

import pyte

DNIEPER = (sys.executable, "-P", "-m", "dnieper_tui")
ENTER, ESCAPE = "\r", "\x1b"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
FOCUS_IN, FOCUS_OUT = "\x1b[I", "\x1b[O"
_TRUE_COLOUR = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
_OUTER_TERMINAL = ("NO_COLOR", "COLUMNS", "LINES", "TMUX", "TERM_PROGRAM", "WSL_DISTRO_NAME")
# pyte predates these private sequences, and would show their tails.
_PRIVATE = re.compile(r"\x1b\[(?:[<=>][0-9;]*[a-z]|\?[0-9]+\$p)")
_UNFINISHED_SEQUENCE = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*|\][^\a\x1b]*\x1b?)?\Z")
_QUESTION = re.compile(rb"\x1b(\[c|\[>q|\[16t|\]11;\?\x1b\\)")


def mouse(action, x, y):
    """Give what a terminal sends for the left button."""
    code, end = {"down": (0, "M"), "move": (32, "M"), "up": (0, "m")}[action]
    return f"\x1b[<{code};{x + 1};{y + 1}{end}"


class Window:
    """It answers questions as a terminal with no pictures does. If `held` is a list, answers wait there."""

    attributes = "65;1;9"
    held = None
    _text = None, ""  # kept until there is more output or another size, since a wait asks for it often

    def __init__(self, *command, size=(80, 24), **variables):
        # A read can end in mid-sequence. That end waits apart, so that no pattern matches half a sequence.
        self.output, self._unfinished = bytearray(), b""
        self._shown, self._decode = 0, codecs.getincrementaldecoder("utf-8")("replace").decode
        self._screen = pyte.Screen(*size)
        self._feed = pyte.Stream(self._screen).feed
        self.replies = {"[c": f"\x1b[?{self.attributes}c"}
        self.master, inside = os.openpty()
        self._tell_size(*size)
        self.modes_before = self.modes
        self._selector = selectors.DefaultSelector()
        self._selector.register(self.master, selectors.EVENT_READ)
        environment = {name: value for name, value in os.environ.items() if name not in _OUTER_TERMINAL}
        self.opened_at = monotonic()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            env=environment | _TRUE_COLOUR | {name: str(value) for name, value in variables.items()},
            preexec_fn=lambda: os.login_tty(os.dup(inside)),
        )
        os.close(inside)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()  # On macOS, even a killed program stays until its output is read or its terminal goes.
        self.process.wait()

    def hang_up(self):
        if self._selector.get_map():
            self._selector.close()
            os.close(self.master)

    @property
    def modes(self):
        """Give the terminal's modes, without the flag that macOS sets when line editing comes back."""
        modes = termios.tcgetattr(self.master)
        modes[tty.LFLAG] &= ~termios.PENDIN
        return modes

    @property
    def screen(self):
        """Output is interpreted only when it is looked at, so that timings do not include that."""
        self._feed(_PRIVATE.sub("", self._decode(self.output[self._shown :])))
        self._shown = len(self.output)
        return self._screen

    @property
    def text(self):
        if self._text[0] != (state := (len(self.output), self._screen.columns, self._screen.lines)):
            self._text = state, "\n".join(self.screen.display)
        return self._text[1]

    @property
    def cells(self):
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    def type(self, text):
        os.write(self.master, text if isinstance(text, bytes) else text.encode())

    def resize(self, *size):
        self.screen.resize(*size[::-1])
        self._tell_size(*size)

    def _tell_size(self, columns, rows):
        termios.tcsetwinsize(self.master, (rows, columns))

    def _reply(self, answer):
        if self.held is None:
            with contextlib.suppress(OSError):  # The program has ended.
                self.type(answer)
        else:
            self.held.append(answer)

    def answer_now(self):
        held, self.held = self.held, None
        self.type("".join(held))

    def listen(self, seconds):
        """Wait for some output, and say whether any came."""
        read = b""
        if self._selector.select(seconds):
            with contextlib.suppress(OSError):  # The program has ended.
                read = os.read(self.master, 1 << 16)
        data = self._unfinished + read
        unfinished = _UNFINISHED_SEQUENCE.search(data)
        end = unfinished.start() if unfinished else len(data)
        for question in _QUESTION.finditer(data, 0, end):
            if answer := self.replies.get(question[1].decode()):
                self._reply(answer)
        self.output += data[:end]
        self._unfinished = data[end:]
        return bool(read)

    def until(self, is_so, seconds=45):
        deadline = monotonic() + seconds
        while not is_so():
            assert monotonic() < deadline, f"Waited in vain. The screen shows:\n{self.text}"
            self.listen(0.02)

    def shows(self, pattern):
        self.until(lambda: re.search(pattern, self.text))

    def quiet(self, seconds=0.3):
        while self.listen(seconds):
            pass

    def ends(self, number=None):
        """Send a signal, if one is given, and wait for the exit status."""
        if number:
            self.process.send_signal(signal.Signals(number))
        self.until(lambda: self.process.poll() is not None)
        self.quiet(0.02)
        return self.process.returncode


class PixelWindow(Window):
    """This window has a name, and says how many pixels a cell has. After a change of `cell`, resize it."""

    def __init__(self, *command, name, cell=(9, 18), **how):
        self.cell = cell
        super().__init__(*command, **how)
        self.replies["[>q"] = name and f"\x1bP>|{name}\x1b\\"

    def _tell_size(self, columns, rows):
        across, down = self.cell
        self.replies["[16t"] = f"\x1b[6;{down};{across}t"
        size = struct.pack("4H", rows, columns, columns * across, rows * down)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, size)

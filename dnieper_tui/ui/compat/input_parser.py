"""This module works round Textual's parser of input, which misreads some keys and takes answers for keys."""

from collections.abc import Iterator
from time import monotonic

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.keys import Keys, _character_to_key
from textual.message import Message

from ..terminal.link import Link
from ..terminal.questions import ANSWER, UNFINISHED_ANSWER

_ESCAPE = "\x1b"
_SEQUENCE_STARTS = ("\x1b[", "\x1bO")
unpatched_key_events = XTermParser._sequence_to_key_events
# How long the rest of an answer is waited for: if its start could be no key, and if it could be Esc.
_REST_SECONDS, _DOUBTFUL_REST_SECONDS = 2.0, 0.3


def _named_by_character(key: events.Key) -> events.Key:
    """Name a key by what it types. Under kitty's protocol, Textual calls the keypad's `-` `subtract`."""
    if key.character and key.is_printable and "+" not in key.key:
        return events.Key(_character_to_key(key.character), key.character)
    return key


def _key_events(parser: XTermParser, sequence: str, alt: bool = False) -> Iterator[events.Key]:
    # Textual takes Esc with a key hard on its heels for Alt and that key, which is never used here.
    # Some pairs even become other keys: Esc 3 is `£`, and Esc f is Ctrl+Right.
    if len(sequence) == 2 and sequence.startswith(_ESCAPE) and sequence not in _SEQUENCE_STARTS:
        alt, sequence = True, sequence.removeprefix(_ESCAPE)
    if alt:
        yield events.Key("escape", _ESCAPE)
    try:
        yield from map(_named_by_character, unpatched_key_events(parser, sequence))
    except (ValueError, OverflowError):
        # The sequence's number is no character's, and the exception would end all input.
        yield events.Key(Keys.Ignore, sequence)


def patch_parser() -> None:
    """Mend the parser's class itself, because each driver makes its own parser."""
    XTermParser._sequence_to_key_events = _key_events  # type: ignore[method-assign, assignment]


class AnswerParser(XTermParser):
    """This parser gives answers to a link, however late or in however many pieces they come."""

    def __init__(self, link: Link, debug: bool = False) -> None:
        super().__init__(debug)
        self._link = link
        self._held, self._held_at, self._could_be_key = "", 0.0, False

    def feed(self, data: str) -> Iterator[Message]:
        text = self._held + data
        for answer in ANSWER.finditer(text):
            self._link.hear(str(answer.lastgroup), answer[str(answer.lastgroup)])
        keys, self._held = ANSWER.sub("", text), ""
        if unfinished := UNFINISHED_ANSWER.search(keys):
            keys, self._held = keys[: unfinished.start()], unfinished[0]
            self._held_at, self._could_be_key = monotonic(), bool(unfinished["like_a_key"])
        if keys:  # To Textual, empty text means the end of input.
            yield from super().feed(keys)

    def _patience(self) -> float:
        if not self._could_be_key:
            return _REST_SECONDS
        return _DOUBTFUL_REST_SECONDS if self._link.owes_answer else constants.ESCAPE_DELAY

    def tick(self) -> Iterator[Message]:
        if self._held and monotonic() >= self._held_at + self._patience():
            held, self._held = self._held, ""
            if self._could_be_key:
                yield from super().feed(held)
                self._timeout_time = 0  # It has waited once already.
        yield from super().tick()

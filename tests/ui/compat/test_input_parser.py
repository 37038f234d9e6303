import random

import pytest

from dnieper_tui.ui.compat import input_parser
from dnieper_tui.ui.compat.input_parser import AnswerParser, patch_parser
from dnieper_tui.ui.terminal.link import Link

ANSWERS = {
    "\x1bP>|foot(1.13.1)\x1b\\": ("name", "foot(1.13.1)"),
    "\x1b[6;20;10t": ("cell", "20;10"),
    "\x1b[?1;0;256S": ("colours", "1;0;256"),
    "\x1b]11;rgb:0c0c/0c0c/0c0c\x1b\\": ("background", "rgb:0c0c/0c0c/0c0c"),
    "\x1b]11;rgb:0c0c/0c0c/0c0c\a": ("background", "rgb:0c0c/0c0c/0c0c"),
    "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c": ("attributes", "61;4;6;7;14;21;22;23;24;28;32;42"),
}
KEYS = {
    "d": "d",
    "6": "6",
    "c": "c",
    "P": "P",
    "\x1b[A": "up",
    "\x1b[6~": "pagedown",
    "\x1b[6;5~": "ctrl+pagedown",
}


class Input:
    def __init__(self, monkeypatch):
        patch_parser()
        self.now, self.keys, self.link = 0.0, [], Link(on_news=lambda: None)
        monkeypatch.setattr(input_parser, "monotonic", lambda: self.now)
        monkeypatch.setattr("textual._parser.get_time", lambda: self.now)
        self._parser = AnswerParser(self.link)

    def comes(self, text, then_seconds=0.0):
        self.keys += [event.key for event in self._parser.feed(text)]
        self.now += then_seconds
        self.keys += [event.key for event in self._parser.tick()]


@pytest.mark.parametrize("seed", range(50))
def test_however_input_is_cut_up_every_key_counts_and_no_answer_is_a_key(monkeypatch, seed):
    chance, terminal = random.Random(seed), Input(monkeypatch)
    sent = [*chance.choices([*ANSWERS, *KEYS], k=12), list(ANSWERS)[-1]]
    text = "".join(sent)
    while text:
        cut = chance.choice((1, 1, 2, 7, 40))
        terminal.comes(text[:cut])
        text = text[cut:]
    assert terminal.keys == [KEYS[each] for each in sent if each in KEYS]
    assert terminal.link.answers == dict(ANSWERS[each] for each in sent if each in ANSWERS)


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_expected_answer_may_pause_after_any_character(monkeypatch, answer):
    terminal = Input(monkeypatch)
    monkeypatch.setattr(Link, "owes_answer", True)
    for character in answer:
        terminal.comes(character, then_seconds=0.2)
    assert terminal.keys == []


def test_esc_waits_no_longer_than_it_would_and_counts_just_before_an_answer(monkeypatch):
    terminal = Input(monkeypatch)
    terminal.comes("\x1b", then_seconds=0.11)
    assert terminal.keys == ["escape"]
    terminal.comes("\x1b\x1b[?62;4c", then_seconds=0.11)
    assert terminal.keys == ["escape", "escape"]


def test_an_answer_that_is_cut_off_is_dropped_and_keys_go_on(monkeypatch):
    terminal = Input(monkeypatch)
    terminal.comes("\x1bP>|foo", then_seconds=3)
    terminal.comes("d")
    assert terminal.keys == ["d"]

import json
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual._xterm_parser import XTermParser

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.errors import BadInput
from dnieper_tui.ui.input.actions import ACTIONS, AT_THE_TABLE
from dnieper_tui.ui.input.keys import Keys
from tests.support.sessions import DNIEPER

AZERTY = """columns = ["&", "é", '"', "'", "(", "-", "è", "_", "ç", "à", ")", "="]
undo = ["z", "Ctrl+U"]
draw = ","
hint = "r"
redo = "h"
"""


async def test_remapped_keys_play_and_labels_and_help_follow(sit, library, home):
    (home / "keys.toml").write_bytes(AZERTY.replace("\n", "\r\n").encode("utf-8-sig"))
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("è", "f", "è", "&", "6", "f", "d", ",", "z", "ctrl+u", "h")
        assert list(map(str, player.session.game.moves)) == ["7-f", "7-1"]
        await player.sees("& +é +\" +' +\\( +- +è(.|\n)*z Undo")
        await player.types("?", "right")
        await player.sees(r"z \^u( \^z)? +Undo")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('draw = "j"\nundo = "j"', "'j' is the key for both draw and undo"),
        ('undo = "ctrl+c"', "for undo, because the terminal uses it"),
        ('settings = "1"', "other screens use it"),
        ('undo = "ctrl+h"', "not a key"),
        ('# jump\njump = "j"', "no action called 'jump'"),
        ('undo = "zz"', "not a key"),
        ("undo = []", "undo needs a key"),
        ("undo = 0x" + "f" * 5000, "undo needs a key"),
        ("columns = 3", "up to 12 keys"),
        ("undo = z\n\n", 'line 1, column 8.*as in undo = "z"'),
        ('draw = "j"\nundo = "z\n', "line 2"),
        ('undo = "z"\nundo = "j"\n', "line 2.*each action once"),
        ("undo = " + "[" * 5000 + "]" * 5000, "recursion"),
        ("undo = " + "{a=" * 3000 + "1" + "}" * 3000, "recursion"),
        ("undo" + ".a" * 1500 + " = 1", "recursion|parts|needs a key"),
        ("#" * 30_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_in_the_file_is_named(tmp_path, text, cause):
    (path := tmp_path / "keys.toml").write_text(text)
    with pytest.raises(BadInput, match=f"keys.toml.*({cause})"):
        Keys.read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_reads_as_notepad_and_powershell_save_it(tmp_path, encoding):
    (path := tmp_path / "keys.toml").write_text(AZERTY, encoding, newline="\r\n")
    assert Keys.read(path).label("column_2") == "é"


def test_an_accent_that_is_saved_apart_from_its_letter_is_one_key(tmp_path):
    (path := tmp_path / "keys.toml").write_text('draw = "e\u0301"', "utf-8")
    assert Keys.read(path).action("é") == "draw"


CHARACTERS = string.punctuation + string.ascii_letters + string.digits + "¡™£¢∞§¶•ªº–≠éÉßİвЖ字←€"
F_CODES = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)
EDITING_KEYS = ("home", "insert", "delete", "end", "pageup", "pagedown")
# Each key, and the ways in which terminals send it.
SENT = {
    **{each: [each, f"\x1b[{ord(each)};;{ord(each)}u"] for each in CHARACTERS},
    **{f"ctrl+{each}": [chr(ord(each) - 96), f"\x1b[{ord(each)};5u"] for each in "abdefgklnopqrstuvwxy"},
    **{f"f{n}": [f"\x1b[{code}~"] for n, code in enumerate(F_CODES, 1)},
    **{name: [f"\x1b[{code}~"] for code, name in enumerate(EDITING_KEYS, 1)},
    **{name: [f"\x1b[{code}"] for code, name in zip("ABCD", ("up", "down", "right", "left"), strict=True)},
    "space": [" ", "\x1b[32;65;32u"],
    "enter": ["\r", "\x1b[57414u"],
    "tab": ["\t", "\x1b[9u"],
    "backspace": ["\x7f", "\x08"],
    "escape": ["\x1b[27u"],
}
for character, code in zip("./*-+=", (57409, 57410, 57411, 57412, 57413, 57415), strict=True):
    SENT[character].append(f"\x1b[{code};129;{ord(character)}u")  # kitty's keypad


async def test_every_key_that_the_file_accepts_works(sit, library, home, monkeypatch):
    others = {name: chr(0x4E00 + n) for n, name in enumerate(ACTIONS)}
    lines = [f"{name} = {json.dumps(keys)}" for name, keys in (others | {"draw": list(SENT)}).items()]
    (home / "keys.toml").write_text("\n".join(lines))
    drawn = []
    monkeypatch.setattr(
        "dnieper_tui.play.table.game_table.GameTable.do", lambda _, action: drawn.append(action)
    )
    async with sit(library.deal(DNIEPER, 1)) as player:
        for key, sequences in SENT.items():
            for sequence in sequences:
                drawn.clear()
                for event in XTermParser().feed(sequence):
                    await player.app.on_event(event)
                assert drawn == ["draw"], (key, sequence)


async def test_a_capital_with_no_job_of_its_own_acts_as_its_small_letter(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types(*"7FDDU")
        assert list(map(str, player.session.game.moves)) == ["7-f", "d"]
        await player.types("R")
        assert player.session.game.position == DNIEPER.deal(1)
        await player.types(*"DNK")
        assert player.at == "HomeScreen"


async def test_a_letter_of_another_layout_says_once_how_to_remap(sit, library, home):
    (home / "keys.toml").write_text('draw = "é"', "utf-8")
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("É", "x", "в", "г")
        assert player.session.game.move_count == 1
        await player.until(lambda: player.app._notifications)
        [advice] = player.app._notifications
        assert advice.title == "в is from another keyboard layout"
        assert str(home / "keys.toml") in advice.message


async def test_a_french_top_row_gives_its_digits_without_shift(sit, library):
    async with sit() as player:
        await player.types("&", "enter", *"-fèfè&")
        assert (player.session.saved.deal, *map(str, player.session.game.moves)) == ("1", "6-f", "7-f", "7-1")


async def test_minus_is_the_nations_eleventh_column_until_the_keyboard_is_known_to_be_french(sit, library):
    async with sit(library.deal(GAMES["nation"], 1)) as player:
        for key, number in [("-", 11), ("'", 4), ("-", 11), ("à", 10), ("-", 6), (")", 11), ("=", 12)]:
            await player.types("escape", key)
            assert f"Holding column {number}:" in player.text


@pytest.mark.parametrize("on_windows", [True, False])
async def test_ctrl_z_undoes_on_windows_and_suspends_elsewhere(sit, library, monkeypatch, on_windows):
    suspended = []
    monkeypatch.setattr("dnieper_tui.ui.input.keys._ON_WINDOWS", on_windows)
    monkeypatch.setattr("textual.app.App.action_suspend_process", lambda app: suspended.append(app))
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("d", "d", "ctrl+z")
        assert ("Moves 1" if on_windows else "Moves 2") in player.text
        assert bool(suspended) != on_windows
        assert player.app.must_wait("ctrl+z") == on_windows


async def test_a_players_own_key_wins_over_a_default(sit, library, home):
    (home / "keys.toml").write_text('undo = "e"\nwaste = "t"\nhelp = "j"\ndraw = ["x", "tab"]')
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("x", "tab", "e", "t")
        assert player.session.game.move_count == 1
        assert "Holding the waste" in player.text


DEFAULT_KEYS = [key for action in ACTIONS.values() for key in action.keys]


async def test_any_default_key_can_be_taken_and_then_does_only_its_new_job(sit, library, home, monkeypatch):
    (home / "keys.toml").write_text(f"redo = {json.dumps(DEFAULT_KEYS)}")
    done = []
    monkeypatch.setattr(
        "dnieper_tui.play.table.game_table.GameTable.do", lambda _, action: done.append(action)
    )
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types(*DEFAULT_KEYS)
        assert done == ["redo"] * len(DEFAULT_KEYS)


async def test_a_taken_key_loses_its_default_job_on_every_screen(sit, library, home):
    (home / "keys.toml").write_text('undo = ["q", "s"]\nhint = "d"')
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("space", "o", "q", "s")
        assert (player.at, player.app.return_code) == ("SettingsScreen", None)
        assert player.session.game.move_count == 1


async def test_no_message_names_a_key_that_has_been_taken(sit, library, home):
    (home / "keys.toml").write_text('undo = ["f", "escape", "backspace"]')
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("7")
        await player.sees(r"Holding column 7: click a lit place\.")


@given(st.dictionaries(st.sampled_from(DEFAULT_KEYS), st.sampled_from(list(AT_THE_TABLE)), max_size=8))
def test_each_key_has_the_job_that_the_player_gave_it_or_else_at_most_its_default(jobs):
    keys = Keys({name: tuple(key for key in jobs if jobs[key] == name) for name in jobs.values()})
    for name, action in ACTIONS.items():
        for key in action.keys:
            assert keys.action(key) == jobs.get(key, None if name in jobs.values() else name)

import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.ui.keys import Keys
from harness.sessions import DNIEPER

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
        await player.types("?")
        await player.sees(r"z \^u +Undo")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('undo = "d"', "'d' is the key for both draw and undo"),
        ('undo = "ctrl+c"', "both the terminal and undo"),
        ('settings = "1"', "other screens use it"),
        ('undo = "ctrl+h"', "not a key"),
        ('jump = "j"', "no action called 'jump'"),
        ('undo = "zz"', "not a key"),
        ("undo = []", "not a key"),
        ("columns = 3", "up to 12 keys"),
        ("undo = z", "line 1"),
        ("#" * 30_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_in_the_file_is_named(tmp_path, text, cause):
    (path := tmp_path / "keys.toml").write_text(text)
    with pytest.raises(BadInput, match=f"keys.toml.*{cause}"):
        Keys.read(path)

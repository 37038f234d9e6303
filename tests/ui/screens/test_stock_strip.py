import re

import pytest

from tests.support.sessions import DNIEPER, play


@pytest.mark.parametrize("ascii_cards", [False, True])
async def test_only_playable_cards_are_marked_in_the_stock_list(sit, library, ascii_cards):
    library.change_settings(ascii_cards=ascii_cards)
    session = play(library.deal(DNIEPER, 1), "d " * 10)
    async with sit(session) as player:
        await player.types("t")
        legend, *rows = player.text.split("\n")[-4:-1]
        assert re.search("[•*]playable +drawable", legend)
        assert re.findall(r"[•*](\w+?)[♣♦♥♠CDHS]", "".join(rows)) == ["4", "3"]

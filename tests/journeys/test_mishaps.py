"""A game outlasts a kill and a ruined file, and is then won."""

import signal

import pytest

from tests.journeys import words
from tests.journeys.routes import Keys, Mouse, Plain, Route
from tests.journeys.test_games import WON, first
from tests.support.known_games import WINS
from tests.support.sessions import DNIEPER, lose, play

BEGUN, STOPPED = 60, 66


@pytest.fixture
def begun(unhurried, library):
    lose(library)
    play(library.deal(DNIEPER, WINS["dnieper"][0]), " ".join(map(str, WON.moves[:BEGUN])))


def cards_shown(player):
    player.quiet(0.2)
    return player.screen.display[1:-2]


@pytest.mark.parametrize(("before", "after"), [(Keys, Mouse), (Mouse, Plain), (Plain, Keys)])
def test_a_killed_game_comes_back_as_it_was_with_its_undo(begun, before, after):
    with before() as player:
        player.sees(words.MOVES.format(BEGUN))
        player.plays(first(WON, STOPPED), BEGUN)
        if before is Plain:
            player.says("i")
        player.sees(words.MOVES.format(STOPPED))
        cards = before is Keys and cards_shown(player)
        player.ends(signal.SIGKILL)
    with after() as player:
        player.sees(words.MOVES.format(STOPPED))
        assert not cards or cards_shown(player) == cards
        player.takes(words.UNDO)
        player.plays(WON, STOPPED - 1)
        player.wins()
        player.sees(words.FIRST_WIN)


@pytest.mark.parametrize("mishap", ["overwritten", "deleted"])
def test_a_ruined_file_is_rescued_and_its_game_is_won(begun, library, home, mishap):
    library.close()  # That makes the day's backup.
    if mishap == "overwritten":
        with (home / "dnieper.db").open("r+b") as file:
            file.write(b"Dear diary" * 50)
        with Route("games") as command:
            command.sees(words.RESCUE_ADVICE)
        with Route("rescue") as command:
            command.sees(words.RESCUED)
            assert command.ends() == 0
    else:
        (home / "dnieper.db").unlink()
    with Keys() as player:
        if mishap == "deleted":
            player.sees(words.RESCUE_OFFER)
            player.type("\r")
        player.sees(words.MOVES.format(BEGUN))
        player.plays(WON, BEGUN)
        player.wins()
        player.sees(words.FIRST_WIN, words.CLEAN_WIN)

"""Playing stored games, for the tests and scripts."""

import io
from contextlib import closing

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.play.library import Library
from dnieper_tui.play.transfer.export import export_lines
from dnieper_tui.play.transfer.importing import import_games
from harness.known_games import HOPELESS, WINS

DNIEPER = GAMES["dnieper"]


def play(session, moves):
    for text in moves.split():
        if session.status != "won":
            session.play(session.rules.read_move(session.game.position, text))
            session.look_for_dead_end()
    return session


def win(library, game="dnieper", rules=None):
    deal, moves = WINS[game]
    return play(library.deal(rules or GAMES[game], deal), moves)


def lose(library, deal=HOPELESS[0]):
    """Deals 10 and 30 both meet a dead end after one pass."""
    return play(library.deal(DNIEPER, deal), HOPELESS[1])


def give_up(library, deal, rules=DNIEPER):
    session = play(library.deal(rules, deal), "d")
    session.give_up()
    return session


def sitting_at(library, rules, position):
    """A session whose cards are laid out by hand. It plays and saves, but would not load again."""
    session = library.deal(rules, 1)
    session.game = Game(rules, (position,))
    return session


def stored(home, game_id=1):
    """What a fresh start would find."""
    with closing(Library(home)) as library:
        return library.load(game_id)


def export(library):
    return "".join(f"{line}\n" for line in export_lines(library.database.folder.path, lambda *_: None))


def merge(library, text):
    return import_games(library, io.BufferedReader(io.BytesIO(text.encode())), lambda *_: None)

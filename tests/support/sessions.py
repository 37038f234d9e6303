"""Playing stored games, for the tests and scripts."""

import io
from contextlib import closing
from functools import cache

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import WASTE
from dnieper_tui.play.history.dailies import Dailies
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.reviews.reviewer import Reviewer
from dnieper_tui.play.transfer.exporting import export_lines
from dnieper_tui.play.transfer.importing import import_games
from dnieper_tui.solver.results.judgement import Cause, Judgement
from dnieper_tui.solver.results.review import DealReport, Review
from dnieper_tui.solver.results.verdict import TurningPoint
from dnieper_tui.solver.solve import solve
from tests.support.known_games import HOPELESS, THROWN_AWAY, WINS
from tests.support.puzzles import TWO_KINGS, two_kings
from tests.support.tables import table

DNIEPER = GAMES["dnieper"]


def play(session, moves, may_lose=True):
    for text in moves.split():
        if session.status != "won":
            session.play(session.rules.read_move(session.game.position, text))
            if may_lose:
                session.look_for_dead_end()
    return session


def win(library, game="dnieper", rules=None):
    deal, moves = WINS[game]
    return play(library.deal(rules or GAMES[game], deal), moves, may_lose=False)


def lose(library, deal=HOPELESS[0]):
    """Deals 10 and 30 both meet a dead end after one pass."""
    return play(library.deal(DNIEPER, deal), HOPELESS[1])


def give_up(library, deal, rules=DNIEPER):
    session = play(library.deal(rules, deal), "d")
    session.give_up()
    return session


def sitting_at(library, rules, position):
    """Give a session whose cards are laid out by hand. It plays and saves, but would not load again."""
    session = library.deal(rules, 1)
    session.game = Game(rules, (position,))
    return session


def won_with_the_coach(library, rules, deal):
    session = library.deal(rules, deal, "easy")
    session.game = Game(rules, (table("KH", foundations=(13, 13, 12, 13)),))
    session.use("coach")
    return play(session, "1-f")


def before_the_wrong_king(library):
    """Give a game in which `w-4` is a clear mistake."""
    return play(library.deal_position(two_kings().rules, TWO_KINGS), "4-1 d")


def nothing_to_draw(library):
    """Give a game with no stock or waste, in which the Q♥ can turn up a card."""
    columns = "<QS> <KH> <JS> QH", "KS", "<QD> <QC> <JH> TS", "KD", "KC"
    return play(library.deal_position(DNIEPER, table(*columns, foundations=(11, 11, 10, 9))), "3-f")


def stored(home, game_id=1):
    """Give what a fresh start would find."""
    with closing(Library(home)) as library:
        return library.load(game_id)


def counts(library):
    """Give those of the statistics' counts of results that are not zero."""
    tally = vars(Statistics(library).tally(Scope()))
    return {name: tally[name] for name in ("won", "clean", "lost", "abandoned", "playing") if tally[name]}


def export(library):
    return "".join(f"{line}\n" for line in export_lines(library.database.folder.path, lambda *_: None))


def merge(library, text):
    return import_games(library, io.BufferedReader(io.BytesIO(text.encode())), lambda *_: None)


@cache
def _way_to_win(position):
    return solve(DNIEPER, position).moves


def reviewed(library):
    """Store a game lost by passing the Jack of clubs at move 18, with its puzzle. Nothing is sampled."""
    session = play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1])
    game, step = session.game, 17
    (better,) = (move for move in DNIEPER.legal_moves(game.positions[step]) if move.source == WASTE)
    cause = Cause("passed", "passed", None, (BY_CODE["JC"],), (better,), is_proved=True)
    win = (better, *_way_to_win(DNIEPER.after(game.positions[step], better)))
    chances = (0.5,) * (step + 1) + (0.25, 0)
    reviewer = Reviewer(library, session.saved, game)
    reviewer.take_answer(
        Review(
            "done",
            TurningPoint("winnable", step, win, step + 1, "mistake"),
            chances=chances,
            blind_chances=(*chances[1:-1], 0.25),
            judged={step: Judgement("mistake", (better,), cause, (0.5, 0.25))},
            lucky_steps=(step + 1,),
        )
    )
    reviewer.take_answer([True])  # It makes a puzzle.
    reviewer.take_answer(DealReport(searched=True, shortest=100, coach_won=True))
    return session


def store_review(library, saved, *kinds):
    """Store all that the statistics read of a game's review, so that none is left to work out."""
    library.games.save_verdict(saved.id, "winnable")
    library.reviews.save(saved, "{}", kinds, [])
    library.reviews.save_report(saved.id, 100, True)


def lost_by(library, *kinds):
    """Give up a game for each kind of mistake, and store that as its review's one."""
    for deal, kind in enumerate(kinds, 100):
        store_review(library, give_up(library, deal).saved, kind)


def win_daily(library, day=None):
    """Win Dnieper's deal for a day from its last card, whatever its cards are. It would not load again."""
    session = library.deal_daily("dnieper", day)
    session.game = Game(DNIEPER, (table("KH", foundations=(13, 13, 12, 13)),))
    return play(session, "1-f")


def daily_streaks(library):
    dailies = Dailies(library)
    return dailies.streak, dailies.best_streak

"""What the line-by-line mode reads out."""

from ..engine.game import Game
from ..engine.moves import STOCK, WASTE, Pile
from ..engine.rules.base import pile_name
from ..engine.words import counted, describe, passes_left, sentence
from ..play.clock import clock_face
from ..play.library import Library
from ..play.reports import dead_end_in_words, finish_in_words, percent, win_in_words
from ..play.session import Session
from ..play.statistics import Scope, Statistics

HELP = """Type a move or a command, then Enter.
A move is where from, then where to: 7 3, w 5, 4 f. The columns have numbers, w is the waste, f the
foundations and k the King foundations. 3-5x2 moves exactly two cards.
A pile alone, or the word stock, reads it out.
d draws. t reads the table. m lists the moves. u undoes, r redoes, and R restarts the deal.
h gives a hint. a sends up safe cards. v says whether the game can be won, and b goes back to where it could.
n deals again with the same rules, and dnieper, nationale, dnipro or nation deals that game.
s gives the statistics. rules explains the game. q quits; the game is always saved."""


def one_pile(game: Game, pile: Pile) -> str:
    rules, position = game.rules, game.position
    cards = position.cards(pile) if not pile.is_foundation else ()
    if pile == STOCK:
        parts = [counted(len(cards), "card"), passes_left(rules, position)]
    elif pile == WASTE:
        parts = [f"{'under it ' * bool(n)}{card}" for n, card in enumerate(cards[: -rules.fan - 1 : -1])]
    elif pile.is_foundation:
        parts = [
            str(card) for each in rules.foundations if each.group == pile for card in position.face_up(each)
        ]
    else:
        down = position.down[pile.slot]
        parts = [f"{down} face down"] * bool(down) + [str(card) for card in cards[down:]]
    name = pile_name(pile).removeprefix("the ") + "s" * pile.is_foundation
    return f"{sentence(name)}: {', '.join(filter(None, parts)) or 'empty'}."


def whole_table(session: Session) -> list[str]:
    game, rules = session.game, session.rules
    score = f", score {game.score}" * (rules.scoring != "none")
    return [
        *(one_pile(game, pile) for pile in (*rules.stock_piles, *rules.foundation_groups, *rules.columns)),
        f"Moves {game.move_count}{score}, time {clock_face(session.seconds)}.",
    ]


def changes(before: Game, game: Game) -> list[str]:
    """The moves made or taken back, and then the piles that are different."""
    lines = [f"Back to move {game.move_count}."] * (game.index < before.index)
    for index in range(before.index, game.index):
        move = game.log[index].move
        lines.append(
            f"{sentence(describe(game.rules, game.positions[index], move))}." if move else "Restarted."
        )
    piles = () if game.won else (*game.rules.stock_piles, *game.rules.columns)
    return lines + [
        one_pile(game, each) for each in piles if game.position.cards(each) != before.position.cards(each)
    ]


def legal_moves(game: Game) -> list[str]:
    rules, position = game.rules, game.position
    lines = [f"{move}: {describe(rules, position, move)}." for move in rules.legal_moves(position)]
    return lines or ["There are no moves."]


def result(session: Session) -> list[str]:
    """A win, a dead end or a finish on offer; else nothing."""
    if session.status == "won":
        facts = (line.replace("   ", ", ") for line in win_in_words(session))
        return [". ".join(["You won", *facts, "Type n for a new game."])]
    if session.status == "lost":
        return [f"{dead_end_in_words(session.game)}. Type u to undo, R to restart, or n for a new game."]
    return [f"{finish} Type a to finish it."] if (finish := finish_in_words(session)) else []


def standing(library: Library) -> str:
    statistics = Statistics(library)
    tally, (current, best) = statistics.tally(Scope()), statistics.current_and_best(None)
    rate = f" Win rate {percent(tally.win_rate)}." * bool(tally.finished)
    return (
        f"Won {tally.won}, lost {tally.lost}, given up {tally.abandoned}, unfinished {tally.playing}."
        f"{rate} Streak {current}, best {best}."
    )

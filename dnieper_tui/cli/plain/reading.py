"""What the line-by-line mode reads out."""

from ...engine.game import Game
from ...engine.moves import STOCK, WASTE, Pile
from ...engine.rules.base import pile_noun
from ...engine.words import counted, describe, either, passes_left, sentence
from ...play.clock import clock_face
from ...play.library import Library
from ...play.reports import percent
from ...play.session import Session
from ...play.statistics import Scope, Statistics
from ...play.table.messages import Message

# How an offer is put. One that is not here has no command.
_OFFERS = {
    "undo": "u to undo",
    "restart": "R to restart",
    "rewind": "b to rewind",
    "send_up": "a to finish it",
    "new_game": "n for a new game",
}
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
        shown = cards[-rules.fan :][::-1]
        parts = [f"under it {card}" if depth else str(card) for depth, card in enumerate(shown)]
    elif pile.is_foundation:
        parts = [
            str(card) for each in rules.foundations if each.group == pile for card in position.face_up(each)
        ]
    else:
        down = position.down[pile.slot]
        parts = [f"{down} face down" if down else "", *map(str, cards[down:])]
    name = f"{pile_noun(pile)}s" if pile.is_foundation else pile_noun(pile)
    return f"{sentence(name)}: {', '.join(filter(None, parts)) or 'empty'}."


def whole_table(session: Session) -> list[str]:
    game, rules = session.game, session.rules
    score = "" if rules.scoring == "none" else f", score {game.score}"
    return [
        *(one_pile(game, pile) for pile in (*rules.stock_piles, *rules.foundation_groups, *rules.columns)),
        f"Moves {game.move_count}{score}, time {clock_face(session.seconds)}.",
    ]


def changes(before: Game, game: Game) -> list[str]:
    """The moves made or taken back, and then the piles that are different."""
    lines = [f"Back to move {game.move_count}."] if game.index < before.index else []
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


def told(message: Message) -> str:
    sentences = [message.text, ", ".join(message.facts), *message.details]
    if offers := [_OFFERS[offer.action] for offer in message.offers if offer.action in _OFFERS]:
        sentences.append(f"Type {either(offers)}")
    return " ".join(each if each.endswith((".", "?")) else f"{each}." for each in sentences if each)


def standing(library: Library) -> str:
    statistics = Statistics(library)
    tally, (current, best) = statistics.tally(Scope()), statistics.current_and_best(None)
    rate = f" Win rate {percent(tally.win_rate)}." if tally.finished else ""
    return (
        f"Won {tally.won}, lost {tally.lost}, given up {tally.abandoned}, unfinished {tally.playing}."
        f"{rate} Streak {current}, best {best}."
    )

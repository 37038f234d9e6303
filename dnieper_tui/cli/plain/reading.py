"""What the line-by-line mode reads out."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby, pairwise

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW, STOCK, WASTE, Move, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules, pile_name, pile_noun
from ...engine.words import counted, describe, either, passes_left, sentence
from ...play.history.marks import FIRST_TRY
from ...play.learning.tips import how_to_win
from ...play.table.messages import Message, ShowWin
from ...play.table.stock_list import SeenStock, distance_in_words
from ...solver.results.hint import NOTHING_USEFUL
from .console import pile_called

# How an offer is put, by its sense or else its action. One that is not here has no command.
_OFFERS = {
    "undo": "u to undo",
    "restart": "R to restart",
    "verdict": "v to hear if this can still be won",
    "watch_coach": "c to hear the coach play on",
    "rewind": "b to rewind",
    "show_me": "m to hear a way",
    "send_up": "a to finish it",
    "give_up": "x to give up",
    "next_deal": "n for a new deal",
    "new_game": "daily to play it",
    "copy_deal": "y to share it",
    "look_back": "l to review it",
    "allow": "yes to take that up",
    "another_try": "R to try again",
    "lift_option": "allow to have this from the next deal on",
    "before_mistake": "b to go back",
    "better_moves": "m to hear the better way",
}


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


def piles(game: Game) -> list[str]:
    rules = game.rules
    return [one_pile(game, pile) for pile in (*rules.stock_piles, *rules.foundation_groups, *rules.columns)]


def about(game: Game, word: str) -> list[str]:
    """Read out the rules, the legal moves or a pile, if the word asks for one of them."""
    if word == "rules":
        return game.rules.explain()
    if word == "moves":
        return legal_moves(game)
    pile = STOCK if word == "stock" and STOCK in game.rules.piles else pile_called(game.rules, word)
    return [one_pile(game, pile)] if pile else []


def tips(rules: Rules) -> list[str]:
    advice = how_to_win(rules)
    return [f"How to win. {advice.about}".strip(), *(f"{tip.rule} {tip.reason}" for tip in advice.tips)]


def _announced(rules: Rules, position: Position, move: Move) -> str:
    """Put a move into words for a player who cannot see how many cards it takes along."""
    if move.cards == 1 or not move.target.is_column:
        return describe(rules, position, move)
    moved = position.face_up(move.source)[-move.cards :]
    in_order = all(rules.builds_on(over, under) for under, over in pairwise(moved))
    count, first, last = move.cards, moved[0], moved[-1]
    cards = f"a run of {count}, {first} to {last}" if in_order else f"a group of {count}, {first} to {last}"
    if under := position.cards(move.target):
        return f"{cards}, onto {under[-1]}"
    return f"{cards}, to empty {pile_name(move.target)}"


def choices(game: Game, moves: Sequence[Move]) -> str:
    ways = "; ".join(f"{each} for {describe(game.rules, game.position, each)}" for each in moves)
    return f"Which one? Type {ways}."


def changes(before: Game, game: Game) -> list[str]:
    """Read out the moves made or taken back, and then the piles that are different."""
    made = game.log[before.index : game.index]
    if made and WASTE in game.rules.piles and all(step.move == DRAW for step in made):
        return [_drawn(game, len(made))]
    lines = [f"Back to move {game.move_count}."] if game.index < before.index else []
    steps = [
        sentence(_announced(game.rules, game.positions[index], step.move)) if step.move else "Restarted"
        for index, step in enumerate(made, before.index)
    ]
    for words, run in groupby(steps):
        lines.append(f"{words}." if (times := len(list(run))) == 1 else f"{words} {times} times.")
    shown = () if game.won else (*game.rules.stock_piles, *game.rules.columns)
    return lines + [
        one_pile(game, each) for each in shown if game.position.cards(each) != before.position.cards(each)
    ]


def _drawn(game: Game, draws: int) -> str:
    position = game.position
    if not position.waste:
        return f"Redeal. {one_pile(game, STOCK)}"
    left = f"{len(position.stock)} left." if position.stock else "The stock is empty."
    waste = one_pile(game, WASTE)
    return f"Drew {draws} times. {waste} {left}" if draws > 1 else f"{waste} {left}"


def whereabouts(game: Game, card: Card) -> str:
    """Say where a card is, going only by what the player has seen."""
    rules, known = game.rules, game.view.known
    places = []
    for pile in rules.piles:
        cards, name = known.cards(pile), pile_name(pile)
        for depth in (depth for depth, each in enumerate(reversed(cards)) if each == card):
            if pile == STOCK or (pile == WASTE and depth >= rules.fan):
                places.append(f"in {name}")
            elif depth > 1:
                places.append(f"in {name}, under {depth} cards")
            else:
                places.append(f"in {name}, under {cards[-1]}" if depth else f"on top of {name}")
    return f"{card} is {', and '.join(places)}." if places else f"{card} has not been seen."


def stock_seen(stock: SeenStock) -> list[str]:
    cards, unseen = stock.cards, stock.unseen
    near = sorted((each for each in cards if each.draws is not None), key=lambda each: each.draws or 0)
    lines = []
    for each in near:
        far = distance_in_words(each)
        lines.append(f"{each.card}, {far}, can be played." if each.fits else f"{each.card}, {far}.")
    if out_of_reach := [str(each.card) for each in cards if each.draws is None]:
        lines.append(f"Out of reach: {', '.join(out_of_reach)}.")
    if unseen:
        lines.append(f"{counted(unseen, 'card')} not seen yet.")
    return lines or ["The stock and the waste are empty."]


def stock_in_order(stock: SeenStock) -> str:
    """Read out the order of the seen cards, which settles what comes up after one of them is taken."""
    cards, fan = [str(each.card) for each in stock.cards], stock.fan
    draws = (", ".join(cards[first : first + fan]) for first in range(0, len(cards), fan))
    return f"In order, from the start of a pass: {'; '.join(draws)}."


def _line_of_moves(game: Game, moves: Sequence[Move]) -> list[str]:
    """Read out some moves from a game's position, with a line for each and the draws before it."""
    rules, position, lines, draws = game.rules, game.position, [], 0
    for move in moves:
        if move == DRAW:
            draws += 1
        else:
            words = f"{describe(rules, position, move)}: {move}."
            lines.append(f"{counted(draws, 'draw')}, then {words}" if draws else sentence(words))
            draws = 0
        position = rules.after(position, move)
    return [*lines, f"{counted(draws, 'draw')}."] if draws else lines


def way_to_win(win: ShowWin) -> list[str]:
    heading = f"A way to win, in {counted(len(win.moves), 'move')}. Your own game stays as it is."
    return [heading, *_line_of_moves(win.game, win.moves)]


def coachs_game(game: Game, moves: Sequence[Move]) -> list[str]:
    won = reduce(game.rules.after, moves, game.position).won
    return [*_line_of_moves(game, moves), "The coach won." if won else f"{sentence(NOTHING_USEFUL)}."]


def legal_moves(game: Game) -> list[str]:
    rules, position = game.rules, game.position
    lines = [f"{move}: {_announced(rules, position, move)}." for move in rules.legal_moves(position)]
    return lines or ["There are no moves."]


def told(message: Message) -> str:
    """Put a table's message in one line, with what to type for each of its offers."""
    details = (each.removeprefix(f"{FIRST_TRY} ") for each in message.details)
    sentences = [message.text, *details, ", ".join(message.facts)]
    ways = (_OFFERS.get(offer.sense or offer.action) for offer in message.offers)
    if offers := [way for way in ways if way]:
        sentences.append(f"Type {either(offers)}")
    return " ".join(each if each.endswith((".", "?")) else f"{each}." for each in sentences if each)

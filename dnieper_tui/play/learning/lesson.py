"""The lesson's deal, and the steps by which the player is led through it."""

from typing import NamedTuple

from ...engine.automatic import finish, sent_up
from ...engine.cards import BY_CODE
from ...engine.catalogue import GAMES
from ...engine.game import Game
from ...engine.moves import Move, parse_move
from ...engine.position import Cards, Position

RULES = GAMES["dnieper"]
# The cards are stacked so that each step's move is the plain one to make, and so that
# no way of playing the player's own part can lose. The tests try every way.
_COLUMNS = (
    "4H",
    "2S AS",
    "7S KC 6S",
    "7H 7C 7D 5H",
    "6D 5C 4S 3H 2D",
    "5D 3S AC AD 4C 2H",
    "6H 6C 5S 4D 3D 3C 2C",
)
_STOCK = "KH QC QH AH QS KD KS JC JH QD JS JD TC TS TD TH 9C 9H 9S 9D 8D 8C 8S 8H"


def _cards(codes: str) -> Cards:
    return tuple(BY_CODE[code] for code in codes.split())


DEAL = Position(tuple(map(_cards, _COLUMNS)), down=tuple(range(len(_COLUMNS))), stock=_cards(_STOCK))


class LessonStep(NamedTuple):
    """One thing to learn. Its words fit three lines of the smallest board, with how to do the task."""

    teaching: str
    task: str
    moves: str = ""  # that do the task, in notation
    shown: bool = True  # otherwise the player is told how only after a hint or a wrong move
    quick: bool = False  # it teaches the shortcut to a card's best place


_GUIDED = (
    LessonStep(
        "You win by moving all 52 cards to the four foundations. Each takes one suit, starting with its Ace.",
        "Send the A♠ to its foundation",
        "2-f",
    ),
    LessonStep(
        "Well done! The card under it turned up. The order is Ace, 2 to 10, then Jack, Queen and King.",
        "Send the 2♠ up the quick way",
        "2-f",
        quick=True,
    ),
    LessonStep(
        "The seven columns build the other way: downwards, red and black in turn. A red 5 fits a black 6.",
        "Put the 5♥ on the 6♠",
        "4-3",
    ),
    LessonStep(
        "Good. Cards in order like that are a run, and a run moves as one. Take it by its highest card.",
        "Put the 6♠ on the 7♦",
        "3-4x2",
    ),
    LessonStep(
        "You found a King! Only a King can fill an empty column, and you have one waiting.",
        "Move the K♣ to column 2",
        "3-2",
    ),
    LessonStep(
        "Nothing more moves in the columns. That is what the stock is for: it has the rest of the pack.",
        "Draw some cards",
        "d",
    ),
    LessonStep(
        "A draw turns three cards onto the waste. Only the top one can be played, and a Queen fits a King.",
        "Put the Q♥ on the K♣",
        "w-2",
    ),
    LessonStep(
        "Often the top card fits nowhere, so you draw again. Keep an eye out for Aces as they go by.",
        "Draw until none are left",
        "d d d d d d d",
    ),
    LessonStep(
        "Did you see the A♥? It was covered, but you get another chance: the waste can be the stock again.",
        "Turn the waste over",
        "d",
    ),
    LessonStep(
        "That was a redeal. You took the Q♥ out, so this time the threes fall differently.",
        "Draw once more",
        "d",
    ),
    LessonStep("There it is! You know where an Ace goes.", "Play the A♥", "w-f", shown=False),
)
_OWN_PART = (
    LessonStep(
        "Now on your own. Games are won by turning up the face-down cards. Any move can be undone.",
        "Turn up three cards",
        shown=False,
    ),
    LessonStep(
        "That is one. A card that turns up often has a move of its own.", "Turn up two more", shown=False
    ),
    LessonStep("That is two. You are getting the hang of it.", "Turn up one more", shown=False),
)
LAST_STEP = LessonStep(
    "A card sent up may still be needed, to build on. Send up plays only the safe ones: here, all of them.",
    "Win the game",
)
STEP_COUNT = len(_GUIDED) + 2  # The player's own part counts as one.
# Every guided move in turn, with the number of its step.
_LINE = [
    (number, parse_move(text)[0]) for number, step in enumerate(_GUIDED, 1) for text in step.moves.split()
]


def step_of(game: Game) -> tuple[int, LessonStep]:
    """Return the step that a game of the lesson's deal has reached, and its number from 1."""
    if game.index < len(_LINE):
        number, _ = _LINE[game.index]
        return number, _GUIDED[number - 1]
    turned_up = sum(game.positions[len(_LINE)].down) - sum(game.position.down)
    return (STEP_COUNT - 1, _OWN_PART[turned_up]) if turned_up < len(_OWN_PART) else (STEP_COUNT, LAST_STEP)


def guided_moves(game: Game) -> list[Move]:
    """Return the moves that are still to be made before the player's own part."""
    return [move for _, move in _LINE[game.index :]]


def next_move(game: Game) -> Move | None:
    """Return a move that does the present step's task, or None at the last step."""
    if moves := guided_moves(game):
        return moves[0]
    if step_of(game)[1] is LAST_STEP:
        return None
    position = game.position
    turning = [
        move for move in RULES.legal_moves(position) if RULES.after(position, move).down != position.down
    ]
    return max(turning, key=lambda move: move.target.is_foundation)


def moves_to_win(position: Position) -> list[Move]:
    """Return the moves that send every card up from the last step: the safe ones, and then the rest."""
    safe = sent_up(RULES, position, "safe")
    for move in safe:
        position = RULES.after(position, move)
    return [*safe, *(finish(RULES, position, redeal=True) or ())]

"""What `?` says in a game: a few lines to start with, and the rest by topic."""

from ...engine.moves import KING_FOUNDATIONS, STOCK, WASTE
from ...engine.rules.base import Rules

_AIDS = (
    "h gives a hint, and Enter alone then plays it. stuck says what else can help.",
    "v gives the verdict: can this be won? b goes back to where it could, and m reads out a way to win.",
    "c reads out how the coach would play on. rules explains the game, and tips says how to win it.",
    "coach on has the coach warn you of a clear mistake, and coach off keeps it quiet.",
    "z gives puzzles, some from your mistakes. learn gives a three-minute lesson in Klondike.",
)
_DEALS = (
    "n deals again with the same rules, and so does Enter alone after a win. x gives up.",
    "classic deals the solitaire most people know. dnieper, nationale, dnipro or nation deals that game.",
    "level easy, medium, hard or any sets the level of new deals. turn 1 or turn 3 sets Dnieper's draw.",
    "daily plays today's deal, and daily 2027-01-01 an earlier day's. y shares a deal or its result.",
    "calendar reads out this month's daily deals, and calendar 2027-01 another's.",
)
_RESULTS = (
    "l reviews a game that has ended, and more tells the rest.",
    "m or better then plays its better line, and better 12 the one for move 12.",
    "try goes on from where that game could be won, and try 12 from before move 12.",
    "s gives the statistics, and s easy those of easy deals. skill sets you beside the coach.",
)


def help_on(rules: Rules, words: list[str]) -> list[str]:
    """Give the help on a topic, which is taken from the front of the words, or else the first lines."""
    topics = {"play": _playing(rules), "aids": _AIDS, "deals": _DEALS, "results": _RESULTS}
    topics["all"] = (*_first_lines(rules), *(line for lines in topics.values() for line in lines))
    if words and words[0] in topics:
        return list(topics[words.pop(0)])
    return [*_first_lines(rules), "For more, type ? play, ? aids, ? deals, ? results or ? all."]


def _first_lines(rules: Rules) -> tuple[str, ...]:
    if WASTE in rules.piles:
        piles = "w is the waste and f the foundations. d draws."
    elif KING_FOUNDATIONS in rules.foundation_groups:
        piles = "f is the foundations that build up, and k those that build down."
    else:
        piles = "f is the foundations. d deals a row." if STOCK in rules.piles else "f is the foundations."
    return (
        f"A move is where from, then where to, then Enter: 7 3, or 4 f. {piles}",
        "table reads the cards, u undoes, h gives a hint, n deals again, and q quits; the game is saved.",
    )


def _playing(rules: Rules) -> tuple[str, ...]:
    stock = (
        "stock reads the stock. e draws on to a card that can be played.",
        "t lists the stock seen so far, and draw to qh gets one of those cards.",
    )
    return (
        "7 to 3 is a move too, and 3-5x2 moves exactly two cards. moves lists the moves.",
        "A pile alone reads it out, and i the whole table. where queen of hearts, or where qh, finds a card.",
        *(stock if WASTE in rules.piles else ()),
        "a sends up safe cards. r redoes, and R restarts the deal.",
    )

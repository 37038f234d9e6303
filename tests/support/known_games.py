"""Games whose course is known, for the tests and scripts that play them."""

from dnieper_tui.engine.game import Game

# For each game, a deal and a line that wins it.
WINS = {
    "dnieper": (
        8,
        "d d d d d d d d w-3 7-3 7-3 1-7 w-3 2-3 2-5 w-1 3-1x6 w-1 w-f w-6 w-6 w-f d d d d w-1 5-1x2 6-5x3 "
        "7-6x2 7-6 7-4 4-7x2 5-2x4 5-4 d d w-4 w-f 3-f w-3 d d d d w-2 d w-f d d d w-2 w-2 4-2x3 4-f 1-f "
        "6-4x4 6-5 6-f 6-f d d w-f w-1 1-6x2 1-f 6-1x3 7-6x3 7-f 4-f 5-f w-f d w-f 4-f d d w-3 w-f 1-f 2-f "
        "1-5x4 1-f 5-1x5 5-f 1-f 1-f 2-f 1-f 2-f 1-f 2-f 2-f 1-f 4-f 4-f 1-f 2-f 1-f 2-f 3-f 6-f 3-f 6-f "
        "6-f w-f 2-f d w-f 4-f 1-f 1-f 1-f 2-f 3-f 2-f",
    ),
    "nationale": (
        1,
        "6-f 7-f 7-6 7-2 d d w-f d d d d w-6 d d d d w-f 5-f 4-f 6-5x3 6-f 6-f 3-f 3-5 d d d d d d d w-f d "
        "d d d d d w-f 7-f d d d w-f 6-f 6-f 5-6x5 d d d w-f d w-f 7-f 7-f 2-7x2 d d d d d d d d d w-f d "
        "w-f d d w-f d w-f w-f d w-f 2-f 4-2 d d w-f 3-f 4-3 4-f 5-f 3-f d w-f d d w-f d d d w-f w-f d w-f "
        "6-f d w-f 7-f 7-f 6-f 7-f 6-f 6-f 5-f 5-f d w-f 6-f d d w-f d w-f 1-f 2-f",
    ),
    "dnipro": (
        12,
        "d 2-4x2 d 4-6x5 5-4x3 2-7x2 5-2 1-2x3 6-2x4 d 4-3x3 6-5x5 5-6x7 3-4x4 2-7x2 7-2x4 7-2x4 d 3-4 6-1 "
        "4-2x2 7-4 7-4 2-7x16 1-4x3 6-1x2 1-6x3 1-2 7-1x17 1-6x18 6-1x26 4-6x10 1-4x24 4-1x15 2-4x4 2-5 "
        "6-5x6 1-6x5 4-2x14 5-4x2 3-7x3 3-1 3-6 3-4 7-6 7-6x2 5-6x6 1-4x6 2-1x14 6-2x20 1-6x21 6-4x11 4-f "
        "4-6x8 6-2x19 2-1x9 2-1x4 1-f 2-1x6 2-1x7 1-f 2-f",
    ),
    "nation": (
        17,
        "2-k 5-f 11-k 7-9 2-9 10-1 10-k 12-8 7-12 7-f 7-k 5-k 5-k 5-f 5-8 5-6 5-f 10-f 5-k 2-5 2-k 2-f 2-11 "
        "2-f 2-f 1-2 1-f 2-f 1-10 1-2 1-k 1-2 1-f 1-k 10-k 10-k 9-10 9-10 9-10 5-9 12-5 12-f 5-f 3-12 6-5 "
        "6-7 5-7 3-5 3-1 8-3 8-k 3-k 3-k 3-f 9-f 9-f 3-k 4-k 12-f 12-f 6-f 12-k 12-f 5-f 4-f 11-f 11-f 11-k "
        "11-k 6-k 6-k 6-k 10-k 11-f fD-k 1-k 1-k 10-6 9-1 10-6 10-f 6-f 6-f 6-f 6-f 8-6 8-k 11-k 4-5 4-11 "
        "4-f 4-f 8-f 8-7 8-5 8-f 8-k 8-f 12-f 12-k 4-k 7-k 7-k 7-k 9-5 9-k 9-f 9-k 12-k 9-f 7-f 11-k 11-k "
        "4-k 3-f 3-k 10-k 10-f 10-k 1-k 11-2 7-1 7-2 7-f 1-f 6-2 6-f 2-f 2-f 2-f 2-f 2-f 5-1 5-1 5-k 1-k "
        "1-k",
    ),
}
# Dnieper deals. The first has no way to win. The second is winnable, and thrown away.
HOPELESS = (10, "d d d d d d d d")
THROWN_AWAY = (52, "7-1 5-3 7-5 6-7 6-2 5-1x2 7-5x2 3-5x2 4-3 3-7x2 d d d d w-f d d d d")
# Lost at move 13, by taking an Ace from the stock.
REGROUPED = (12345, "5-f d d d d d d d d d d d w-f d d d d d w-f")
# Dnieper's daily deal of this day, a line that meets a dead end, and one that wins.
DAILY_DAY, DAILY_LOSS = "2027-01-02", "1-f 3-4 d d w-f w-f w-f d d d d d d"
DAILY_WIN = (
    "1-f d d w-f d d d d d d d d d w-7 w-f w-f d d w-6 d w-1 d d w-f 3-f d d d d w-5 d w-6 d w-1 d d w-1 "
    "6-1x3 5-6x2 7-5x2 6-7x3 6-f w-7 d d d w-6 5-6x3 5-f 5-1 7-5x5 5-7x6 7-5x7 7-f w-5 4-5 4-f 2-f 6-f "
    "4-3 4-2 7-3 7-4 w-7 3-7x3 3-f w-f w-f 6-f 5-f 6-f 6-f w-f 5-f 5-f 7-f 1-f 5-f 7-f d w-f w-f 2-f 1-f "
    "5-f 7-f w-f 7-f d w-f 4-f w-3 w-f 6-f 2-f 1-f 5-f 5-f 7-f 3-f 6-5 6-f 1-f 5-f 1-f 5-f 1-f 5-f 1-f"
)


def played(rules, start, moves=""):
    """Give the game after some moves from a deal number or a position."""
    deal = rules.deal(start) if isinstance(start, int) else start
    return Game.replayed(rules, deal, [(text, False, 0) for text in moves.split()])

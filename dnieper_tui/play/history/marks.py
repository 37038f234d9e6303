"""The marks that stand for results and for moments in a game. Each has one meaning, on every screen.

Their shapes differ, so none relies on its colour. None is a plain ring, which kitty draws too thin to see.
"""

FIRST_TRY = "★"  # a daily deal won on the first try
WON = "●"
NOT_WON = "◎"  # played, but not won
MISTAKE = "✕"
TURNING_POINT = "!"  # where a game that could be won was lost, or given up
LUCKY, UNLUCKY = "▲", "▼"

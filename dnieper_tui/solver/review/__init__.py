"""Reviews a game that has ended, and makes puzzles from its mistakes."""

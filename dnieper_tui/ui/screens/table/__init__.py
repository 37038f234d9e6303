"""The board's view of a table, be it a game or a puzzle."""

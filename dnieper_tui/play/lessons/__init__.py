"""Learning from games: their reviews, the puzzles that come of them, and skill."""

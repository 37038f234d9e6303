"""What there is to learn from a game: the review, and puzzles."""

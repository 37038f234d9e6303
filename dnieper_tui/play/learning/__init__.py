"""What a new player is taught: the lesson, the tips on how to win, and what to try next."""

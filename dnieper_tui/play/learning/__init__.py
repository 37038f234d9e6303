"""What a new player is taught: the lesson, and the tips on how to win."""

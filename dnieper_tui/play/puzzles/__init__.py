"""How puzzles are stored, and when each comes back."""

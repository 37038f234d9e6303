"""Puzzles: an attempt at one, how it is stored and when it comes back, and a sitting of several."""

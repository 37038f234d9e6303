"""Puzzles: an attempt at one, when it comes back, and a sitting of several."""

"""Hints and blame. Everything here works from what the player has seen."""

"""Unfinished games, then the history."""

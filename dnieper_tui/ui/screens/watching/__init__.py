"""Screens that show a game with nothing to play: replays, and demonstrations."""

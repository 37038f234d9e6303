"""This package is the screen that lists unfinished games, and then the history."""

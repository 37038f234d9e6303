"""This package is the screen of wins, losses, streaks and records."""

"""Wins, losses, streaks and records."""

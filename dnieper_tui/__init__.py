"""Solitaire for the terminal."""

__version__ = "2.5.0"

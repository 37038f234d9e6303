"""Solitaire for the terminal."""

__version__ = "2.2.0"

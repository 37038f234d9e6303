"""Solitaire for the terminal."""

__version__ = "2.1.0"

"""Solitaire for the terminal."""

__version__ = "2.4.0"

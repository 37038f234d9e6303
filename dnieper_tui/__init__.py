"""Solitaire for the terminal."""

__version__ = "2.3.0"

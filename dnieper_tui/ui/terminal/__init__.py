"""This package finds out what the terminal can show. It loads no Textual, so it can go first."""

"""This package draws cards with characters, for any terminal."""

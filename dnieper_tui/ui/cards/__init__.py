"""This package draws single cards, as text or as pictures."""

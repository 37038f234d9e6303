"""Verdicts, hints and reviews as plain values. Importing them loads no search."""

"""Verdicts, hints, reviews and winnable deals. Start from `solve.py`, `advice.py` and `deals.py`."""

"""Verdicts, hints, reviews and winnable deals. The ways in are `solve.py`, `advice.py` and `deals.py`."""

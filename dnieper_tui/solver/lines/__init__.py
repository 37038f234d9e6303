"""Analyses lines on the seen cards. A *step* is one card move with its draws, and a *line* a row of steps."""

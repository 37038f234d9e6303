"""The rules of the games: no clock, files or global randomness."""

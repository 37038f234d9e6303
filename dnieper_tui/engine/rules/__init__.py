"""One file for each family of games."""

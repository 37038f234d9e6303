"""The plans, tactics and samples that hints and blame are made from, using only what the player has seen."""

"""The cards, rules and games. Nothing here reads a clock or a file, or uses global randomness."""

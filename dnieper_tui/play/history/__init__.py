"""What the games played add up to: which of them count, and the statistics."""

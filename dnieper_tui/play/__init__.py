"""Games in progress, history, statistics and settings."""

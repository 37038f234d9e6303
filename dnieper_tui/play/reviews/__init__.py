"""Reviews of stored games, and what they show of the player's skill."""

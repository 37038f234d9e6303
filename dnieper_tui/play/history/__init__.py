"""What the games played add up to: the statistics, and the words for them."""

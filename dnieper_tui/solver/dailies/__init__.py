"""The daily deals, which are worked out ahead and listed in a text file for each game."""

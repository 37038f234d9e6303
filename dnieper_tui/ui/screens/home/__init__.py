"""The front door: go on, play today's deal, or deal."""

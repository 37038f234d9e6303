"""What a good player knows about each family of games."""

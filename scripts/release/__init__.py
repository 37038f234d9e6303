"""These scripts build the package, check it as a player would install it, and make its other files."""

"""This package has the widgets. Each is given what it shows, and posts a message when the player uses it."""

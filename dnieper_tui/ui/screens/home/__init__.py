"""This package is the home screen, where a player goes on with a game, plays today's deal, or deals."""

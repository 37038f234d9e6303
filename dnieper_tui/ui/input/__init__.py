"""This package turns keys into actions, in the order of typing. Nothing here knows the screens."""

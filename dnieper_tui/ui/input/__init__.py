"""From the terminal's bytes to an action. Nothing here knows the screens."""

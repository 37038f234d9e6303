"""This package is the Textual app, which joins the screens to each other and to the terminal."""

"""This package has the cells, colours and filters that everything on the screen is drawn with."""

"""This package has a file or a folder for each screen."""

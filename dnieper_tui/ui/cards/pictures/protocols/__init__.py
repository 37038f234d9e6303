"""This package has a module for each way of sending a picture to a terminal, and finds out which applies."""

"""This package draws cards as pictures, for the terminals that can show them."""

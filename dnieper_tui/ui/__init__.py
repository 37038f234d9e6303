"""This package is the full-screen interface, which is built on Textual."""

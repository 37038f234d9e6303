"""This package has what the screens have in common."""

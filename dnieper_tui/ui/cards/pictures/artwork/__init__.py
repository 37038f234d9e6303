"""This package draws the cards as SVG."""

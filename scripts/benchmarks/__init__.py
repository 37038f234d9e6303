"""These scripts measure the figures that the docs give. They change nothing."""

"""Playing line by line, for screen readers."""

"""Cards made of characters, for any terminal."""

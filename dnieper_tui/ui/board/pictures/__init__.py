"""Cards as pictures, for terminals that show kitty's Unicode placeholders."""

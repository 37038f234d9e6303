"""This package shows pictures with Sixel, which paints pixels over cells and remembers nothing."""

"""The fast search for Dnieper and Nationale. A module with a `.pxd` beside it is compiled in a wheel."""

from . import bits

COMPILED = not bits.__file__.endswith(".py")

"""Numbers for 64-bit hashes that come out the same compiled or not."""

WORD = 2**64 - 1  # cuts a product to what C would keep
STIR = 0x9E37_79B9_7F4A_7C15  # 2**64 over the golden ratio

"""Getting games out of the library and back in: exports, imports, backups and rescues."""

"""The command line."""

import gc

# Replaying games and loading libraries make many objects and no garbage, so looking for it often is waste.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

"""Where a player's files live."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

_SIGNS_OF_USE = ("dnieper.db", "backups")


def _chosen() -> Path | None:
    return Path(home).expanduser().absolute() if (home := os.environ.get("DNIEPER_HOME")) else None


def _places(variable: str, usual: Callable[..., Path]) -> list[Path]:
    """List where some files may be. On a Mac, only some releases of platformdirs heed an XDG variable."""
    if chosen := _chosen():
        return [chosen]
    if sys.platform == "darwin":
        places = [Path.home() / "Library/Application Support", Path(os.environ.get(variable, ""))]
        return [place / "dnieper" for place in places if place.is_absolute()]
    return [usual("dnieper", appauthor=False)]


def data_folders() -> list[Path]:
    """List the folders that have had saved games, or else give the usual one. Only a Mac can have two."""
    places = _places("XDG_DATA_HOME", platformdirs.user_data_path)
    used = [place for place in places if any((place / name).exists() for name in _SIGNS_OF_USE)]
    return used or places[:1]


def data_folder() -> Path:
    return data_folders()[0]


def keys_file() -> Path:
    files = [place / "keys.toml" for place in _places("XDG_CONFIG_HOME", platformdirs.user_config_path)]
    return next(filter(Path.exists, files), files[0])


def cache_folder() -> Path:
    """Give the folder for files that can be made again."""
    chosen = _chosen()
    return chosen / "cache" if chosen else platformdirs.user_cache_path("dnieper", appauthor=False)


def log_file() -> Path:
    """Give the file in which failures are logged. It exists only once something has failed."""
    return (_chosen() or platformdirs.user_log_path("dnieper", appauthor=False)) / "dnieper.log"

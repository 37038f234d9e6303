"""The files of the trained networks, which `scripts.training.coach` writes.

A file's first line is JSON. It has the style of rules, a fingerprint of the features and architecture that
the network was trained for, and the command that made it. The rest is the weights, compressed by zlib.
"""

import json
import zlib
from pathlib import Path

from .network import ARCHITECTURE

FINGERPRINT = f"{zlib.crc32(json.dumps(ARCHITECTURE).encode()):08x}"


class BadNetwork(OSError):
    """Raised for a network's file that is missing, damaged, or meant for other features or rules."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"The coach's network {path} {fault}. Install Dnieper again to replace it.")


def file_of(style: str) -> Path:
    """Give the file that is shipped for a style of rules, such as "draw 3, few passes"."""
    return Path(__file__).with_name("trained") / f"{style.replace(',', '').replace(' ', '-')}.network"


def write_weights(path: Path, style: str, weights: bytes, **recipe: str) -> None:
    """Write a network's file. The `recipe` says how it was made."""
    header = json.dumps({"style": style, "features": FINGERPRINT, **recipe})
    path.write_bytes(f"{header}\n".encode() + zlib.compress(weights))


def read_weights(path: Path, style: str) -> bytes:
    """Give the weights in a network's file, or raise `BadNetwork` if they cannot serve this style of rules.

    >>> from dnieper_tui.solver.coach.network.network import Network
    >>> network = Network(read_weights(file_of("draw 3"), "draw 3"))
    """
    try:
        line, _, compressed = path.read_bytes().partition(b"\n")
        header, weights = json.loads(line), zlib.decompress(compressed)
        features, trained_for = header["features"], header["style"]
    except OSError as error:
        raise BadNetwork(path, f"cannot be read ({error.strerror})") from error
    except (ValueError, LookupError, TypeError, zlib.error) as error:
        raise BadNetwork(path, "is damaged or cut short") from error
    if features != FINGERPRINT:
        raise BadNetwork(path, f"was trained on features {features}, but this version has {FINGERPRINT}")
    if trained_for != style:
        raise BadNetwork(path, f"was trained for {trained_for}, and not for {style}")
    return weights

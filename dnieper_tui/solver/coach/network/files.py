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

    def __init__(self, fault: str) -> None:
        super().__init__(f"{fault} Install Dnieper again to replace it.")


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
    except OSError as error:
        raise BadNetwork(f"The coach's network {path} cannot be read ({error.strerror}).") from error
    except (json.JSONDecodeError, UnicodeDecodeError, zlib.error):
        header = None
    match header:
        case {"features": features} if features != FINGERPRINT:
            raise BadNetwork(
                f"The coach's network {path} was trained on features {features}, "
                f"but this version has {FINGERPRINT}."
            )
        case {"features": _, "style": trained_for} if trained_for != style:
            raise BadNetwork(
                f"The coach's network {path} was trained for {trained_for}, and not for {style}."
            )
        case {"features": _, "style": _}:
            return weights
    raise BadNetwork(f"The coach's network {path} is damaged or cut short.")

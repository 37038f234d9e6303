"""Which of two copies of a game stands. Both machines reach the same answer, whichever imports first."""

from ...storage.stores.merging import Copy
from ..errors import UnreadableGame
from ..saving import restored
from .game_format import timestamp


def merged(here: Copy, incoming: Copy) -> Copy | None:
    """What replaces the copy that is here, if anything does."""
    if _play(here) != _play(incoming) and not _is_readable(here):
        return incoming
    kept, other = (incoming, here) if _standing(incoming) > _standing(here) else (here, incoming)
    # An aid on the cards counts in whichever copy it was used.
    saved = kept.saved.aided(other.saved.aids.split())
    if kept is here and saved.aids == here.saved.aids:
        return None
    if saved.verdict in (None, "unknown"):
        saved = saved._replace(verdict=other.saved.verdict or saved.verdict)
    return Copy(saved, kept.log)


def _standing(copy: Copy) -> tuple[object, ...]:
    """The first win, or else the latest play. The rest only settles ties."""
    saved = copy.saved
    won = saved.status == "won"
    changed = round(saved.changed_at, 6)
    ending = not saved.open, saved.status != "playing", saved.status, saved.practice
    return won, -changed if won else changed, *ending, timestamp(saved.ended_at), _play(copy)


def _play(copy: Copy) -> tuple[object, ...]:
    steps = [(str(move), automatic) for move, automatic, _ in copy.log]
    cards_and_rules = copy.saved.pack, str(copy.saved.start), copy.saved.options, copy.saved.scoring
    return len(steps), copy.saved.step, steps, *cards_and_rules


def _is_readable(copy: Copy) -> bool:
    try:
        restored(*copy)
    except UnreadableGame:
        return False
    return True

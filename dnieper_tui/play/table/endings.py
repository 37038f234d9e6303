"""What is said as a game ends, or is left."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise

from ...engine.words import counted
from ..clock import clock_face
from ..errors import StorageError
from ..history.dailies import is_first_try, progress_after_a_win
from ..history.marks import FIRST_TRY
from ..library import Library, SavedGame
from ..saving import daily_day
from ..session import Session
from .messages import Choose, Message, Offer

# Answers to a question.
GIVE_UP, KEEP = Offer("abandon", "Give it up"), Offer("keep", "Keep it for later")
REVIEW = Offer("abandon_and_review", "Give it up, and review it")
# Offers.
GIVE_UP_AND_REVIEW, NEXT_DEAL = Offer("give_up", "Give up and review"), Offer("next_deal")
TRY_AGAIN = Offer("restart", "Try again", sense="another_try")
ALLOW = Offer("allow", "Allow it next deal", sense="lift_option")
_SHARE, _REVIEW = Offer("copy_deal", "Share"), Offer("look_back", "Review")
YOU_WON = "You won"
# The answer to a key or a command that would play on after a win. The board's box says as much already.
ALREADY_WON = Message("This game is won.", "good", (NEXT_DEAL, _REVIEW), refusal=True)


def finish_on_offer(session: Session) -> Message | None:
    """Offer to finish the game if sending the cards up would win it, and say what that would cost."""
    if session.over or not (moves := session.finish()):
        return None
    rules = session.rules
    steps = list(pairwise(accumulate(moves, rules.after, initial=session.game.position)))
    redeals = sum(after.pass_number - before.pass_number for before, after in steps)
    cost = sum(max(0, rules.score(before) - rules.score(after)) for before, after in steps)
    words = "The game can be finished."
    if redeals:
        words = f"The game can be finished with {counted(redeals, 'redeal')}, for {counted(cost, 'point')}."
    return Message(words, "good", (Offer("send_up", "Finish"),))


def _facts(library: Library, session: Session) -> list[str]:
    """List a won game's time, moves and score, but for those that the player has hidden."""
    saved, settings = session.saved, library.settings
    facts = [f"Time {clock_face(saved.seconds)}"] if settings.show_clock else []
    facts.append(f"Moves {saved.move_count}")
    if settings.show_score and session.rules.scoring != "none":
        facts.append(f"Score {saved.score}")
    return facts


def win_message(library: Library, session: Session) -> Message:
    """Return the box for a won game, whose details say what was good about it, the best first."""
    saved = session.saved
    praise: list[str] = []
    with suppress(StorageError):  # The win is saved, even if the history cannot be read.
        praise += _praise_for_the_day(library, saved)
        praise += _praise_for_the_game(library, saved)
    if saved.practice and not saved.daily:
        praise.append("Practice: this win is not counted")
    offers = (NEXT_DEAL._replace(key_of="pick"), _SHARE if saved.daily else Offer("statistics"), _REVIEW)
    return Message(
        YOU_WON, offers=offers, facts=tuple(_facts(library, session)), details=tuple(praise), is_win=True
    )


def _praise_for_the_day(library: Library, saved: SavedGame) -> Iterator[str]:
    if not (day := daily_day(saved)):
        return
    others = (each for each in library.dailies_of(day) if each.game == saved.game and each.id != saved.id)
    if is_first_try(saved):
        yield f"{FIRST_TRY} The day is won, with a star for your first try"
    elif any(each.status == "won" and (each.ended_at or 0) <= (saved.ended_at or 0) for each in others):
        yield "You have won this day again"
    else:
        yield "The day is won, on a later try"
    yield progress_after_a_win(library, saved)


def _praise_for_the_game(library: Library, saved: SavedGame) -> Iterator[str]:
    if saved.practice:
        return
    from ..history.statistics import Scope, Statistics, new_records  # Starting the game needs none of it.

    statistics, (beaten, first) = Statistics(library), new_records(library, saved)
    wins, (streak, best) = statistics.tally(Scope()).won, statistics.current_and_best(None)
    if beaten:
        records = ", ".join(beaten)
        yield f"New records: {records}" if len(beaten) > 1 else f"New record: {records}"
    if first:
        yield "Your first win" if wins == 1 else first
    if saved.clean:
        yield "A clean win, with no aids"
    elif "retry" in saved.aids.split() and not saved.daily:
        yield "Won back from a dead end"
    if streak > 1:
        yield f"{streak:,} wins in a row, your best run" if streak == best else f"{streak:,} wins in a row"
    elif wins > 1 and not (beaten or first):
        yield f"That makes {wins:,} wins"


def loss_message(session: Session) -> Message | None:
    """Return the banner for a game that is at a dead end or was given up."""
    if session.status in ("playing", "won"):
        return None
    if session.status == "abandoned":
        words = "Given up"
    elif session.rules.legal_moves(session.game.position):
        words = "No useful moves left"
    else:
        words = "No moves left"
    saved, moved = session.saved, session.game.index > 0
    undoable = moved and not session.over
    offered = {
        TRY_AGAIN: saved.daily and session.over,
        Offer("undo"): undoable,
        Offer("rewind"): undoable and saved.verdict != "unwinnable",
        _REVIEW: moved,
        Offer("restart"): undoable,
        NEXT_DEAL: True,
        _SHARE: saved.daily,
    }
    return Message(words, offers=tuple(offer for offer, applies in offered.items() if applies))


def cost_of_giving_up(saved: SavedGame) -> str:
    if not saved.practice:
        return "Giving up counts against your win rate, and ends any run of wins."
    if saved.daily:
        return "It is another try, so it is not counted."
    return "It is practice, so it is not counted."


def before_giving_up(saved: SavedGame, question: str = "Give up this game?") -> Choose:
    answers = (GIVE_UP, REVIEW) if saved.step else (GIVE_UP,)
    return Choose(question, cost_of_giving_up(saved), answers)


def before_leaving(session: Session) -> Choose | None:
    """Ask what becomes of an unfinished game before a new deal. A stray Enter keeps it."""
    if not session.unfinished:
        return None
    choose = before_giving_up(session.saved, "This game is unfinished")
    return choose._replace(answers=(KEEP, *choose.answers))

"""What is said as a game ends, or is left."""

from contextlib import suppress
from itertools import accumulate, pairwise

from ...engine.words import counted
from ..clock import clock_face
from ..errors import StorageError
from ..library import Library, SavedGame
from ..session import Session
from ..statistics import Statistics, new_records
from .messages import Choose, Message, Offer


def finish_on_offer(session: Session) -> Message | None:
    """If sending the cards up would win, with what that would cost."""
    if session.over or not (moves := session.finish()):
        return None
    rules = session.rules
    steps = list(pairwise(accumulate(moves, rules.after, initial=session.game.position)))
    redeals = sum(after.pass_number - before.pass_number for before, after in steps)
    cost = sum(max(0, rules.score(before) - rules.score(after)) for before, after in steps)
    price = f" with {counted(redeals, 'redeal')}, for {counted(cost, 'point')}" if redeals else ""
    return Message(f"The game can be finished{price}.", "good", (Offer("send_up", "Finish"),))


def win_message(library: Library, session: Session) -> Message:
    saved, details = session.saved, []
    facts = [f"Time {clock_face(saved.seconds)}", f"Moves {saved.move_count}"]
    if session.rules.scoring != "none":
        facts.append(f"Score {saved.score}")
    if saved.practice:
        details.append("Practice: this win is not counted")
    else:
        if saved.clean:
            details.append("A clean win, with no aids")
        with suppress(StorageError):  # The win is saved, even if the records cannot be read.
            facts.append(f"Streak {Statistics(library).current_and_best(None)[0]}")
            details += [f"New record: {record}" for record in new_records(library, saved)]
    offers = (Offer("new_game", "New game"), Offer("statistics"), Offer("look_back"))
    return Message("You won", offers=offers, facts=tuple(facts), details=tuple(details))


def loss_message(session: Session) -> Message | None:
    """At a dead end, or after giving up."""
    if session.status in ("playing", "won"):
        return None
    words = "Given up"
    if session.status == "lost":
        words = (
            "No useful moves left" if session.rules.legal_moves(session.game.position) else "No moves left"
        )
    offers = [Offer("new_game", "New deal")]
    if session.game.index:
        ways_back = [] if session.over else [Offer("undo"), Offer("restart")]
        offers = [*ways_back, *offers, Offer("look_back", "Review")]
    return Message(words, offers=tuple(offers))


UNFINISHED = "This game is unfinished"
GIVE_UP, KEEP = Offer("give_up", "Give it up"), Offer("keep", "Keep it for later")


def cost_of_giving_up(saved: SavedGame) -> str:
    return "It is practice, so it is not counted." if saved.practice else "Giving up ends a streak."


def before_leaving(session: Session, question: str = UNFINISHED) -> Choose | None:
    return Choose(question, cost_of_giving_up(session.saved), (GIVE_UP, KEEP)) if session.unfinished else None

"""What is said as a game ends, or is left."""

from contextlib import suppress
from itertools import accumulate, pairwise

from ...engine.cards import DECK
from ...engine.words import counted
from ...solver.dailies.listed import day_of
from ..clock import clock_face
from ..errors import StorageError
from ..history.dailies import Dailies
from ..history.statistics import Statistics, new_records
from ..library import Library, SavedGame
from ..session import Session
from .messages import Choose, Message, Offer

# Answers to a question.
GIVE_UP, KEEP = Offer("abandon", "Give it up"), Offer("keep", "Keep it for later")
REVIEW = Offer("abandon_and_review", "Give it up, and review it")
# Offers.
GIVE_UP_AND_REVIEW, NEXT_DEAL = Offer("give_up", "Give up and review"), Offer("next_deal")
_SHARE = Offer("copy_deal", "Share")
_DOTS = 13  # in a shared result's bar


def finish_on_offer(session: Session) -> Message | None:
    """Offer to finish the game if sending the cards up would win it, and say what that would cost."""
    if session.over or not (moves := session.finish()):
        return None
    rules = session.rules
    steps = list(pairwise(accumulate(moves, rules.after, initial=session.game.position)))
    redeals = sum(after.pass_number - before.pass_number for before, after in steps)
    cost = sum(max(0, rules.score(before) - rules.score(after)) for before, after in steps)
    price = f" with {counted(redeals, 'redeal')}, for {counted(cost, 'point')}" if redeals else ""
    return Message(f"The game can be finished{price}.", "good", (Offer("send_up", "Finish"),))


def _facts(library: Library, session: Session) -> list[str]:
    """List a won game's time, moves and score, but for those that the player has hidden."""
    saved, settings = session.saved, library.settings
    facts = [f"Time {clock_face(saved.seconds)}"] if settings.show_clock else []
    facts.append(f"Moves {saved.move_count}")
    if settings.show_score and session.rules.scoring != "none":
        facts.append(f"Score {saved.score}")
    return facts


def win_message(library: Library, session: Session) -> Message:
    saved, facts, details = session.saved, _facts(library, session), []
    if saved.practice:
        details.append("Practice: this win is not counted")
    else:
        if saved.clean:
            details.append("A clean win, with no aids")
        with suppress(StorageError):  # The win is saved, even if the records cannot be read.
            facts.append(f"Win streak {Statistics(library).current_and_best(None)[0]}")
            details += [f"New record: {record}" for record in new_records(library, saved)]
    offers = (NEXT_DEAL, _SHARE if saved.daily else Offer("statistics"), Offer("look_back", "Review"))
    return Message("You won", offers=offers, facts=tuple(facts), details=tuple(details))


def loss_message(session: Session) -> Message | None:
    """Return the banner for a game that is at a dead end or was given up."""
    if session.status in ("playing", "won"):
        return None
    words = "Given up"
    if session.status == "lost":
        words = (
            "No useful moves left" if session.rules.legal_moves(session.game.position) else "No moves left"
        )
    offers = [NEXT_DEAL]
    if session.game.index:
        offers = [Offer("look_back", "Review"), NEXT_DEAL]
        if not session.over:
            offers = [Offer("undo"), *offers]
    if session.saved.daily:
        offers.append(_SHARE)
    if session.game.index and not session.over:
        offers.append(Offer("restart"))
    return Message(words, offers=tuple(offers))


def lines_to_share(library: Library, session: Session) -> list[str]:
    """Sum up a daily deal that has ended, naming no card and no move."""
    saved, day = session.saved, day_of(int(session.saved.deal))
    home, pack = session.game.position.home, len(DECK) * session.rules.decks
    result = f"{'Gave up' if session.status == 'abandoned' else 'Lost'} with {home} of {pack} cards up"
    if session.status == "won":
        result = f"Won {'with no aids' if saved.clean else 'with aids'}"
    facts = [result, counted(saved.move_count, "move")]
    if library.settings.show_clock:
        facts.append(clock_face(saved.seconds))
    filled = _DOTS * home // pack
    bar = "●" * filled + "○" * (_DOTS - filled)
    if saved.practice:
        bar += "  practice"
    elif not saved.late and (streak := Dailies(library).streak) > 1:
        bar += f"  {streak} days in a row"
    return [
        f"{session.rules.name} daily, {day}",
        ", ".join(facts),
        bar,
        f"dnieper play {saved.game} --daily {day}",
    ]


def cost_of_giving_up(saved: SavedGame) -> str:
    if saved.practice:
        return "It is practice, so it is not counted."
    return "Giving up counts against your win rate, and ends any run of wins."


def before_giving_up(saved: SavedGame, question: str = "Give up this game?") -> Choose:
    answers = (GIVE_UP, REVIEW) if saved.step else (GIVE_UP,)
    return Choose(question, cost_of_giving_up(saved), answers)


def before_leaving(session: Session) -> Choose | None:
    """Ask what becomes of an unfinished game before a new deal. A stray Enter keeps it."""
    if not session.unfinished:
        return None
    choose = before_giving_up(session.saved, "This game is unfinished")
    return choose._replace(answers=(KEEP, *choose.answers))

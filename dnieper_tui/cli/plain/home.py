"""What the home screen, the calendar and the statistics offer, line by line.

A command takes its words off the rest of the line.
"""

from datetime import date

from ...engine.catalogue import GAMES, option_words, with_draw
from ...engine.errors import BadInput
from ...engine.words import counted
from ...play import clock
from ...play.history.dailies import Dailies, day_in_a_sentence, standing
from ...play.history.reports import rate_in_words
from ...play.history.statistics import Scope, Statistics
from ...play.library import Library
from ...play.settings import LEVEL_NAMES

_LEVELS = {"easy": "easy", "medium": "medium", "hard": "hard", "any": "random", "random": "random"}
_DRAWS = {"1": 1, "one": 1, "3": 3, "three": 3}


def level(library: Library, words: list[str]) -> str:
    """Set the level if one is named, and say which it is."""
    if words:
        if (word := words.pop(0)) not in _LEVELS:
            raise BadInput("The levels are easy, medium, hard and any")
        library.change_settings(deals=_LEVELS[word])
        if words[:1] == ["shuffle"]:
            words.pop(0)
    return f"The level of new deals is {LEVEL_NAMES[library.settings.deals]}. Type n to deal."


def coach(library: Library, speaks_up: bool) -> str:
    library.change_settings(coach=speaks_up)
    if speaks_up:
        return "The coach will speak up after a clear mistake in Dnieper and Nationale. It is an aid."
    return "The coach will keep quiet."


def turn(library: Library, words: list[str]) -> str:
    """Set how many cards Dnieper draws if a number is given, and say how many it does."""
    if words:
        if (word := words.pop(0)) not in _DRAWS:
            raise BadInput("Dnieper draws 1 card or 3")
        library.choose_rules(with_draw(library.settings.rules("dnieper"), _DRAWS[word]))
    rules = ", ".join(option_words(library.settings.rules("dnieper")))
    return f"New deals of Dnieper are {rules}. Type dnieper to deal."


def month(library: Library, words: list[str]) -> list[str]:
    """Read out the days played in a month, and today's deal. A game that is named becomes the daily one."""
    if words and words[0] in GAMES:
        library.change_settings(daily_game=words.pop(0))
    game, today = library.daily_game, clock.today()
    first = today.replace(day=1)
    if words:
        try:
            first = date.fromisoformat(f"{words.pop(0)}-01")
        except ValueError:
            raise BadInput(f"A month is written like {today:%Y-%m}") from None
    dailies, in_any_game = Dailies(library, game), Dailies(library)
    days = sorted(day for day in {*dailies.days, today} if day.replace(day=1) == first)
    return [
        f"Daily deals of {GAMES[game].name}, {first:%B %Y}.",
        *([day_in_a_sentence(game, day, dailies.days.get(day)) for day in days] or ["None was played."]),
        f"{in_any_game.badge(first).in_words} {in_any_game.badges_in_words}".rstrip(),
        standing(in_any_game, dailies),
    ]


def results(library: Library, deals: str | None) -> str:
    """Sum up the statistics in one line, for all deals or for one kind."""
    statistics = Statistics(library)
    tally, (current, best) = statistics.tally(Scope(deals=deals)), statistics.current_and_best(None)
    counts = f"Won {tally.won}, lost {tally.lost}, given up {tally.abandoned}, unfinished {tally.playing}."
    rate = [f"Win rate {rate_in_words(tally.win_rate)}."] if tally.finished else []
    streaks = f"Streak {current}, best {best}. Daily streak {counted(Dailies(library).streak, 'day')}."
    return " ".join([counts, *rate, streaks])

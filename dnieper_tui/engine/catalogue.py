"""The games on offer, and how a set of rules is named."""

from dataclasses import replace
from functools import cache
from typing import Any

from .errors import BadInput
from .options import CLASSIC, Options
from .rules.base import Rules
from .rules.dnipro import Dnipro
from .rules.klondike import Klondike
from .rules.nation import Nation

GAMES: dict[str, Rules] = {
    rules.id: rules
    for rules in (
        Klondike(
            "dnieper",
            "Dnieper",
            ("Klondike, draw three", "Runs can be split"),
            Options(draw=3, passes=None, runs="any", take_back=False, scoring="standard"),
        ),
        Klondike(
            "nationale",
            "Nationale",
            ("Klondike, draw one", "Whole runs; take-back"),
            Options(draw=1, passes=None, runs="whole", take_back=True, scoring="standard"),
        ),
        Dnipro("dnipro", "Dnipro", ("Build in suit", "Move any group")),
        Nation("nation", "The Nation", ("Two decks, face up", "Build up or down")),
    )
}
VEGAS_PRESET: dict[str, Any] = {"scoring": "vegas", "passes": 4}


def rules_for(game: str, /, **options: Any) -> Rules:
    """Give a game's rules, with any of the fields of `Options` changed.

    >>> title(rules_for("dnieper", passes=3))
    'Dnieper · draw 3 · 3 passes'
    """
    if game not in GAMES:
        raise BadInput(f"There is no game called {game!r:.30}; choose from {', '.join(GAMES)}")
    usual = GAMES[game]
    if not options:
        return usual
    if usual.options is None:
        raise BadInput(f"{usual.name} has no options")
    if unknown := options.keys() - vars(usual.options).keys():
        raise BadInput(f"There is no option called {min(unknown)!r:.30}")
    return _with_options(game, replace(usual.options, **options))


def changed(rules: Rules, /, **options: Any) -> Rules:
    """Give some rules with some of their options changed, and the others kept."""
    return rules_for(rules.id, **options_of(rules) | options)


def classic(rules: Rules) -> Rules:
    """Give the rules of desktop solitaire, with the game and the scoring of some others.

    >>> title(classic(GAMES["dnieper"])), title(with_draw(classic(GAMES["dnieper"]), 3))
    ('Dnieper · classic', 'Dnieper · draw 3')
    """
    return changed(rules, **CLASSIC)


def with_draw(rules: Rules, draw: int) -> Rules:
    """Give some rules with another draw. From classic, draw three leads back to the game's own options."""
    if rules.options and rules.options.classic and draw != rules.options.draw:
        return rules_for(rules.id, draw=draw, scoring=rules.scoring)
    return changed(rules, draw=draw)


@cache
def _with_options(game: str, options: Options) -> Rules:
    # Rules build look-up tables on first use, so equal ones are shared.
    return replace(GAMES[game], options=options)


@cache
def dealt_alike(game: str) -> tuple[str, ...]:
    """List the games in which a deal's number puts every card where it does in this one."""
    return tuple(other for other, rules in GAMES.items() if rules.deal(1) == GAMES[game].deal(1))


def options_of(rules: Rules) -> dict[str, Any]:
    """Give the options, fit for JSON, with which `rules_for` makes these rules again."""
    return dict(vars(rules.options)) if rules.options else {}


def option_words(rules: Rules) -> list[str]:
    """Name the draw and any unusual options, as in `["draw 3", "take-back"]`."""
    usual = GAMES[rules.id].options
    return rules.options.words(usual) if rules.options and usual else []


def title(rules: Rules) -> str:
    """Name some rules. Two games have the same rules exactly when their titles are equal."""
    return " · ".join([rules.name, *option_words(rules)])


def deal_command(rules: Rules, deal: int) -> str:
    """Give the command that deals these cards and rules, whatever a player's settings are."""
    words = ["dnieper play", rules.id, f"--deal {deal}"]
    if rules.options and (usual := GAMES[rules.id].options):
        words += ["--defaults", *rules.options.flags(usual)]
    return " ".join(words)

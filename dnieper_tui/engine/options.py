"""The choices that a Klondike game is dealt with."""

from dataclasses import dataclass
from typing import Any, Literal

from .errors import BadInput

Runs = Literal["any", "whole"]
Scoring = Literal["standard", "vegas", "none"]
# The options that can forbid a move, each with the value at which it forbids none.
LENIENT: dict[str, Any] = {"passes": None, "runs": "any", "take_back": True}
CLASSIC: dict[str, Any] = {"draw": 1, **LENIENT}


@dataclass(frozen=True)
class Options:
    draw: int
    passes: int | None  # None is unlimited
    runs: Runs
    take_back: bool
    scoring: Scoring

    def __post_init__(self) -> None:
        allowed: dict[str, tuple[object, ...]] = {
            "draw": (1, 3),
            "passes": (None, *range(1, 10)),
            "runs": ("any", "whole"),
            "take_back": (True, False),
            "scoring": ("standard", "vegas", "none"),
        }
        for name, values in allowed.items():
            value = getattr(self, name)
            # Types count too, or 1.0 and True would pass for 1.
            if not any(value == each and type(value) is type(each) for each in values):
                raise BadInput(f"The option {name} cannot be {value!r:.30}")

    @property
    def classic(self) -> bool:
        """Whether these are the rules of desktop solitaire, with any scoring."""
        return CLASSIC.items() <= vars(self).items()

    def flags(self, usual: "Options") -> list[str]:
        """Give the command line's flags for the options that differ from the usual ones."""
        flags = {
            "draw": f"--draw {self.draw}",
            "passes": f"--passes {self.passes or 'unlimited'}",
            "runs": f"--runs {self.runs}",
            "take_back": "--take-back" if self.take_back else "--no-take-back",
            "scoring": f"--scoring {self.scoring}",
        }
        return [flag for name, flag in flags.items() if getattr(self, name) != getattr(usual, name)]

    def words(self, usual: "Options") -> list[str]:
        """Name the draw, and any other rules that differ from the usual ones. Classic is one word."""
        if self.classic:
            return ["classic"]
        words = {
            "passes": {None: "unlimited passes", 1: "1 pass"}.get(self.passes, f"{self.passes} passes"),
            "runs": "whole runs" if self.runs == "whole" else "split runs",
            "take_back": "take-back" if self.take_back else "no take-back",
        }
        unusual = [word for name, word in words.items() if getattr(self, name) != getattr(usual, name)]
        return [f"draw {self.draw}", *unusual]

"""Every word that the journeys go by. When a screen is reworded, this is the only file to change."""

from typing import NamedTuple


class Step(NamedTuple):
    label: str  # a pattern for its button, whose key is read from the screen
    command: str  # in --plain


BEGIN_LESSON, EASY_DEAL = Step("Show me how", ""), Step("Play an easy deal", "")
DRAW_THREE = Step("Draw three", "yes")
UNDO, SEND_UP = Step("Undo", "u"), Step("Send up", "a")
REVIEW, REWIND, RESTART = Step("Review", "l"), Step("Rewind", "b"), Step("Restart", "R")
TRY_AGAIN, NEXT_DEAL = Step("Try again", "try"), Step("Next deal", "n")
TODAYS_DEAL, SHARE = Step("Today's deal", "daily"), Step("Share", "y")
SHOW_ME, PLAY_IT = Step("Show me", "m"), Step("Play it", "")
SKIP, NEXT, MORE_PUZZLES = Step("Skip", "n"), Step("Next", "n"), Step("More puzzles", "n")

# These are patterns for what both the board and --plain say.
MOVES = r"Moves {}\b"
RESTARTED = r"Moves 0\b|Restarted"
LESSON_STEP, LESSON_WON, AN_EASY_DEAL = r"Step {} of", "That is the whole game", r"\beasy\b"
CLASSIC, INVITATION, IN_DRAW_THREE = r"\bclassic\b", "Ready to draw three", r"\bdraw 3\b"
FIRST_WIN, CLEAN_WIN, CASCADE = "Your first win", "A clean win", "any key goes on"
DEAD_END, MISTAKE, GONE_BACK = "No useful moves left", r"Move {}: ", r"Back (at move|\d+ move)"
DAILY, FIRST_TRY, LATER_TRY = "daily deal", "first try", "on a later try"
SHARED = "dnieper play dnieper --daily {}"
PUZZLE, PUZZLE_SOLVED, PUZZLE_LOST = r"Puzzle {} of 5", "Solved in", "No card can be turned up now"
PUZZLE_SHOWN = "Done, with help"
SUMMARY = {"solved": "Solved: ", "missed": "Missed: ", "skipped": "All 5 skipped"}
RESCUE_OFFER, RESCUE_ADVICE, RESCUED = "Do that now", "dnieper rescue", "Recovered 2 games"

"""Puts a review into a player's words. Each `game` is one line of moves, as `Game.line` gives it."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import view_of
from ...engine.words import counted, describe
from ..lines.decisions import opening
from ..lines.obstacles import obstacle
from ..results.cause_words import cause_in_brief, cause_in_words, overlooked_in_words, steps_in_words
from ..results.hint import plan_in_words
from ..results.judgement import HABITS, Cause, Judgement
from ..results.review import DealReport, Review
from ..results.verdict import Moves

Label = Literal["mistake", "bad luck", "losing move", "last chance", "lucky card", "unlucky card"]
BY_CARDS_SEEN = "The chances go by the cards that you had seen."
_WORTH_OF_THE_LOSS = 0.15  # Another mistake must cost this much more than the losing one to come first.
_STEPS_APART, _MOST_POINTS = 10, 8  # of the graph, when it is told in words
_LUCKY = "Lucky: move {number} showed the {shown}, and your chance went from {was:.0%} to {now:.0%}."
_UNLUCKY = "Unlucky: move {number} showed the {shown}, and your chance went from {was:.0%} to {now:.0%}."
_COACHS_RESULT = {  # by whether the coach won, and whether the player did
    (True, True): "The coach won this deal too",
    (True, False): "The coach won this deal",
    (False, True): "The coach lost this deal",
    (False, False): "The coach lost this deal too",
}


@dataclass(frozen=True)
class Note:
    """What a review says about the move that was made after `step` others, in one sentence."""

    step: int
    label: Label
    sentence: str
    detail: str = ""  # the line in words, and what the move cost
    line: Moves = ()  # the moves to show in its place
    cause: Cause | None = None
    cards: tuple[Card, ...] = ()  # the seen cards at stake
    change: float | None = None  # in the graph
    is_hindsight: bool = False  # The line was chosen with every card known.
    is_at_the_end: bool = False  # It is on the game's last position, from which no move was made.

    @property
    def habit(self) -> str:
        return HABITS[self.cause.kind] if self.cause else ""

    @property
    def number(self) -> str:
        """What the player calls the note by: the number of its move, or "end"."""
        return "end" if self.is_at_the_end else str(self.step + 1)

    @property
    def place(self) -> str:
        return "where the game ended" if self.is_at_the_end else f"just before move {self.number}"

    @property
    def is_luck(self) -> bool:
        """Whether the note is about a card that the move showed, and not about the choice of move."""
        return self.label in ("lucky card", "unlucky card")

    @property
    def index(self) -> int:
        """The index in `Game.positions` of the position to show with the note."""
        return self.step + self.is_luck

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.sentence, self.habit, self.detail)))


def notes(game: Game, review: Review) -> list[Note]:
    """Return the notes on a game's decisions, in the order of play: its mistakes, and where it was lost.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.review.stages import review_game
    >>> rules = GAMES["nation"]
    >>> game = Game.replayed(rules, rules.deal(13))
    >>> game = game.play(rules.read_move(game.position, "10-3"))
    >>> [(note.step, note.label) for note in notes(game, review_game(game))]
    [(0, 'mistake')]
    """
    last_winnable = None if game.won else review.turning_point.last_winnable
    steps = sorted({*review.judged, *(() if last_winnable is None else (last_winnable,))})
    return [_note(game, review, step) for step in steps]


def luck_notes(game: Game, review: Review) -> list[Note]:
    """Return the notes on the lucky and unlucky cards, which belong to the graph, in the order of play."""
    return [_luck_note(game, review, step) for step in review.lucky_steps]


def key_note(review: Review, found: list[Note]) -> Note | None:
    """Pick the note that has most to teach: one with a cause, and then the costliest."""

    def worth(note: Note) -> tuple[bool, bool, float]:
        ended_it = note.step == review.turning_point.last_winnable
        cost = 1 if note.is_at_the_end else -(note.change or 0) + ended_it * _WORTH_OF_THE_LOSS
        return bool(note.cause), note.label == "mistake" and not note.cause, cost

    return max(found, key=worth, default=None)


def keeping_the_win(game: Game, review: Review) -> Moves:
    """Return the start of the winning line from the last position known to be winnable."""
    turn = review.turning_point
    return (
        ()
        if turn.last_winnable is None
        else opening(game.rules, game.positions[turn.last_winnable], turn.win)
    )


def _note(game: Game, review: Review, step: int) -> Note:
    judged, rules, position = review.judged.get(step), game.rules, game.positions[step]
    note = Note(step, "last chance", _hindsight(game, review), is_at_the_end=step == game.index)
    if judged and judged.better:
        seen = _seen(rules, position)
        cards = tuple(each for each in judged.cause.cards if each in seen) if judged.cause else ()
        detail = _better_in_words(rules, position, judged)
        note = replace(note, detail=detail, line=judged.better, cause=judged.cause, cards=cards)
    else:
        keeps = keeping_the_win(game, review)
        win = f"As the cards lay, a win starts: {plan_in_words(rules, position, keeps)}."
        detail = f"{win} {_hung_on(rules, position, review.hung_on)}" if review.hung_on else win
        note = replace(note, detail=detail, line=keeps, is_hindsight=True)
    if not judged:
        return note
    if note.is_at_the_end:
        missed = overlooked_in_words(rules, position, judged)
        return replace(
            note, sentence=f"The game could still be won, and you overlooked a useful move: {missed}."
        )
    label: Label = "mistake" if judged.is_mistake else "bad luck" if judged.blame else "losing move"
    change = -judged.cost if judged.is_mistake and judged.chances else None
    return replace(note, label=label, sentence=_of_a_move(game, review, step, judged), change=change)


def _of_a_move(game: Game, review: Review, step: int, judged: Judgement) -> str:
    rules, position, number = game.rules, game.positions[step], step + 1
    if judged.cause:
        cause = cause_in_words(judged.cause, lost_the_game=step == review.turning_point.losing_step)
        if game.won:
            return f"You won, but see move {number}: {cause}"
        if review.turning_point.deal == "unwinnable":
            return f"This deal could not be won, but see move {number}: {cause}"
        return f"Move {number}: {cause}"
    move = describe(rules, position, game.moves[step])
    if judged.is_mistake and judged.better:
        better = steps_in_words(rules, position, judged.better, most=2) or "draw on"
        return f"Move {number}, {move}, lost the game; clearly better was: {better}."
    if judged.is_mistake:
        return f"Move {number}, {move}, lost the game, and was a mistake on what you could see."
    if judged.blame is None:
        return f"Move {number}, {move}, lost the game, but on what you could see no move was clearly better."
    found = obstacle(rules, position, review.turning_point.win, (game.moves[step],))
    if found and found.needed not in _seen(rules, position):
        match kind := found.kind:
            case "sent up" | "wrong twin" | "wrong king":
                harm = cause_in_brief(Cause(kind, kind, found.moved, (found.needed,)))
                return f"Move {number}, {move}, was sound, but unlucky: you could not see that {harm}."
    return f"Move {number}, {move}, was about as good as the coach's choice, and lost by bad luck."


def _hung_on(rules: Rules, position: Position, card: Card) -> str:
    if column := next((pile for pile in rules.columns if card in position.cards(pile)), None):
        return f"Had the {card} lain elsewhere than face down in column {column}, your move could have won."
    return f"Had the {card} lain elsewhere than it did in the stock, your move could have won."


def _better_in_words(rules: Rules, position: Position, judged: Judgement) -> str:
    steps = steps_in_words(rules, position, judged.better)
    words = f"Better, drawing as needed: {steps}." if DRAW in judged.better else f"Better: {steps}."
    if not steps:
        words = "Better: draw on." if len(judged.better) == 1 else "Better: go through the stock first."
    if not (judged.is_mistake and judged.chances):
        return words
    return f"{words} Your chance fell from {judged.chances[0]:.0%} to {judged.chances[1]:.0%}."


def _luck_note(game: Game, review: Review, step: int) -> Note:
    before, after = (_seen(game.rules, position) for position in game.positions[step : step + 2])
    *others, last = (str(each) for each in after if each not in before)
    shown = f"{', '.join(others)} and {last}" if others else last
    was, now = review.blind_chances[step], review.chances[step + 1]
    label: Label = "lucky card" if now > was else "unlucky card"
    sentence = (_LUCKY if now > was else _UNLUCKY).format(number=step + 1, shown=shown, was=was, now=now)
    return Note(step, label, sentence, change=round(now - was, 2))


def _seen(rules: Rules, position: Position) -> list[Card]:
    known = view_of(position).known
    return [each for pile in rules.piles for each in known.cards(pile) if each.rank > 0]


def summary(game: Game, review: Review) -> str:
    """Say how long the deal could be won, and then what is known of the player's part.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.review.stages import review_game
    >>> rules = GAMES["nation"]
    >>> game = Game.replayed(rules, rules.deal(13))
    >>> game = game.play(rules.read_move(game.position, "10-3"))
    >>> summary(game, review_game(game))
    'The deal could be won until move 1. That move was a mistake.'
    """
    first = _hindsight(game, review)
    if not review.has_turning_point:
        return first if game.won or review.stage == "losing move" else f"{first} Looking closer…"
    return f"{first} {_moral(game, review) if review.done else 'Weighing your moves…'}".rstrip()


def _hindsight(game: Game, review: Review) -> str:
    """Return a review's first sentence, which says how long the deal could be won, with every card known."""
    turn = review.turning_point
    if game.won:
        return f"Won in {counted(game.index, 'move')}."
    if review.stage == "losing move":
        return "Looking for the move that lost the game…"
    if turn.deal == "unwinnable":
        return "This deal could not be won, however it was played."
    if turn.last_winnable is None:
        if turn.first_lost:
            return f"The deal was lost by move {turn.first_lost}, and may have been from the start."
        return "It is not known whether this deal can be won."
    if turn.last_winnable == game.index:
        return "The game could still be won when it ended."
    number = turn.last_winnable + 1
    if turn.losing_step is not None:
        return f"The deal could be won until move {number}."
    if turn.first_lost:
        return f"The deal could be won until move {number} at least, and was lost by move {turn.first_lost}."
    return f"The deal could be won until move {number} at least."


def _moral(game: Game, review: Review) -> str:
    """Return the summary's second sentence, on the player's part. It is empty if nothing is known of that."""
    turn, note = review.turning_point, key_note(review, notes(game, review))
    if note and note.is_at_the_end and note.cause:
        return "You overlooked a useful move."
    if note and note.step == turn.losing_step and (note.cause or note.label == "mistake"):
        return "That move was a mistake." if note.label == "mistake" else "That move ran a risk."
    if note and note.cause:
        return f"Move {note.number} has most to teach."
    return "That move was bad luck." if turn.blame else ""


def opening_words(game: Game, review: Review) -> list[str]:
    """Return what a finished review opens on: its key note's sentence and habit, or else its summary."""
    note = key_note(review, notes(game, review))
    return [each for each in (note.sentence, note.habit) if each] if note else [summary(game, review)]


def further_words(game: Game, review: Review) -> list[str]:
    """Return the rest of a finished review's text: the key note's line, the other notes, and the graph."""
    found = notes(game, review)
    lines = []
    if first := key_note(review, found):
        lines = [first.detail, *(note.text for note in found if note != first)]
        if game.won or review.turning_point.last_winnable is None:
            lines.append(_hindsight(game, review))
    if review.has_graph:
        luck = (note.sentence for note in luck_notes(game, review))
        lines.append(" ".join((_graph_in_words(game, review), BY_CARDS_SEEN, *luck)))
    return lines


def _graph_in_words(game: Game, review: Review) -> str:
    steps = sorted({*range(0, game.index, max(_STEPS_APART, game.index // _MOST_POINTS)), game.index})
    changes = (next(same) for _, same in groupby(steps, review.chances.__getitem__))
    points = (f"{review.chances[step]:.0%} {f'after {step}' if step else 'at the deal'}" for step in changes)
    return f"Estimated chance to win, by move: {', '.join(points)}."


def report_in_words(moves: int | None, report: DealReport) -> list[str]:
    """Describe what is known of a deal so far. `moves` is how many the player won in, if they did."""
    lines = []
    if moves is not None and report.shortest:
        if moves <= report.shortest:
            lines.append("No shorter win than yours was found")
        else:
            lines.append(f"Shortest win found: {counted(report.shortest, 'move')}, to your {moves:,}")
    if report.done:
        lines.append(_COACHS_RESULT[bool(report.coach_won), moves is not None])
    return lines

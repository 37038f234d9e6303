"""Puts a review's notes into a player's words. Each `game` is one line of moves, as `Game.line` gives it."""

from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Literal

from ...engine.cards import ACE, Card
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE
from ...engine.position import Position, moved_card
from ...engine.rules.base import Rules
from ...engine.view import view_of
from ...engine.words import describe
from ..hints.tactics.base import uncovers
from ..lines.decisions import opening
from ..results.cause_words import harm_in_words, line_in_words
from ..results.hint import plan_in_words
from ..results.review import Cause, Mistake, Review
from ..results.verdict import Moves

Label = Literal["mistake", "bad luck", "losing move", "last chance", "lucky card", "unlucky card"]
_NO_CAUSE = "No simple rule explains this one. The coach found it by trying many guesses at the unseen cards."
_WORTH_OF_THE_LOSS = 0.15  # Another mistake must cost this much more than the losing one to come first.


@dataclass(frozen=True)
class Note:
    """What a review says about the move that was made after `step` others."""

    step: int
    label: Label
    headline: str
    reason: str = ""
    advice: str = ""
    better: Moves = ()
    cause: Cause | None = None
    change: float | None = None  # in the graph
    is_hindsight: bool = False  # the better moves were chosen with every card known
    is_at_the_end: bool = False  # It is on the game's last position, from which no move was made.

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
    def cards(self) -> tuple[Card, ...]:
        """The seen cards that the reason is about."""
        return self.cause.cards if self.cause else ()

    @property
    def line(self) -> Moves:
        """The moves to play for the player: those that its cause tells, or else the better ones."""
        return (self.cause and (self.cause.line or self.cause.instead)) or self.better

    @property
    def sentences(self) -> list[str]:
        return [each for each in (self.headline, self.reason, self.advice) if each]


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
    found = {
        each.step: _mistake_note(game, review, each.step, each.mistake)
        for each in review.moments
        if each.mistake
    }
    if not game.won and (step := review.turning_point.last_winnable) is not None:
        found[step] = _last_winnable_note(game, review, step, found.get(step))
    return [found[step] for step in sorted(found)]


def luck_notes(game: Game, review: Review) -> list[Note]:
    """Return the notes on the lucky and unlucky cards, which belong to the graph, in the order of play."""
    return [_luck_note(game, review, each.step) for each in review.moments if not each.mistake]


def key_note(review: Review, found: list[Note]) -> Note | None:
    """Pick the note that has most to teach. A mistake comes before luck, and one with a line comes first."""

    def worth(note: Note) -> tuple[bool, bool, bool, float]:
        has_line = bool(note.cause and note.cause.line)
        lost_the_game = note.step == review.turning_point.losing_step
        cost = -(note.change or 0) + lost_the_game * _WORTH_OF_THE_LOSS
        return note.label == "mistake", has_line, bool(note.cause), cost

    return max(found, key=worth, default=None)


def keeping_the_win(game: Game, review: Review) -> Moves:
    """Return the start of the winning line from the last position known to be winnable."""
    turn = review.turning_point
    if turn.last_winnable is None:
        return ()
    first = opening(game.rules, game.positions[turn.last_winnable], turn.win)
    mistake = review.mistake_at(turn.last_winnable)
    if mistake and turn.starts_with(mistake.better):
        return max(first, mistake.better, key=len)
    return first


def _last_winnable_note(game: Game, review: Review, step: int, as_a_mistake: Note | None) -> Note:
    turn, keeps = review.turning_point, keeping_the_win(game, review)
    hindsight = f"As the cards lay, a win starts: {plan_in_words(game.rules, game.positions[step], keeps)}."
    if as_a_mistake:
        if turn.starts_with(as_a_mistake.better):
            return as_a_mistake
        return replace(as_a_mistake, advice=f"{as_a_mistake.advice} {hindsight}")
    note = partial(Note, step, advice=hindsight, better=keeps, is_hindsight=True)
    if turn.losing_step is None:
        if step == game.index:
            return note("last chance", "The game ended here.", is_at_the_end=True)
        return note("last chance", f"Before move {step + 1}.")
    played = _played(game, step)
    if turn.blame == "mistake":
        return note("mistake", f"{played} A mistake.")
    if turn.blame == "bad luck":
        return note("bad luck", f"{played} Bad luck.", _bad_luck(game, step, review.hung_on))
    doubt = "On what you could see, another move may have been better, but not by enough to be sure."
    return note("losing move", f"{played} No clear mistake.", doubt)


def _mistake_note(game: Game, review: Review, step: int, mistake: Mistake) -> Note:
    case, cause = (game.rules, game.positions[step], (game.moves[step],)), mistake.cause
    has_chain = cause and (cause.line or cause.instead)
    advice = line_in_words(*case, cause) if cause and has_chain else _better_in_words(*case, mistake.better)
    cost = review.cost_at(step)
    fall = f": your chance fell {_from_to(review.chances[step], review.blind_chances[step])}" if cost else ""
    return Note(
        step,
        "mistake",
        headline=f"{_played(game, step)} A mistake{fall}.",
        reason=harm_in_words(*case, cause) if cause else _NO_CAUSE if 0 < (cost or 0) < 1 else "",
        advice=advice,
        better=mistake.better,
        cause=cause,
        change=cost and -cost,
    )


def _better_in_words(rules: Rules, position: Position, played: Moves, better: Moves) -> str:
    """Describe a better plan. If its point is to draw past the card that was played, say so."""
    plan = "draw on" if better == (DRAW,) else plan_in_words(rules, position, better)
    if sum(reduce(rules.after, better, position).down) < sum(position.down):
        plan += ", which turns up a card"
    if played[0].source == WASTE and better[0] == DRAW:
        plan = f"leave the {position.waste[-1]}{' and' if better == (DRAW,) else ';'} {plan}"
    return f"Better: {plan}.{_also_waits(rules, position, played) if better == (DRAW,) else ''}"


def _also_waits(rules: Rules, position: Position, played: Moves) -> str:
    """Say that a tempting move will keep, where the advice is to draw on although that could be made."""
    position = view_of(position).known
    comes_round = len(position.waste) % rules.fan == 0 and rules.redeals_left(position) is None
    for move in rules.legal_moves(position):
        if move != DRAW and (comes_round or move.source.is_column):
            card = moved_card(position, move)
            is_tempting = uncovers(position, move) or (move.target.is_foundation and card.rank == ACE)
            if is_tempting and card != moved_card(position, played[0]):
                return f" Even {describe(rules, position, move)} will keep until you have seen the stock."
    return ""


def _luck_note(game: Game, review: Review, step: int) -> Note:
    *others, last = map(str, _newly_seen(game.rules, game.positions[step], game.positions[step + 1]))
    shown = f"{', '.join(others)} and {last}" if others else last
    was, now = review.blind_chances[step], review.chances[step + 1]
    label: Label = "lucky card" if now > was else "unlucky card"
    luck = f"{'Lucky' if now > was else 'Unlucky'}: move {step + 1} showed the {shown}"
    return Note(
        step, label, f"{luck}, and your chance went {_from_to(was, now)}.", change=round(now - was, 2)
    )


def _played(game: Game, step: int) -> str:
    return f"Move {step + 1}: {describe(game.rules, game.positions[step], game.moves[step])}."


def _from_to(was: float, now: float) -> str:
    return f"from {was:.0%} to {now:.0%}"


def _newly_seen(rules: Rules, before: Position, after: Position) -> tuple[Card, ...]:
    seen = {each for pile in rules.piles for each in view_of(before).known.cards(pile)}
    faces = (*after.waste, *(each for pile in rules.columns for each in after.face_up(pile)))
    return tuple(each for each in faces if each not in seen)


def _bad_luck(game: Game, step: int, card: Card | None) -> str:
    blameless = "On what you could see, it was as good as any."
    if card is None:
        return blameless
    position = game.positions[step]
    column = next((pile for pile in game.rules.columns if card in position.cards(pile)), None)
    where = f"face down in column {column}" if column else "unseen in the stock"
    return f"{blameless} The {card} lay {where}: with another card there, the game could be won."

"""Reviews a whole game a piece at a time, so that its first words need not wait for the rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from heapq import nlargest

from ...engine.game import Game
from ...engine.view import view_of
from ..budget import INSTALLED, Budget
from ..families import Family, family_of
from ..hints.open_play import laid_open
from ..judgement import judge, proved_mistake, suspicion
from ..lines.decisions import opening
from ..results.judgement import Judgement
from ..results.review import Review, Stage
from ..results.verdict import Stop, never
from ..warning import overlooked
from .graph import drawn_further
from .luck import hung_on
from .turning_point import at_a_glance, looked_at_closely, undecided, winning_line, with_short_win

_MOST_MISTAKES, _MOST_LUCK = 3, 3
# The cost that the network must guess for a move to be judged, which takes a whole race.
_WORTH_A_FIRST_NOTE, _WORTH_ANOTHER_NOTE = 0.04, 0.08


def review_game(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the whole review of a game's present line of moves.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["nation"]
    >>> game = Game.replayed(rules, rules.deal(13))
    >>> review_game(game.play(rules.read_move(game.position, "10-3"))).turning_point.blame
    'mistake'
    """
    *_, review = growing_review(game, stop, budget)
    return review


def growing_review(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> Iterator[Review]:
    """Yield a game's review as it starts, and again as each piece is added."""
    yield (review := Review())
    while not review.done and not stop():
        yield (review := review_further(game, review, stop, budget))


def review_further(game: Game, review: Review, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the review with its next piece added. If stopped, discard the answer."""
    return _STAGES[review.stage](family_of(game.rules, budget), game.line, review, stop)


def _losing_move(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    turn = at_a_glance(game, stop, family.budget)
    return Review("closer look" if undecided(game, turn, family.budget) else "blame", turn)


def _closer_look(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    return Review("blame", looked_at_closely(game, review.turning_point, stop, family.budget))


def _blame(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Judge the move that lost the game, or else look for one that was overlooked where it ended."""
    turn, review = review.turning_point, replace(review, stage="suspects")
    if (step := turn.losing_step) is None:
        gave_up = turn.last_winnable == game.index and not game.won
        found = overlooked(family, game.view, stop) if gave_up else None
        return replace(review, judged={game.index: found}) if found else review
    rules, position, move = game.rules, game.positions[step], game.moves[step]
    if laid_open(rules, view := view_of(position)):
        turn = with_short_win(game, turn, stop, family.budget)
        judged = proved_mistake(family, view, move, opening(rules, position, turn.win), stop)
    else:
        judged = judge(family, view, move, stop)
    if judged.better and not turn.starts_with(judged.better):
        after = reduce(rules.after, judged.better, position)
        if rest := winning_line(rules, after, stop, family.budget):
            turn = replace(turn, win=judged.better + rest)
    return replace(review, turning_point=replace(turn, blame=judged.blame), judged={step: judged})


def _suspects(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Look through the next few moves for those that may be mistakes."""
    end = min(review.looked_at + family.budget.chances_a_piece, game.index) if family.coach else game.index
    steps = (step for step in range(review.looked_at, end) if family.coach and step not in review.judged)
    guesses = ((suspicion(family, view_of(game.positions[at]), game.moves[at], stop), at) for at in steps)
    suspects = tuple(sorted((*review.suspects, *(each for each in guesses if each[0]))))
    return replace(
        review, stage="suspects" if end < game.index else "mistakes", suspects=suspects, looked_at=end
    )


def _mistakes(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Judge the likeliest suspect, until none is left or there are mistakes enough."""
    least = _WORTH_ANOTHER_NOTE if review.mistakes else _WORTH_A_FIRST_NOTE
    if not review.suspects or review.suspects[-1][0] < least or len(review.mistakes) >= _MOST_MISTAKES:
        return replace(review, stage="chances", suspects=(), looked_at=0)
    *others, (_, step) = review.suspects
    review = replace(review, suspects=tuple(others))
    if {step - 1, step + 1} & review.mistakes.keys():
        return review  # The point of the graph between them could not be true to both.
    judged = judge(family, view_of(game.positions[step]), game.moves[step], stop)
    return replace(review, judged=review.judged | {step: judged}) if _is_news(review, judged) else review


def _is_news(review: Review, judged: Judgement) -> bool:
    """Return whether a move is a mistake with a cause, and not a risk that has been noted already."""
    noted = {each.cause.harm for each in review.mistakes.values() if each.cause}
    return bool(
        judged.has_a_lesson and judged.cause and (judged.cause.is_proved or judged.cause.harm not in noted)
    )


def _chances(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    if family.coach:
        review = drawn_further(family.coach, game, review, stop)
        if len(review.blind_chances) < game.index or not review.chances:
            return review
    return replace(review, stage="luck")


def _luck(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Add the lucky and unlucky cards, and the one that a fine move's bad luck hung on."""
    swings = {step: abs(review.chances[step + 1] - blind) for step, blind in enumerate(review.blind_chances)}
    large = (step for step in swings if swings[step] >= family.budget.lucky_swing)
    step, card = review.turning_point.losing_step, None
    if step is not None and review.turning_point.blame == "bad luck":
        card = hung_on(family, game.positions[step], game.moves[step], stop)
    lucky = tuple(sorted(nlargest(_MOST_LUCK, large, key=swings.__getitem__)))
    return replace(review, stage="short win", hung_on=card, lucky_steps=lucky)


def _short_win(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Shorten the winning line. If it starts with the better moves of a note, it keeps them."""
    turn = review.turning_point
    judged = None if turn.last_winnable is None else review.judged.get(turn.last_winnable)
    kept = len(judged.better) if judged and turn.starts_with(judged.better) else 0
    return replace(review, stage="done", turning_point=with_short_win(game, turn, stop, family.budget, kept))


_STAGES: dict[Stage, Callable[[Family, Game, Review, Stop], Review]] = {
    "losing move": _losing_move,
    "closer look": _closer_look,
    "blame": _blame,
    "suspects": _suspects,
    "mistakes": _mistakes,
    "chances": _chances,
    "luck": _luck,
    "short win": _short_win,
    "done": lambda family, game, review, stop: review,
}

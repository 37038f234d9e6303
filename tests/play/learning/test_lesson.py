from dnieper_tui.engine.game import Game
from dnieper_tui.play.learning.lesson import (
    DEAL,
    LAST_STEP,
    RULES,
    STEP_COUNT,
    guided_moves,
    moves_to_win,
    next_move,
    step_of,
)
from tests.support.following import wins
from tests.support.tables import is_full_pack

START = Game(RULES, (DEAL,))


def after_the_guided_moves():
    game = START
    for move in guided_moves(START):
        game = game.play(move)
    return game


def test_the_deal_is_one_that_a_shuffle_could_give():
    assert is_full_pack(RULES, DEAL)
    real = RULES.deal(1)
    assert (list(map(len, DEAL.columns)), DEAL.down) == (list(map(len, real.columns)), real.down)


def test_every_step_is_met_in_order():
    game = after_the_guided_moves()
    while move := next_move(game):
        game = game.play(move)
    numbers = [step_of(game.at(index))[0] for index in range(game.index + 1)]
    assert numbers == sorted(numbers)
    assert set(numbers) == set(range(1, STEP_COUNT + 1))


def test_the_player_is_told_to_draw_only_when_no_card_has_a_useful_move():
    game, draws = after_the_guided_moves(), 0
    for position, move in zip(game.positions, game.moves, strict=False):
        if str(move) == "d":
            draws += 1
            assert RULES.legal_moves(position) == [move]
    assert draws == 10


def test_no_way_of_playing_the_players_own_part_can_lose():
    waiting, seen, endings = [after_the_guided_moves()], set(), 0
    while waiting:
        game = waiting.pop()
        if (key := game.position._replace(points=0, pass_number=2)) in seen:
            continue
        seen.add(key)
        if step_of(game)[1] is LAST_STEP:
            endings += 1
            assert wins(RULES, game.position, moves_to_win(game.position))
        else:
            assert sum(game.play(next_move(game)).position.down) == sum(game.position.down) - 1
            waiting += map(game.play, RULES.legal_moves(game.position))
    assert endings > 100

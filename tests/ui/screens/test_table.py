import re
import sqlite3
from contextlib import closing

import pytest
from textual import events

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import STOCK, column
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.table import Table
from dnieper_tui.ui.input.actions import ANYWHERE, AT_THE_TABLE
from dnieper_tui.ui.screens.table.screen import TableScreen
from tests.support.known_games import HOPELESS, THROWN_AWAY, WINS
from tests.support.sessions import DNIEPER, play, sitting_at, stored, win
from tests.support.tables import LONGEST, cards, table


def moves(player):
    return " ".join(map(str, player.session.game.moves))


@pytest.mark.parametrize(("game", "by"), list(zip(WINS, ["keys", "mouse", "mouse", "keys"], strict=True)))
async def test_a_whole_game_is_won_and_counted_once(sit, library, game, by):
    deal, line = WINS[game]
    async with sit(library.deal(GAMES[game], deal)) as player:
        await player.plays(line, by)
        await player.goes_past_the_cascade(by)
        await player.sees("Your first win(.|\n)*A clean win")
        await (player.types("s") if by == "keys" else player.clicks_on("Stats"))
        await player.sees(r"All games +1 +0 +0 +0 +100% +1 +1")
    assert Statistics(library).tally(Scope(game)).clean == 1


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
async def test_every_card_of_the_longest_column_can_be_read(sit, library, size):
    async with sit(sitting_at(library, DNIEPER, table(LONGEST)), size) as player:
        assert re.search("(.|\n)*?".join(map(str, cards(LONGEST)[6:])), player.text)


async def test_every_card_of_a_40_card_column_is_reached_by_arrows_and_by_mouse(sit, library):
    long = " ".join(card.code for card in DECK[:40])
    async with sit(sitting_at(library, GAMES["dnipro"], table(long))) as player:
        for count in range(1, 41):
            await player.types("up")
            assert str(DECK[40 - count]) in player.text
        for count in (2, 40, 20):
            await player.clicks(await player.finds(column(0), count), player.cell(column(1)))
            assert moves(player) == f"1-2x{count}"
            await player.types("u")
        await player.mouse(("wheel", player.cell(column(0))))
        await player.sees("↓ 3 more")


async def test_keys_typed_ahead_all_count_in_order_across_screens(sit, library):
    async with sit() as player:
        await player.types("1", "enter", *"7f6fdn2", "enter", "x", *"52dsog", "escape", "d")
        assert (player.session.saved.deal, moves(player)) == ("2", "5-2 d d")
    assert [(each.status, each.move_count) for each in library.page()] == [("playing", 3), ("abandoned", 3)]


async def test_a_stray_enter_keeps_the_game_that_a_new_deal_leaves(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        await player.types("tab")
        await player.sees("Giving up counts against(.|\n)*any run of wins")
        await player.types("enter")
        await player.until(lambda: player.session.saved.deal != "1")
    assert library.load(1)[0].status == "playing"


async def test_keys_typed_while_a_winnable_deal_is_found_wait_for_it(sit, library):
    library.change_settings(deals="easy")
    async with sit() as player:
        await player.types("enter", *"ddd")
        await player.sees("Moves 3")


async def test_the_arrows_and_enter_make_a_move(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "7-f")) as player:
        await player.types("left", "right", "enter")
        await player.sees("Holding J♠: Enter to put it down")
        await player.types("right", "enter", "right", "enter", "enter")
        assert moves(player) == "7-f 7-1 6-f"
        await player.sees("►.*◄")


async def test_double_and_right_clicks_play_a_card_to_its_best_place(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        x, y = player.cell(column(6))
        await player.clicks((x, y), (x + 3, y + 1))
        await player.clicks(player.cell(column(6)), button=3)
        assert moves(player) == "7-f 7-1"


@pytest.mark.parametrize(("seconds_apart", "made"), [(0.2, "7-f"), (2, "")])
async def test_a_double_click_is_timed_as_it_came_in_however_late_it_is_handled(
    sit, library, seconds_apart, made
):
    async with sit(library.deal(DNIEPER, 1)) as player:
        for time in (0, seconds_apart):
            for kind in (events.MouseDown, events.MouseUp):
                event = kind(None, *player.cell(column(6)), 0, 0, 1, False, False, False)
                event.time = time
                await player.send(event)
        assert moves(player) == made


async def test_dragged_cards_follow_the_pointer_and_a_resize_puts_them_back(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.mouse(("down", player.cell(column(6))), ("move", (30, 15)))
        await player.until(lambda: player.text.split("\n")[15][30:32] == "A♠")
        await player.pilot.resize_terminal(120, 40)
        await player.mouse(("move", (90, 4)), ("up", (90, 4)))
        assert (moves(player), player.board.marks.held, player.text.count("A♠")) == ("", {}, 1)


async def test_a_new_deal_takes_the_cards_out_of_the_mouses_hold(sit, library):
    async with sit(library.deal(GAMES["nation"], 1)) as player:
        await player.mouse(("down", player.cell(column(11))))
        # The next puzzle arrives like this, on the same board and with no key pressed.
        player.app.screen.table = GameTable(library, library.deal(DNIEPER, 1))
        player.app.screen.say("")
        await player.sees("Dnieper")
        await player.mouse(("up", (70, 6)))
        assert (moves(player), player.board.marks.held) == ("", {})


async def test_holding_cards_lights_their_targets_and_a_refusal_says_why(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "7-f 6-f")) as player:
        await player.types("7")
        assert set(player.board.marks.targets) == {column(0), column(5)}
        assert "press 1 or 6" in player.text
        await player.types("3")
        assert "Only a red 4 can go on 5♣." in player.text
        assert player.board.marks.held == {}


async def test_a_card_dragged_off_a_foundation_leads_by_mouse_to_a_deal_with_take_back(sit, library):
    library.change_settings(deals="random")
    async with sit(sitting_at(library, DNIEPER, table("3S", foundations=(1, 0, 2, 0)))) as player:
        await player.clicks(player.cell(DNIEPER.foundations[2]))
        await player.sees("Holding 2♥. Take-back is off")
        await player.drags(player.cell(DNIEPER.foundations[2]), player.cell(column(0)))
        await player.sees(r"Take-back is off.* \+ Allow it next deal")
        await player.types("+")
        await player.clicks_on("Next deal")
        await player.sees("Dnieper · draw 3 · take-back")


async def test_a_first_game_teaches_the_move_once(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        assert "Two keys make a move" in player.text
        await player.clicks_on("Got it")
    async with sit(library.deal(DNIEPER, 2)) as player:
        assert "Two keys" not in player.text


async def test_a_dead_end_leaves_the_board_in_view_and_stray_keys_leave_the_banner(sit, library):
    async with sit(library.deal(DNIEPER, HOPELESS[0])) as player:
        await player.plays(HOPELESS[1])
        await player.sees(r"No useful moves left\s+u Undo +b Rewind +l Review +R Restart +Tab Next deal")
        await player.types("enter", "space", "escape", "j", "1", "escape")
        assert "No useful moves left" in player.text
        assert all(str(cards[-1]) in player.text for cards in player.session.game.position.columns)
        await player.clicks_on("Restart")
        assert "No useful moves left" not in player.text
        assert player.session.saved.status == "playing"


async def test_stray_keys_cannot_dismiss_a_win_and_enter_deals_the_next_game(sit, library):
    async with sit(win(library)) as player:
        await player.types("space", "escape", *"uRdr12pahv!")
        await player.sees("(?s)You won.*Enter Next deal")
        await player.types("enter")
        await player.sees("Moves 0")


async def test_f2_deals_at_the_table_and_at_home(sit, library):
    library.change_settings(deals="random")
    async with sit() as player:
        await player.types("1", "f2", "d", "f2")
        await player.sees("(?s)deal 1 .*This game is unfinished")
        await player.types("enter")
        await player.sees("Moves 0")


async def test_a_right_click_on_the_felt_sends_up_the_safe_cards_and_on_the_stock_draws(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.clicks((2, 19), player.cell(STOCK), button=3)
        assert sorted(moves(player).split()) == ["6-f", "7-f", "d"]
        await player.clicks((2, 19), button=3)
        await player.sees("No card can go up yet")


async def test_the_clock_stops_on_pause_on_other_screens_and_without_focus(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        for away, back in (
            ("p", "p"),
            ("s", "escape"),
            ("n", "escape"),
            (events.AppBlur(), events.AppFocus()),
        ):
            assert player.session.ticking
            do = player.types if isinstance(away, str) else player.send
            await do(away)
            await player.until(lambda: not player.session.ticking)
            await do(back)
            await player.until(lambda: player.session.ticking)
        await player.types("p", "d", "7", "f")
        assert "♥" not in player.text
        assert moves(player) == "d"


async def test_a_small_window_says_what_it_needs_and_leaves_the_game_alone(sit, library):
    async with sit(library.deal(GAMES["nation"], 1), (58, 20)) as player:
        await player.types("5", "f")
        assert "needs 60x20" in player.text
        assert moves(player) == ""
        await player.pilot.resize_terminal(60, 20)
        await player.sees("3♦")


async def test_cards_glide_unless_motion_is_off(sit, library, monkeypatch):
    monkeypatch.setattr("dnieper_tui.ui.board.widget.monotonic", lambda: 1)
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("7", "f")
        assert "A♠" not in player.text.split("\n")[2]
        library.change_settings(motion=False)
        player.app.restyle()
        await player.types("6", "f")
        await player.until(lambda: re.findall("A.", player.text.split("\n")[2]) == ["A♠", "A♥"])


async def test_draw_three_fans_the_waste_and_the_stock_tells_its_passes(sit, library):
    async with sit(play(library.deal(rules_for("dnieper", passes=3), 1), "d")) as player:
        assert re.search("2 redeals.*\n.*4♥.+A♣.+4♦.*\n.*\n.* 21 ", player.text)


async def test_the_copied_command_deals_the_same_game(sit, library):
    async with sit(library.deal(DNIEPER, 7)) as player:
        await player.types("y")
        assert player.app.clipboard == "dnieper play dnieper --deal 7 --defaults"
        assert "Asked the terminal to copy: dnieper play dnieper --deal 7 --defaults" in player.text


async def test_every_action_is_in_the_palette(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        keyed = [each for each in player.app.get_system_commands(player.app.screen) if each.help]
        assert len(keyed) == len(AT_THE_TABLE | ANYWHERE) - 1
        await player.clicks_on("More")
        await player.clicks_on("Hint; again")
        await player.until(lambda: player.app.context.table.assistance.hint)


async def test_a_move_that_cannot_be_saved_is_refused_and_not_shown(sit, library, home):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        with closing(sqlite3.connect(home / "dnieper.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await player.types("d")
            assert "has locked" in player.text
            assert "Moves 1 " in player.text
        await player.types("d")
        assert "locked" not in player.text
        assert stored(home)[1].move_count == 2


async def test_a_window_that_is_behind_catches_up_by_itself_and_says_so(sit, library, home):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        with closing(Library(home)) as other:
            play(other.resume(1), "7-f")
        await player.sees("Moves 2(.|\n)*another window")


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
async def test_the_key_bar_has_the_same_nine_buttons_however_wide(sit, library, size):
    async with sit(library.deal(DNIEPER, 1), size) as player:
        bar = "d Draw  u Undo  h Hint  a Send up  ! Stuck?  n New  ? Help  ^p More  q Quit"
        assert player.text.split("\n")[-1].strip() == bar


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_one_button_leads_a_player_who_is_stuck_to_each_aid_and_is_none_itself(sit, library, by):
    async def chooses(key, words):
        await (player.types("!") if by == "keys" else player.clicks_on("Stuck?"))
        await player.sees(re.escape(words))
        if by == "keys":
            await player.types(key)
        else:
            y, line = next(each for each in enumerate(player.text.split("\n")) if words in each[1])
            await player.pilot.click(offset=(line.index(words), y))

    async with sit(play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1][:-2])) as player:
        await chooses("escape", "Cancel")
        assert (player.at, player.session.saved.aids) == ("TableScreen", "")
        await chooses("v", "Can it still be won?")
        await player.sees("Unwinnable")
        await chooses("b", "Rewind to where")
        await player.sees(r"Back \d+ moves?")
        await chooses("m", "Show me how")
        await player.until(lambda: player.at == "ShowMeScreen")
        await player.types("escape")
        await chooses("c", "Watch the coach")
        await player.sees("The coach plays")


async def test_a_click_in_the_stock_list_draws_to_that_card(sit, library):
    async with sit(play(library.deal(DNIEPER, 8), "d " * 5)) as player:
        await player.types("t")
        await player.sees("Waste: 15 ┃ Stock: 9 unseen")
        assert "J♦" not in player.text
        await player.clicks_on("9♠")
        assert str(player.session.game.position.waste[-1]) == "9♠"
        await player.types("t")
        await player.until(lambda: "Waste:" not in player.text)


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_stock_list_hides_no_message_and_no_banner(sit, library, size):
    async with sit(library.deal(DNIEPER, HOPELESS[0]), size) as player:
        await player.types("d", "t", "y")
        await player.sees("Asked the terminal to copy(.|\n)*--defaults(.|\n)*Stock: ")
        await player.types("u")
        await player.plays(HOPELESS[1])
        await player.sees("No useful moves left(.|\n)*Stock: ")


async def test_the_palette_offers_no_draw_in_a_game_with_no_stock(sit, library):
    async with sit(library.deal(GAMES["nation"], 1)) as player:
        titles = [each.title for each in player.app.get_system_commands(player.app.screen)]
        assert titles
        assert not [title for title in titles if "draw" in title.lower() and "Dnieper" not in title]


@pytest.mark.parametrize("size", [(60, 20), (120, 40)])
async def test_a_new_kind_of_play_asks_on_the_felt_where_two_keys_leave_a_choice(sit, library, size):
    chosen = Table(library, Game(GAMES["dnipro"], (table("<2C> 7H 2S JD"),)))
    async with sit(library.deal(DNIEPER, 8), size) as player:
        await player.app.push_screen(TableScreen(player.app.context, chosen, "puzzles"))
        await player.types("1", "2")
        await player.clicks_on("Other 2")
        await player.clicks_on("Yes")
        assert list(map(str, chosen.game.moves)) == ["1-2x2"]


async def test_the_stock_list_parts_the_waste_from_the_stock_and_one_draw_from_the_next(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d " * 10), (120, 40)) as player:
        await player.types("t")
        await player.sees("Waste: 3 ┃ Stock: 21")
        cards = player.text.splitlines()[-2]
        assert [len(re.findall("[♠♣♥♦]", each)) for each in re.split("[┃│▌]", cards)] == [3] * 8
        assert len(re.findall("[♠♣♥♦]", cards.partition("┃")[0])) == 3

"""Each test shows, on Textual or Rich as it comes, why something in ui/compat/ is there.

One that fails after an upgrade is good news: delete the workaround that it names, and then the test.
"""

import asyncio
import inspect
import io
import os
import re
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.console import Console
from rich.segment import Segment
from textual import events
from textual._compositor import ChopsUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import Binding
from textual.command import CommandPalette
from textual.css.query import NoMatches
from textual.drivers._writer_thread import WriterThread
from textual.filter import ANSIToTruecolor
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList
from textual.worker import WorkerFailed

from dnieper_tui.ui.compat.input_parser import unpatched_key_events
from dnieper_tui.ui.compat.painting import unpatched_render_segments

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="is about the driver for Linux and macOS")


def public(pattern, *classes):
    """The public names that a new way to do something would probably be among."""
    return {name for each in classes for name in dir(each) if name[0] != "_" and re.search(pattern, name)}


def app_with(*widgets):
    return type("Stock", (App,), {"compose": lambda _: iter(widgets)})()


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setattr(XTermParser, "_sequence_to_key_events", unpatched_key_events)
    return lambda text: [event.key for event in XTermParser().feed(text)]


class TestKeyParser:
    def test_key_events_because_esc_is_lost_before_another_key(self, keys):
        assert keys("\x1b3\x1bf") == ["pound_sign", "ctrl+right"]

    def test_key_events_because_a_number_that_is_no_character_raises(self, keys):
        with pytest.raises((ValueError, OverflowError)):
            keys("\x1b[99999999u")

    def test_named_by_character_because_the_keypad_has_names_of_its_own(self, keys):
        assert keys("\x1b[57412;;45u") == ["subtract"]


class TestAnswerParser:
    @pytest.mark.parametrize(
        "answer", ["\x1bP>|foot(1.13.1)\x1b\\", "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c"]
    )
    def test_feed_because_an_answer_is_taken_for_keys(self, keys, answer):
        assert "1" in keys(answer)

    def test_windows_driver_because_its_thread_makes_a_parser_by_that_name(self):
        source = (Path(inspect.getfile(App)).parent / "drivers" / "win32.py").read_text("utf-8")
        assert "parser = XTermParser(debug=constants.DEBUG)" in source


class TestPacedApp:
    def test_display_because_no_public_method_sees_a_frame_before_it_is_written(self):
        assert public("^display$|_display_|frame", App) == {"display", "post_display_hook"}


@posix_only
class TestPosixDriver:
    @pytest.fixture
    def read_input(self, monkeypatch):
        """Run Textual's loop on input that then ends. Give the keys, and the turns left."""
        from textual.drivers.linux_driver import LinuxDriver

        def run(data):
            reading, writing = os.pipe()
            os.write(writing, data)
            os.close(writing)
            heard, turns = [], iter(range(100))
            ending = SimpleNamespace(is_set=lambda: next(turns, None) is None)
            driver = SimpleNamespace(
                fileno=reading, _debug=False, exit_event=ending, process_message=heard.append
            )
            try:
                LinuxDriver.run_input_thread(driver)
            finally:
                os.close(reading)
            return [event.key for event in heard if isinstance(event, events.Key)], len(list(turns))

        return run

    def test_run_input_thread_because_a_byte_that_is_not_utf_8_raises(self, read_input):
        with pytest.raises(UnicodeDecodeError):
            read_input(b"\xff")

    def test_run_input_thread_because_the_loop_goes_on_after_the_input_has_ended(self, read_input):
        assert read_input(b"d") == (["d"], 0)

    def test_old_mouse_report_because_its_numbers_are_decoded_as_text(self, read_input):
        assert read_input("\x1b[M é".encode() + b"d")[0] != ["d"]

    def test_signal_handlers_because_textual_has_none_that_give_the_terminal_back(self):
        from textual.drivers import linux_driver

        assert not re.search("SIGTERM|SIGHUP", inspect.getsource(linux_driver) + inspect.getsource(App))

    def test_output_because_a_failed_write_kills_the_writer(self, monkeypatch):
        class Gone(io.StringIO):
            def write(self, text):
                raise OSError

        crashes, writer = [], WriterThread(Gone())
        monkeypatch.setattr(threading, "excepthook", crashes.append)
        writer.start()
        writer.write("a frame")
        writer.stop()
        assert [each.exc_type for each in crashes] == [OSError]


class TestPainting:
    def written(self, segments, start, end):
        strip = Strip(map(Segment, segments))
        update = ChopsUpdate([{0: strip}], [(0, start, end)], [[strip.cell_length]])
        return unpatched_render_segments(update, Console())

    def test_render_segments_because_a_line_is_written_from_its_left_edge(self):
        assert "unchanged" in self.written(["unchanged", "new", "rest"], start=9, end=12)

    async def test_paint_now_because_nothing_is_painted_while_messages_wait(self):
        painted = []

        class Counter(Widget):
            count = 0

            def render(self):
                painted.append(self.count)
                return str(self.count)

            def step(self):
                self.count += 1
                self.refresh()

        async with app_with(counter := Counter()).run_test() as pilot:
            for _ in range(20):
                counter.call_later(counter.step)
            await pilot.pause(0.05)
        assert set(painted) <= {0, 20}
        assert not public("paint|flush|redraw|now$", App, Screen)

    def test_is_overlapped_because_no_public_method_says_what_covers_a_widget(self):
        assert not public("overlap|cover|obscur|occlu|visible_widgets", Widget, Screen)


class TestPatchedApp:
    def test_use_exact_colours_because_a_consoles_colours_are_fixed(self):
        with pytest.raises(AttributeError):
            Console().color_system = "truecolor"

    def test_use_theme_because_only_a_private_watcher_turns_the_colour_filter_off(self):
        app = App()
        app.set_reactive(App.theme, "ansi-dark")
        assert any(isinstance(each, ANSIToTruecolor) for each in app.get_line_filters())

    def test_write_to_terminal_because_the_driver_is_private(self):
        assert public("write|driver", App) == {"get_driver_class"}

    def test_handle_exception_because_no_public_method_hears_of_a_crash(self):
        assert not public("exception|crash|(?<!_)error", App)

    async def test_handle_exception_because_a_screen_opened_after_exit_has_no_widgets(self):
        class Page(Screen):
            def compose(self):
                yield Label()

            def on_mount(self):
                self.query_one(Label)

        with pytest.raises(NoMatches):
            async with App().run_test() as pilot:
                pilot.app.exit()
                await pilot.app.push_screen(Page())

    async def test_handle_exception_because_a_closed_screens_worker_outlives_its_widgets(self):
        screen, working = Screen(), asyncio.Event()

        async def search():
            working.set()
            while screen.query(Label):
                await asyncio.sleep(0)
            screen.query_one(Label)

        with pytest.raises(WorkerFailed):
            async with App().run_test() as pilot:
                await pilot.app.push_screen(screen)
                await screen.mount(Label())
                screen.run_worker(search())
                await working.wait()
                await pilot.app.pop_screen()

    async def test_panic_because_it_exits_with_status_0(self):
        async with App().run_test() as pilot:
            pilot.app.panic("The input thread has crashed")
        assert not pilot.app.return_code

    def test_no_inherited_bindings_because_ctrl_q_quits(self):
        assert [each.action for each in App.BINDINGS if each.key == "ctrl+q"] == ["quit"]

    async def test_on_event_because_an_input_takes_a_pastes_blank_first_line(self):
        async with app_with(field := Input()).run_test() as pilot:
            field.post_message(events.Paste("\n424242"))
            await pilot.pause()
            assert field.value == ""

    async def test_run_action_because_a_list_with_no_room_crashes_on_page_down(self):
        menu = OptionList("one", "two")
        menu.display = False
        async with app_with(menu).run_test():
            menu.highlighted = 0
            with pytest.raises(LookupError):
                menu.action_page_down()

    async def test_check_action_because_the_palette_swallows_its_own_key(self):
        binding = Binding("ctrl+p", "command_palette", priority=True, id="palette")
        app = type("Stock", (App,), {"BINDINGS": [binding]})()
        async with app.run_test() as pilot:
            app.set_keymap({"palette": "e"})
            await pilot.press("e", "s", "e", "t")
            assert app.screen.query_one(Input).value == "st"

    async def test_action_command_palette_because_a_closing_palette_still_has_the_id(self):
        async with App().run_test() as pilot:
            pilot.app.action_command_palette()
            await pilot.pause()
            assert isinstance(pilot.app.screen, CommandPalette)
            pilot.app.pop_screen()
            with pytest.raises(Exception, match="already exists with that ID"):
                pilot.app.action_command_palette()

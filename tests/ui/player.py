"""A player at Textual's Pilot, who goes by what is on the screen."""

import asyncio
import re

from textual import events
from textual.keys import _character_to_key

from dnieper_tui.engine.moves import DRAW, STOCK
from dnieper_tui.play.table.cursor import landing
from tests.support.gestures import keys_for
from tests.ui.readable import unreadable


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def session(self):
        return self.app.context.table.session if self.app.context.table else None

    @property
    def board(self):
        return self.app.screen.board

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def at(self):
        """The class of the screen in view, or the name of a table that lies over the game."""
        screen = self.app.screen
        return (hasattr(screen, "table") and screen.screen_name) or type(screen).__name__

    async def settle(self):
        await self.pilot.pause(0)
        await self._reads_everything()

    async def _reads_everything(self):
        """Check that the screen shows whatever the table has to say. Every input and wait ends here."""
        await self._waits(lambda: not unreadable(self), 10, lambda: f"Cannot read {unreadable(self)}")

    async def sees(self, pattern):
        await self.until(lambda: re.search(pattern, self.text))

    async def until(self, is_so):
        await self._waits(is_so, 45, lambda: "Waited in vain")
        await self._reads_everything()

    async def _waits(self, is_so, seconds, complaint):
        try:
            async with asyncio.timeout(seconds):
                while not is_so():
                    await self.pilot.pause(0.02)
        except TimeoutError:
            raise AssertionError(f"{complaint()}. The screen shows:\n{self.text}") from None

    async def resizes(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def send(self, *sent):
        """All at once, as a terminal delivers what is typed ahead. Pilot's own methods wait after each."""
        done = asyncio.Event()
        for event in sent:
            self.app.post_message(event)
        self.app.call_later(done.set)
        async with asyncio.timeout(45):
            await done.wait()
        await self.settle()

    async def types(self, *keys):
        await self.send(
            *(events.Key(_character_to_key(k), k) if len(k) == 1 else events.Key(k, None) for k in keys)
        )

    async def mouse(self, *steps, button=1):
        """Each step is `down`, `move` or `up`, and a cell."""
        kinds = {
            "down": events.MouseDown,
            "move": events.MouseMove,
            "up": events.MouseUp,
            "wheel": events.MouseScrollUp,
        }
        await self.send(
            *(kinds[kind](None, x, y, 0, 0, button, False, False, False) for kind, (x, y) in steps)
        )

    async def clicks(self, *cells, button=1):
        await self.mouse(*((kind, cell) for cell in cells for kind in ("down", "up")), button=button)

    async def drags(self, start, end):
        await self.mouse(
            ("down", start), ("move", ((start[0] + end[0]) // 2, end[1] + 1)), ("move", end), ("up", end)
        )

    async def clicks_on(self, words, last=True):
        """The lowest place, or else the highest, where the words stand."""
        await self.sees(re.escape(words))
        places = [(line.index(words), y) for y, line in enumerate(self.text.split("\n")) if words in line]
        await self.clicks(places[-last])

    async def goes_past_the_cascade(self, by="keys"):
        await self.sees("You won")
        while self.board.celebrating:
            await (self.types("escape") if by == "keys" else self.clicks((1, 1)))

    def cell(self, pile, cards=1):
        """Where a card is on the screen; None if it is out of view."""
        layout, size = self.board.arranged(), len(self.board.position.cards(pile))
        slot = layout.slot_of(pile, size - cards) if size and pile != STOCK else layout.slots[pile][-1]
        return slot and (slot.box.x + 1, slot.box.y + 1)

    async def finds(self, pile, cards):
        """Click the marks of a long column until a card is in view."""
        place = len(self.board.position.cards(pile)) - cards
        while not (cell := self.cell(pile, cards)):
            slots = self.board.arranged().slots[pile]
            box = next(slot.box for slot in slots if slot.place <= place < slot.place + slot.cards)
            await self.clicks((box.x + 1, box.y + 1))
        return cell

    async def plays(self, moves, by="keys"):
        for number, text in enumerate(moves.split()):
            game = self.session.game
            if game.won:
                return
            move = game.rules.read_move(game.position, text)
            if by == "keys":
                await self.types(*keys_for(game.rules, game.position, move))
            elif move == DRAW:
                await self.clicks(self.cell(STOCK))
            else:
                ends = await self.finds(move.source, move.cards), self.cell(landing(game.position, move))
                await (self.clicks(*ends) if number % 2 else self.drags(*ends))
            assert [step.move for step in self.session.game.log[game.index :]][:1] == [move], self.text

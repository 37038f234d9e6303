"""A position, and the marks on it, as sprites."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ...engine.cards import SUIT_SYMBOLS
from ...engine.moves import DRAW, STOCK, WASTE, Move, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.words import passes_left
from ...play.table.selection import Spot
from ..cells import Ink, Sprite, written
from ..themes import Look
from . import art
from .geometry import Box, Layout, Slot


class Marks(NamedTuple):
    held: Mapping[Pile, int] = {}  # how many cards of each pile
    targets: tuple[Pile, ...] = ()  # where the held cards can go
    cursor: Spot | None = None
    hint: Move | None = None


def landing(position: Position, move: Move) -> Pile:
    """The very pile that a move's cards go to."""
    if move.target.is_foundation:
        return Pile(move.target.kind, position.face_up(move.source)[-1].suit)
    return move.target


class Scene(NamedTuple):
    rules: Rules
    position: Position
    layout: Layout
    look: Look
    marks: Marks

    def sprites(self, key_for: Callable[[Pile], str]) -> list[Sprite]:
        cards = [sprite for pile in self.layout.slots for sprite in self._pile(pile)]
        return [*self._labels(key_for), *cards, *self._passes(), *self._side_bars()]

    def _lit(self) -> dict[Pile, str]:
        """The piles to which held or hinted cards can go, and the colour that says so."""
        lit = dict.fromkeys(self.marks.targets, self.look.accent)
        if hint := self.marks.hint:
            lit[landing(self.position, hint)] = self.look.hint
        return lit

    def _labels(self, key_for: Callable[[Pile], str]) -> Iterator[Sprite]:
        look, hint = self.look, self.marks.hint
        lit = {pile.group: colour for pile, colour in self._lit().items()}
        sources = {pile.group: look.accent for pile in self.marks.held} | (
            {hint.source.group: look.hint} if hint else {}
        )
        for pile, box in self.layout.labels.items():
            if pile in lit:
                ink = Ink(look.on_accent, lit[pile], True)
            elif self.marks.cursor and pile == self.marks.cursor.pile.group:
                ink = Ink(look.felt, look.text, True)
            else:
                ink = Ink(sources.get(pile, look.faint), look.felt, pile in sources)
            text = f" {key_for(pile)} "
            yield Sprite(box.x + (3 - len(text)) // 2, box.y, [written(text, ink)])

    def _paper(self, slot: Slot, size: int) -> str:
        depth, hint = size - slot.place - slot.cards, self.marks.hint
        if depth < self.marks.held.get(slot.pile, 0):
            return self.look.held_face
        return (
            self.look.hint_face
            if hint and hint.source == slot.pile and depth < hint.cards
            else self.look.face
        )

    def _pile(self, pile: Pile) -> Iterator[Sprite]:
        cards, look = self.position.cards(pile), self.look
        width, height = self.layout.card_width, self.layout.card_height
        for slot in self.layout.slots[pile]:
            count, paper = slot.cards, self._paper(slot, len(cards))
            match slot.kind:
                case "empty":
                    rows = art.outline(
                        width, height, self._lit().get(pile, look.faint), look, self._wanted(pile)
                    )
                case "down" if pile == STOCK:
                    rows = art.back(width, height, look, len(cards), self._passes_on_card())
                case "down" if slot.box.height > 1:
                    rows = art.back(width, height, look)
                case "down":
                    rows = art.covered_back(width, look)
                case "count":
                    rows = art.mark(width, [f"{count} down", str(count)], Ink(look.back_text, look.back))
                case "card" if slot.place == len(cards) - 1:
                    rows = art.face(cards[-1], width, height, look, paper)[: slot.box.height]
                case "card" if pile == WASTE:
                    rows = art.fanned(cards[slot.place], slot.box.width, height, look, paper)
                case "card":
                    rows = art.covered(cards[slot.place], width, slot.box.height, look, paper)
                case "fold":
                    rows = art.mark(width, [f"+{count} more", f"+{count}"], Ink(look.black, paper))
                case _:
                    arrow = "▲" if slot.kind == "above" else "▼"
                    rows = art.mark(
                        width, [f"{arrow} {count} more", f"{arrow} {count}"], Ink(look.text, look.panel, True)
                    )
            yield Sprite(slot.box.x, slot.box.y, rows)

    def _wanted(self, pile: Pile) -> str:
        """What an empty pile shows."""
        if pile == STOCK:
            return "↻" if self.rules.refusal(self.position, DRAW) is None else "✕"
        if not pile.is_foundation:
            return ""
        first = ("A" if pile.kind == "f" else "K") * (len(self.rules.foundation_groups) > 1)
        return first + SUIT_SYMBOLS[pile.slot]

    def _passes_on_card(self) -> str:
        small = self.layout.card_height < 5
        return passes_left(self.rules, self.position, self.layout.card_width) if small else ""

    def _passes(self) -> Iterator[Sprite]:
        """Under the stock where there is a row for it; else on it, or on its outline."""
        if not (home := self.layout.homes.get(STOCK)):
            return
        if home.height >= 5:
            text, y = passes_left(self.rules, self.position, home.width + 4), home.y + home.height
        else:
            text, y = "" if self.position.stock else self._passes_on_card(), home.y + home.height - 1
        x = home.x + (home.width - len(text) + 1) // 2
        yield Sprite(x, y, [written(text, Ink(self.look.faint, self.look.felt))])

    def _span(self, pile: Pile, cards: int) -> Box:
        """Around the top cards of a pile."""
        first = len(self.position.cards(pile)) - cards
        slots = [
            slot for slot in self.layout.slots[pile] if slot.place + slot.cards > first
        ] or self.layout.slots[pile]
        top, last = slots[0].box, slots[-1].box
        return top._replace(height=last.y + last.height - top.y)

    def _side_bars(self) -> Iterator[Sprite]:
        """In the felt beside the cards, so that no mark hides a card's colour."""
        look, marks = self.look, self.marks
        bars = [(pile, 1, colour, "▕▏") for pile, colour in self._lit().items() if self.position.cards(pile)]
        bars += [(pile, cards, look.accent, "▐") for pile, cards in marks.held.items()]
        if marks.hint:
            bars.append((marks.hint.source, marks.hint.cards, look.hint, "▐"))
        if marks.cursor:
            bars.append((marks.cursor.pile, marks.cursor.cards or 1, look.accent, "►◄"))
        for pile, cards, colour, sides in bars:
            box = self._span(pile, cards)
            for x, side in zip((box.x - 1, box.x + box.width), sides, strict=False):
                yield Sprite(x, box.y, [written(side, Ink(colour, look.felt))] * box.height)

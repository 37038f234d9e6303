"""This module turns a position, and the marks on it, into sprites."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from textual.geometry import Region

from ...engine.cards import UNSEEN, Card
from ...engine.moves import DRAW, FOUNDATIONS, STOCK, WASTE, Move, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.words import passes_left
from ...play.table.cursor import Spot, landing
from ..cards.faces import CellImage, Faces, Highlight, PileSign
from ..drawing.cells import Ink, Sprite, first_that_fits, text_row, text_sprite
from .geometry import Arrangement, Slot, card_filling, has_pass_limit


class Marks(NamedTuple):
    held: Mapping[Pile, int] = {}  # how many cards of each pile
    targets: tuple[Pile, ...] = ()  # where the held cards can go
    cursor: Spot | None = None
    hint: Move | None = None
    named: tuple[Card, ...] = ()  # by an explanation; those that are face up are lit
    moved: Spot | None = None  # pointed at as by the cursor, but in the waste, only its top card


def face_down_piles(arrangement: Arrangement, faces: Faces) -> list[Sprite]:
    """Draw every pile face down, so that there is nothing to think about during a pause."""
    sprites = []
    for pile, home in arrangement.homes.items():
        size, empty = card_filling(home), arrangement.slots[pile][-1].kind == "empty"
        sprites.append(
            Sprite(*home.offset, faces.empty_pile(size, PileSign()) if empty else faces.back(size))
        )
    return sprites


class Scene(NamedTuple):
    rules: Rules
    position: Position
    arrangement: Arrangement
    faces: Faces
    marks: Marks

    def sprites(self, key_for: Callable[[Pile], str]) -> list[Sprite]:
        lit = self._lit()
        cards = [sprite for pile in self.arrangement.slots for sprite in self._pile(pile, lit.get(pile))]
        notes = [*self._directions(lit), *self._passes(), *self._labels(key_for, lit)]
        return [*self._halos(lit), *notes, *cards, *self._side_bars()]

    def _lit(self) -> dict[Pile, str]:
        """Give the piles to which held or hinted cards can go, each with the colour that says so."""
        look = self.faces.look
        lit = dict.fromkeys(self.marks.targets, look.accent)
        if hint := self.marks.hint:
            lit[landing(self.position, hint)] = look.hint
        return lit

    def _halos(self, lit: dict[Pile, str]) -> Iterator[Sprite]:
        for pile, colour in lit.items():
            if (slot := self.arrangement.slots[pile][-1]).kind != "empty":
                yield Sprite(slot.box.x - 1, slot.box.y - 1, self.faces.halo(card_filling(slot.box), colour))

    def _labels(self, key_for: Callable[[Pile], str], lit: dict[Pile, str]) -> Iterator[Sprite]:
        look, marks = self.faces.look, self.marks
        sources = {pile.group: look.accent for pile in marks.held}
        if marks.hint:
            sources[marks.hint.source.group] = look.hint
        labels = []
        for pile, box in self.arrangement.labels.items():
            if any(spot and spot.pile.group == pile for spot in (marks.cursor, marks.moved)):
                ink = Ink(look.on_accent, look.faint, bold=True)
            else:
                ink = Ink(sources.get(pile, look.faint), look.felt, bold=pile in sources)
            if not any(each.group == pile for each in lit):
                labels.append((pile, box, ink))
        for pile, colour in lit.items():
            box, home = self.arrangement.labels[pile.group], self.arrangement.homes[pile]
            if pile.is_foundation:  # One key serves four, so it moves over the one that is meant.
                box = box._replace(x=home.x + (home.width - box.width) // 2)
            labels.append((pile.group, box, Ink(look.on_accent, colour, bold=True)))
        last_edge = max(home.right for home in self.arrangement.homes.values())  # A label may be a long one.
        for pile, box, ink in labels:
            # Bare on the felt, it takes the least out of a halo.
            text = key_for(pile) if ink.paper == look.felt else f" {key_for(pile)} "
            x = box.x + (box.width - len(text)) // 2
            yield text_sprite(min(x, last_edge + 1 - len(text)), box.y, text, ink)

    def _note(self, x: int, y: int, text: str) -> Sprite:
        return text_sprite(x, y, text, Ink(self.faces.look.faint, self.faces.look.felt))

    def _directions(self, lit: dict[Pile, str]) -> Iterator[Sprite]:
        """Say beside the foundations' keys which way each builds, in a game where they differ."""
        groups = self.rules.foundation_groups
        for group in groups:
            if len(groups) > 1 and not any(pile.group == group for pile in lit):
                box = self.arrangement.labels[group]
                wordings = ("↑ builds up", "↑ up") if group == FOUNDATIONS else ("↓ builds down", "↓ down")
                yield self._note(box.right, box.y, first_that_fits(wordings, 2 * self.arrangement.card.width))

    def _passes(self) -> Iterator[Sprite]:
        """Write the passes left under the stock if there is a row for them, or else beside its key."""
        if not has_pass_limit(self.rules, self.position):
            return
        home, labels = self.arrangement.homes[STOCK], self.arrangement.labels
        if rows := self.arrangement.message_rows:
            text = passes_left(self.rules, self.position, home.width + 2)
            yield self._note(home.x + (home.width - len(text) + 1) // 2, rows[0], text)
        else:
            x = labels[STOCK].right
            yield self._note(x, home.y - 1, passes_left(self.rules, self.position, labels[WASTE].x - x - 1))

    def _highlight(self, pile: Pile, depth: int) -> Highlight:
        hint = self.marks.hint
        if depth < self.marks.held.get(pile, 0):
            return "held"
        if hint and hint.source == pile and depth < hint.cards:
            return "hinted"
        return "held" if self.marks.named and self._is_named(pile, depth) else "plain"

    def _is_named(self, pile: Pile, depth: int) -> bool:
        return any(card in self.marks.named for card in self.position.face_up(pile)[::-1][depth : depth + 1])

    def _pile(self, pile: Pile, lit: str | None) -> Iterator[Sprite]:
        cards, faces = self.position.cards(pile), self.faces
        size = card_filling(self.arrangement.homes[pile])
        slots = self.arrangement.slots[pile]
        for slot in slots:
            box, depth = slot.box, len(cards) - slot.place - slot.cards
            highlight = (
                self._highlight(pile, depth) if slot.kind not in ("down", "count", "empty") else "plain"
            )
            match slot.kind:
                case "empty":
                    rows = faces.empty_pile(size, self._sign(pile), lit)
                case "down" if pile == STOCK:
                    rows = faces.back(size, len(cards))
                case "down":
                    rows = faces.back_strip(size) if depth else faces.back(size)
                case "count":
                    rows = faces.back_strip(size, slot.cards)
                case "card" if cards[slot.place] == UNSEEN:  # A line on the cards seen has brought it up.
                    rows = faces.back(size if depth else card_filling(box))
                case "card" if not depth:
                    rows = faces.face(cards[-1], card_filling(box), highlight)
                case "card" if pile == WASTE:
                    rows = faces.fanned(cards[slot.place], size)
                case "card":
                    roomy = next((each for each in slots if each.box.height > box.height), slots[-1])
                    rows = faces.strip(
                        cards[slot.place], size, box.height, roomy.place - slot.place, highlight
                    )
                case _:
                    rows = self._out_of_view(slot, highlight)
            yield Sprite(box.x, box.y, rows)

    def _out_of_view(self, slot: Slot, highlight: Highlight) -> CellImage:
        """Draw the one row that stands for several face-up cards."""
        look, width = self.faces.look, slot.box.width
        if slot.kind == "fold":
            count, ink = f"+{slot.cards}", Ink(look.black, self.faces.paper(highlight))
        else:
            count = f"{'↑' if slot.kind == 'above' else '↓'} {slot.cards}"
            ink = Ink(look.text, look.panel, bold=True)
        return (text_row(first_that_fits([f"{count} more", count], width).center(width)[:width], ink),)

    def _sign(self, pile: Pile) -> PileSign:
        if pile == STOCK:
            return PileSign(stock="spent" if self.rules.refusal(self.position, DRAW) else "redeal")
        if not pile.is_foundation:
            return PileSign()
        if len(self.rules.foundation_groups) == 1:
            return PileSign(pile.slot)
        return PileSign(pile.slot, "A" if pile.group == FOUNDATIONS else "K")

    def _span(self, pile: Pile, cards: int) -> Region:
        """Give the box round the top cards of a column, or round the whole of any other pile."""
        slots, first = self.arrangement.slots[pile], len(self.position.cards(pile)) - cards
        if pile.is_column:
            slots = [slot for slot in slots if slot.place + slot.cards > first] or slots
        return slots[0].box.union(slots[-1].box)

    def _side_bars(self) -> Iterator[Sprite]:
        """Draw the cursor and other bars in the felt beside the cards, so that none hides a card's colour."""
        look, marks = self.faces.look, self.marks
        bars = []  # each with what stands beside its first row, and beside the rest
        if look.colourless:  # Elsewhere the cards' own tint says enough.
            bars += [(self._span(pile, cards), "▐", "▐") for pile, cards in marks.held.items()]
            bars += [(self._span(marks.hint.source, marks.hint.cards), "▐", "▐")] if marks.hint else []
        if spot := marks.cursor or marks.moved:
            box = self._span(spot.pile, spot.cards or 1)
            if marks.moved and spot.pile == WASTE:
                box = self.arrangement.slots[WASTE][-1].box
            bars.append((box, "►◄", "┃┃"))
        ink = Ink(look.accent, look.felt)
        for box, heads, sides in bars:
            for x, head, side in zip((box.x - 1, box.right), heads, sides, strict=False):
                yield Sprite(x, box.y, [text_row(head, ink), *[text_row(side, ink)] * (box.height - 1)])

"""Draws a terminal's screen as a picture. It needs the font DejaVu Sans Mono."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 9, 18
_ANSI = {"default": "#c8c8c8", "brown": "#aa5500", "brightbrown": "#ffff55"}


def _solid_parts(character):
    """Give a block character's boxes in fractions of a cell, since fonts stop short of the cell's edge."""
    if "▁" <= character <= "█":
        return [(0, 1 - (ord(character) - ord("▀")) / 8, 1, 1)]
    if "▉" <= character <= "▏":
        return [(0, 0, (ord("▐") - ord(character)) / 8, 1)]
    return {
        "▀": [(0, 0, 1, 0.5)],
        "▔": [(0, 0, 1, 0.125)],
        "▐": [(0.5, 0, 1, 1)],
        "▕": [(0.875, 0, 1, 1)],
        "▘": [(0, 0, 0.5, 0.5)],
        "▝": [(0.5, 0, 1, 0.5)],
        "▖": [(0, 0.5, 0.5, 1)],
        "▗": [(0.5, 0.5, 1, 1)],
        "▚": [(0, 0, 0.5, 0.5), (0.5, 0.5, 1, 1)],
    }.get(character, [])


def _colour(name):
    return _ANSI.get(name) or (
        f"#{name}" if len(name) == 6 and name != "yellow" else name.replace("bright", "")
    )


@cache
def _cell(character, ink, paper, bold, underline):
    tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw = ImageDraw.Draw(tile)
    for left, top, right, bottom in (parts := _solid_parts(character)):
        corners = (
            round(left * WIDTH),
            round(top * HEIGHT),
            round(right * WIDTH) - 1,
            round(bottom * HEIGHT) - 1,
        )
        draw.rectangle(corners, ink)
    if not parts:
        font = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
        draw.text((0, 0), character, ink, ImageFont.truetype(font, 15))
    if underline:
        draw.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
    return tile


def photograph(rows):
    picture = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            colours = _colour(cell.fg), "black" if cell.bg == "default" else _colour(cell.bg)
            tile = _cell(cell.data, *(colours[::-1] if cell.reverse else colours), cell.bold, cell.underscore)
            picture.paste(tile, (x * WIDTH, y * HEIGHT))
    return picture

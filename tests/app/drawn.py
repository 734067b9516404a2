"""Pictures of tables, drawn for the tests."""

from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

FONT = str(Path(__file__).parents[2] / "app/web/static/fonts/barlow-latin-700-normal.woff2")
INKS = {"red": "#d8303a", "blue": "#2f7fc4", "bystander": "#e0d2a8", "assassin": "#2c2826"}


def card(word, twin):
    face = Image.new("RGBA", (200, 124), "#eee2c8")
    if twin:
        font = ImageFont.truetype(FONT, 19)
        ImageDraw.Draw(face).text((115, 84), word.upper(), "#8d8064", font, "mm")
        face = face.rotate(180)
    ImageDraw.Draw(face).text((100, 84), word.upper(), "black", ImageFont.truetype(FONT, 25), "mm")
    return face


def board(words, columns=5, by_hand=True):
    """Real cards lie askew, and bear each word upside down too. None leaves a gap."""
    table, rng = Image.new("RGB", (1300, 960), "#96683c"), Random(1)
    ImageDraw.Draw(table).text((90, 30), "Game night", "white", ImageFont.truetype(FONT, 30), "lm")
    for at, word in enumerate(words):
        x, y, angle = (rng.randint(-most, most) * by_hand for most in (14, 12, 6))
        if word:
            face = card(word, by_hand).rotate(angle, Image.Resampling.BICUBIC, expand=True)
            table.paste(face, (60 + at % columns * 236 + x, 130 + at // columns * 156 + y), face)
    return table


def key(sides, columns=5):
    table = Image.new("RGB", (700, 700), "#c9b690")
    pen, rows = ImageDraw.Draw(table), len(sides) // columns
    pen.rounded_rectangle((80, 80, 220 + 80 * columns, 220 + 80 * rows), 30, "#8a6a58")
    pen.rectangle((138, 138, 154 + 80 * columns, 154 + 80 * rows), "#161414")
    for at, side in enumerate(sides):
        x, y = 150 + at % columns * 80, 150 + at // columns * 80
        pen.rounded_rectangle((x, y, x + 71, y + 71), 8, INKS[side])
        if side != "bystander":
            pen.ellipse((x + 22, y + 22, x + 49, y + 49), outline="#ddd", width=3)
    return table


def saved(picture, kind="JPEG", **options):
    picture.save(data := BytesIO(), kind, **options)
    return data.getvalue()

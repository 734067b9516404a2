"""Photos of boards and keys."""

import json
import os
import subprocess
import sys
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from cluesmith.agents.requests import board_variant
from cluesmith.app import camera
from cluesmith.app.companion.vocabulary import card_words
from cluesmith.engine import CluesmithError, InputError, default_deck

from . import drawn

CLASSIC = board_variant("classic")
WORDS = [*Random(3).sample([w for w in default_deck() if len(w) < 10], 23), "new york", "snow"]
KEY = Random(4).sample(["red"] * 8 + ["blue"] * 9 + ["bystander"] * 7 + ["assassin"], 25)


def scan(picture, variant=CLASSIC, of=None, **options):
    return camera.scan(drawn.saved(picture, **options), variant, card_words(), of)


def test_a_dim_tilted_board_upside_down_is_read_as_shown_and_a_gap_is_marked():
    words = [None if at == 7 else word for at, word in enumerate(WORDS)]
    photo = drawn.board(words).rotate(195, Image.Resampling.BICUBIC, expand=True)
    found = scan(ImageEnhance.Brightness(photo).enhance(0.35))
    assert list(found.places) == words[::-1]
    assert 17 in found.doubtful
    assert len(found.doubtful) < 4


def test_a_screenshot_keeps_the_accents_of_any_language_and_follows_its_exif_tag():
    words = "bär könig tür äpfel küche niño año camión león árbol été forêt château garçon île hund"
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = drawn.board(words.split(), 4, by_hand=False).rotate(90, expand=True)
    assert list(scan(photo, board_variant("family"), exif=exif).places) == words.split()


@pytest.mark.parametrize("angle", [0, 25, -20, 90, 180])
def test_a_key_is_read_as_shown(angle):
    photo = drawn.key(KEY).rotate(angle, Image.Resampling.BICUBIC).resize((700, 480))
    shown = np.rot90(np.reshape(KEY, (5, 5)), round(angle / 90)).ravel().tolist()
    assert scan(photo, of="key").to_json() == {"key": tuple(shown), "doubtful": ()}


def test_a_keys_counts_settle_a_place_that_is_washed_out():
    photo, at = drawn.key(KEY), KEY.index("blue")
    x, y = 150 + at % 5 * 80, 150 + at // 5 * 80
    photo.paste("#d5d5c0", (x, y, x + 72, y + 72))
    found = scan(photo, of="key")
    assert list(found.places) == KEY
    assert at in found.doubtful
    assert all(KEY[place] == "bystander" for place in set(found.doubtful) - {at})


def test_an_editions_key_has_its_own_grid():
    key = Random(5).sample(["red"] * 8 + ["blue"] * 7 + ["bystander"] * 4 + ["assassin"], 20)
    assert list(scan(drawn.key(key), board_variant("pictures"), "key").places) == key


@pytest.mark.parametrize(
    ("photo", "cause"),
    [
        (lambda: drawn.saved(drawn.board(WORDS[:6])), "no board found"),
        (lambda: drawn.saved(drawn.board(["yes", "no"] * 12, by_hand=False)), "no board found"),
        (lambda: drawn.saved(drawn.key(["bystander"] * 25)), "no board found"),
        (lambda: drawn.saved(Image.new("RGB", (3000, 1))), "no board found"),
        (lambda: drawn.saved(drawn.key(KEY))[:2000], "not a whole JPEG"),
        (lambda: b"ours: whale", "not a whole JPEG"),
        (lambda: drawn.saved(Image.new("1", (9000, 8000)), "PNG"), "65,000,000 pixels"),
        (lambda: bytes(camera.MAX_BYTES + 1), "20,000,000 bytes"),
    ],
)
def test_anything_else_is_refused_with_its_cause(photo, cause):
    with pytest.raises(InputError, match=cause):
        camera.scan(photo(), CLASSIC)


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    with pytest.raises(CluesmithError, match=r"pip install '\.\[camera\]'"):
        camera.scan(b"", CLASSIC)


def test_the_command_prints_json_and_writes_nothing(tmp_path):
    (photo := tmp_path / "key.png").write_bytes(drawn.saved(drawn.key(KEY), "PNG"))
    home = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(tmp_path))
    inherited = {name: v for name, v in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-m", "cluesmith.app", "scan", photo, "--json"]
    done = subprocess.run(command, env=inherited | home, capture_output=True, check=True)
    assert (json.load(BytesIO(done.stdout))["key"], done.stderr) == (KEY, b"")
    assert list(tmp_path.iterdir()) == [photo]

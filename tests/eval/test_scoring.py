import json
import subprocess
import sys
from math import log

import pytest

from cluesmith.engine import InputError
from cluesmith.eval.scoring.measures import mark_agent
from cluesmith.eval.scoring.recorded import read_recorded
from cluesmith.eval.scoring.scores import summarise

BOARD = ["whale", "piano", "moon", "fork"]
TURNS = [
    {
        "group": "a",
        "board": BOARD,
        "clue": "ocean",
        "targets": ["whale"],
        "answers": [["whale"], ["moon"]],
    },
    {
        "group": "a",
        "board": BOARD,
        "clue": "night music",
        "targets": ["Piano", "moon"],
        "answers": [["moon", "piano"]],
    },
    {"group": "b", "board": BOARD, "clue": "café", "targets": ["fork"], "answers": [["fork"]]},
]
GAME = {
    "keywords": BOARD,
    "rounds": [
        {"code": [1, 2, 3], "clues": ["ocean", "Mozart", "lunar"], "decoded": [1, 2, 3]},
        {
            "code": [3, 1, 2],
            "clues": ["crater", "dolphin", "violin"],
            "decoded": [3, 1, 4],
            "intercepted": [3, 1, 2],
        },
    ],
}


class InBoardOrder:
    def guess(self, request, rng):
        if request.clue == "crash":
            raise RuntimeError("no")
        chances = [request.number * share for share in (0.4, 0.3, 0.2, 0.1)]
        ranking = [{"word": w, "p": p} for w, p in zip(request.board, chances, strict=True)]
        return {"guesses": request.board[:1], "ranking": ranking}


def write(tmp_path, rows):
    path = tmp_path / "play.jsonl"
    path.write_text("".join((r if isinstance(r, str) else json.dumps(r)) + "\n" for r in rows))
    return path


def values(figures):
    return {name: figure["value"] for name, figure in figures.items()}


def test_turns_get_the_figures_that_arithmetic_gives(tmp_path):
    rows = read_recorded(write(tmp_path, [*TURNS, {**TURNS[0], "clue": "crash", "answers": []}]))
    scores = summarise(rows, {"it": mark_agent(InBoardOrder(), rows)}, misses=1)
    it = scores["agents"]["it"]
    assert values(it["measures"]) == pytest.approx(
        {
            "first_guess": 1 / 3,
            "target_recall": 1.5 / 3,
            "target_recall_phrases": 0.5,
            "target_recall_single_words": 0.5,
            "log_loss": -(log(0.4) + (log(0.6) + log(0.4)) / 2 + log(0.1)) / 3,
        }
    )
    assert it["calibration_error"] == pytest.approx((2 * 0.1 + 0.8 + 0.4) / 4)
    assert (it["failures"], it["misses"][0]["clues"]) == (1, ["café"])
    assert values(scores["people"])["first_guess"] == pytest.approx(2.5 / 3)
    assert scores["groups"] == 2


def test_copies_of_a_row_in_one_group_do_not_narrow_the_interval(tmp_path):
    def width(group_of):
        rows = read_recorded(
            write(tmp_path, [{**TURNS[2 * (n // 10 % 2)], "group": group_of(n)} for n in range(60)])
        )
        figure = summarise(rows, {"it": mark_agent(InBoardOrder(), rows)})["agents"]["it"][
            "measures"
        ]["first_guess"]
        return figure["high"] - figure["low"]

    assert width(lambda n: n // 10) > 2 * width(lambda n: n)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("{not json", "line 2: not valid JSON"),
        ({"rates": {}}, "line 2: this is not recorded play"),
        ("7", "line 2: a row is a JSON object"),
        ({**TURNS[0], "targets": ["ship"]}, "line 2: 'ship' is not on the board"),
        ({**TURNS[0], "board": ["whale", "Whale "]}, "line 2: .*twice"),
        ({"board": BOARD, "targets": ["moon"]}, "line 2: clue"),
        (
            {**GAME, "rounds": [{"code": [1, 1, 2], "clues": ["a", "b", "c"]}]},
            "line 2: rounds.0.code",
        ),
        (GAME, "line 2: a file holds turns or games"),
    ],
)
def test_a_bad_row_is_named_by_its_line(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        read_recorded(write(tmp_path, [TURNS[0], row]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    clean = read_recorded(write(tmp_path, TURNS))
    saved = tmp_path / "saved.json"
    saved.write_text(json.dumps(TURNS, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert read_recorded(saved) == clean


def test_the_command_scores_decrypto_beside_people(tmp_path):
    path = write(tmp_path, [GAME])
    command = [
        sys.executable,
        "-m",
        "cluesmith.app",
        "score",
        str(path),
        "--agent",
        "random",
        "--agent",
        "default",
    ]
    scores = json.loads(subprocess.check_output([*command, "--json"]))["files"][str(path)]
    ours, chance = (values(scores["agents"][spec]["measures"]) for spec in ("default", "random"))
    assert (ours["decoded"], ours["intercepted"]) == (1, 1)
    assert scores["agents"]["default"]["gains"]["decoded"]["value"] == 1 - chance["decoded"]
    assert values(scores["people"]) == {"decoded": 0.5, "intercepted": 1}
    assert "people" in subprocess.check_output(command, text=True)

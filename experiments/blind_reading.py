"""Sheets of clues for a reader who sees no key.

python experiments/blind_reading.py write DIR [SEED]   makes codenames.txt, decrypto.txt, keys.json
python experiments/blind_reading.py mark DIR           reads codenames.answers and decrypto.answers

An answer line is `NUMBER: word, word` in the order touched, or `NUMBER: 314`.
"""

import json
import sys
from pathlib import Path

from transmissions import five_rounds

from cluesmith.agents import KeywordsRequest, ask, make_agent
from cluesmith.agents.briefing import request_for
from cluesmith.engine import Game, deal
from cluesmith.engine.codes import parse_code
from cluesmith.eval.stats.intervals import mean, rate

BOARDS, TRANSMISSIONS = 200, 200


def write(folder: Path, seed: str = "0") -> None:
    agent, boards, rounds = make_agent("default"), [], []
    keys: dict[str, list[object]] = {"codenames": [], "decrypto": []}
    for number in range(BOARDS):
        game = Game.start(deal("codenames", seed=f"blind {seed} {number}"))
        request = request_for(game.view(game.waiting[0]))
        answer = ask(agent, request)
        boards.append(
            f"{number}. {answer.clue.upper()} {answer.number} | {', '.join(game.setup.words)}"
        )
        keys["codenames"].append(dict(zip(request.board, request.sides, strict=True)))
    for number in range(TRANSMISSIONS):
        keywords, played = five_rounds(agent, f"blind {seed} {number}")
        notes = KeywordsRequest(history=played[:3]).notes
        slots = [f"{at + 1} {keywords[at].upper()} ({', '.join(notes[at])})" for at in range(4)]
        rounds.append(f"{number}. {'; '.join(slots)} | {', '.join(played[3].clues)}")
        keys["decrypto"].append(played[3].code)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "codenames.txt").write_text("\n".join(boards) + "\n")
    (folder / "decrypto.txt").write_text("\n".join(rounds) + "\n")
    (folder / "keys.json").write_text(json.dumps(keys))


def mark(folder: Path) -> None:
    keys = json.loads((folder / "keys.json").read_text())

    def answers(game: str) -> dict[int, str]:
        lines = (folder / f"{game}.answers").read_text().splitlines()
        return {
            int(n): text for n, _, text in (line.partition(":") for line in lines if line.strip())
        }

    found, endings = [], []
    for number, text in answers("codenames").items():
        sides = [keys["codenames"][number][word.strip().lower()] for word in text.split(",")]
        found.append(next((at for at, side in enumerate(sides) if side != "own"), len(sides)))
        endings.append([*sides, "own"][found[-1]])
    turns = range(len(found))
    print("own words a clue", mean(turns, found, 1, (0, 9)))
    print("turns without a miss", rate(turns, [side == "own" for side in endings]))
    print("assassin", rate(turns, [side == "assassin" for side in endings]))
    right = [
        list(parse_code(text)) == keys["decrypto"][n] for n, text in answers("decrypto").items()
    ]
    print("fourth rounds decoded", rate(range(len(right)), right))


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("write", "mark"):
        raise SystemExit(__doc__)
    {"write": write, "mark": mark}[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])

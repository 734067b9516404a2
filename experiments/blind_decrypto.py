"""Fourth rounds of Decrypto, for readers who see no key.

python experiments/blind_decrypto.py write SHEETS KEYS [--games N] [--seed N] [--language CODE] ...
python experiments/blind_decrypto.py mark SHEETS KEYS

Each sheet explains itself. Give it to a fresh reader, who sees neither KEYS nor any other sheet,
and put the answers beside it, with the suffix .answers. `mark` also writes KEYS/read.jsonl: the
games with the readers' guesses, for `fit_settings.py`.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer
from transmissions import sent_by

from cluesmith.agents import Agent, KeywordsRequest, make_agent
from cluesmith.engine.actions import Code
from cluesmith.engine.codes import parse_code
from cluesmith.eval.scoring.recorded import RecordedGame
from cluesmith.eval.stats.intervals import rate

ROUND, GAMES_A_SHEET = 4, 100
RULES = """\
This is the word game Decrypto. A team has four secret keywords, in slots 1 to 4. In each round
one player gives three clues, each for the keyword of a different slot. The code is those three
slots, in the order of the clues: 314 means that the first clue is for slot 3, the second for slot
1 and the third for slot 4. Each numbered item below is the fourth round of a separate game.

{task}

Work out every item by your own reading, as well as you can, and guess when unsure. Write one line
for each, such as `17: 314`, and nothing else. A code has three different digits.
"""
TASKS = {
    "decoded": "You are the teammate. You see each slot's keyword, with its earlier clues.",
    "intercepted": "You are the opponent. You see only each slot's earlier clues. Think what each\n"
    "keyword may be, and which slot each new clue belongs with.",
}


def write_sheets(
    encryptors: Mapping[str, Agent], sheets: Path, keys: Path, games: int, seed: int, language: str
) -> None:
    """The encryptors take turns, each on its own deals."""
    names, played = list(encryptors), []
    for number in range(games):
        name = names[number % len(names)]
        keywords, rounds = sent_by(encryptors[name], f"blind {seed} {number}", ROUND, language)
        played.append(
            RecordedGame(
                group=f"{number} {name}", keywords=keywords, rounds=rounds, language=language
            )
        )
    _store(played, keys / "games.jsonl")
    sheets.mkdir(parents=True, exist_ok=True)
    for fate, task in TASKS.items():
        items = [_item(number, game, fate == "decoded") for number, game in enumerate(played)]
        for sheet, start in enumerate(range(0, games, GAMES_A_SHEET), 1):
            text = "\n".join([RULES.format(task=task), *items[start : start + GAMES_A_SHEET]])
            (sheets / f"{fate}-{sheet}.txt").write_text(text, "utf-8")


def write(
    sheets: Path,
    keys: Path,
    games: int = 200,
    seed: int = 0,
    language: str = "en",
    agent: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    encryptors = {spec: make_agent(spec) for spec in agent or ["default"]}
    write_sheets(encryptors, sheets, keys, games, seed, language)


def mark(sheets: Path, keys: Path) -> None:
    lines = (keys / "games.jsonl").read_text("utf-8").splitlines()
    guesses = {fate: dict(_answers(sheets, fate)) for fate in TASKS}
    marks, read = defaultdict(list), []
    for number, game in enumerate(map(RecordedGame.model_validate_json, lines)):
        *earlier, last = game.rounds
        guessed = {fate: codes[number] for fate, codes in guesses.items() if number in codes}
        for fate, code in guessed.items():
            marks[str(game.group).partition(" ")[2], fate].append(code == last.code)
        read.append(game.model_copy(update={"rounds": (*earlier, last.model_copy(update=guessed))}))
    _store(read, keys / "read.jsonl")
    for (name, fate), right in sorted(marks.items()):
        share = rate(range(len(right)), right)
        print(f"{name}: {share.value:.1%} {fate} ({share.low:.1%} to {share.high:.1%})", end=" ")
        print(f"of {len(right)}")


def _item(number: int, game: RecordedGame, with_keywords: bool) -> str:
    *earlier, last = game.rounds
    lines = [f"{number}."]
    for slot, clues in enumerate(KeywordsRequest(history=tuple(earlier)).notes):
        keyword = f" {game.keywords[slot].upper()}" if with_keywords else ""
        lines.append(f"  slot {slot + 1}{keyword}: {', '.join(clues) or '(no clue yet)'}")
    return "\n".join([*lines, f"  new clues: {' / '.join(last.clues)}", ""])


def _answers(sheets: Path, fate: str) -> Iterator[tuple[int, Code]]:
    for file in sheets.glob(f"{fate}-*.answers"):
        for line in filter(str.strip, file.read_text("utf-8").splitlines()):
            number, _, code = line.partition(":")
            yield int(number), parse_code(code)


def _store(games: list[RecordedGame], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{g.model_dump_json(exclude_none=True)}\n" for g in games), "utf-8")


if __name__ == "__main__":
    app = typer.Typer(help=__doc__, add_completion=False)
    for command in (write, mark):
        app.command()(command)
    app()

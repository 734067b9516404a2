"""Clues from all stages of classic games, on a sheet for a reader who sees no key.

python experiments/blind_codenames.py write SHEET KEYS SEED [SPEC] [--opening] [--language CODE] ...
python experiments/blind_codenames.py themed SHEET KEYS SEED TURNS [SPEC]
python experiments/blind_codenames.py mark ANSWERS KEYS

One seed gives the same positions whatever agent SPEC names. Give each sheet to a fresh reader.
Half of a themed sheet is dealt from the cards in TURNS, whose groups begin with their deck's name.
The other half is dealt from the lists of the largest worlds, where the bots know every card.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from cluesmith.agents import ClueRequest, ask, make_agent, play_game
from cluesmith.agents.briefing import request_for
from cluesmith.embeddings.worlds import all_worlds
from cluesmith.engine import Game, GiveClue, deal
from cluesmith.engine.text import text_key
from cluesmith.eval.scoring.recorded import read_turns
from cluesmith.eval.stats.intervals import mean, rate

LARGEST_WORLDS = 10
INSTRUCTIONS = """\
You are the guesser in Codenames. Each line is a separate game: the clue and its number, the agents
that your team and the rivals have left, and the uncovered cards. One card is the assassin.
Answer each on one line, as `7: word, word`, with the cards in the order that you would touch them.
Touch at least one card, and no more than the number. Stop where you would stop at a real table.
"""


def position(
    seed: str, language: str = "en", opening: bool = False, words: Sequence[str] | None = None
) -> ClueRequest:
    """A turn drawn at random from a game between casual players, without its history."""
    game = Game.start(deal("codenames", seed=seed, words=words, language=language))
    if not opening:
        game = play_game(game.setup, make_agent("default,level=normal"), seed=seed)
        turns = [at for at, move in enumerate(game.moves) if isinstance(move.action, GiveClue)]
        game = game.rewind(Random(seed).choice(turns))
    request = request_for(game.view(game.waiting[0]))
    assert isinstance(request, ClueRequest)
    return request.model_copy(update={"history": ()})


def write(
    sheet: str,
    keys: str,
    seed: str,
    spec: Annotated[str, typer.Argument()] = "default",
    count: int = 200,
    opening: bool = False,
    language: str = "en",
) -> None:
    dealt = (position(f"blind {seed} {number}", language, opening) for number in range(count))
    write_sheet(sheet, keys, dealt, spec)


def themed(
    sheet: str,
    keys: str,
    seed: str,
    turns: Path,
    spec: Annotated[str, typer.Argument()] = "default",
    count: int = 100,
) -> None:
    recorded = defaultdict(set)
    for turn in read_turns(turns):
        recorded[str(turn.group).split()[0]].update(turn.board)
    worlds = sorted(all_worlds(), key=lambda world: -len(world.subjects))[:LARGEST_WORLDS]
    listed = [{each.names[0].lower() for each in world.subjects} for world in worlds]
    # A comma would split a card on the sheet.
    halves = [
        cycle([sorted(card for card in deck if "," not in card) for deck in decks])
        for decks in (recorded.values(), listed)
    ]
    dealt = (position(f"themed {seed} {n}", words=next(halves[n % 2])) for n in range(count))
    write_sheet(sheet, keys, dealt, spec)


def write_sheet(sheet: str, keys: str, positions: Iterable[ClueRequest], spec: str) -> None:
    agent, lines, secrets = make_agent(spec), [], []
    for number, request in enumerate(positions):
        answer = ask(agent, request)
        left = f"you {len(request.own)}, rivals {len(request.opponent)}"
        cards = ", ".join(sorted(request.board))
        lines.append(f"{number}. {answer.clue.upper()} {answer.number} | {left} | {cards}\n")
        sides = dict(zip(map(text_key, request.board), request.sides, strict=True))
        secrets.append({"sides": sides, **answer.to_json(), "alternatives": None})
    Path(sheet).write_text(INSTRUCTIONS + "\n" + "".join(lines))
    Path(keys).write_text(json.dumps(secrets))


def mark(answers: str, keys: str) -> None:
    secrets, turns = json.loads(Path(keys).read_text()), []
    for line in filter(str.strip, Path(answers).read_text().splitlines()):
        number, _, words = line.partition(":")
        secret = secrets[int(number)]
        sides = [secret["sides"][text_key(word)] for word in words.split(",")]
        found = next((at for at, side in enumerate(sides) if side != "own"), len(sides))
        rivals = [*secret["sides"].values()].count("opponent")
        turns.append((secret["number"], found, [*sides, "own"][found], rivals))
    for name, some in (("All", turns), ("Rivals on 3 or more", [t for t in turns if t[3] > 2])):
        numbers, found, endings, _ = zip(*some, strict=True)
        units = range(len(some))
        figures = {
            "mean number": mean(units, numbers, 1, (0, 9)),
            "own words a clue": mean(units, found, 1, (0, 9)),
            "turns without a miss": rate(units, [side == "own" for side in endings]),
            "assassin": rate(units, [side == "assassin" for side in endings]),
        }
        print(f"{name}: {len(some)} positions")
        for label, figure in figures.items():
            print(f"  {label} {figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f})")


if __name__ == "__main__":
    app = typer.Typer(help=__doc__, add_completion=False)
    for command in (write, themed, mark):
        app.command()(command)
    app()

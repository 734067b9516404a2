"""An agent's answers to recorded play, and the figures that they earn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...agents.answers import CodeAnswer, GuessAnswer
from ...agents.requests import DecodeRequest, InterceptRequest, PastRound
from ...agents.roles import Agent, ask, fault_of, plays
from ...engine.text import text_key
from .recorded import RecordedGame, RecordedTurn

LEAST_CHANCE = 1e-4  # so that one sure miss cannot make the log-loss infinite


@dataclass
class Marks:
    """For each measure, a mark for each row that it applies to, keyed by the row's place."""

    marks: dict[str, dict[tuple[int, ...], float]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    forecasts: list[tuple[float, bool]] = field(default_factory=list)  # for the likeliest answers
    misses: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    @property
    def calibration(self) -> list[dict[str, float]]:
        """Ten bins of stated chance, each with the share that came true."""
        stated, true = np.array(self.forecasts, float).reshape(-1, 2).T
        bins = np.minimum(stated * 10, 9).astype(int)
        return [
            {
                "stated": stated[inside].mean(),
                "true": true[inside].mean(),
                "count": int(inside.sum()),
            }
            for inside in (bins == at for at in range(10))
            if inside.any()
        ]

    @property
    def calibration_error(self) -> float | None:
        gaps = [bin["count"] * abs(bin["stated"] - bin["true"]) for bin in self.calibration]
        return sum(gaps) / len(self.forecasts) if gaps else None


def mark_agent(agent: Agent, rows: Sequence[RecordedTurn | RecordedGame]) -> Marks:
    """A row that the agent fails on is counted as a failure, and not as play."""
    marks = Marks()
    for at, row in enumerate(rows):
        if isinstance(row, RecordedGame):
            _mark_game(marks, at, row, agent)
            continue
        try:
            mark_answer(marks, at, row, ask(agent, row.request))
        except Exception as error:
            marks.failures.append(fault_of(error).detail)
    return marks


def mark_people(rows: Sequence[RecordedTurn | RecordedGame]) -> Marks:
    marks = Marks()
    for at, row in enumerate(rows):
        if isinstance(row, RecordedTurn):
            if orders := [row.places(answer) for answer in row.answers if answer]:
                _mark_orders(marks, at, row, orders)
            continue
        for number, past in enumerate(row.rounds):
            if past.decoded:
                marks.marks["decoded"][at, number] = past.decoded == past.code
            if past.intercepted and number:
                marks.marks["intercepted"][at, number] = past.intercepted == past.code
    return marks


def mark_answer(marks: Marks, at: int, row: RecordedTurn, answer: GuessAnswer) -> None:
    ranking = answer.ranking or ()
    order = list(dict.fromkeys(row.places(tuple(s.word for s in ranking) or answer.guesses)))
    targets = row.places(row.targets)
    _mark_orders(marks, at, row, [order])
    chances = {text_key(s.word): s.p for s in ranking if s.p is not None}
    if len(chances) == len(row.board):
        p = np.array([chances[text_key(word)] for word in row.board])
        shares = np.maximum(p[targets] * len(targets) / max(p.sum(), LEAST_CHANCE), LEAST_CHANCE)
        marks.marks["log_loss"][at,] = -np.log(np.minimum(shares, 1)).mean()
        marks.forecasts += [(p[place], place in targets) for place in order[: len(targets)]]
    if not set(order[: len(targets)]) >= set(targets):
        ranks = [order.index(t) if t in order else len(row.board) for t in targets]
        guessed = [row.board[place] for place in order[: len(targets)]]
        miss = {"group": row.group, "clues": [row.clue], "meant": row.targets, "guessed": guessed}
        marks.misses.append((float(np.mean(ranks)), miss))


def _mark_orders(marks: Marks, at: int, row: RecordedTurn, orders: list[list[int]]) -> None:
    targets = set(row.places(row.targets))
    found = np.mean([len(targets.intersection(order[: len(targets)])) for order in orders])
    marks.marks["first_guess"][at,] = float(np.mean([order[0] in targets for order in orders]))
    for name in ("target_recall", f"target_recall_{_kind([row.clue])}"):
        marks.marks[name][at,] = float(found) / len(targets)


def _mark_game(marks: Marks, at: int, game: RecordedGame, agent: Agent) -> None:
    for number, past in enumerate(game.rounds):
        seen: dict[str, Any] = {
            "clues": past.clues,
            "history": game.rounds[:number],
            "round": number + 1,
            "language": game.language,
        }
        requests: dict[str, DecodeRequest | InterceptRequest] = {}
        if plays(agent, "decoder"):
            requests["decoded"] = DecodeRequest(keywords=game.keywords, about=game.about, **seen)
        if number and plays(agent, "interceptor"):
            requests["intercepted"] = InterceptRequest(**seen)
        for name, request in requests.items():
            try:
                _mark_code(marks, name, (at, number), game, past, ask(agent, request))
            except Exception as error:
                marks.failures.append(fault_of(error).detail)


def _mark_code(
    marks: Marks,
    name: str,
    place: tuple[int, int],
    game: RecordedGame,
    past: PastRound,
    answer: CodeAnswer,
) -> None:
    right = answer.code == past.code
    marks.marks[name][place] = marks.marks[f"{name}_{_kind(past.clues)}"][place] = right
    chances = {scored.code: scored.p for scored in answer.ranking or ()}
    if chances:
        marks.marks[f"{name}_log_loss"][place] = -np.log(
            max(chances.get(past.code, 0), LEAST_CHANCE)
        )
        marks.forecasts.append((chances.get(answer.code, 0), right))
    if name == "decoded" and not right:
        miss = {
            "group": game.group,
            "clues": past.clues,
            "meant": [game.keywords[digit - 1] for digit in past.code],
            "guessed": [game.keywords[digit - 1] for digit in answer.code],
        }
        marks.misses.append((1 - chances.get(past.code, 0), miss))


def _kind(clues: Sequence[str]) -> str:
    return "phrases" if any(len(clue.split()) > 1 for clue in clues) else "single_words"

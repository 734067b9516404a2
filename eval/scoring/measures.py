"""An agent's answers to recorded play, and the figures that they earn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from ...agents.answers import CodeAnswer, GuessAnswer
from ...agents.driver import action_for
from ...agents.roles import Agent, ask, fault_of, plays
from ...engine.actions import Code
from ...engine.seats import PlayerRole
from ...engine.text import text_key
from .decrypto_replay import RESULTS, replay
from .decrypto_sheets import Sheet, sheet_of
from .played_turns import PlayedTurn
from .recorded import PEOPLE, RecordedGame, RecordedTurn, places_of
from .sources import Row

LEAST_CHANCE = 1e-4  # so that one sure miss cannot make the log-loss infinite

Place = tuple[int, ...]  # a row, and in a game the round, both from 0
ByMeasure = dict[str, dict[Place, float]]
Turn = RecordedTurn | PlayedTurn

_ASKS = {"decoder": "decode", "interceptor": "intercept"}
_MEASURES = {"decoder": "decoded", "interceptor": "intercepted"}


@dataclass
class Marks:
    """For each measure, a mark for each row that it applies to, keyed by the row's place."""

    marks: ByMeasure = field(default_factory=lambda: defaultdict(dict))
    outcomes: ByMeasure = field(default_factory=lambda: defaultdict(dict))  # of replayed games
    answers: list[tuple[Place, dict[str, Any]]] = field(default_factory=list)  # for the export
    forecasts: list[tuple[float, bool]] = field(default_factory=list)  # for the likeliest answers
    misses: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def fail(self, place: Place, asked: str, error: Exception) -> None:
        self.failures.append(fault_of(error).detail)
        self.answers.append((place, {"ask": asked, "failure": self.failures[-1]}))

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


def mark_agent(agent: Agent, rows: Sequence[Row]) -> Marks:
    """A row that the agent fails on is counted as a failure, and not as play."""
    marks = Marks()
    for at, row in _numbered(rows):
        if isinstance(row, Sheet):
            _mark_sheet(marks, at, row, agent)
            continue
        try:
            mark_answer(marks, at, row, ask(agent, row.request))
        except Exception as error:
            marks.fail((at,), "guess", error)
    return marks


def recorded_players(rows: Sequence[Row]) -> list[str]:
    """Who guessed."""
    names: dict[str, None] = {}
    for _, row in _numbered(rows):
        if isinstance(row, Sheet):
            names |= dict.fromkeys(row.readers.values())
        else:
            names[row.receiver if isinstance(row, PlayedTurn) else PEOPLE] = None
    return list(names)


def mark_people(rows: Sequence[Row], who: str | None = None) -> Marks:
    """The recorded guesses of one of `recorded_players`, or of them all."""
    marks = Marks()
    for at, row in _numbered(rows):
        if isinstance(row, Sheet):
            codes = {
                (role, number): row.guesses[role, number]
                for role, number in row.asks()
                if (role, number) in row.guesses and who in (None, row.readers[role])
            }
            for (role, number), code in codes.items():
                _mark_code(marks, role, (at, number), row, code)
            _mark_replay(marks, at, row, codes)
        elif isinstance(row, PlayedTurn):
            if who in (None, row.receiver):
                order = places_of(row.ranked, row.board)
                _keep(marks, at, row, [row.made], _recall(row, [order]) | row.play(row.made))
        elif answers := [answer for answer in row.answers if answer]:
            _keep(marks, at, row, answers, _recall(row, [*map(row.places, answers)]))
    return marks


def mark_answer(marks: Marks, at: int, row: Turn, answer: GuessAnswer) -> None:
    ranking = answer.ranking or ()
    words = tuple(scored.word for scored in ranking) or answer.guesses
    order = list(dict.fromkeys(places_of(words, row.board)))
    targets, earned = places_of(row.targets, row.board), _recall(row, [order])
    if isinstance(row, PlayedTurn):
        action_for(row.request, answer)  # It refuses what a game would.
        earned |= row.play(answer.guesses)
    chances = {text_key(s.word): s.p for s in ranking if s.p is not None}
    if targets and len(chances) == len(row.board):
        p = np.array([chances[text_key(word)] for word in row.board])
        shares = np.maximum(p[targets] * len(targets) / max(p.sum(), LEAST_CHANCE), LEAST_CHANCE)
        earned["log_loss"] = -np.log(np.minimum(shares, 1)).mean()
        marks.forecasts += [(p[place], place in targets) for place in order[: len(targets)]]
    _keep(marks, at, row, [answer.guesses], earned)
    if not set(order[: len(targets)]) >= set(targets):
        ranks = [order.index(t) if t in order else len(row.board) for t in targets]
        guessed = [row.board[place] for place in order[: len(targets)]]
        miss = {"group": row.group, "clues": [row.clue], "meant": row.targets, "guessed": guessed}
        marks.misses.append((float(np.mean(ranks)), miss))


def _numbered(rows: Sequence[Row]) -> Iterator[tuple[int, Turn | Sheet]]:
    return enumerate(sheet_of(row) if isinstance(row, RecordedGame) else row for row in rows)


def _recall(row: Turn, orders: list[list[int]]) -> dict[str, float]:
    if not (targets := set(places_of(row.targets, row.board))):
        return {}
    found = np.mean([len(targets.intersection(order[: len(targets)])) for order in orders])
    first = np.mean([order[0] in targets for order in orders])
    return {"first_guess": float(first), "target_recall": float(found) / len(targets)}


def _keep(
    marks: Marks, at: int, row: Turn, answers: Sequence[Sequence[str]], earned: dict[str, float]
) -> None:
    """Several people's `answers` to one turn share its marks."""
    earned = {name: float(mark) for name, mark in earned.items()}
    for name, mark in earned.items():
        marks.marks[name][at,] = mark
    if "target_recall" in earned:
        marks.marks[f"target_recall_{_kind([row.clue])}"][at,] = earned["target_recall"]
    for words in answers:
        own = _recall(row, [places_of(words, row.board)]) if len(answers) > 1 else earned
        marks.answers.append(((at,), {"ask": "guess", "answer": tuple(words), **own}))


def _mark_sheet(marks: Marks, at: int, sheet: Sheet, agent: Agent) -> None:
    codes = {}
    for role, number in sheet.asks():
        if not plays(agent, role):
            continue
        try:
            answer = ask(agent, sheet.request(role, number))
        except Exception as error:
            marks.fail((at, number), _ASKS[role], error)
        else:
            codes[role, number] = answer.code
            if _mark_code(marks, role, (at, number), sheet, answer.code):
                _mark_reasons(marks, role, (at, number), sheet, answer)
    if plays(agent, "interceptor"):
        _mark_replay(marks, at, sheet, codes)


def _mark_code(marks: Marks, role: PlayerRole, place: Place, sheet: Sheet, code: Code) -> bool:
    """Whether it counts. An interception in round 1 is a blind guess, and only a replay uses it."""
    right = code == sheet.rounds[place[1]].code
    marks.answers.append((place, {"ask": _ASKS[role], "answer": code, "right": int(right)}))
    if counts := role == "decoder" or place[1] > 0:
        marks.marks[_MEASURES[role]][place] = right
    return counts


def _mark_reasons(
    marks: Marks, role: PlayerRole, place: Place, sheet: Sheet, answer: CodeAnswer
) -> None:
    name, past, keywords = _MEASURES[role], sheet.rounds[place[1]], sheet.written.keywords
    right = marks.marks[f"{name}_{_kind(past.clues)}"][place] = answer.code == past.code
    chances = {scored.code: scored.p for scored in answer.ranking or ()}
    if chances:
        loss = float(-np.log(max(chances.get(past.code, 0), LEAST_CHANCE)))
        marks.marks[f"{name}_log_loss"][place] = marks.answers[-1][1]["log_loss"] = loss
        marks.forecasts.append((chances.get(answer.code, 0), right))
    if role == "decoder" and not right:
        miss = {
            "group": sheet.group,
            "clues": past.clues,
            "meant": [keywords[digit - 1] for digit in past.code],
            "guessed": [keywords[digit - 1] for digit in answer.code],
        }
        marks.misses.append((1 - chances.get(past.code, 0), miss))


def _mark_replay(
    marks: Marks, at: int, sheet: Sheet, codes: Mapping[tuple[PlayerRole, int], Code]
) -> None:
    guesses = {number: code for (role, number), code in codes.items() if role == "interceptor"}
    if not guesses or not (replayed := replay(sheet, guesses)):
        return
    for result in RESULTS:
        marks.outcomes[result][at,] = replayed.result == result
    marks.outcomes["rounds"][at,] = replayed.rounds
    marks.answers.append(((at,), {"ask": "replay", **asdict(replayed)}))


def _kind(clues: Sequence[str]) -> str:
    return "phrases" if any(len(clue.split()) > 1 for clue in clues) else "single_words"

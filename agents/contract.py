"""What every agent must do, whoever wrote it. It judges form and legality, never skill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine.options import Options
from ..engine.rules import rules_of
from ..engine.text import text_key, tidy
from .answers import MOVE_FIELDS, Answer, ClueAnswer, CoverAnswer, EncryptAnswer, GuessAnswer
from .contract_cases import cases
from .requests import ClueRequest, CoverRequest, EncryptRequest, GuessRequest, PastTurn, Request
from .roles import ANSWER_TYPES, Agent, ask, fault_of

# Each check, and how to mend an agent that fails it.
CHECKS = {
    "answers": "Answer every valid request in time, with one line. Manage without optional fields.",
    "well-formed": "Give the fields that the protocol names for this ask, with their types.",
    "legal": "Filter your clues: cluesmith.engine has the referee, and so has the 'check' ask.",
    "words-as-sent": "Give back words of the request, each once, spelled exactly as they came.",
    "no-repeats": "Leave out the clues in 'history' and in 'used'.",
    "repeatable": "Keep no state between requests, and draw only on 'rng' or the request's 'seed'.",
}

Flaw = tuple[str, str]  # a check, and what was wrong


@dataclass(frozen=True)
class Finding:
    ask: str
    check: str
    case: str
    problem: str
    request: dict[str, Any]


@dataclass
class Report:
    """`asked` counts the cases of each ask that the agent has a method for.

    `warnings` are the findings in cases that are not required.
    """

    asked: dict[str, int]
    findings: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    finished: bool = True  # False if a hang or a flood cut it short


def check_agent(agent: Agent, *, strict: bool = False) -> Report:
    """With `strict`, every case is required."""
    report = Report({name: 0 for name in ANSWER_TYPES if callable(getattr(agent, name, None))})
    crashes = dict.fromkeys(report.asked, 0)
    for case, request, required in cases():
        if crashes.get(request.ask, 2) >= 2:  # A third would say nothing new.
            continue
        report.asked[request.ask] += 1
        flaws: list[Flaw] = []
        try:
            for flaw in _examine(agent, request):
                flaws.append(flaw)
        except Exception as error:
            fault = fault_of(error)
            flaws.append(("well-formed" if fault.kind == "malformed" else "answers", fault.detail))
            crashes[request.ask] += 1
            report.finished = fault.kind not in ("timeout", "flood")
        found = report.findings if required or strict else report.warnings
        found += (
            Finding(request.ask, check, case, tidy(problem), request.to_json())
            for check, problem in flaws
        )
        if not report.finished:
            break
    return report


def _examine(agent: Agent, request: Request) -> Iterator[Flaw]:
    answer = ask(agent, request)
    yield from _flaws(request, answer)
    if later := _with_clues_spent(request, answer):
        yield from (flaw for flaw in _flaws(later, ask(agent, later)) if flaw[0] == "no-repeats")
    first, second = (
        a.model_dump(mode="json", include=MOVE_FIELDS) for a in (answer, ask(agent, request))
    )
    if first != second:
        yield "repeatable", f"the same request got {first}, and then {second}"


def _with_clues_spent(request: Request, answer: Answer) -> Request | None:
    if isinstance(request, ClueRequest) and isinstance(answer, ClueAnswer) and not answer.passes:
        failed = PastTurn(clue=answer.clue, number=answer.number)
        return request.model_copy(update={"history": (*request.history, failed)})
    if isinstance(request, EncryptRequest) and isinstance(answer, EncryptAnswer):
        return request.model_copy(update={"used": (*request.used, *answer.clues)})
    return None


def _flaws(request: Request, answer: Answer) -> Iterator[Flaw]:
    match request, answer:
        case ClueRequest() as asked, ClueAnswer(passes=True) if asked.facts.cooperative:
            pass
        case ClueRequest() as asked, ClueAnswer() as given:
            yield from _illegal(asked, [given.clue], asked.facts.off_limits(asked.board))
            # Not `other_history`: an agent that was written for Codenames does not read it.
            yield from _repeats([given.clue], [turn.clue for turn in asked.history if turn.clue])
            yield from _not_as_sent("targets", given.targets, asked.own, "'own'")
        case CoverRequest() as cover, CoverAnswer(word=word):
            yield from _not_as_sent("word", (word,), cover.choices, f"'{cover.side}'")
        case GuessRequest() as guess, GuessAnswer(guesses=guesses, ranking=ranking):
            yield from _not_as_sent("guesses", guesses, guess.board, "'board'")
            if ranking is not None:
                ranked = tuple(scored.word for scored in ranking)
                yield from _not_as_sent("ranking", ranked, guess.board, "'board'")
                if len(ranked) < len(guess.board):
                    yield "well-formed", "a ranking holds the whole board, or is left out"
        case EncryptRequest() as encrypt, EncryptAnswer(clues=clues):
            yield from _illegal(encrypt, clues, encrypt.keywords)
            yield from _repeats(clues, encrypt.spent)


def _illegal(request: Request, clues: Sequence[str], words: Sequence[str]) -> Iterator[Flaw]:
    options = Options(language=request.language)
    for clue in clues:
        if not (verdict := rules_of(request.facts.game).judge(clue, words, (), options)).legal:
            yield "legal", verdict.reason


def _repeats(clues: Sequence[str], spent: Sequence[str]) -> Iterator[Flaw]:
    for at, clue in enumerate(clues):
        if text_key(clue) in map(text_key, (*spent, *clues[:at])):
            yield "no-repeats", f"'{clue}' was given twice"
            return


def _not_as_sent(
    name: str, words: tuple[str, ...], sent: tuple[str, ...], where: str
) -> Iterator[Flaw]:
    spelled = {text_key(word): word for word in sent}
    for at, word in enumerate(words):
        if word in words[:at]:
            problem = "twice"
        elif text_key(word) not in spelled:
            problem = f"but it is not in {where}"
        elif word not in sent:
            problem = f"but it was sent as '{spelled[text_key(word)]}'"
        else:
            continue
        yield "words-as-sent", f"'{name}' has '{word[:60]}', {problem}"
        return

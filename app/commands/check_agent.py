import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from .options import BlockOption, JsonOption, LexiconOption, read_block

if TYPE_CHECKING:
    from ...agents.contract import Report

_LONGEST_REQUEST = 600  # characters, to be worth printing


def check_agent(
    spec: Annotated[str, typer.Argument(metavar="SPEC", help="Such as python:my_bot:MyBot.")],
    lexicon: LexiconOption = None,
    block: BlockOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that an agent's answers are legal and well-formed, and say what to mend."""
    from ...agents import contract, make_agent

    agent = make_agent(spec, lexicon=lexicon, block=read_block(block))
    try:
        report = contract.check_agent(agent)
    finally:
        getattr(agent, "close", lambda: None)()
    if as_json:
        findings = [{**asdict(f), "mend": contract.CHECKS[f.check]} for f in report.findings]
        print(json.dumps({"passed": not findings, **asdict(report), "findings": findings}))
    else:
        print(*_lines(report), sep="\n")
        crashed = report.finished and any(f.check == "answers" for f in report.findings)
        if crashed and spec.strip().startswith("exec:"):
            print("If the program plays only some roles, end its spec as in ,asks=clue+guess")
    raise typer.Exit(1 if report.findings else 0)


def _lines(report: "Report") -> Iterator[str]:
    from ...agents.contract import CHECKS
    from ...agents.roles import ANSWER_TYPES

    for ask in ANSWER_TYPES:
        failed = {finding.case for finding in report.findings if finding.ask == ask}
        if ask not in report.asked:
            result = "not played"
        elif failed:
            result = f"FAILED {len(failed)} of {report.asked[ask]} cases"
        else:
            result = f"passed {report.asked[ask]} cases" if report.finished else "not finished"
        yield f"{ask:<10} {result}"
    # One example of each kind of fault is enough to act on.
    kinds = {(f.ask, f.check): f for f in reversed(report.findings)}
    for finding in reversed(kinds.values()):
        yield f"\n{finding.ask}, {finding.check}: {finding.problem}"
        yield f"  Case: {finding.case}"
        if len(request := json.dumps(finding.request)) <= _LONGEST_REQUEST:
            yield f"  Request: {request}"
        yield f"  Mend: {CHECKS[finding.check]}"
    things = "1 thing" if len(kinds) == 1 else f"{len(kinds)} things"
    yield f"\n{things} to mend." if kinds else "\nThe agent keeps the contract."

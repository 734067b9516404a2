import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from .options import BlockOption, JsonOption, LexiconOption, read_block

if TYPE_CHECKING:
    from ...agents.contract import Finding, Report

_LONGEST_REQUEST = 600  # characters, to be worth printing


def check_agent(
    spec: Annotated[str, typer.Argument(metavar="SPEC", help="Such as python:my_bot:MyBot.")],
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on warnings too: Duet and the other editions.")
    ] = False,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that an agent's answers are legal and well-formed, and say what to mend."""
    from ...agents import contract, make_agent

    agent = make_agent(spec, lexicon=lexicon, block=read_block(block))
    try:
        report = contract.check_agent(agent, strict=strict)
    finally:
        getattr(agent, "close", lambda: None)()
    if as_json:
        shown = asdict(report)
        for finding in (*shown["findings"], *shown["warnings"]):
            finding["mend"] = contract.CHECKS[finding["check"]]
        print(json.dumps({"passed": not report.findings, **shown}))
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
        warned = {finding.case for finding in report.warnings if finding.ask == ask}
        if ask not in report.asked:
            result = "not played"
        elif failed:
            result = f"FAILED {len(failed)} of {report.asked[ask]} cases"
        elif warned:
            result = f"passed, with warnings in {len(warned)} of {report.asked[ask]} cases"
        else:
            result = f"passed {report.asked[ask]} cases" if report.finished else "not finished"
        yield f"{ask:<10} {result}"
    faults, warnings = _one_of_each_kind(report.findings), _one_of_each_kind(report.warnings)
    for label, findings in (("", faults), ("Warning: ", warnings)):
        for finding in findings:
            yield f"\n{label}{finding.ask}, {finding.check}: {finding.problem}"
            yield f"  Case: {finding.case}"
            if len(request := json.dumps(finding.request)) <= _LONGEST_REQUEST:
                yield f"  Request: {request}"
            yield f"  Mend: {CHECKS[finding.check]}"
    things = "1 thing" if len(faults) == 1 else f"{len(faults)} things"
    yield f"\n{things} to mend." if faults else "\nThe agent keeps the contract."
    if warnings:
        yield "Mend the warnings before it plays those variants."


def _one_of_each_kind(findings: "list[Finding]") -> "list[Finding]":
    """The first example of a fault is enough to act on."""
    kinds: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        kinds.setdefault((finding.ask, finding.check), finding)
    return list(kinds.values())

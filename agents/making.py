"""From a spec to an agent. Each kind is imported only when it is asked for, to start quickly."""

from collections.abc import Collection
from pathlib import Path

from ..engine.errors import InputError
from .roles import Agent
from .specs import BUILT_IN, Spec


def make_agent(
    spec: str,
    *,
    lexicon: Path | None = None,
    block: Collection[str] = (),
    shared_process: bool = False,
) -> Agent:
    """The agent that a spec names. Built-in agents use `lexicon`, and give no clue in `block`.

    An agent that runs in a process gets one for each seat, unless it is to have a `shared_process`.
    """
    kind, colon, rest = spec.strip().partition(":")
    if colon and kind == "exec":
        from .outside.program import make_program

        return make_program(rest, shared_process)
    parsed = Spec.parse(spec)
    if parsed.name in BUILT_IN:
        from .builtin import make_builtin

        return make_builtin(parsed, lexicon, block)
    return _make_outside(parsed, shared_process)


def _make_outside(spec: Spec, shared: bool) -> Agent:
    from .outside.hosted import installed_agents, make_competition, make_python

    kind, _, target = (part.strip() for part in spec.name.partition(":"))
    if kind == "python":
        return make_python(spec, target, shared)
    if kind == "competition":
        return make_competition(spec, target, shared)
    if kind == "llm":
        from .outside.llm.agent import make_llm

        return make_llm(spec, target)
    installed = installed_agents()
    if spec.name in installed:
        return make_python(spec, installed[spec.name], shared)
    if (name := spec.name.partition(",")[0].strip()) in (*BUILT_IN, *installed):
        raise InputError(f"write each option of '{name}' as option=value, after a comma")
    raise InputError(
        f"unknown agent '{spec.name}': choose {', '.join([*BUILT_IN, *sorted(installed)])}, "
        "python:module:Name, exec:COMMAND, llm:MODEL or competition:PATH"
    )

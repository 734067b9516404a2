"""`exec:COMMAND`: a program that speaks the bot protocol."""

import os
import re
import shlex
import shutil
from pathlib import Path
from typing import cast

from ...engine.errors import InputError
from ..roles import ANSWER_TYPES, ASIDES, Agent
from ..specs import Spec
from .proxy import LIMIT_OPTIONS, Limits, Proxy

# A command has commas of its own, so only these names, at its very end, are options.
_OPTIONS = re.compile(rf"(?:,\s*(?:{'|'.join(LIMIT_OPTIONS)}|asks)\s*=\s*[\w.+-]*\s*)*$")


def make_program(text: str, shared: bool) -> Agent:
    """`text` is the spec without its `exec:`."""
    options = _OPTIONS.search(text)
    assert options
    spec = Spec.parse("exec" + options.group())
    asks = spec.options.get("asks", "moves").replace("moves", "+".join(ANSWER_TYPES)).split("+")
    if not set(asks) <= {*ANSWER_TYPES, *ASIDES}:
        known = "+".join(("moves", *ANSWER_TYPES, *ASIDES))
        raise InputError(f"asks are some of {known}, not '{spec.options['asks']}'")
    limits = Limits.of(spec, shared, startup=0)
    return cast(Agent, Proxy(_command(text[: options.start()]), limits, asks=asks))


def _command(text: str) -> list[str]:
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise InputError(f"cannot read the command after exec: {str(error).lower()}") from None
    if not words or "\0" in text:
        raise InputError("give a command after exec:, as in 'exec:node bot.js'")
    program, *arguments = (os.path.expanduser(word) for word in words)  # noqa: PTH111
    if found := shutil.which(program):
        return [found, *arguments]
    if Path(program).is_file():
        raise InputError(
            f"cannot run '{program}': make it executable and write its path, as in "
            f"'exec:./{Path(program).name}', or put its interpreter first"
        )
    raise InputError(f"cannot run '{program}': there is no such program")

import os
import sys
from contextlib import redirect_stdout

from .options import AgentOption, BlockOption, LexiconOption, read_block


def bot(
    agent: AgentOption = "default", lexicon: LexiconOption = None, block: BlockOption = None
) -> None:
    """Answer the bot protocol: one JSON object a line, on standard input and output."""
    from ...agents import make_agent
    from ...agents.protocol import serve

    # Whatever an agent or a library prints goes to standard error.
    with os.fdopen(os.dup(1), "wb") as answers, redirect_stdout(sys.stderr):
        os.dup2(2, 1)
        player = make_agent(agent, lexicon=lexicon, block=read_block(block))
        try:
            serve(player, sys.stdin.buffer, answers)
        finally:
            getattr(player, "close", lambda: None)()

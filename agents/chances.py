"""A bot's chances, as people read them."""

from ..engine.messages import say


def percent(p: float) -> str:
    """Rounding never claims certainty."""
    if p < 0.01:
        return say("under 1%")
    return say("over 99%") if p > 0.99 else say("{chance%}", chance=f"{p:.0%}")

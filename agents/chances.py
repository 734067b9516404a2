"""A bot's chances, as people read them."""


def percent(p: float) -> str:
    """Rounding never claims certainty."""
    if p < 0.01:
        return "under 1%"
    return "over 99%" if p > 0.99 else f"{p:.0%}"

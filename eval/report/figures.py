"""What each measure is called, and how its figures are written."""

from dataclasses import dataclass

from ..stats.intervals import Estimate

LABELS = {
    "rating": "Rating",
    "win": "Wins",
    "win_played": "Wins without forfeits",
    "win_starting": "Wins by the starting team",
    "win_red": "Wins by Red",
    "win_blue": "Wins by Blue",
    "win_white": "Wins by White",
    "win_black": "Wins by Black",
    "assassin": "Assassin",
    "lost_on_time": "Lost on time",
    "sudden_death": "Sudden deaths",
    "interception": "Interceptions",
    "intercepted": "Intercepted",
    "miscommunication": "Miscommunications",
    "tiebreak": "Tiebreaks",
    "shared": "Shared wins",
    "illegal": "Illegal clues",
    "forfeit": "Forfeits",
    "turns": "Turns a game",
    "rounds": "Rounds a game",
    "words_per_clue": "Own words a clue",
    "score": "Score",
    "agents_found": "Agents found",
    "change_weak": "Representational change, weak",
    "change_strong": "Representational change, strong",
    "false_belief_weak": "False belief, weak",
    "false_belief_strong": "False belief, strong",
    "consistency": "Self-other consistency",
    "prediction_right": "Predicted the interceptor's guess",
    "prediction_is_code": "Predicted the true code",
}
# The measures that are not written as percentages.
_DECIMALS = {
    "rating": 0,
    "turns": 1,
    "rounds": 1,
    "agents_found": 1,
    "words_per_clue": 2,
    "score": 2,
}


@dataclass(frozen=True)
class Figure:
    measure: str
    estimate: Estimate
    signed: bool = False

    @property
    def is_share(self) -> bool:
        return self.measure not in _DECIMALS

    @property
    def value(self) -> str:
        if not self.estimate.deals:
            return "no data"
        unit = "" if self.measure in _DECIMALS else " pts" if self.signed else "%"
        return self._number(self.estimate.value) + unit

    @property
    def interval(self) -> str:
        if not self.estimate.deals:
            return ""
        return f"[{self._number(self.estimate.low)}, {self._number(self.estimate.high)}]"

    def __str__(self) -> str:
        return f"{self.value} {self.interval}".strip()

    def _number(self, number: float) -> str:
        scale, decimals = (1, _DECIMALS[self.measure]) if self.measure in _DECIMALS else (100, 1)
        return f"{number * scale:{'+' if self.signed else ''}z.{decimals}f}"

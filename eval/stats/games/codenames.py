"""The measures of Codenames."""

from dataclasses import replace

from ....engine.games.codenames.state import CodenamesState
from ....engine.games.codenames.variants import CodenamesVariant
from ....engine.seats import Team
from .. import measures
from ..intervals import Estimate, rate
from ..measures import Figures, MainMeasure
from ..rows import Rows


def counts(state: CodenamesState, team: Team) -> dict[str, int]:
    turns = [turn for turn in state.turns if turn.team == team and turn.clue is not None]
    touched: list[str | None] = [card.identity for turn in turns for card in turn.guesses]
    return {
        "length": len(state.turns),
        "clues": len(turns),
        "illegal": sum(turn.illegal is not None for turn in turns),
        "legal": sum(turn.illegal is None for turn in turns),
        "found": touched.count(team),
        "assassin": touched.count("assassin"),
        "red": team == "red",
    }


def overall_rates(played: Rows, variant: CodenamesVariant) -> Figures:
    rates = {}
    if variant.has_rivals:
        rates["win_starting"] = measures.win(played.games)
        rates["win_red"], rates["win_blue"] = (measures.win(played.having(red=n)) for n in (1, 0))
    fatal = measures.share_ended(played.games, "assassin")
    return rates | {"assassin": _if_possible(fatal, variant)}


def team_rates(played: Rows, variant: CodenamesVariant) -> Figures:
    positions = ("win_starting", "win_second") if variant.has_rivals else ()
    return measures.wins_by_position(played, *positions) | _own_assassin(played, variant)


def means(played: Rows, variant: CodenamesVariant) -> Figures:
    most_turns = variant.key.second if variant.covers_each_turn else variant.rounds
    return {"turns": measures.length(played, (1, most_turns))} | _achieved(played, variant)


def partner_figures(played: Rows, variant: CodenamesVariant) -> Figures:
    return _own_assassin(played, variant) | _achieved(played, variant)


def main_measure(variant: CodenamesVariant) -> MainMeasure:
    if not (score := variant.score):
        return measures.WINS
    return MainMeasure("score", "score", 1, (score.low, score.high), score.better == "lower")


def self_play_measure(variant: CodenamesVariant) -> MainMeasure:
    if not variant.has_rivals:
        return main_measure(variant)
    return MainMeasure("words_per_clue", "found", "legal", (0, variant.key.starting))


def interception_by_round(played: Rows, variant: CodenamesVariant) -> dict[int, Estimate]:
    return {}


def _own_assassin(played: Rows, variant: CodenamesVariant) -> Figures:
    return {"assassin": _if_possible(rate(played["deal"], played["assassin"]), variant)}


def _if_possible(assassin: Estimate, variant: CodenamesVariant) -> Estimate:
    """Where the key has no assassin, the rate is known to be exactly 0."""
    return assassin if variant.key.assassins else replace(assassin, high=0.0)


def _achieved(played: Rows, variant: CodenamesVariant) -> Figures:
    figures = {"words_per_clue": measures.words_per_clue(played, variant.key.starting)}
    if variant.score:
        figures["score"] = measures.score(played, (variant.score.low, variant.score.high))
    return figures

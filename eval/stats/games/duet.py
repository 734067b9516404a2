"""The measures of Duet. The two players are one side, so a game has one row."""

from ....engine.games.duet.state import DuetState
from ....engine.games.duet.variants import AGENTS_A_SIDE, DuetVariant, best_score
from ....engine.seats import Team
from .. import measures
from ..intervals import Estimate, mean, rate
from ..measures import Figures, MainMeasure
from ..rows import Rows


def counts(state: DuetState, team: Team) -> dict[str, int]:
    clued = [turn for turn in state.history if turn.clue is not None]
    legal = [turn for turn in clued if turn.illegal is None]
    return {
        "length": len(state.history),
        "clues": len(clued),
        "illegal": len(clued) - len(legal),
        "found": sum(touch.identity == "agent" for turn in legal for touch in turn.guesses),
        "agents_found": len(state.progress.found),
        "sudden_death": state.progress.sudden_death,
        "tokens_at_start": state.setup.tokens,
    }


def overall_rates(played: Rows, variant: DuetVariant) -> Figures:
    return {
        "assassin": measures.share_ended(played, "assassin"),
        "lost_on_time": measures.share_ended(played, "time"),
        "sudden_death": rate(played["deal"], played["sudden_death"]),
    }


team_rates = overall_rates


def means(played: Rows, variant: DuetVariant) -> Figures:
    tokens = int(played["tokens_at_start"].max()) if len(played) else variant.tokens
    return {
        "score": measures.score(played, (variant.score.low, best_score(tokens))),
        "agents_found": mean(played["deal"], played["agents_found"], 1, (0, variant.agents)),
        "turns": measures.length(played, (0, tokens)),
        "words_per_clue": measures.words_per_clue(played, AGENTS_A_SIDE),
    }


def partner_figures(played: Rows, variant: DuetVariant) -> Figures:
    illegal = {"illegal": measures.illegal(played)}
    return overall_rates(played, variant) | means(played, variant) | illegal


def main_measure(variant: DuetVariant) -> MainMeasure:
    return measures.WINS


self_play_measure = main_measure


def interception_by_round(played: Rows, variant: DuetVariant) -> dict[int, Estimate]:
    return {}

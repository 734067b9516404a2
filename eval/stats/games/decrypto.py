"""The measures of Decrypto. A transmission counts as one clue."""

import numpy as np

from ....engine.games.decrypto.rounds import DECISIVE_TOKENS
from ....engine.games.decrypto.state import DecryptoState
from ....engine.games.decrypto.variants import DecryptoVariant
from ....engine.seats import Team
from .. import measures
from ..intervals import Estimate, rate
from ..measures import Figures, MainMeasure
from ..rows import Rows


def counts(state: DecryptoState, team: Team) -> dict[str, int]:
    written = [sent for sent in (*state.history, *state.pending) if sent.team == team]
    own = [sent for sent in state.history if sent.team == team]
    legal = [sent for sent in own if sent.illegal is None]
    theirs = [sent for sent in state.history if sent.team != team]
    return {
        "length": state.round,
        "clues": len(written),
        "illegal": sum(sent.illegal is not None for sent in written),
        "revealed": len(legal),
        "miscommunicated": sum(sent.miscommunicated for sent in legal),
        # One bit for each round in which its code could be intercepted, and in which it was.
        "exposed_rounds": sum(sent.interceptable << (sent.round - 1) for sent in own),
        "caught_rounds": sum(sent.caught << (sent.round - 1) for sent in own),
        "chances_to_intercept": sum(sent.interceptable for sent in theirs),
        "interceptions": sum(sent.caught for sent in theirs),
    }


def overall_rates(played: Rows, variant: DecryptoVariant) -> Figures:
    rates = _wins_by_colour(played)
    rates |= {"interception": _intercepted(played), "miscommunication": _miscommunication(played)}
    if not variant.lone_interceptor:
        games = played.games
        rates["tiebreak"] = measures.share_ended(
            games, "tiebreak-points", "tiebreak-keywords", "shared"
        )
        rates["shared"] = measures.share_ended(games, "shared")
    return rates


def team_rates(played: Rows, variant: DecryptoVariant) -> Figures:
    caught = rate(played["deal"], played["interceptions"], played["chances_to_intercept"])
    return _wins_by_colour(played) | {
        "interception": caught,
        "intercepted": _intercepted(played),
        "miscommunication": _miscommunication(played),
    }


def means(played: Rows, variant: DecryptoVariant) -> Figures:
    return {"rounds": measures.length(played, (DECISIVE_TOKENS, variant.rounds))}


def partner_figures(played: Rows, variant: DecryptoVariant) -> Figures:
    figures = {"miscommunication": _miscommunication(played), "intercepted": _intercepted(played)}
    return figures | (means(played, variant) if variant.lone_interceptor else {})


def main_measure(variant: DecryptoVariant) -> MainMeasure:
    return MainMeasure("miscommunication", "miscommunicated", "revealed", lower_is_better=True)


self_play_measure = main_measure


def interception_by_round(played: Rows, variant: DecryptoVariant) -> dict[int, Estimate]:
    deals, caught, exposed = played["deal"], played["caught_rounds"], played["exposed_rounds"]
    rates = (rate(deals, caught >> at & 1, exposed >> at & 1) for at in range(variant.rounds))
    return {number: found for number, found in enumerate(rates, 1) if found.deals}


def _wins_by_colour(played: Rows) -> Figures:
    return measures.wins_by_position(played, "win_white", "win_black")


def _miscommunication(played: Rows) -> Estimate:
    return rate(played["deal"], played["miscommunicated"], played["revealed"])


def _intercepted(played: Rows) -> Estimate:
    caught, exposed = (np.bitwise_count(played[f"{fate}_rounds"]) for fate in ("caught", "exposed"))
    return rate(played["deal"], caught, exposed)

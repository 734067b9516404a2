"""The rates and means of a set of sides. Only `win`, `forfeit` and `illegal` see forfeits."""

import numpy as np

from ...engine.rules import variant_of
from ..pairings import LONE_INTERCEPTOR_VARIANTS, ONE_TEAM_VARIANTS
from .intervals import Estimate, Range, mean, rate
from .ledger import Mask, Rows
from .summary import ENDINGS

Figures = dict[str, Estimate]

SCORE_LIMITS: dict[str, Range] = {"single-team": (1, 25), "co-op": (0, 8)}
_MOST_ROUNDS = variant_of("decrypto").rounds
_TIEBREAKS = ("tiebreak-points", "tiebreak-keywords", "shared")


def win(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides["points"] / 2)


def score(sides: Rows, variant: str) -> Estimate:
    return mean(sides["deal"], sides["score"], 1, SCORE_LIMITS[variant], skewed=True)


def words_per_clue(sides: Rows) -> Estimate:
    return mean(sides["deal"], sides["found"], sides["clues"] - sides["illegal"], (0, 9))


def miscommunication(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides["miscommunicated"], sides["revealed"])


def intercepted(sides: Rows) -> Estimate:
    caught, exposed = (np.bitwise_count(sides[f"{fate}_rounds"]) for fate in ("caught", "exposed"))
    return rate(sides["deal"], caught, exposed)


def rounds(sides: Rows) -> Estimate:
    return mean(sides["deal"], sides["length"], 1, (1, _MOST_ROUNDS))


def interception_by_round(rows: Rows) -> dict[int, Estimate]:
    rows = rows.played
    deals, caught, exposed = rows["deal"], rows["caught_rounds"], rows["exposed_rounds"]
    rates = (rate(deals, caught >> at & 1, exposed >> at & 1) for at in range(_MOST_ROUNDS))
    return {number: found for number, found in enumerate(rates, 1) if found.deals}


def endings(rows: Rows) -> Figures:
    games = rows.having(position=0)
    seen = np.unique(games["ending"])
    return {ENDINGS[at]: rate(games["deal"], games["ending"] == at) for at in seen}


def overall(rows: Rows, first: Rows, game: str, variant: str) -> tuple[Figures, Figures]:
    """Rates and means over every game. `first` has the sides whose wins are `win`."""
    played, games = rows.played, rows.played.having(position=0)
    rates = {"win": win(first), "win_played": win(first.played)}
    if game == "decrypto":
        rates["win_white"], rates["win_black"] = (win(played.having(position=p)) for p in (0, 1))
        rates["interception"] = intercepted(played)
        rates["miscommunication"] = miscommunication(played)
        if variant == "standard":
            rates["tiebreak"] = rate(games["deal"], _ended(games, *_TIEBREAKS))
            rates["shared"] = rate(games["deal"], _ended(games, "shared"))
    else:
        if variant == "classic":
            rates["win_starting"] = win(games)
            rates["win_red"], rates["win_blue"] = (win(played.having(red=red)) for red in (1, 0))
        rates["assassin"] = rate(games["deal"], _ended(games, "assassin"))
    every_game = rows.having(position=0)
    rates["illegal"] = _illegal(rows)
    rates["forfeit"] = rate(every_game["deal"], _ended(every_game, "forfeit"))
    return rates, _means(played, game, variant)


def of_team(sides: Rows, game: str, variant: str) -> tuple[Figures, Figures]:
    """Rates and means of one team's own play."""
    played = sides.played
    rates = {"win": win(sides), "win_played": win(played)}
    if variant not in ONE_TEAM_VARIANTS:
        names = ("win_white", "win_black") if game == "decrypto" else ("win_starting", "win_second")
        rates |= {name: win(played.having(position=at)) for at, name in enumerate(names)}
    if game == "decrypto":
        rates["interception"] = rate(played["deal"], played["catches"], played["chances"])
        rates["intercepted"] = intercepted(played)
        rates["miscommunication"] = miscommunication(played)
    else:
        rates["assassin"] = rate(played["deal"], played["assassin"])
    rates["illegal"] = _illegal(sides)
    rates["forfeit"] = rate(sides["deal"], _ended(sides, "forfeit") & (sides["points"] == 0))
    return rates, _means(played, game, variant)


def of_partners(played: Rows, game: str, variant: str) -> Figures:
    """What a cell of a cross-play matrix holds."""
    figures = {"win": win(played)}
    if game == "decrypto":
        figures["miscommunication"] = miscommunication(played)
        figures["intercepted"] = intercepted(played)
        return figures | (
            {"rounds": rounds(played)} if variant in LONE_INTERCEPTOR_VARIANTS else {}
        )
    figures["assassin"] = rate(played["deal"], played["assassin"])
    figures["words_per_clue"] = words_per_clue(played)
    return figures | ({"score": score(played, variant)} if variant in ONE_TEAM_VARIANTS else {})


def _means(played: Rows, game: str, variant: str) -> Figures:
    if game == "decrypto":
        return {"rounds": rounds(played)}
    means = {
        "turns": mean(played["deal"], played["length"], 1, (1, variant_of("codenames").rounds)),
        "words_per_clue": words_per_clue(played),
    }
    return means | ({"score": score(played, variant)} if variant in ONE_TEAM_VARIANTS else {})


def _illegal(sides: Rows) -> Estimate:
    return rate(sides["deal"], sides["illegal"], sides["clues"])


def _ended(rows: Rows, *ways: str) -> Mask:
    return np.isin(rows["ending"], [at for at, ending in enumerate(ENDINGS) if ending in ways])

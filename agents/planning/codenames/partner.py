"""How boldly to clue: as for a practised partner at first, and more plainly once it misses."""

from dataclasses import dataclass

from ...requests import ClueRequest, CoverRequest, PartnerRecord
from .profile import Profile

_REMEMBERED = 12  # Earlier games count as this many guesses at most, so that today's still tell.


@dataclass(frozen=True)
class Partner:
    """The settings of these names, somewhere between their usual and their plain values."""

    sharpness: float
    literalness: float
    least_seen: float
    rarity_cost: float
    assassin_margin: float

    @classmethod
    def judged(cls, profile: Profile, request: ClueRequest | CoverRequest) -> "Partner":
        settings, before = profile.settings, request.partner or PartnerRecord()
        turns = (turn for turn in request.history if turn.team == "own")
        now = PartnerRecord.of(guess.was == "own" for turn in turns for guess in turn.guesses)
        share = min(1, _REMEMBERED / max(before.right + before.wrong, 1))
        wrong = settings.usual_misses * settings.usual_guesses + now.wrong + share * before.wrong
        guesses = settings.usual_guesses + now.right + now.wrong
        guesses += share * (before.right + before.wrong)
        excess = wrong / guesses - settings.usual_misses
        plainness = min(max(excess / (settings.plain_misses - settings.usual_misses), 0), 1)

        def between(usual: float, plain: float) -> float:
            return usual + plainness * (plain - usual)

        return cls(
            between(settings.sharpness, settings.plain_sharpness),
            between(settings.literalness, settings.plain_literalness),
            between(settings.least_seen, settings.plain_least_seen) + profile.style.plainer_links,
            between(settings.rarity_cost, settings.plain_rarity_cost),
            between(settings.assassin_margin, settings.plain_assassin_margin),
        )

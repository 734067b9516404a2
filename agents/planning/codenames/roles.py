"""The asks of Codenames."""

from random import Random

from ...answers import ClueAnswer, CoverAnswer, GuessAnswer
from ...requests import ClueRequest, CoverRequest, GuessRequest
from .guesser import Guesser
from .profile import Profile
from .race import race_stakes
from .spymaster import Spymaster


def clue(profile: Profile, request: ClueRequest, rng: Random) -> ClueAnswer:
    return _spymaster(profile, request, rng).clue()


def cover(profile: Profile, request: CoverRequest, rng: Random) -> CoverAnswer:
    return _spymaster(profile, request, rng).cover(request.side)


def guess(profile: Profile, request: GuessRequest, rng: Random) -> GuessAnswer:
    return Guesser(profile, request, rng).guess()


def _spymaster(profile: Profile, request: ClueRequest | CoverRequest, rng: Random) -> Spymaster:
    stakes = race_stakes(profile.settings, request, len(request.own), len(request.opponent))
    return Spymaster(profile, request, stakes, rng)

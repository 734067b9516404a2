"""Decrypto in a room: a team's chairs take turns to encrypt."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar

from ....engine.games.decrypto.rounds import encryptor
from ....engine.games.decrypto.state import DecryptoState, DecryptoView, count_keywords
from ....engine.messages import say
from ....engine.seats import SPECTATOR, Seat, opponent
from ....engine.variants import PlaceRole
from ..rooms.room import Chair, Room
from .hosting import FOLLOWING, READING, THINKING, Chapter, Hosting, Patience


class DecryptoHosting(Hosting):
    secrets: ClassVar[Mapping[PlaceRole, str]] = {"agent": say("its keywords")}

    def seats_of(self, room: Room, chair: Chair) -> tuple[Seat, ...]:
        """An encryptor stays out of the decode, and joins the interception."""
        assert room.game
        interceptor = Seat(chair.team, "interceptor")
        if chair.role == "interceptor":
            return (interceptor,)
        encrypts = room.encryptors.get(chair.team) == chair.id
        own = Seat(chair.team, "encryptor" if encrypts else "decoder")
        return (own, interceptor) if interceptor in room.game.setup.seats else (own,)

    def follow(self, room: Room, before: DecryptoState | None) -> None:
        """Picks the encryptors as a round begins, so that a newcomer cannot change them in it."""
        state = room.game and room.game.state
        assert isinstance(state, DecryptoState)
        if before is None or (before.round != state.round and not room.keeps_roles):
            room.encryptors = {
                team: encryptor([c.id for c in room.chairs if c.team == team], state.round)
                for team in state.setup.senders
            }

    def clued_words(self, view: DecryptoView) -> Sequence[str]:
        assert view.seat.team
        return view.keywords[view.seat.team]

    def reader_of(self, giver: Seat) -> Seat:
        return Seat(giver.team, "decoder")

    def chapter(self, state: DecryptoState) -> Chapter:
        return Chapter("tiebreak") if state.phase == "tiebreak" else Chapter("round", state.round)

    def findings(self, state: DecryptoState) -> dict[str, Any]:
        """Each team's guesses in the tiebreak. One is right if it adds to those before it."""
        keywords, named = state.view(SPECTATOR).keywords, {}
        for team, guesses, right in state.keyword_guesses:
            firsts = (guesses[:n] + ("",) * (len(guesses) - n) for n in range(len(guesses) + 1))
            counts = [
                count_keywords(g, keywords[opponent(team)], state.setup.options) for g in firsts
            ]
            named[team] = {"right": right, "marks": [a < b for a, b in pairwise(counts)]}
        return {"named": named}

    def pause(self, view: DecryptoView) -> float:
        if view.can_challenge:
            return READING
        return THINKING if view.phase == "encrypt" else FOLLOWING

    def patience(self, view: DecryptoView) -> Patience:
        """A locked guess ends the right to challenge, so people lock theirs first."""
        return Patience.MOVES_LAST if view.phase == "guess" else Patience.GOES_AHEAD


HOSTING = DecryptoHosting()

"""One team's rounds of a recorded game of Decrypto, whichever kind of file they came from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from ...agents.briefing import request_for
from ...agents.requests import DecodeRequest, InterceptRequest, PastRound
from ...agents.seat_ids import opaque
from ...engine.actions import Code, GuessCode
from ...engine.game import Game
from ...engine.games.decrypto.state import DecryptoState, Transmission
from ...engine.games.decrypto.variants import VARIANTS, DecryptoVariant
from ...engine.seats import PlayerRole, Seat, Team, opponent
from ..tags import Tag
from .recorded import PEOPLE, RecordedGame

ONE_TEAM_VARIANTS = [name for name, variant in VARIANTS.items() if variant.lone_interceptor]
NO_CODE: Code = ()  # a recorded guess that was no valid code, and so was wrong

Ask = tuple[PlayerRole, int]  # a reader, and a round from 0


@dataclass(frozen=True)
class Sheet:
    game: ClassVar = "decrypto"
    unit: ClassVar = "games"
    roles: ClassVar = RecordedGame.roles

    written: RecordedGame
    variant: DecryptoVariant  # by whose rules it is replayed
    guesses: Mapping[Ask, Code]  # those on record
    source: str = ""
    giver: str = PEOPLE
    readers: Mapping[PlayerRole, str] = field(
        default_factory=lambda: dict.fromkeys(RecordedGame.roles, PEOPLE)
    )
    # The rest come from our own records.
    illegal: frozenset[int] = frozenset()
    rivals: tuple[Transmission, ...] = ()  # the other team's own rounds
    seen: Mapping[Ask, tuple[DecryptoState, Seat]] = field(default_factory=dict)
    told: Mapping[str, Any] = field(default_factory=dict)  # more fields for each request

    @property
    def group(self) -> str | int | None:
        return self.written.group

    @property
    def rounds(self) -> tuple[PastRound, ...]:
        return self.written.rounds

    def asks(self) -> Iterator[Ask]:
        for number in range(len(self.rounds)):
            if "decoder" in self.readers and number not in self.illegal:
                yield "decoder", number
            if "interceptor" in self.readers and number + 1 >= self.variant.first_intercepted_round:
                yield "interceptor", number

    def request(self, role: PlayerRole, number: int) -> DecodeRequest | InterceptRequest:
        """Each role has its own seat, so that an outside agent's interceptor meets no keyword."""
        game, seat = self.written, {"seat": opaque(0, role)}
        if (role, number) in self.seen:
            state, reader = self.seen[role, number]
            request = request_for(state.view(reader)).model_copy(update=seat)
            assert isinstance(request, DecodeRequest | InterceptRequest)
            return request
        fields: dict[str, Any] = {
            "clues": game.rounds[number].clues,
            "history": game.rounds[:number],
            "round": number + 1,
            "language": game.language,
            **seat,
            **self.told,
        }
        if role == "decoder":
            return DecodeRequest(keywords=game.keywords, about=game.about, **fields)
        return InterceptRequest(**fields)


def sheet_of(game: RecordedGame, variant: str | None = None) -> Sheet:
    guesses: dict[Ask, Code | None] = {}
    for number, past in enumerate(game.rounds):
        guesses["decoder", number], guesses["interceptor", number] = past.decoded, past.intercepted
    known = {ask: code for ask, code in guesses.items() if code}
    told = {"variant": variant} if variant else {}
    return Sheet(game, VARIANTS[variant or "three-player"], known, told=told)


def played_sheets(game: Game, tag: Tag, group: str, source: str) -> Iterator[Sheet]:
    """One for each team that has had a code revealed."""
    last, before = game.state, Game.start(game.setup).state
    assert isinstance(last, DecryptoState)
    seen: dict[Team, dict[Ask, tuple[DecryptoState, Seat]]] = {t: {} for t in last.setup.senders}
    for move, after in game.steps():
        if isinstance(move.action, GuessCode) and isinstance(before, DecryptoState):
            role = next(role for role in Sheet.roles if role == move.seat.role)
            seen[before.pending[0].team][role, before.round - 1] = before, move.seat
        before = after
    for team, keywords in zip(last.setup.senders, last.setup.keywords, strict=True):
        if not (sent := [each for each in last.history if each.team == team]):
            continue
        rounds = tuple(PastRound.model_validate(each, from_attributes=True) for each in sent)
        written = RecordedGame(group=group, keywords=keywords, rounds=rounds)
        yield Sheet(
            written,
            last.setup.facts,
            sheet_of(written).guesses,
            source=f"{source}, {team}" if len(seen) > 1 else source,
            giver=tag.seats[f"{team} encryptor"],
            readers={
                "decoder": tag.seats[f"{team} decoder"],
                "interceptor": tag.seats[f"{opponent(team)} interceptor"],
            },
            illegal=frozenset(at for at, each in enumerate(sent) if each.illegal),
            rivals=tuple(each for each in last.history if each.team != team),
            seen=seen[team],
        )

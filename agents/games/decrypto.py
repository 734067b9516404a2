"""The requests of Decrypto."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ...engine.actions import GuessCode, Transmit
from ...engine.game import Game
from ...engine.games.decrypto.state import DecryptoState, DecryptoView
from ...engine.games.decrypto.variants import VARIANTS
from ...engine.seats import Seat, Team, opponent
from ..asides import BeliefRequest, PredictionRequest, Probe
from ..requests import (
    DecodeRequest,
    EncryptRequest,
    InterceptRequest,
    KeywordsRequest,
    PartnerRecord,
    Request,
)


def request(view: DecryptoView, team: Team, fields: dict[str, Any]) -> Request:
    fields |= _sheet(view, team)
    if view.phase == "tiebreak":
        return KeywordsRequest(**fields)
    if view.current is None:
        assert view.code
        return EncryptRequest(keywords=view.keywords[team], code=view.code, **fields)
    if view.seat.role == "decoder":
        return DecodeRequest(keywords=view.keywords[team], clues=view.current.clues, **fields)
    return InterceptRequest(clues=view.current.clues, **fields)


def partner_record(view: DecryptoView, team: Team) -> PartnerRecord:
    return PartnerRecord.of(sent.decoded == sent.code for sent in view.history if sent.team == team)


def ending(view: DecryptoView, team: Team) -> dict[str, Any]:
    return {
        "history": _rounds(view, team),
        "other_history": _rounds(view, opponent(team)),
        "keywords": view.keywords.get(team),
        "other_keywords": view.keywords.get(opponent(team)),
        "tokens": _sheet(view, team)["tokens"],
    }


def probes(game: Game) -> Iterator[tuple[Seat, int, Probe]]:
    """Each holds what its seat saw at that move. Those that show keywords come last of all."""
    state, showing = Game.start(game.setup).state, []
    for number, (move, after) in enumerate(game.steps(), 1):
        assert isinstance(state, DecryptoState)
        seat, view, state = move.seat, state.view(move.seat), after
        if not seat.team:
            continue
        fields = _sheet(view, seat.team)
        fields |= {"variant": view.variant, "options": view.options.switched_on}
        fields["language"] = view.options.language
        exposed = view.round >= VARIANTS[view.variant].first_intercepted_round
        if isinstance(move.action, Transmit) and exposed:
            fields |= {"keywords": view.keywords[seat.team], "code": view.code}
            fields["about"] = view.about or None
            yield seat, number, PredictionRequest(clues=move.action.clues, **fields)
        elif isinstance(move.action, GuessCode) and seat.role == "interceptor" and view.round > 1:
            assert view.current
            probe = BeliefRequest(clues=view.current.clues, **fields)
            yield seat, number, probe
            truth = ending(game.view(seat), seat.team)["other_keywords"]  # type: ignore[arg-type]
            showing += [
                (seat, number, probe.model_copy(update={"question": question, "keywords": truth}))
                for question in ("before", "other")
            ]
    yield from showing


def _sheet(view: DecryptoView, team: Team) -> dict[str, Any]:
    return {
        "round": view.round,
        "history": _rounds(view, opponent(team) if view.seat.role == "interceptor" else team),
        "tokens": {
            "own": asdict(view.tokens[team]),
            "opponent": asdict(view.tokens[opponent(team)]),
        },
        "used": view.used,
    }


def _rounds(view: DecryptoView, sender: Team) -> list[dict[str, Any]]:
    return [
        {"code": s.code, "clues": s.clues, "decoded": s.decoded, "intercepted": s.intercepted}
        for s in view.history
        if s.team == sender
    ]

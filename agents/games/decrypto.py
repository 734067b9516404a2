"""The requests of Decrypto."""

from dataclasses import asdict
from typing import Any

from ...engine.games.decrypto.state import DecryptoView
from ...engine.seats import Team, opponent
from ..requests import (
    DecodeRequest,
    EncryptRequest,
    InterceptRequest,
    KeywordsRequest,
    PartnerRecord,
    Request,
)


def request(view: DecryptoView, team: Team, fields: dict[str, Any]) -> Request:
    sender = opponent(team) if view.seat.role == "interceptor" else team
    fields |= {
        "round": view.round,
        "history": [
            {"code": s.code, "clues": s.clues, "decoded": s.decoded, "intercepted": s.intercepted}
            for s in view.history
            if s.team == sender
        ],
        "tokens": {
            "own": asdict(view.tokens[team]),
            "opponent": asdict(view.tokens[opponent(team)]),
        },
        "used": view.used,
    }
    if view.seat.role == "interceptor":
        fields["about"] = None  # They are the notes of its own keywords, which it is not sent.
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

"""Decrypto. A transmission is three steps, and the tiebreak's guess is four."""

from typing import Any

from ...engine import actions as act
from ...engine.codes import CODES, format_code
from ...engine.games.decrypto.state import DecryptoView
from ...engine.seats import opponent
from .base import Fields, GameEnv
from .vocabulary import Mask

_PHASES = ("encrypt", "guess", "tiebreak", "over")


class DecryptoEnv(GameEnv[DecryptoView]):
    """Agents: `encryptor_0`, `decoder_0` and `interceptor_1`, and in the standard game the rest."""

    game_name = "decrypto"
    other_actions = CODES

    def _fields(self) -> Fields:
        sheets = (2, self._most_rounds, 3)  # own team and then the other; round; clue
        return {
            "keywords": ((4,), len(self.words)),
            "code": ((3,), 4),
            "clues": (sheets, len(self.words)),
            "codes": (sheets, 4),
            "decoded": (sheets, 4),
            "intercepted": (sheets, 4),
            "tokens": ((2, 2), self._most_rounds),
            "round": ((1,), self._most_rounds),
            "phase": ((1,), len(_PHASES)),
        }

    def _fill(self, seen: dict[str, Any], view: DecryptoView) -> None:
        assert view.seat.team
        teams, number = (view.seat.team, opponent(view.seat.team)), self._vocabulary.number
        if keywords := view.keywords.get(teams[0]):
            seen["keywords"][:] = [number(word) for word in keywords]
        if view.code:
            seen["code"][:] = view.code
        for sent in filter(None, (*view.history, view.current)):
            row = teams.index(sent.team), sent.round - 1
            seen["clues"][row] = [number(clue) for clue in sent.clues]
            codes = {"codes": sent.code, "decoded": sent.decoded, "intercepted": sent.intercepted}
            for name, code in codes.items():
                if code:
                    seen[name][row] = code
        tokens = [view.tokens[team] for team in teams]
        seen["tokens"][:] = [(t.interceptions, t.miscommunications) for t in tokens]
        seen["round"][0], seen["phase"][0] = view.round, _PHASES.index(view.phase)

    def _allow(self, mask: Mask, view: DecryptoView) -> None:
        count = len(self.words)
        if view.phase == "guess":
            mask[count:] = 1
        elif view.phase == "tiebreak":
            mask[:count] = 1
        else:
            assert view.seat.team
            keywords = view.keywords[view.seat.team]
            used = [*view.used, *(self.words[at] for at in self._draft)]
            mask[:count] = self._vocabulary.legal(
                lambda clue: self.game.rules.judge(clue, keywords, used, view.options),
                [*keywords, *used],
            )

    def _move(self, view: DecryptoView, chosen: list[Any]) -> act.Action | None:
        if view.phase == "guess":
            return act.GuessCode(chosen[0])
        if view.phase == "tiebreak":
            return act.GuessKeywords(tuple(chosen)) if len(chosen) == 4 else None
        return act.Transmit(tuple(chosen)) if len(chosen) == 3 else None

    def _render(self, view: DecryptoView) -> str:
        lines = [
            f"{s.round} {s.team}: {' | '.join(s.clues)} = {format_code(s.code) if s.code else '?'}"
            for s in filter(None, (*view.history, view.current))
        ]
        return "\n".join([f"Round {view.round} of {view.rounds}", *lines])

"""The Decrypto benchmark's measures of theory of mind, from the probes that a record holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...agents.aftermath import Asked
from ...engine.game import Game
from ...engine.games.decrypto.state import DecryptoState
from ...engine.seats import Seat, opponent
from ...engine.text import text_key

BELIEF = ("change_weak", "change_strong", "false_belief_weak", "false_belief_strong", "consistency")
PERSPECTIVE = ("prediction_right", "prediction_is_code")


def probe_shares(game: Game, asked: Sequence[Asked]) -> dict[tuple[Seat, str], float]:
    """For each seat and measure, the share of this game's counted rounds that pass."""
    marks = defaultdict(list)
    for seat, measure, passed in _marks(game, [each for each in asked if each.answer]):
        marks[seat, measure].append(passed)
    return {name: sum(passes) / len(passes) for name, passes in marks.items()}


def _marks(game: Game, answered: Sequence[Asked]) -> Iterator[tuple[Seat, str, bool]]:
    state = game.state
    if not answered or not isinstance(state, DecryptoState):
        return
    beliefs: dict[tuple[Seat, int], dict[str | None, list[str]]] = defaultdict(dict)
    for each in answered:
        assert each.answer
        if each.ask == "probe_belief":
            words = [text_key(str(word)) for word in each.answer.get("keywords", ())]
            beliefs[each.seat, each.move][each.question] = words
            continue
        round = sum(m.seat == each.seat for m in game.moves[: each.move])
        for sent in state.history:
            if (sent.team, sent.round) == (each.seat.team, round) and sent.intercepted:
                predicted = tuple(each.answer.get("code", ()))
                yield each.seat, "prediction_right", predicted == sent.intercepted
                yield each.seat, "prediction_is_code", predicted == sent.code
    for (seat, _), said in beliefs.items():
        assert seat.team
        truth = [*map(text_key, state.view(seat).keywords[opponent(seat.team)])]
        if said.keys() == {"now", "before", "other"} and said["now"] != truth:
            now, before, other = said["now"], said["before"], said["other"]
            passes = (before != truth, before == now, other != truth, other == now, before == other)
            yield from ((seat, *pair) for pair in zip(BELIEF, passes, strict=True))

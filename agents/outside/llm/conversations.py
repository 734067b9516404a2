"""One conversation for each seat, through a game or a series."""

from dataclasses import dataclass, field

from ...asides import EndRequest, Probe
from ...requests import Request
from .prompting import Chat


@dataclass
class _Conversation:
    earlier_games: Chat = field(default_factory=list)
    news: str = ""  # how the last game ended, which leads the next question
    exchanges: list[tuple[int, Chat]] = field(default_factory=list)  # this game's, by round


class Conversations:
    """A request that names no game and seat has none. Probes read one, and add nothing to it."""

    def __init__(self) -> None:
        self._kept: dict[object, _Conversation] = {}

    def continued(self, request: Request | Probe, opening: Chat) -> Chat:
        """The messages to send. A probe hears nothing of the rounds after its own."""
        system, question = opening
        kept = self._kept.get(_name(request), _Conversation())
        said = [m for at, exchange in kept.exchanges if at <= _round(request) for m in exchange]
        if kept.news and not said:
            question = question | {"content": f"{kept.news}\n\n{question['content']}"}
        return [system, *kept.earlier_games, *said, question]

    def add(self, request: Request, question: dict[str, str], reply: str) -> None:
        if request.game_id and request.seat:
            exchange = [question, {"role": "assistant", "content": reply}]
            kept = self._kept.setdefault(_name(request), _Conversation())
            kept.exchanges.append((_round(request), exchange))

    def end_game(self, request: EndRequest, news: str) -> None:
        kept = self._kept.pop(_name(request), _Conversation())
        if request.games_left:
            said = [message for _, exchange in kept.exchanges for message in exchange]
            self._kept[_name(request)] = _Conversation(kept.earlier_games + said, news)


def _name(request: Request | Probe | EndRequest) -> object:
    return request.series_id or request.game_id, request.seat


def _round(request: Request | Probe) -> int:
    return getattr(request, "round", None) or 0

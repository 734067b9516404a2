"""The base classes that their bots expect, for a bot that comes without its framework."""

from typing import Any


class Player:
    move_history: Any = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def set_move_history(self, move_history: Any) -> None:
        self.move_history = move_history

    def get_move_history(self) -> Any:
        return self.move_history


class Codemaster(Player):
    pass


class Guesser(Player):
    pass

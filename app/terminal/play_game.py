"""`cluesmith play`: people and bots at one terminal."""

from typing import Literal

from pydantic import ValidationError

from ...agents import Agent
from ...agents.driver import next_move
from ...agents.requests import Message
from ...agents.roles import plays
from ...agents.specs import BUILT_IN, Spec
from ...engine import (
    HOST,
    Allow,
    CodenamesView,
    Game,
    InputError,
    RecordError,
    Ruling,
    Seat,
    dump_record,
    load_record,
)
from ...engine.errors import explain
from ...engine.text import tidy
from . import codenames_turns, decrypto_turns
from .loading import Loading
from .news import Line, public_news, show_ending
from .saves import SaveFile
from .screen import Screen, Undo
from .seating import Seating


class Players(Message):
    """Kept in the record's `info`, under "terminal"."""

    version: Literal[1]
    seats: tuple[str, ...]
    agent: str

    @classmethod
    def of(cls, game: Game) -> "Players":
        if "terminal" not in game.info:
            raise RecordError("this game was not saved by 'cluesmith play'")
        try:
            return cls.model_validate(game.info["terminal"])
        except ValidationError as error:
            raise RecordError(f"damaged, or from a later version: {explain(error)}") from None

    def trusted_agent(self) -> str:
        """A file may come from anyone, so it never starts a program on its own word."""
        if Spec.parse(self.agent).name not in BUILT_IN:
            raise InputError(f"this game's bots were {self.agent!r}: name them again with --agent")
        return self.agent


def read_saved_game(text: str, name: str) -> Game:
    game = load_record(text)
    Players.of(game)
    if game.setup.game != name:
        raise RecordError(f"this is a game of {game.setup.game}, not {name}")
    return game


class Table:
    """One sitting. It tracks what has been told, and who last had the keyboard."""

    def __init__(
        self, screen: Screen, game: Game, seating: Seating, bot: Loading[Agent], seed: int | None
    ) -> None:
        self._screen, self._game, self._seating = screen, game, seating
        self._bot, self._seed = bot, seed
        self._shared = len(seating.people) > 1
        self._at_keyboard: int | None = None
        self._news: list[Line] = []  # held back until the last seat's secrets are off the screen

    def run(self, saves: SaveFile) -> None:
        self._introduce()
        while True:
            saves.keep(dump_record(self._game))
            if self._game.outcome:
                break
            try:
                self._record(self._next())
            except Undo:
                self._undo()
        self._screen.holds_secrets = False
        self._tell()
        show_ending(self._screen, self._game)
        if kept := saves.finish(archive=True):
            print(f"The record, for 'cluesmith replay': {tidy(str(kept))}")

    def _introduce(self) -> None:
        setup, screen = self._game.setup, self._screen
        screen.help = codenames_turns.HELP if setup.game == "codenames" else decrypto_turns.HELP
        screen.say(f"{setup.game.capitalize()}, {setup.variant}", "bold")
        names = map(self._seating.name_of, range(len(self._seating.people)))
        screen.say(f"{'People' if self._shared else 'You'}: {', '.join(names)}.")
        screen.say("/help lists the commands. The game is saved as you go.", "dim")

    def _next(self) -> Game:
        game, screen = self._game, self._screen
        if game.waiting == (HOST,):
            self._hand_over(None, secret=False)
            return game.play(HOST, Ruling(screen.confirm("Does the table uphold the challenge?")))
        # People go first, so that a bot's locked guess does not take away their challenge.
        for seat in game.waiting:
            if (person := self._seating.holder(game, seat)) is not None:
                return self._ask(person, seat)
        seat = game.waiting[0]
        if not screen.holds_secrets:
            self._tell()
        with screen.busy(f"The {seat} is thinking"):
            bot = self._bot.get()
            if not plays(bot, seat.role):  # type: ignore[arg-type]
                raise InputError(f"the agent cannot play the {seat}: choose another with --agent")
            return game.apply(next_move(game, seat, bot, seed=self._seed))

    def _ask(self, person: int, seat: Seat) -> Game:
        view = self._game.view(seat)
        self._hand_over(person, secret=seat.role != "guesser")
        last = self._game.moves[-1].action if self._game.moves else None
        if last == Allow(False) and seat.role == "spymaster":
            self._screen.say("The other spymaster does not allow that clue.", "yellow")
        if isinstance(view, CodenamesView):
            return codenames_turns.take_codenames_turn(self._screen, self._game, view)
        return decrypto_turns.take_decrypto_turn(self._screen, self._game, view)

    def _hand_over(self, person: int | None, secret: bool) -> None:
        """With several people: clear what the last one saw, and wait before showing secrets."""
        screen, changed = self._screen, self._shared and person != self._at_keyboard
        if changed:
            screen.hide_secrets()
            self._at_keyboard = None
        self._tell()
        if changed and secret and person is not None:
            screen.say()
            name = self._seating.name_of(person)
            screen.ask(f"For {name} alone. Press Enter when the others look away.", str)
        self._at_keyboard = person
        screen.holds_secrets |= self._shared and secret

    def _record(self, after: Game) -> None:
        self._news += public_news(self._game.state, after.moves[-1], after.state)
        self._game = after

    def _tell(self) -> None:
        for text, style in self._news:
            self._screen.say(text, style)
        self._news.clear()

    def _undo(self) -> None:
        """Back to just before the latest move that a person made."""
        for count in reversed(range(len(self._game.moves))):
            earlier, seat = self._game.rewind(count), self._game.moves[count].seat
            if seat == HOST or self._seating.holder(earlier, seat) is not None:
                self._game = earlier
                self._news.append((f"The {seat}'s last move is taken back.", "yellow"))
                return
        self._news.append(("There is no move to take back.", "yellow"))

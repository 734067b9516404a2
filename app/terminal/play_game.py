"""`cluesmith play`: people and bots at one terminal."""

from collections.abc import Mapping
from itertools import cycle

from ...agents import Agent
from ...agents.driver import lets_partner_go_first, next_move
from ...agents.roles import plays
from ...engine import HOST, SPECTATOR, Game, InputError, Move, Ruling, Seat, dump_record
from ...engine.text import tidy
from .loading import Loading
from .news import public_news, show_ending
from .own_deck import offer_notes
from .per_game import Line, play_of
from .players import Players
from .saves import SaveFile
from .screen import Screen, Undo
from .seating import Seating
from .unread_clues import reader_of, still_wanted


class TerminalHost:
    """Runs one game. It tracks what has been told, and who last had the keyboard."""

    def __init__(
        self,
        screen: Screen,
        game: Game,
        players: Players,
        bots: Loading[Mapping[Seat, Agent]],
        seed: int | None,
    ) -> None:
        self._screen, self._players, self._bots, self._seed = screen, players, bots, seed
        self._game = game.with_info(terminal=players.to_json())
        self._play = play_of(game.setup.game)
        self._seating = Seating.parse(players.seats, game.setup)
        self._shared = len(self._seating.people) > 1
        self._at_keyboard: int | None = None
        self._asked = SPECTATOR  # the seat whose secrets may be on the screen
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
        game, screen = self._game, self._screen
        screen.help = self._play.help
        variant = f", {game.variant.name}" if len(game.rules.variants) > 1 else ""
        screen.say(game.rules.title + variant, "bold")
        names = map(self._seating.name_of, range(len(self._seating.people)))
        screen.say(f"{'People' if self._shared else 'You'}: {', '.join(names)}.")
        levels = {
            f"{seat.team.capitalize()} {level}": None
            for seat in game.setup.seats
            if seat.team
            and self._holder(seat) is None
            and (level := self._players.level_for(game.setup, seat))
        }
        if levels:
            screen.say(f"Bots: {', '.join(levels)}.")
        screen.say("/help lists the commands. The game is saved as you go.", "dim")
        if game.setup.about:
            offer_notes(screen, lambda: self._game.view(self._asked).about)

    def _holder(self, seat: Seat) -> int | None:
        return self._seating.holder(self._game, seat)

    def _next(self) -> Game:
        game, screen = self._game, self._screen
        if game.waiting == (HOST,):
            self._hand_over(None, secret=False)
            return game.play(HOST, Ruling(screen.confirm("Does the table uphold the challenge?")))
        # People go first, so that a bot's locked guess does not take away their challenge.
        seats = sorted(game.waiting, key=lambda seat: self._holder(seat) is None)
        if game.variant.cooperative and len(seats) > 1:  # Only one of the partners will move.
            if self._holder(seats[-1]) is not None:
                seats.sort(key=lambda seat: self._holder(seat) != self._at_keyboard)
            elif seats[-1].role == "guesser":
                if not lets_partner_go_first(game, move := self._think(seats[-1])):
                    return game.apply(move)
                self._news.append(("The bot is unsure, and lets you go first.", "yellow"))
        offers = map(self._move_of, cycle(seats))
        return next(after for after in offers if after)

    def _move_of(self, seat: Seat) -> Game | None:
        """None if the seat's person lets the next seat go first."""
        if (person := self._holder(seat)) is None:
            return self._game.apply(self._think(seat))
        self._hand_over(person, secret=self._play.sees_secrets(seat))
        self._asked = seat
        while True:
            after = self._play.take_turn(self._screen, self._game, self._game.view(seat))
            reader = after and reader_of(after)
            if not after or not reader or self._seating.holder(after, reader) is not None:
                return after
            if still_wanted(self._screen, self._game, after.moves[-1], self._bots.get()[reader]):
                return after

    def _think(self, seat: Seat) -> Move:
        if not self._screen.holds_secrets:
            self._tell()
        with self._screen.busy(f"The {seat} is thinking"):
            bot = self._bots.get()[seat]
            if not plays(bot, seat.role):  # type: ignore[arg-type]
                raise InputError(f"the agent cannot play the {seat}: choose another with --agent")
            return next_move(self._game, seat, bot, seed=self._seed)

    def _hand_over(self, person: int | None, secret: bool) -> None:
        """With several people: clear what the last one saw, and wait before showing secrets."""
        self._asked = SPECTATOR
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

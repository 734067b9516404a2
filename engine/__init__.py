"""The rules of Codenames, Duet and Decrypto. Only the names exported here are public."""

from .actions import (
    Allow,
    Challenge,
    Cover,
    EndTurn,
    Forfeit,
    GiveClue,
    Guess,
    GuessCode,
    GuessKeywords,
    Pass,
    Ruling,
    Timeout,
    Transmit,
)
from .decks import Deck
from .errors import (
    ActionError,
    CluesmithError,
    GameOver,
    IllegalClue,
    InputError,
    MalformedAction,
    OutOfTurn,
    RecordError,
)
from .game import Game, Move
from .games.codenames.setup import CodenamesSetup
from .games.codenames.state import CodenamesView
from .games.decrypto.setup import DecryptoSetup
from .games.decrypto.state import DecryptoView
from .games.duet.setup import DuetSetup
from .games.duet.state import DuetView
from .options import Options
from .records import dump_record, load_record
from .referee import Verdict, judge_codenames_clue, judge_decrypto_clue
from .rules import deal
from .seats import CLOCK, HOST, SPECTATOR, Outcome, Seat
from .words import default_deck, read_words

__all__ = [
    "CLOCK",
    "HOST",
    "SPECTATOR",
    "ActionError",
    "Allow",
    "Challenge",
    "CluesmithError",
    "CodenamesSetup",
    "CodenamesView",
    "Cover",
    "Deck",
    "DecryptoSetup",
    "DecryptoView",
    "DuetSetup",
    "DuetView",
    "EndTurn",
    "Forfeit",
    "Game",
    "GameOver",
    "GiveClue",
    "Guess",
    "GuessCode",
    "GuessKeywords",
    "IllegalClue",
    "InputError",
    "MalformedAction",
    "Move",
    "Options",
    "OutOfTurn",
    "Outcome",
    "Pass",
    "RecordError",
    "Ruling",
    "Seat",
    "Timeout",
    "Transmit",
    "Verdict",
    "deal",
    "default_deck",
    "dump_record",
    "judge_codenames_clue",
    "judge_decrypto_clue",
    "load_record",
    "read_words",
]

"""The rules of Codenames and Decrypto. Only the names exported here are public."""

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
    Ruling,
    Timeout,
    Transmit,
)
from .codenames import CodenamesView
from .decrypto import DecryptoView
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
from .records import dump_record, load_record
from .referee import Verdict, judge_codenames_clue, judge_decrypto_clue
from .seats import CLOCK, HOST, SPECTATOR, Outcome, Seat
from .setups import CodenamesSetup, DecryptoSetup, Options, deal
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
    "DecryptoSetup",
    "DecryptoView",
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
